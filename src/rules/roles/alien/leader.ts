import type { Turn } from '../../night/turn.js';
import type { EchoedRole } from '../role.js';
import { hasRivals, RIVALS } from './rivals.js';

export const leader: EchoedRole = {
  box: 'alien',
  team: 'village',
  copies: 1,
  needs: (other) => other.circle === 'aliens',
  emoji: '🎖️',
  icon: 'public-speaker',
  takenBy: 'aliens',
  order: 37,
  copyOrder: 38,
  act(turn: Turn): void {
    const aliens = turn.meet('aliens');
    if (aliens.length < RIVALS.length || !hasRivals(turn.setup.deck)) return;
    const woken = aliens.filter((seat) => RIVALS.some((rival) => turn.wokeAs(seat, rival)));
    const haveMet = RIVALS.every((rival) => woken.some((seat) => turn.wokeAs(seat, rival)));
    turn.meet('rivals', (seat) => haveMet && woken.includes(seat));
  },
};
