import { EXTRA_CENTER } from '../../places.js';
import { one } from '../../night/question.js';
import type { WakingRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const alphaWolf: WakingRole = {
  box: 'daybreak',
  team: 'wolves',
  copies: 1,
  emoji: '🐾',
  icon: 'wolf-howl',
  circle: 'wolves',
  wakesWith: 'werewolf',
  order: 22,
  extraCenterCard: 'werewolf',
  act(turn: Turn): void {
    // A Doppelgänger acts before the pack has met, so she knows only the wolf she copied.
    const spared = turn.copiedFrom === null ? turn.fellows('wolves') : [turn.copiedFrom];
    const prey = turn.others().filter((seat) => !spared.includes(seat));
    for (const target of turn.must(one(prey))) turn.swap(EXTRA_CENTER, target);
  },
};
