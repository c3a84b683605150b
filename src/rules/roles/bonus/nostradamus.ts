import { MOST_FORESEEN, prophecyOf } from '../../draws/prophecy.js';
import { one } from '../../night/question.js';
import type { Turn } from '../../night/turn.js';
import type { Seat } from '../../places.js';
import { shuffled } from '../../random.js';
import type { EchoedRole } from '../role.js';

export const nostradamus: EchoedRole = {
  box: 'bonus',
  team: 'nostradamus',
  copies: 1,
  emoji: '📜',
  icon: 'scroll-unfurled',
  order: 57,
  copyOrder: 58,
  announces: {
    makeUp({ teams }, random) {
      const seen = shuffled(teams, random).slice(0, 1 + random(MOST_FORESEEN));
      return { nostradamus: seen.map(prophecyOf).find((team) => team !== 'village') ?? 'village' };
    },
    settle(night) {
      night.announced = { nostradamus: night.deal.madeUp?.nostradamus, ...night.announced };
    },
  },
  act(turn: Turn): void {
    const seen: Seat[] = [];
    while (seen.length < MOST_FORESEEN) {
      const [seat] = turn.may(one(turn.others().filter((other) => !seen.includes(other))));
      if (seat === undefined) return;
      seen.push(seat);
      if (turn.foretell(turn.look(seat)) !== 'village') return;
    }
  },
};
