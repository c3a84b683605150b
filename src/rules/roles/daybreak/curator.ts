import { one } from '../../night/question.js';
import type { EchoedRole } from '../role.js';
import type { Turn } from '../../night/turn.js';

export const curator: EchoedRole = {
  box: 'daybreak',
  team: 'village',
  copies: 1,
  emoji: '🏺',
  icon: 'amphora',
  order: 110,
  copyOrder: 111,
  act(turn: Turn): void {
    const emptyHanded = turn.everyone().filter((seat) => !turn.holds(seat, 'artifact'));
    for (const target of turn.may(one(emptyHanded))) turn.place('artifact', target, turn.drawArtifact());
  },
};
