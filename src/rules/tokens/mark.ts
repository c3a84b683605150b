import { at, type Seat } from '../places.js';
import { isVampire } from '../roles/registry.js';
import type { Team } from '../roles/role.js';
import { TEAMS } from '../teams/registry.js';
import type { RolelessCall } from '../night/roleless-call.js';
import type { Token } from './token.js';
import { holdersOf, votersFor, type Death, type Trial } from '../vote/trial.js';

export const MARKS = ['clarity', 'vampire', 'fear', 'bat', 'disease', 'love', 'traitor', 'assassin'] as const;
export type Mark = (typeof MARKS)[number];

/** No protection stops it. */
function heartbreak({ dawn }: Trial, by: Seat): Death[] {
  return holdersOf(dawn, 'love').map((seat) => ({ seat, cause: 'love', by }));
}

/** Those whom a traitor can betray. `sides` is each seat's team. */
export function teammatesOf(sides: readonly Team[], traitor: Seat): Seat[] {
  const team = at(sides, traitor);
  return TEAMS[team].solitary ? [] : [...sides.keys()].filter((seat) => seat !== traitor && sides[seat] === team);
}

export function betrayal({ sides, dead }: Trial, traitor: Seat): boolean | null {
  const mates = teammatesOf(sides, traitor);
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
export const markCalls: Readonly<Record<'marks' | 'lovers', RolelessCall>> = {
  marks: {
    order: -1,
    isMade: ({ given }) => given.length > 0,
    wakes: () => true,
    act: (turn) => turn.find('mark'),
  },
  lovers: {
    order: 0,
    isMade: ({ given }) => given.includes('love'),
    wakes: (night, seat) => night.faceAt(seat, 'mark') === 'love',
    act(turn) {
      turn.meet('lovers', (seat) => turn.isAwake(seat));
    },
  },
};
