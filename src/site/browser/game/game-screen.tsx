import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { minutesAndSeconds, SECOND } from '../../../lib/time.js';
import { ICONS } from '../../../picture/theme.js';
import { ALL_CALLS, type Call } from '../../../rules/night/calls.js';
import { at } from '../../../rules/places.js';
import { TOKENS } from '../../../rules/tokens/registry.js';
import { currentStep, isDawn, maySkip, startOfCall, wakesSomeone } from '../../../script/cues.js';
import { tellDraw } from '../../../telling/draws.js';
import { CardsInPlay } from '../deck/cards-in-play.js';
import { goTo } from '../navigation.js';
import { Icon, iconOf, nameOf } from '../parts/art.js';
import { Action, Notice, Title } from '../parts/controls.js';
import { Sheet } from '../parts/sheet.js';
import { Sky } from '../parts/sky.js';
import { Volumes } from '../settings.js';
import { takesOf } from '../sound/voices.js';
import { useStore } from '../store.js';
import { language, messages, say } from '../words.js';
import { Answers } from './answers.js';
import { endGame, startGame } from './current.js';
import { askedAt, dayLeftMs, isHeld, ownRoleAt, type Game, type GameView } from './game.js';
import { BY_NUMBER, ToldList } from './told-list.js';

const { buttons } = messages.realCards;
const CLOCK_REDRAW_MS = 200;

interface GameProps {
  readonly game: Game;
}

export function GameScreen({ game }: GameProps): JSX.Element {
  const { stage, run } = useStore(game);
  if (stage === 'over') return <Over game={game} />;
  if (stage === 'count') return <Count game={game} />;
  return stage === 'day' || isDawn(run) ? <Day game={game} /> : <Night game={game} />;
}

/** Who is being called. */
function calledIn(view: GameView): { name: string; icon: string } | null {
  const own = ownRoleAt(view);
  if (own) return { name: nameOf(own), icon: iconOf(own) };
  const step = at(view.run.script, startOfCall(view.run));
  const call = ALL_CALLS.find(({ id }) => id === (step.tells?.by ?? step.call));
  if (!call) return null;
  const name = takesOf(`short.${call.id}`)[0]?.text.replace(/\.$/, '') ?? '';
  return { name, icon: iconOfCall(call) };
}

function iconOfCall({ id, role, forCopy }: Call): string {
  if (role) return iconOf(forCopy ? 'doppelganger' : role);
  return id === 'rivals' ? iconOf('groob') : id === 'ripple' ? iconOf('alien') : TOKENS.mark.icon;
}

/** While its players act, a call's draw takes the place of the last words, which are often only a remark. */
function drawShown({ run, clock }: GameView): string | null {
  const { call: id, variant } = currentStep(run);
  const call = clock && ALL_CALLS.find((each) => each.id === id);
  return call ? tellDraw(language, { ...call, variant }, BY_NUMBER) : null;
}

function Night({ game }: GameProps): JSX.Element {
  const view = game.value;
  const { run, clock, motion } = view;
  const hour = currentStep(run).hour === 'dusk' ? 'dusk' : 'night';
  const called = calledIn(view);
  const asked = askedAt(view);
  const callsTo = (end?: number): number => run.script.slice(0, end).filter(wakesSomeone).length;
  return (
    <>
      <Sky look={hour} size={asked ? 'stage asking' : 'stage'}>
        <p class="eyebrow">{called && say.game.progress(say.game[hour], callsTo(run.position + 1), callsTo())}</p>
        <div class="call">
          <span class="moon">
            <Icon name={called?.icon ?? ICONS.bat} />
            {clock && (
              <svg key={clock.endsAt} class="ring" viewBox="0 0 100 100" aria-hidden="true">
                <circle cx={50} cy={50} r={48} pathLength={1} style={{ animationDuration: `${clock.lengthMs}ms` }} />
              </svg>
            )}
          </span>
          <Title>{called?.name ?? say.game[hour]}</Title>
        </div>
        <Caption view={{ ...view, caption: drawShown(view) ?? view.caption }} />
        {asked && <Answers key={asked} game={game} asked={asked} />}
      </Sky>
      <Controls game={game}>
        <Action disabled={motion !== 'running'} onTap={() => game.repeat()}>
          {buttons.repeat}
        </Action>
        <Action disabled={motion !== 'running' || !maySkip(run)} onTap={() => game.skip()}>
          {buttons.skip}
        </Action>
      </Controls>
    </>
  );
}

