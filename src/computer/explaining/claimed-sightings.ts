import type { Claim } from '../../rules/day/claims.js';
import type { Deed } from '../../rules/night/facts.js';
import type { Board } from '../../rules/day/knowledge.js';
import { at, type Place, type Seat } from '../../rules/places.js';
import { isCopiedAtOnce, ROLES, type RoleId } from '../../rules/roles/registry.js';

/** A card that someone says they were dealt or saw, followed through the moves that are claimed. */
export interface Sighting {
  readonly by: Seat;
  readonly card: RoleId;
  readonly dealtTo: Place;
  readonly seenAt: Place;
  readonly endsAt: Place;
}

/** The night as the claims of `tellers` have it, taken at their word. */
export function sightingsOn({ claims }: Board, tellers: readonly Seat[]): Sighting[] {
  const told = tellers.flatMap((by): (Claim & { by: Seat })[] => (claims[by] ? [{ ...claims[by], by }] : []));
  const night = told
    .flatMap(({ by, ...claim }) => timedDeeds(claim).map((timed) => ({ by, ...timed })))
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

/** Each deed with its place in the wake order. One who copies a role may use it much later. */
function timedDeeds({ role, deeds }: Claim): { deed: Deed; order: number }[] {
  let acting = role;
  let order = wakeOrder(role);
  return deeds.map((deed) => {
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
  if (deed.kind !== 'shifted') return place;
  const index = deed.seats.findIndex((seat) => seat === place);
  const step = deed.direction === 'up' ? time : -time;
  return index < 0 ? place : at(deed.seats, (index + step + deed.seats.length) % deed.seats.length);
}

/** Whom a claim names as others of its teller's own circle. Null if it tells of no such meeting. */
export function fellowsIn(claim: Claim | null | undefined): readonly Seat[] | null {
  const meeting = claim?.deeds.find((deed) => deed.kind === 'met' && deed.circle === ROLES[claim.role].circle);
  return meeting?.kind === 'met' ? meeting.seats : null;
}
