import type { Seat } from '../places.js';
import { isVampire } from '../registry.js';
import { TEAMS } from '../teams/registry.js';
import type { Token, TokenCall } from '../token.js';
import { holdersOf, votersFor, type Death, type Trial } from '../trial.js';

export const MARKS = ['clarity', 'vampire', 'fear', 'bat', 'disease', 'love', 'traitor', 'assassin'] as const;
export type Mark = (typeof MARKS)[number];

/** No protection stops it. */
function heartbreak({ dawn }: Trial, by: Seat): Death[] {
  return holdersOf(dawn, 'love').map((seat) => ({ seat, cause: 'love', by }));
}

function betrayal({ sides, dead }: Trial, traitor: Seat): boolean | null {
  const team = sides[traitor];
  if (team === undefined || TEAMS[team].solitary) return null;
  const mates = [...sides.keys()].filter((seat) => seat !== traitor && sides[seat] === team);
  return mates.length > 0 ? mates.some((seat) => dead.includes(seat)) : null;
}

export const mark: Token<Mark> = {
  icon: 'wax-seal',
  blank: 'clarity',
  faces: {
    clarity: { icon: 'sun' },
    vampire: { icon: 'pretty-fangs', makes: (role) => (isVampire(role) ? role : 'vampire') },
    fear: { icon: 'screaming', frightens: true },
    bat: { icon: 'bat' },
    disease: { icon: 'virus', vote: { bars: votersFor } },
    love: { icon: 'hearts', vote: { takesAlong: heartbreak } },
    traitor: { icon: 'backstab', vote: { wins: betrayal } },
    assassin: { icon: 'plain-dagger' },
  },
};

/** The last call of dusk, and the first of the night. */
export const markCalls: Readonly<Record<'marks' | 'lovers', TokenCall>> = {
  marks: {
    order: -1,
    isMade: (given) => given.length > 0,
    wakes: () => true,
    act: (turn) => turn.find('mark'),
  },
  lovers: {
    order: 0,
    isMade: (given) => given.includes('love'),
    wakes: (night, seat) => night.faceAt(seat, 'mark') === 'love',
    act(turn) {
      turn.meet('lovers', (seat) => turn.isAwake(seat));
    },
  },
};
