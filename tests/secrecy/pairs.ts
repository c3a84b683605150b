import { cardMessage, panelBody, tableBody } from '../discord/bodies.js';
import { wordingFor } from '../../src/discord/views/wording.js';
import { dawnSigns } from '../../src/rules/night/night.js';
import { NOTICED_TOKENS } from '../../src/rules/tokens/registry.js';
import { callsDue, currentStep } from '../../src/script/cues.js';
import { shuffled, type Random } from '../../src/rules/random.js';
import { ROLES, type RoleId } from '../../src/rules/roles/registry.js';
import type { Announced } from '../../src/rules/draws/draw.js';
import { prophecyOf } from '../../src/rules/draws/prophecy.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { cardsOf } from '../../src/table/night/cards.js';
import type { Move } from '../../src/table/input.js';
import type { PublicView } from '../../src/table/views/public-view.js';
import type { DealtTable } from '../../src/table/state.js';
import { deadlineOf, step } from '../../src/table/step.js';
import { controlsOf } from '../table/reading.js';
import { TableScene } from '../table/scene.js';
import { deckAndLuck } from './same-luck.js';
import { dayWhim, nightWhim, voteWhim } from '../table/whims.js';

/** The seat whose DM and panel are compared. It has the same card in both games, and the same whims. */
export const WATCHED = 0;
const NO_SIGNS = { shields: [], faceUp: [], artifactHolders: [] };
const withoutSigns = (view: PublicView) =>
  'signs' in view ? { ...view, signs: { ...NO_SIGNS, announced: view.signs.announced } } : view;

/** The parts of the bot that a test may replace, to plant a leak. */
export const HONEST = {
  step,
  atOnce: false,
  tableBody: (view: PublicView, _table: DealtTable) => tableBody(view),
  panelOf: (scene: TableScene) => scene.seat(WATCHED),
};
export type Bot = typeof HONEST;

export interface Moment {
  /** What the rules have shown the watched seat so far. */
  seen: string;
  panel: string;
}

export interface Transcript {
  /** Each change to the table and each thing said, with its time. What the rules show at dawn is left out. */
  public: string[];
  private: Moment[];
  controlIds: string[];
  /** The roles whose announcement a player made. */
  spoken: string[];
}

/**
 * Two games with one deck, one set of options, and the same draws and announcements, but other deals, other chance and
 * other night choices. With `unsettled`, that announcement is left to each game, and they are told only until it is due.
 */
export function pairOfGames(seed: number, bot: Bot, sameWatchedCard: boolean, unsettled?: keyof Announced) {
  const random = seededRandom(seed);
  const { deck, luck } = deckAndLuck(seed);
  const { draws } = luck;
  const madeUp = { ...luck.madeUp };
  if (unsettled) delete madeUp[unsettled];
  const options = {
    language: random(2) ? 'en' : 'pt-BR',
    loneWolf: random(4) > 0,
    shortCalls: random(4) === 0,
    atOnce: bot.atOnce,
  } as const;
  const other = sameWatchedCard ? [deck[0]!, ...shuffled(deck.slice(1), random)] : shuffled(deck, random);
  const play = (cards: RoleId[], secretSeed: number) =>
    playOut(
      new TableScene(cards, { options, seed: secretSeed, step: bot.step, draws, madeUp }),
      bot,
      seed,
      secretSeed,
      madeUp,
      unsettled,
    );
  return { deck, first: play(deck, seed * 2 + 1), second: play(other, seed * 2 + 2) };
}

/** A whim, bent so that the player announces what the narrator would have made up. */
function whimTowards({ oracle, nostradamus }: Announced, scene: TableScene, seat: number, random: Random): Move {
  const move = nightWhim(scene, seat, random);
  const prompt = scene.seat(seat).night!.shown;
  if (move.type !== 'pick' || !prompt) return move;
  if (prompt.question.aloud && oracle) return { ...move, target: oracle.answer };
  if (prompt.call !== 'nostradamus' || !nostradamus) return move;
  const { night } = cardsOf(scene.as('night'));
  const foretells = (place) => prophecyOf(ROLES[night.cardAt(place)].team) === nostradamus;
  const target = prompt.live ? prompt.question.options[0]!.from.find(foretells) : undefined;
  return target === undefined ? { type: 'knock' } : { ...move, target };
}