function Day({ game }: GameProps): JSX.Element {
  const view = game.value;
  const { day } = messages.table;
  return (
    <>
      <Sky look="day" size="stage">
        <Title>{say.game.day}</Title>
        <Clock game={game} />
        <Caption view={view} />
      </Sky>
      <div class="page">
        <ToldList {...view} />
        <CardsInPlay cards={view.cards} />
      </div>
      <Controls game={game}>
        <Action onTap={() => game.extend()}>{day.extend}</Action>
        <Action disabled={view.motion !== 'running'} onTap={() => game.callVote()}>
          {day.voteNow}
        </Action>
      </Controls>
    </>
  );
}

function Clock({ game }: GameProps): JSX.Element {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(performance.now()), CLOCK_REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <p class="clock" role="timer">
      <span class="unseen">{say.game.timeLeft} </span>
      {minutesAndSeconds(Math.ceil(dayLeftMs(game.value) / SECOND) * SECOND)}
    </p>
  );
}

function Count({ game }: GameProps): JSX.Element {
  return (
    <>
      <Sky look="day" size="stage">
        <span class="moon">
          <Icon name={ICONS.ballot} />
        </span>
        <Title>{say.game.vote}</Title>
        <Caption view={game.value} />
      </Sky>
      {isHeld(game.value) && <Controls game={game} />}
    </>
  );
}

function Over({ game }: GameProps): JSX.Element {
  return (
    <>
      <Sky look="evening" size="stage">
        <span class="moon">
          <Icon name={ICONS.won} />
        </span>
        <Title>{say.game.over}</Title>
      </Sky>
      <div class="dock">
        <Action onTap={() => goTo('judge')}>{say.judge.open}</Action>
        <PlayAgain game={game} />
      </div>
    </>
  );
}

export function PlayAgain({ game }: GameProps): JSX.Element {
  return (
    <>
      <p>{say.game.again}</p>
      <div class="row">
        <Action onTap={endGame}>{buttons.layOut}</Action>
        <Action tone="main" onTap={() => startGame(game.value.cards)}>
          {buttons.again}
        </Action>
      </div>
    </>
  );
}

/** The voice says the caption, so a screen reader announces only what the voice does not. */
function Caption({ view }: { readonly view: GameView }): JSX.Element {
  const status = isHeld(view) ? say.game.paused : view.motion === 'loading' && say.game.loading;
  return (
    <div class="caption">
      <p role="status">{status}</p>
      {!status && <p>{view.caption}</p>}
    </div>
  );
}

/** Pause lies lowest and fills the width, to be found with no light. Only a paused game can be ended. */
function Controls({ game, children }: GameProps & { readonly children?: ComponentChildren }): JSX.Element {
  const [isVolumeOpen, setVolumeOpen] = useState(false);
  const { pause, resume } = messages.evening.pause;
  const isPaused = isHeld(game.value);
  return (
    <>
      <div class="corners">
        <Action tone="quiet" onTap={() => setVolumeOpen(true)}>
          {say.settings.volumes}
        </Action>
        {isPaused && (
          <Action tone="quiet" onTap={endGame}>
            {say.game.end}
          </Action>
        )}
      </div>
      <div class="dock large">
        <Notice>{game.value.motion === 'unloaded' && say.noNetwork}</Notice>
        <div class="row">{children}</div>
        <Action tone={isPaused ? 'main' : undefined} onTap={() => (isPaused ? game.play() : game.pause())}>
          {isPaused ? resume : pause}
        </Action>
      </div>
      {isVolumeOpen && (
        <Sheet title={say.settings.volumes} onClose={() => setVolumeOpen(false)}>
          <Volumes />
        </Sheet>
      )}
    </>
  );
}
