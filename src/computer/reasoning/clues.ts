import type { Claim } from '../../rules/day/claims.js';
import { rolesIn } from '../../rules/deck/deck.js';
import { shownHolders } from '../../rules/night/night.js';
import { at, CENTER_CARDS, isCenter, isSeat, neighboursOf, type Place, type Seat } from '../../rules/places.js';
import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import { TEAMS } from '../../rules/teams/registry.js';
import { traitsOf } from '../../rules/roles/traits.js';
import { silenceOrChangeOdds } from './silence-or-change.js';
import { IDLE_LIE, NEEDLESS_CONFESSION, OWNS_UP, type Testimony } from './testimony.js';
import type { Mind } from './imagined-night.js';
import { rippleFor } from './ripple.js';
import { BLANK_MARK } from './secrets.js';
import { mayOwnUp } from './stakes.js';
import { isOfRoles, mayOversleep, placeBefore } from './truth.js';

/** Never quite 0: the rehearsals may have missed a rare night. */
const UNHEARD_OF = 0.001;
/** The odds that a card which was moved is the very one that was seen. */
const MOVED_CARD = 0.3;
const COPIER_IN_CIRCLE = 0.2;
const FRIGHTENED = 0.1;
/** How often a role that may play for the village does so, and says it. */
const JOINS_VILLAGE = 0.08;
/** How often an artifact or a ripple gives a seat something to hide. */
const TURNED = 0.3;
/** How well another card fits beside one who felt an alien there. */
const OTHER_NEIGHBOUR = 0.3;

/** By role of `Clues.roles`: how well that card, dealt to some place, would fit. */
export type Fit = number[];

export interface PlaceClues {
  readonly place: Place;
  /** If its player is silent or lying, and for the center. */
  readonly otherwise: Fit;
  /** If its player's claim is true. */
  readonly honest: Fit;
  /** What that claim then says of other places. */
  readonly sightings: ReadonlyMap<Place, Fit>;
}

/** A rough reading of what is known, quick to score on a deal. It only picks the deals to try: playing them weighs them. */
export interface Clues {
  readonly roles: readonly RoleId[];
  /** Each witness comes just before the places it saw, so that a bad guess is dropped early. */
  readonly places: readonly PlaceClues[];
}

/** `own` is the truth about the reasoning seat, or null to reason as an onlooker. */
export function gatherClues(mind: Mind, testimonies: readonly (Testimony | null)[], own: Claim | null): Clues {
  const { setup, seat } = mind.knowledge;
  const roles = rolesIn(setup.deck);
  const seen = own ? sightingsIn(mind, roles, seat, own) : new Map<Place, Fit>();
  const all = [...setup.seats, ...setup.center.slice(0, CENTER_CARDS)].map((place): PlaceClues => {
    const testimony = isSeat(place) ? testimonies[place] : null;
    const silenceOrChange = isSeat(place) ? silenceOrChangeOdds(mind.knowledge.board, place) : 1;
    const known = roles.map((role, index) => {
      if (own && place === seat) return role === own.role ? 1 : 0;
      const fitToSilenceOrChange = silenceOrChange === 1 ? 1 : 1 + (silenceOrChange - 1) * mind.habits(role).secrecy;
      return (seen.get(place)?.[index] ?? 1) * fitToSigns(mind, place, role) * fitToSilenceOrChange;
    });
    if (!testimony || !isSeat(place))
      return { place, otherwise: known, honest: roles.map(() => 0), sightings: new Map() };
    const { claim, lieOdds } = testimony;
    const unprompted = mayOwnUp(mind.stakes, claim.role)
      ? OWNS_UP
      : TEAMS[ROLES[claim.role].team].joins
        ? JOINS_VILLAGE
        : NEEDLESS_CONFESSION;
    const candor =
      mind.stakes.hasSecret(claim.role) || testimony.admitsMark ? Math.max(unprompted, testimony.candor / 2) : 1;
    return {
      place,
      otherwise: roles.map((role, index) => at(known, index) * lieOdds * lieRate(mind, place, role)),
      honest: roles.map((role, index) => (role === claim.role ? at(known, index) * candor : 0)),
      sightings: sightingsIn(mind, roles, place, claim),
    };
  });
  const witnesses = all
    .filter(({ sightings }) => sightings.size > 0)
    .sort((a, b) => a.sightings.size - b.sightings.size);
  const first = witnesses.flatMap((witness) => [witness, ...all.filter(({ place }) => witness.sightings.has(place))]);
  return { roles, places: [...new Set([...first, ...all])] };
}