function playOut(
  scene: TableScene,
  bot: Bot,
  sharedSeed: number,
  secretSeed: number,
  settled: Announced,
  unsettled?: keyof Announced,
): Transcript {
  const whim = (seat: number, random: Random) => whimTowards(settled, scene, seat, random);
  const shared = seededRandom(sharedSeed);
  const watched = seededRandom(sharedSeed + 1);
  const secret = seededRandom(secretSeed);
  const transcript: Transcript = { public: [], private: [], controlIds: [], spoken: [] };
  const seats = scene.table.players.map((_, seat) => seat);
  const habits = seats.map(() => ['early', 'late', 'never'][secret(3)]);

  let shown = '';
  scene.onStep = (effects) => {
    const { view } = scene;
    if (view.phase === 'result') return;
    const body = JSON.stringify(bot.tableBody(withoutSigns(view), scene.table as DealtTable));
    if (body !== shown) transcript.public.push(`${scene.now} ${(shown = body)}`);
    for (const effect of effects)
      if (effect.type !== 'send-card') transcript.public.push(`${scene.now} ${JSON.stringify(effect)}`);
  };
  const look = () => {
    const view = withoutSigns(scene.view);
    const own = bot.panelOf(scene);
    const [panel, ...pages] = [[], ['own'], ['tips']].map((page) => panelBody(view, own, wordingFor(view), page));
    const dm = view.phase === 'deal' && cardMessage(view, own.knowledge.card, wordingFor(view));
    transcript.private.push({ seen: seenBy(scene), panel: JSON.stringify([panel, pages, dm]) });
    // A token that another player put on this one lies on the board for all to see.
    const pinned = 'board' in view && `game:draft-claim:${view.board.pins?.[WATCHED]?.role}`;
    transcript.controlIds.push(...controlsOf(panel).flatMap(({ custom_id: id }) => (id === pinned ? [] : id)));
  };

  /** Who pauses, when and for how long is public. What the others try meanwhile is not. */
  const mayPause = (at: number, meanwhile: (seat: number) => Move | null = () => null) => {
    const pauser = shared(seats.length);
    if (shared(4) > 0) return false;
    scene.now = at;
    if (scene.move(pauser, { type: 'pause' })) return false;
    for (const seat of seats.slice(1)) {
      const move = meanwhile(seat);
      if (move) scene.move(seat, move);
    }
    look();
    scene.now += shared(60_000);
    if (shared(8) === 0) scene.tick();
    else scene.move(pauser, { type: 'unpause' });
    return true;
  };

  scene.deal();
  look();
  mayPause(scene.now);
  // In every other pair the host goes on without the last seat, whose first move may then be a secret one.
  const late = sharedSeed % 2 === 0 ? seats.length - 1 : null;
  for (const seat of shuffled(seats, shared)) if (seat !== late) scene.move(seat, { type: 'ready' });
  scene.tick();
  if (late !== null) scene.move(WATCHED, { type: 'stop-waiting' });
  scene.until('night');

  while (scene.table.phase === 'night') {
    const { position } = scene.table;
    const endsAt = deadlineOf(scene.table)!;
    look();
    for (let clicks = watched(4); clicks > 0; clicks--) scene.move(WATCHED, whim(WATCHED, seededRandom(watched(1e9))));
    for (const seat of seats.slice(1)) {
      for (let clicks = 3; clicks > 0 && scene.table.phase === 'night' && scene.table.position === position; clicks--) {
        if (habits[seat] === 'never' || (habits[seat] === 'late' && !scene.seat(seat).night!.shown?.due)) break;
        scene.now += secret(Math.ceil((endsAt - scene.now) / 4));
        scene.move(seat, whim(seat, secret));
      }
    }
    look();
    if (scene.table.phase !== 'night' || scene.table.position !== position) continue;
    if (unsettled && currentStep(scene.table).call === unsettled) return transcript;
    if (!mayPause(endsAt, (seat) => whim(seat, secret))) scene.tick();
  }

  for (const { call, deed, lapsed } of cardsOf(scene.table as DealtTable).night.facts)
    if (!lapsed && (deed.kind === 'answered' || (call === 'nostradamus' && deed.kind === 'looked')))
      transcript.spoken.push(call);

  // What is said by day is public, so both games say the same. For whom each player votes is not.
  for (let turns = seats.length * 3; turns > 0; turns--) {
    const seat = shared(seats.length);
    scene.now += 500;
    scene.move(seat, dayWhim(scene, seat, shared));
  }
  look();
  mayPause(scene.now);
  scene.until('vote').tick();
  mayPause(scene.now, (seat) => (secret(2) ? voteWhim(scene, seat, secret) : null));
  for (const seat of shuffled(seats, shared).slice(1)) {
    scene.now += 500;
    for (let votes = 1 + secret(2); votes > 0; votes--)
      scene.move(seat, voteWhim(scene, seat, seat === WATCHED ? seededRandom(sharedSeed) : secret));
    look();
  }
  scene.tick();
  look();
  return transcript;
}

/** Taken from the rules engine, not from the view under test. */
function seenBy({ table }: TableScene): string {
  const { night } = cardsOf(table as DealtTable);
  const facts = night.factsOf(WATCHED);
  const isDay = table.phase === 'day' || table.phase === 'vote';
  // A Doppelgänger who wakes after the Revealer or the Curator sees what he left on the table.
  const call = table.phase === 'night' ? night.setup.calls.find(({ id }) => id === currentStep(table).call) : undefined;
  const open = call?.forCopy && night.wakes(WATCHED, call) && [night.holders('face-up'), night.holders('artifact')];
  // One whose call takes no time is shown beforehand the tokens that they will find on waking.
  const due = table.phase === 'night' ? callsDue(table).slice(1) : [];
  const willWake = night.setup.calls.some((each) => due.includes(each.id) && night.wakes(WATCHED, each));
  const found = willWake && NOTICED_TOKENS.map((token) => night.holders(token));
  // So does one whose draw cannot touch a card that lies face up, and one who finds that a named partner is asleep.
  const drawn = night.setup.calls.filter(
    (each) => each.variant && (each === call || due.includes(each.id)) && night.wakes(WATCHED, each),
  );
  const inSight = drawn.map((each) => [
    night.holders('face-up'),
    night.exposed.toSorted(),
    each.variant!.seats?.map((seat) => night.wakes(seat, each)),
  ]);
  const outcome = facts.some(({ deed }) => deed.kind === 'answered') && night.announced?.oracle;
  const exposed = isDay && dawnSigns(night).exposed;
  const faceUp = isDay && night.holders('face-up').includes(WATCHED) && night.cardAt(WATCHED);
  return JSON.stringify([
    night.deal.seats[WATCHED],
    facts,
    open,
    found,
    inSight,
    outcome,
    exposed,
    faceUp,
    isDay && night.faceAt(WATCHED, 'artifact'),
  ]);
}
