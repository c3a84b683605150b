import type { Claim } from '../../rules/day/claims.js';
import type { Knowledge } from '../../rules/day/knowledge.js';
import { didNothing, type Deed } from '../../rules/night/facts.js';
import { knownNight } from '../../rules/night/foresight.js';
import { playOut, randomChooser } from '../../rules/night/play.js';
import type { Setup } from '../../rules/night/setup.js';
import { at, type Place, type Seat } from '../../rules/places.js';
import { isCopiedAtOnce, ROLES, type RoleId } from '../../rules/roles/registry.js';
import { ripple } from '../../rules/draws/ripple.js';
import { rippleFor } from '../reasoning/ripple.js';

/** A card that someone says they were dealt or saw, followed through the moves that are claimed. */
export interface Sighting {
  readonly by: Seat;
  readonly card: RoleId;
  readonly dealtTo: Place;
  readonly seenAt: Place;
  readonly endsAt: Place;
}

/** The night as the claims of `tellers` have it, taken at their word. */
export function sightingsOn(
  { setup, board: { claims } }: Pick<Knowledge, 'setup' | 'board'>,
  tellers: readonly Seat[],
): Sighting[] {
  const told = tellers.flatMap((by): (Claim & { by: Seat })[] => (claims[by] ? [{ ...claims[by], by }] : []));
  const night = told
    .flatMap(({ by, ...claim }) => timedDeeds(claim, rippleStart(setup, by, claim)).map((timed) => ({ by, ...timed })))
    // All who passed their cards tell of the same move.
    .filter(
      ({ deed }, index, all) =>
        deed.kind !== 'passed' || index === all.findIndex((each) => each.deed.kind === 'passed'),
    )
    .sort((a, b) => a.order - b.order);
  const sighting = (by: Seat, card: RoleId, seenAt: Place, when: number): Sighting => ({
    by,
    card,
    seenAt,
    dealtTo: night.slice(0, when).reduceRight((place, { deed }) => moved(place, deed, -1), seenAt),
    endsAt: night.slice(when).reduce((place, { deed }) => moved(place, deed, 1), seenAt),
  });
  return [
    ...night.flatMap(({ by, deed }, when) => (deed.kind === 'looked' ? sighting(by, deed.card, deed.place, when) : [])),
    ...told.map(({ by, role }) => sighting(by, role, by, 0)),
  ];
}

const wakeOrder = (role: RoleId): number => ROLES[role].order ?? ROLES[ROLES[role].wakesWith ?? role].order ?? 0;

const touchesCard = ({ kind }: Deed): boolean => kind === 'looked' || kind === 'swapped';

/** Where a story turns to what the ripple had its teller do. That is told last, and is known by its kinds of deed. */
function rippleStart(setup: Setup, seat: Seat, { deeds }: Claim): number {
  const call = rippleFor(setup, seat);
  if (!call || deeds.slice(-1).some(didNothing)) return deeds.length;
  const rehearsal = playOut(
    knownNight(setup, { seat, card: 'villager', facts: [] }),
    randomChooser(() => 0),
    [call],
  );
  const expected = rehearsal.factsOf(seat).filter(({ deed }) => touchesCard(deed));
  const last = [...deeds.keys()].filter((index) => touchesCard(at(deeds, index))).slice(-expected.length);
  const fits = expected.every(({ deed }, step) => deeds[last[step] ?? -1]?.kind === deed.kind);
  return fits ? (last[0] ?? deeds.length) : deeds.length;
}

/** Each deed with its place in the wake order. One who copies a role may use it much later. */
function timedDeeds({ role, deeds }: Claim, rippleFrom: number): { deed: Deed; order: number }[] {
  let acting = role;
  let order = wakeOrder(role);
  return deeds.map((deed, index) => {
    if (index >= rippleFrom) return { deed, order: ripple.order };
    if (deed.kind === 'copied') {
      if (ROLES[acting].copiesRoles === 'as-if-dealt') order = wakeOrder(deed.role);
      else if (!isCopiedAtOnce(deed.role)) order = ROLES[deed.role].copyOrder ?? wakeOrder(deed.role);
      acting = deed.role;
    }
    return { deed, order };
  });
}

/** Where a deed takes the card at `place`, or, with time running backwards, where it took it from. */
function moved(place: Place, deed: Deed, time: 1 | -1): Place {
  if (deed.kind === 'swapped' && deed.places.includes(place)) return deed.places[deed.places[0] === place ? 1 : 0];
  if (deed.kind !== 'shifted' && deed.kind !== 'passed') return place;
  const index = deed.seats.findIndex((seat) => seat === place);
  const step = deed.direction === 'up' ? time : -time;
  return index < 0 ? place : at(deed.seats, (index + step + deed.seats.length) % deed.seats.length);
}

/** Whom a claim names as others of its teller's own circle. Null if it tells of no such meeting. */
export function fellowsIn(claim: Claim | null | undefined): readonly Seat[] | null {
  const meeting = claim?.deeds.find((deed) => deed.kind === 'met' && deed.circle === ROLES[claim.role].circle);
  return meeting?.kind === 'met' ? meeting.seats : null;
}
