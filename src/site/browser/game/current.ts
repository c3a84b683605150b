// The game that is being played: it keeps the screen on, stops when nobody can hear it, and outlives a reload.
import NoSleep from 'nosleep.js';
import * as z from 'zod/mini';
import { MINUTE } from '../../../lib/time.js';
import { callsWith, dayMsAfter } from '../../../rules/draws/drawn-calls.js';
import { stepCue } from '../../../script/cues.js';
import { random } from '../chance.js';
import { asDeck, cardSchema, type Card } from '../deck/cards.js';
import { keepDeck } from '../deck/changes.js';
import { memory } from '../memory.js';
import { goTo } from '../navigation.js';
import { speaker } from '../sound/speaker.js';
import { readStored, store } from '../storage.js';
import { Store } from '../store.js';
import { dayLeftMs, Game, isHeld, STAGES, type GameView, type Progress } from './game.js';
import { nightScript } from './script.js';
import { drawNight, toldSchema, type Told } from './told.js';

const savedSchema = z.object({
  cards: z.array(cardSchema),
  stage: z.enum(STAGES),
  position: z.int().check(z.gte(0)),
  beat: z.enum(['settling', 'call', 'closing']),
  dayLeftMs: z.number(),
  ...toldSchema,
});

/** It takes a wake lock. A page without HTTPS may have none, so there it plays a silent video. */
const screenOn = new NoSleep();

export const current = new Store<{ readonly game: Game | null }>({ game: null });

function save(view: GameView): void {
  const {
    cards,
    draws,
    announced,
    stage,
    run: { position, beat },
  } = view;
  store('game', { cards, draws, announced, stage, position, beat, dayLeftMs: dayLeftMs(view) }, 'sessionStorage');
}

function open(progress: Progress): Game {
  const game = new Game(progress);
  let isPlaying = false;
  game.listen((view) => {
    save(view);
    if (isPlaying === (!isHeld(view) && view.stage !== 'over')) return;
    isPlaying = !isPlaying;
    // A phone that saves power may refuse.
    if (isPlaying) screenOn.enable().catch(() => {});
    else screenOn.disable();
  });
  current.change({ game });
  goTo('game');
  return game;
}

export function startGame(cards: readonly Card[], told: Told = drawNight(cards, random)): void {
  keepDeck();
  const run = stepCue(nightScript(cards, told.draws, memory.value), 0);
  const dayMs = dayMsAfter(callsWith(asDeck(cards), told.draws), memory.value.dayMinutes * MINUTE);
  open({ cards, ...told, run, stage: 'night', dayLeftMs: dayMs }).play();
}

export const pauseGame = (): void => current.value.game?.pause();

export function dropGame(): void {
  pauseGame();
  store('game', null, 'sessionStorage');
  current.change({ game: null });
}

export function endGame(): void {
  dropGame();
  goTo('deck');
}

/** A phone may throw a hidden page away. Its game comes back paused. */
export function recoverGame(): void {
  const { data } = savedSchema.safeParse(readStored('game', 'sessionStorage'));
  if (!data) return;
  const { position, beat, ...rest } = data;
  const script = nightScript(rest.cards, rest.draws, memory.value);
  if (position < script.length) open({ ...rest, run: { script, position, beat } });
}

speaker.onInterruption(pauseGame);
document.addEventListener('visibilitychange', () => document.hidden && pauseGame());
