import type * as english from '../../en/messages/decks.js';
import { plural } from '../grammar.js';

export const decks: typeof english.decks = {
  decks: {
    default: { name: 'Padrão', about: 'Acompanha o número de jogadores' },
    custom: { name: 'Personalizado' },
    'first-game': { name: 'Primeira partida', about: 'Três poderes simples' },
    classic: { name: 'Clássico', about: 'Um pouco de tudo' },
    bluffers: { name: 'Blefe', about: 'Mais motivos para mentir' },
    chaos: { name: 'Caos', about: 'Ninguém fica com a própria carta' },
    daybreak: { name: 'Daybreak', about: 'Os papéis da expansão' },
    mixed: { name: 'Misto', about: 'Papéis básicos e de Daybreak' },
    random: { name: 'Aleatório', about: 'Um sorteio de papéis básicos' },
  },
  leaning: ({ village, wolves, tanner }) =>
    `vila ${village}%, lobos ${wolves}%${tanner > 0 ? `, Curtidor ${tanner}%` : ''}`,
  leaningNote: (leaning) => `Vitórias entre robôs: ${leaning}.`,
  faults: {
    tooFew: (count) =>
      `${plural(count, 'Falta 1 carta', `Faltam ${count} cartas`)}: é uma por jogador, mais três no centro.`,
    tooMany: (count) =>
      `${plural(count, 'Sobra 1 carta', `Sobram ${count} cartas`)}: é uma por jogador, mais três no centro.`,
    noWerewolf: 'O baralho precisa de um lobisomem ou de um vampiro.',
    separated: (role) => `As cartas de ${role} só entram em dupla.`,
    tooManyCopies: (role, limit) => `O baralho aceita no máximo ${limit}× ${role}.`,
    idle: (role) => `Nada neste baralho mexe na carta de ${role}, então esse papel não descobre muita coisa.`,
  },
};
