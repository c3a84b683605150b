import type { Claim } from '../../src/rules/day/claims.js';
import type { Board } from '../../src/rules/day/knowledge.js';
import { shuffled, type Random } from '../../src/rules/random.js';

/** How much of what was said reaches the board. */
export interface Talk {
  readonly name: string;
  /** The share of players who post a claim. */
  readonly share: number;
  /** They name a role and tell no more. */
  readonly bare: boolean;
}

export const SILENCE: Talk = { name: 'none', share: 0, bare: true };
export const TALKS: readonly Talk[] = [
  { name: 'all, full', share: 1, bare: false },
  { name: 'all, bare', share: 1, bare: true },
  { name: 'half, full', share: 1 / 2, bare: false },
  { name: 'half, bare', share: 1 / 2, bare: true },
];

/** Who posts is left to chance. */
export function posted(board: Board, { share, bare }: Talk, random: Random): Board {
  const seats = [...board.claims.keys()];
  const posters = shuffled(seats, random).slice(0, Math.ceil(share * seats.length));
  const told = (claim: Claim): Claim => (bare ? { role: claim.role, deeds: [] } : claim);
  return {
    people: board.people,
    claims: board.claims.map((claim, seat) => (claim && posters.includes(seat) ? told(claim) : null)),
    suspicions: board.suspicions.map((suspect, seat) => (posters.includes(seat) ? suspect : null)),
    circle: board.circle?.filter((seat) => posters.includes(seat)),
    retracted: board.retracted?.map((earlier, seat) =>
      posters.includes(seat) ? earlier.map(told).filter(({ role }) => !bare || role !== board.claims[seat]?.role) : [],
    ),
  };
}
