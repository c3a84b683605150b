import type * as english from '../../en/messages/unusual-deck.js';
import { list, plural } from '../grammar.js';

export const unusualDeck: typeof english.unusualDeck = {
  extraCopies: (cards) => `Hay más copias de las que trae la caja: ${list(cards)}.`,
  single: (role) => `Solo hay una carta de ${role}, y suelen ir en pareja.`,
  noMonster: 'Este mazo no tiene hombres lobo, vampiros ni alienígenas.',
  idle: (roles) =>
    `En este mazo, ${plural(roles.length, 'el poder nocturno', 'los poderes nocturnos')} de ${list(roles)} no ${plural(roles.length, 'hace', 'hacen')} nada.`,
};
