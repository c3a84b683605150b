import type { Deed } from '../../night/facts.js';
import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

function leavesAura(deed: Deed): boolean {
  if (deed.kind === 'shifted') return deed.seats.length > 1;
  if (deed.kind === 'placed' || deed.kind === 'moved' || deed.kind === 'inspected') return deed.token === 'mark';
  return deed.kind === 'looked' || deed.kind === 'swapped' || deed.kind === 'passed';
}

export const auraSeer: EchoedRole = {
  box: 'bonus',
  team: 'village',
  copies: 1,
  needs: ({ order = 0, deeds }) => order < auraSeer.order && deeds.some(leavesAura),
  emoji: '✨',
  icon: 'aura',
  order: 74,
  copyOrder: 75,
  act(turn: Turn): void {
    turn.meet('auras', (seat) => turn.hasDone(seat, leavesAura));
  },
};
