import type { RolelessCall } from '../../night/roleless-call.js';
import type { RoleId } from '../registry.js';

export const RIVALS: readonly RoleId[] = ['groob', 'zerb'];

export const hasRivals = (roles: readonly RoleId[]): boolean => RIVALS.every((rival) => roles.includes(rival));

export const rivalsCall: RolelessCall = {
  order: 15,
  isMade: ({ cards }) => hasRivals(cards),
  wakes: (night, seat) => RIVALS.includes(night.wakingRole(seat)),
  changesNoChoice: true,
  act(turn) {
    turn.meet('rivals', (seat) => turn.isAwake(seat));
  },
};
