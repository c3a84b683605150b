import type { Announced } from '../draws/draw.js';
import type { Call } from './calls.js';
import { holdersIn, type Fact } from './facts.js';
import { Night } from './night.js';
import { at, isSeat, type Seat } from '../places.js';
import type { Question } from './question.js';
import { ROLE_IDS, ROLES, type RoleId } from '../roles/registry.js';
import type { Setup } from './setup.js';
import { faceOf, TOKEN_IDS } from '../tokens/registry.js';
import { Turn, type Chooser } from './turn.js';

export interface Sleeper {
  readonly seat: Seat;
  readonly card: RoleId;
  /** The player's own, so far. */
  readonly facts: readonly Fact[];
}

/** A night that holds what one player knows and nothing else, so what is worked out on it can give nothing away. */
export function knownNight(setup: Setup, { seat, card, facts }: Sleeper, madeUp?: Announced): Night {
  const seats = setup.seats.map((each): RoleId => (each === seat ? card : 'villager'));
  const night = new Night(setup, { seats, center: setup.center.map(() => 'villager'), madeUp });
  night.facts.push(...facts);
  for (const token of TOKEN_IDS) for (const holder of holdersIn(facts, token)) night.place({ token, seat: holder });
  facts.forEach(({ deed }, index) => {
    const before = facts[index - 1]?.deed;
    if (deed.kind === 'copied' && before?.kind === 'looked') {
      (isSeat(before.place) ? night.copied : night.adopted)[seat] = deed.role;
      if (isSeat(before.place)) seats[before.place] = deed.role;
    }
    if (deed.kind === 'found' && faceOf(deed)?.frightens) night.frightened.push(seat);
    if (deed.kind === 'met') {
      const member = ROLE_IDS.find((role) => ROLES[role].circle === deed.circle);
      if (member) for (const fellow of deed.seats) seats[fellow] = member;
    }
  });
  return night;
}

/** The first thing that a call may ask of a player, as far as that player can tell beforehand. */
export function foreseenQuestion(setup: Setup, sleeper: Sleeper, call: Call): Question | undefined {
  const night = knownNight(setup, sleeper);
  const asked: Question[] = [];
  const chooser: Chooser = {
    choose(question) {
      asked.push(question);
      return null;
    },
    draw: (left) => at(left, 0),
  };
  if (night.wakes(sleeper.seat, call)) new Turn(night, call, sleeper.seat, chooser).play();
  return asked[0];
}
