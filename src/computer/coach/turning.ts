// Seats have numbers only for our sake: a table is round. The coach reads every board from a seat that the board itself
// picks out, so that what is left of its sampling error cannot depend on who sat down first.
import { changedStory } from '../../rules/day/board.js';
import type { Claim } from '../../rules/day/claims.js';
import type { Knowledge } from '../../rules/day/knowledge.js';
import { ascending, deedKey, type Deed } from '../../rules/night/facts.js';
import { isSeat, type Place, type Seat } from '../../rules/places.js';

/** The same tokens and claims, `by` seats further round the table. Suspicions are left off: they are no evidence. */
export function turned(knowledge: Knowledge, by: number): Knowledge {
  const { setup, signs, board } = knowledge;
  const players = setup.seats.length;
  const seat = (old: Seat): Seat => (old + by) % players;
  const seats = (old: readonly Seat[]): Seat[] => ascending(old.map(seat));
  const place = (old: Place): Place => (isSeat(old) ? seat(old) : old);
  const bySeat = <T>(valueAt: (old: Seat) => T): T[] =>
    setup.seats.map((now) => valueAt((now + players - by) % players));
  const deed = (old: Deed): Deed => {
    if (old.kind === 'looked') return { ...old, place: place(old.place) };
    if (old.kind === 'swapped') return { ...old, places: [place(old.places[0]), place(old.places[1])] };
    if (old.kind === 'moved') return { ...old, seats: [seat(old.seats[0]), seat(old.seats[1])] };
    if ('seats' in old) return { ...old, seats: seats(old.seats) };
    return 'target' in old ? { ...old, target: seat(old.target) } : old;
  };
  const claim = ({ role, deeds }: Claim): Claim => ({ role, deeds: deeds.map(deed) });
  return {
    ...knowledge,
    signs: {
      shields: seats(signs.shields),
      faceUp: signs.faceUp.map((shown) => ({ ...shown, seat: seat(shown.seat) })).sort((a, b) => a.seat - b.seat),
      artifactHolders: seats(signs.artifactHolders),
    },
    board: {
      claims: bySeat((old) => (board.claims[old] ? claim(board.claims[old]) : null)),
      suspicions: bySeat(() => null),
      retracted: bySeat((old) => (board.retracted?.[old] ?? []).map(claim)),
      people: board.people && seats(board.people),
    },
  };
}

/** The turns that bring a board to its standard position. There are several if it looks the same from several seats. */
export function standardTurns(knowledge: Knowledge): number[] {
  const keys = knowledge.setup.seats.map((by) => keyOf(turned(knowledge, by)));
  const [first] = keys.toSorted();
  return knowledge.setup.seats.filter((by) => keys[by] === first);
}

function keyOf({ signs, board }: Knowledge): string {
  const claims = board.claims.map((claim, seat) => [
    claim && [claim.role, claim.deeds.map(deedKey), board.people?.includes(seat)],
    changedStory(board, seat),
  ]);
  return JSON.stringify([claims, signs]);
}
