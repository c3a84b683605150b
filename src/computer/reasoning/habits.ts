import { NO_SIGNS } from '../../rules/day/knowledge.js';
import type { Announced } from '../../rules/draws/draw.js';
import { drawsOf } from '../../rules/draws/drawn-calls.js';
import type { Deed } from '../../rules/night/facts.js';
import type { Night } from '../../rules/night/night.js';
import type { Seat } from '../../rules/places.js';
import { playNight, randomChooser } from '../../rules/night/play.js';
import { actionsFor, type Acting } from '../../rules/night/question.js';
import type { Chooser } from '../../rules/night/turn.js';
import type { Circle } from '../../rules/roles/role.js';
import { dealCards, type Setup } from '../../rules/night/setup.js';
import { TOKENS, type TokenId } from '../../rules/tokens/registry.js';
import { seededRandom } from '../../lib/seeded-random.js';
import { hidesOnlyMark, wakesHiding } from './secrets.js';
import { rippleFor } from './ripple.js';
import { stakesAt, type Stakes } from './stakes.js';
import { deedsOf, placeBefore, truthIn } from './truth.js';

const REHEARSALS = 120;
const SETUPS_REMEMBERED = 256;
/** How often a player whose mark is their only secret tells the truth about all the rest. */
export const KEEPS_STORY = 0.85;
const SEEN_ONLY: readonly Deed['kind'][] = [
  'looked',
  'met',
  'found',
  'witnessed',
  'inspected',
  'sensed',
  'answered',
  'exposed',
  'pointed',
  'saw-pointing',
];

/** What a card, or the ripple, tends to do with one deck and its draws. It is learnt by playing nights, so that no role needs describing here. */
export class Habit {
  /** What it leaves on the table for all to see. */
  sign: TokenId | undefined;
  /** Whether its choices can change anyone's role. */
  meddles = false;
  movesCards = false;
  movesMarks = false;
  /** Whether it turns up center cards. */
  exposes = false;
  private readonly meetings = new Map<Circle, { all: number; shown: number }>();
  private nights = 0;
  private secrets = 0;
  private signs = 0;
  private looks = 0;
  private staleLooks = 0;
  private choiceSum = 0;
  private storySum = 0;

  /** In how many ways it can make its choices. */
  get choices(): number {
    return this.choiceSum / Math.max(1, this.nights);
  }

  /** How many different nights it could tell of, true or not. */
  get stories(): number {
    return Math.max(1, this.storySum / Math.max(1, this.nights));
  }

  /** How often it wakes up with cause to lie about its card or its deeds. */
  get secrecy(): number {
    return this.secrets / Math.max(1, this.nights);
  }

  get signRate(): number {
    return this.signs / Math.max(1, this.nights);
  }

  /** How often a card that it sees was moved there by someone else. */
  get staleness(): number {
    return this.staleLooks / Math.max(1, this.looks);
  }

  /** How often it is among those whom another player is shown as that circle. */
  shownRate(circle: Circle): number {
    const { all = 0, shown = 0 } = this.meetings.get(circle) ?? {};
    return (shown + 0.5) / (all + 1);
  }

  /** `ofRipple`: it learns from what the ripple had the seat do, and otherwise from all the rest. */
  learn(night: Night, seat: Seat, stakes: Stakes, ofRipple: boolean): void {
    const truth = truthIn(night, seat);
    const deeds = deedsOf(
      night.facts.filter(({ call }) => (call === 'ripple') === ofRipple),
      seat,
    );
    this.nights++;
    const own = night.choices.filter(
      ({ question }) => question.seat === seat && (question.as === 'ripple') === ofRipple,
    );
    const choices = own.reduce((ways, { question }) => ways * actionsFor(question).length, 1);
    const { deck, seats } = night.setup;
    const sights = deeds.map(({ kind }) =>
      kind === 'looked' ? new Set(deck).size : kind === 'met' ? seats.length : 1,
    );
    this.choiceSum += choices;
    this.storySum += sights.reduce((ways, each) => ways * each, choices);
    if (wakesHiding(seat, truth, NO_SIGNS, null, stakes))
      this.secrets += hidesOnlyMark(seat, truth) ? 1 - KEEPS_STORY : 1;
    for (const { seat: witness, deed } of night.facts) {
      if (deed.kind !== 'met' || witness === seat) continue;
      const { all = 0, shown = 0 } = this.meetings.get(deed.circle) ?? {};
      this.meetings.set(deed.circle, { all: all + 1, shown: shown + Number(deed.seats.includes(seat)) });
    }
    deeds.forEach((deed, index) => {
      if (deed.kind === 'looked') {
        const origin = placeBefore(deeds.slice(0, index), deed.place);
        this.looks++;
        if (night.dealtTo(origin) !== deed.card) this.staleLooks++;
      }
      if (!SEEN_ONLY.includes(deed.kind)) this.meddles = true;
      if (deed.kind === 'swapped' || deed.kind === 'shifted' || deed.kind === 'passed') this.movesCards = true;
      if (deed.kind === 'exposed' && night.wakingRole(seat) === truth.role) this.exposes = true;
      if (deed.kind === 'moved' && deed.token === 'mark') this.movesMarks = true;
      if (deed.kind !== 'placed' || !TOKENS[deed.token].sign || night.copied[seat] !== undefined) return;
      this.sign = deed.token;
      this.signs++;
    });
  }
}

export type Habits = (actor: Acting) => Habit;

const remembered = new Map<string, Habits>();

/** Cached. The rehearsals have a fixed seed, so the cache changes no result. */
export function habitsOf(setup: Setup, announced?: Announced): Habits {
  const key = JSON.stringify([setup.deck, setup.loneWolf, drawsOf(setup.calls), announced]);
  const habits = remembered.get(key) ?? rehearse(setup, announced);
  if (remembered.size >= SETUPS_REMEMBERED) remembered.clear();
  remembered.set(key, habits);
  return habits;
}

function rehearse(setup: Setup, announced: Announced | undefined): Habits {
  const random = seededRandom(1);
  const stakes = stakesAt({ draws: drawsOf(setup.calls), announced });
  const byActor = new Map([...setup.deck, 'ripple' as const].map((actor) => [actor, new Habit()]));
  const rippled = setup.seats.filter((seat) => rippleFor(setup, seat));
  const atRandom = randomChooser(random);
  const chooser: Chooser = {
    ...atRandom,
    choose: (question, call) =>
      question.aloud && announced?.oracle ? [announced.oracle.answer] : atRandom.choose(question, call),
  };
  const unknown = new Habit();
  for (let count = 0; count < REHEARSALS; count++) {
    const night = playNight(setup, { ...dealCards(setup, random), madeUp: announced }, chooser);
    night.deal.seats.forEach((card, seat) => byActor.get(card)?.learn(night, seat, stakes, false));
    for (const seat of rippled) byActor.get('ripple')?.learn(night, seat, stakes, true);
  }
  return (actor) => byActor.get(actor) ?? unknown;
}
