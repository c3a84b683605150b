import type * as english from '../../en/messages/unusual-deck.js';
import { list, plural } from '../grammar.js';

export const unusualDeck: typeof english.unusualDeck = {
  extraCopies: (cards) => `Há mais cópias do que vêm na caixa: ${list(cards)}.`,
  single: (role) => `Só há uma carta de ${role}, e elas costumam entrar em dupla.`,
  noMonster: 'Este baralho não tem lobisomem, vampiro nem alienígena.',
  idle: (roles) =>
    `Neste baralho, ${plural(roles.length, 'o poder noturno', 'os poderes noturnos')} de ${list(roles)} não ${plural(roles.length, 'faz', 'fazem')} nada.`,
};
