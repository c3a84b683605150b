import type { PictureWords } from '../catalogue/picture.js';
import { counted } from './grammar.js';

export const picture: PictureWords = {
  headlines: {
    village: 'The village wins',
    peace: 'The village wins in peace',
    wolves: 'The werewolves win',
    minion: 'The Minion wins',
    tanner: 'The Tanner wins',
    'tanner-and-village': 'The Tanner and the village win',
    nobody: 'Nobody wins',
  },
  columns: { dealt: 'Dealt', night: 'Night', final: 'At dawn' },
  center: 'Center',
  player: (number) => `Player ${number}`,
  votes: (count) => counted(count, 'vote', 'votes'),
  abstained: 'no vote',
  legend: {
    won: 'Won',
    died: 'Died',
    shotBy: 'Shot by',
    protectedBy: 'Protected by',
    votedFor: 'Voted for',
    tokens: { shield: 'Shielded', 'face-up': 'Left face up', artifact: 'Artifact' },
    actingAs: (card, role) => `${card} as ${role}`,
    countsAs: (card, role) => `${card} became ${role}`,
    nothingMoved: 'No card moved tonight',
  },
  alt: {
    card: (role, team) => `Card: ${role}. Team: ${team}.`,
    reveal: (headline) => `The cards revealed. ${headline}.`,
    changed: (dealt, final) => `${dealt}, then ${final}`,
    votedFor: (player) => `voted for ${player}`,
    died: 'died',
    won: 'won',
  },
};
