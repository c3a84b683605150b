import type { Claim } from '../../rules/day/claims.js';
import type { Conflict } from '../../rules/day/coaching.js';
import { countOf, rolesIn } from '../../rules/deck/deck.js';
import { ascending, didNothing, type Deed } from '../../rules/night/facts.js';
import { EXTRA_CENTER, type Place, type Seat } from '../../rules/places.js';
import { ROLES, type RoleId } from '../../rules/roles/registry.js';
import type { Mind } from '../reasoning/imagined-night.js';
import { rippleFor } from '../reasoning/ripple.js';
import { isOfRoles, mayOversleep, placeBefore } from '../reasoning/truth.js';

/** If the claims of `seats` are all true, that card was dealt to that place. */
interface Dealt {
  readonly seats: readonly Seat[];
  readonly place: Place;
  readonly card: RoleId;
}

interface Told extends Claim {
  readonly seat: Seat;
}

/** Only what the rules prove, never what is merely unlikely. A clash that an untold swap could explain is left out. */
export function conflictsOn(mind: Mind): Conflict[] {
  const told = mind.knowledge.board.claims.flatMap((claim, seat) => (claim ? { ...claim, seat } : []));
  const dealt = [
    ...told.map(({ seat, role }): Dealt => ({ seats: [seat], place: seat, card: role })),
    ...told.flatMap((teller) => cardsSeenBy(mind, teller, told)),
  ];
  const found = [...tooMany(mind, dealt), ...twoCards(dealt), ...meetings(mind, told)];
  const kept: Conflict[] = [];
  for (const conflict of found.sort((a, b) => a.seats.length - b.seats.length)) {
    const isImplied = kept.some(({ seats }) => seats.every((seat) => conflict.seats.includes(seat)));
    if (!isImplied) kept.push(conflict);
  }
  return kept;
}

const tellersOf = (...dealt: Dealt[]): Seat[] => ascending([...new Set(dealt.flatMap(({ seats }) => seats))]);
const isSwap = ({ kind }: Deed): boolean => kind === 'swapped';

/** Each look is followed back through the swaps before it, so all who can move a card by then must have told theirs. */
function cardsSeenBy({ knowledge: { setup }, habits }: Mind, teller: Told, told: readonly Told[]): Dealt[] {
  const callOf = (role: RoleId): number =>
    setup.calls.findLastIndex((call) => !call.forCopy && (call.role === role || call.role === ROLES[role].wakesWith));
  const roles = rolesIn(setup.deck);
  const hasMovers = roles.some((role) => habits(role).movesCards);
  const moves = (role: RoleId): boolean => (ROLES[role].copiesRoles ? hasMovers : habits(role).movesCards);
  const earlier = roles.filter((role) => moves(role) && callOf(role) < callOf(teller.role));
  const movers = earlier.flatMap((role) => told.find((each) => each.role === role && tellsItsMove(each)) ?? []);
  if (movers.length < earlier.length) return [];
  const seats = [teller, ...movers].map(({ seat }) => seat);
  // A story does not say which of its looks and swaps came with the ripple, after all the rest.
  if (seats.some((seat) => rippleFor(setup, seat))) return [];

  const swaps = movers.toSorted((a, b) => callOf(a.role) - callOf(b.role)).flatMap(({ deeds }) => deeds);
  return teller.deeds.flatMap((deed, index) => {
    if (deed.kind !== 'looked') return [];
    const before = teller.deeds.slice(0, index);
    // A story may leave out the copy, or the teller's own swap, that came before the look.
    const mayHaveMoved = ROLES[teller.role].copiesRoles
      ? hasMovers
      : moves(teller.role) && deed.place === teller.seat && !before.some(isSwap);
    const place = placeBefore([...swaps, ...before], deed.place);
    return mayHaveMoved || place === EXTRA_CENTER ? [] : { seats, place, card: deed.card };
  });
}

function tellsItsMove({ role, deeds }: Claim): boolean {
  return !ROLES[role].copiesRoles && (deeds.some(isSwap) || deeds.some(didNothing));
}

function tooMany({ knowledge: { setup } }: Mind, dealt: readonly Dealt[]): Conflict[] {
  return [...new Set(dealt.map(({ card }) => card))].flatMap((card): Conflict[] => {
    const copies = countOf(setup.deck, card);
    const ofCard = dealt.filter((each) => each.card === card);
    const apart = ofCard.filter((one, index) => ofCard.findIndex(({ place }) => place === one.place) === index);
    if (apart.length <= copies) return [];
    const groups = copies === 0 ? apart.map((each) => [each]) : [apart];
    return groups.map((group) => ({
      kind: 'too-many',
      seats: tellersOf(...group),
      card,
      places: group.map(({ place }) => place),
      copies,
    }));
  });
}

function twoCards(dealt: readonly Dealt[]): Conflict[] {
  return dealt.flatMap((one, index) =>
    dealt
      .slice(index + 1)
      .filter((other) => other.place === one.place && other.card !== one.card)
      .map((other): Conflict => ({
        kind: 'two-cards',
        seats: tellersOf(one, other),
        place: one.place,
        cards: [one.card, other.card],
      })),
  );
}

function meetings({ knowledge: { setup } }: Mind, told: readonly Told[]): Conflict[] {
  const plain = told.filter(({ role }) => !ROLES[role].copiesRoles);
  // A circle that is seen again at its copy's call may be told of by that second look alone.
  const mayBeMissed = (role: RoleId): boolean =>
    mayOversleep(setup.deck) ||
    (ROLES[role].audience !== undefined && setup.calls.some((call) => call.forCopy && call.role === role));
  return plain.flatMap(({ seat: witness, deeds }) =>
    deeds.flatMap((deed) => {
      if (deed.kind !== 'met' || !isOfRoles(deed.circle)) return [];
      return plain.flatMap(({ seat: other, role }): Conflict | [] => {
        const named = deed.seats.includes(other);
        if (other === witness || named === (ROLES[role].circle === deed.circle) || (!named && mayBeMissed(role)))
          return [];
        return { kind: named ? 'seen' : 'not-seen', seats: ascending([witness, other]), witness, other, role };
      });
    }),
  );
}
