// What a draw can tell a player to do. The roles of the Alien box and the ripples share these.
import { MAX_PICKS, one, some, two } from '../night/question.js';
import type { Turn } from '../night/turn.js';
import { isCenter, isSeat, type Place, type Seat } from '../places.js';
import type { VotePower } from '../vote/trial.js';
import type { Draw } from './draw.js';
import { placesIn, seatsIn } from './groups.js';

export interface Power {
  /** `awake` is all who follow the draw together, in seat order, this player among them. */
  readonly act?: (turn: Turn, draw: Draw, awake: readonly Seat[]) => void;
  /** The seats that it wakes, whatever their cards, where those are not the ones that the draw names. */
  readonly summons?: (draw: Draw, players: number) => readonly Seat[];
  /** It can leave a card face up, which no later power may touch. */
  readonly turnsUp?: true;
  /** How long the day lasts, given how long it would. */
  readonly dayMs?: (usualMs: number) => number;
  /** The seats that it names are bound all day, as by this artifact. */
  readonly binds?: 'mask' | 'shroud';
  /** What it gives the seats that it names. */
  readonly vote?: VotePower;
}

const SHORT_DAY_MS = 60_000;

const freeIn = (turn: Turn, draw: Draw): Place[] =>
  placesIn(draw, turn.seat, turn.setup).filter((place) => turn.isFree(place));

/** With fewer cards than the draw says, it takes all there are. */
function mayPick<T extends Place>(turn: Turn, from: readonly T[], { count = 1 }: Draw): T[] {
  return turn.may(some(Math.min(count, from.length || 1, MAX_PICKS), from));
}

/** Says whether the player took a card. */
export function takeCard(turn: Turn, draw: Draw, verb: 'may' | 'must', spared: readonly Place[] = []): boolean {
  if (turn.isCardStuck()) return false;
  const [place] = turn[verb](one(freeIn(turn, draw).filter((each) => !spared.includes(each))));
  if (place !== undefined) turn.swap(turn.seat, place);
  return place !== undefined;
}

const REGISTRY = {
  none: {},
  look: {
    act(turn, draw) {
      for (const place of mayPick(turn, freeIn(turn, draw), draw)) turn.look(place);
    },
  },
  swap: {
    act(turn, draw) {
      const [first, second] = turn.may(two(freeIn(turn, draw)));
      if (first !== undefined && second !== undefined) turn.swap(first, second);
    },
  },
  rob: {
    act(turn, draw) {
      if (takeCard(turn, draw, 'may')) turn.look(turn.seat);
    },
  },
  trade: {
    act(turn, draw) {
      takeCard(turn, draw, 'must');
    },
  },
  witch: {
    act(turn, draw) {
      const takersOf = (place: Place): Seat[] => turn.setup.seats.filter((seat) => seat !== place && turn.isFree(seat));
      const [place] = turn.may(one(freeIn(turn, draw).filter((each) => takersOf(each).length > 0)));
      if (place === undefined) return;
      turn.look(place);
      for (const seat of turn.must(one(takersOf(place)))) turn.swap(place, seat);
    },
  },
  reveal: {
    turnsUp: true,
    act(turn, draw) {
      for (const seat of turn.may(one(freeIn(turn, draw).filter(isSeat)))) turn.reveal(seat);
    },
  },
  expose: {
    turnsUp: true,
    act(turn, draw) {
      const faceDown = freeIn(turn, { ...draw, group: 'center' }).filter(isCenter);
      for (const place of mayPick(turn, faceDown, draw)) turn.expose(place);
    },
  },
  share: {
    act(turn, draw, awake) {
      const [picker = turn.seat] = awake;
      const from = freeIn(turn, draw).filter((place) => !awake.some((seat) => seat === place));
      for (const place of picker === turn.seat ? turn.may(one(from)) : turn.pickOf(picker, from)) turn.look(place);
    },
  },
  show: {
    act(turn, _draw, awake) {
      for (const seat of awake) if (seat !== turn.seat && turn.isFree(seat)) turn.look(seat);
    },
  },
  pass: {
    act(turn, { direction = 'up' }, awake) {
      const ring = awake.filter((seat) => turn.isFree(seat));
      if (!turn.isCardStuck() && ring.length > 1) turn.passCards(ring, direction);
    },
  },
  point: {
    summons: (draw, players) => seatsIn(draw, null, players),
    act(turn) {
      for (const seat of turn.may(one(turn.otherSeats()))) turn.point(seat);
    },
  },
  absorb: {},
  'half-day': { dayMs: (usualMs) => usualMs / 2 },
  'short-day': { dayMs: (usualMs) => Math.min(usualMs, SHORT_DAY_MS) },
  mask: { binds: 'mask' },
  shroud: { binds: 'shroud' },
  'double-vote': { vote: { counts: 2 } },
} satisfies Record<string, Power>;

export type PowerId = keyof typeof REGISTRY;
export const POWER_IDS = Object.keys(REGISTRY) as readonly PowerId[];

const POWERS: Readonly<Partial<Record<Draw['do'], Power>>> = REGISTRY;
export const powerOf = (draw: Draw | undefined): Power => (draw && POWERS[draw.do]) ?? REGISTRY.none;

/** Does what the call's draw says. */
export function followDraw(turn: Turn, awake: readonly Seat[] = [turn.seat]): void {
  const { variant } = turn.call;
  if (variant) powerOf(variant).act?.(turn, variant, awake);
}

/** Whether a draw wakes this seat, whatever its card. */
export function summons(draw: Draw, seat: Seat, players: number): boolean {
  const { act, summons: seatsOf } = powerOf(draw);
  return act !== undefined && (seatsOf?.(draw, players) ?? draw.seats ?? []).includes(seat);
}