function lieRate({ habits, knowledge }: Mind, seat: Seat, role: RoleId): number {
  const turned = knowledge.signs.artifactHolders.includes(seat) || rippleFor(knowledge.setup, seat) ? TURNED : 0;
  return Math.max(habits(role).secrecy, turned, IDLE_LIE);
}

function fitToSigns({ habits, knowledge: { signs, setup } }: Mind, place: Place, role: RoleId): number {
  const shown = signs.faceUp.find(({ seat }) => seat === place);
  if (shown && shown.card !== role) {
    const witness = [...setup.deck, 'ripple' as const].find((actor) => habits(actor).sign === 'face-up');
    if (witness) return staleFit(habits(witness).staleness);
  }
  if (signs.exposed?.some((each) => each.place === place && each.card !== role)) {
    const witness = setup.deck.find((card) => habits(card).exposes);
    if (witness) return staleFit(habits(witness).staleness);
  }
  const { sign, signRate, exposes } = habits(role);
  if (exposes && signs.exposed) return isCenter(place) ? COPIER_IN_CIRCLE : 1;
  if (sign === undefined || sign === habits('ripple').sign) return 1;
  if (shownHolders(signs, sign).length > 0) return isCenter(place) ? UNHEARD_OF : 1;
  return isCenter(place) ? 1 : Math.max(1 - signRate, 0.05);
}

const staleFit = (staleness: number): number => Math.max(staleness * MOVED_CARD, UNHEARD_OF);

function sightingsIn(mind: Mind, roles: readonly RoleId[], seat: Seat, claim: Claim): Map<Place, Fit> {
  const sightings = new Map<Place, Fit>();
  const note = (place: Place, fit: (role: RoleId) => number): void => {
    const known = sightings.get(place);
    if (place !== seat)
      sightings.set(
        place,
        roles.map((role, index) => fit(role) * (known?.[index] ?? 1)),
      );
  };
  const { setup } = mind.knowledge;
  const { seats, center, deck } = setup;
  const lateLooks = rippleFor(setup, seat) ? mind.habits('ripple').staleness : 0;
  claim.deeds.forEach((deed, index) => {
    if (deed.kind === 'looked') {
      const stale = staleFit(Math.max(mind.habits(claim.role).staleness, lateLooks));
      note(placeBefore(claim.deeds.slice(0, index), deed.place), (role) => (role === deed.card ? 1 : stale));
    }
    if (deed.kind === 'found' && deed.face !== BLANK_MARK) {
      const givers = roles.filter((role) => traitsOf(role).gives.includes(deed.face));
      const inCenter = roles.some((role) => ROLES[role].copiesRoles === 'as-if-dealt') ? COPIER_IN_CIRCLE : UNHEARD_OF;
      if (givers.length === 1)
        for (const place of center) note(place, (role) => (givers.includes(role) ? inCenter : 1));
    }
    if (deed.kind === 'sensed') {
      const [alien, other] = deed.found ? [1, OTHER_NEIGHBOUR] : [mayOversleep(deck) ? FRIGHTENED : UNHEARD_OF, 1];
      for (const beside of neighboursOf(seat, seats.length))
        note(beside, (role) => (ROLES[role].circle === 'aliens' ? alien : other));
    }
    if (deed.kind !== 'met') return;
    const unseenFellow = mayOversleep(deck) ? FRIGHTENED : UNHEARD_OF ** 2;
    for (const other of seats) {
      const named = deed.seats.includes(other);
      note(other, (role) => {
        if (!isOfRoles(deed.circle)) {
          const rate = mind.habits(role).shownRate(deed.circle);
          return named ? rate : 1 - rate;
        }
        if (ROLES[role].copiesRoles) return named ? COPIER_IN_CIRCLE : 1;
        if (ROLES[role].circle === deed.circle) return named ? 1 : unseenFellow;
        return named ? UNHEARD_OF ** 2 : 1;
      });
    }
  });
  return sightings;
}
