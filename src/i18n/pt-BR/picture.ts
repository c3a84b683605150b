import type { PictureWords } from '../catalogue/picture.js';
import { counted } from './grammar.js';

export const picture: PictureWords = {
  headlines: {
    village: 'A vila venceu',
    peace: 'A vila venceu em paz',
    wolves: 'Os lobisomens venceram',
    minion: 'O Favorito venceu',
    tanner: 'O Curtidor venceu',
    'tanner-and-village': 'O Curtidor e a vila venceram',
    nobody: 'Ninguém venceu',
  },
  columns: { dealt: 'Ao anoitecer', night: 'Noite', final: 'Ao amanhecer' },
  center: 'Centro',
  player: (number) => `Jogador ${number}`,
  votes: (count) => counted(count, 'voto', 'votos'),
  abstained: 'não votou',
  legend: {
    won: 'Venceu',
    died: 'Morreu',
    shotBy: 'Levou o tiro de',
    protectedBy: 'Sob a proteção de',
    votedFor: 'Votou em',
    tokens: { shield: 'Com escudo', 'face-up': 'Carta revelada', artifact: 'Artefato' },
    actingAs: (card, role) => `${card} como ${role}`,
    countsAs: (card, role) => `${card} virou ${role}`,
    nothingMoved: 'Nenhuma carta mudou de lugar',
  },
  alt: {
    card: (role, team) => `Carta: ${role}. Time: ${team}.`,
    reveal: (headline) => `As cartas reveladas. ${headline}.`,
    changed: (dealt, final) => `${dealt}, depois ${final}`,
    votedFor: (player) => `votou em ${player}`,
    died: 'morreu',
    won: 'venceu',
  },
};
