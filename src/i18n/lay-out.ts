import { facesGiven, hasDusk } from '../rules/night/calls.js';
import type { Deck } from '../rules/deck/deck.js';
import { CENTER_CARDS } from '../rules/places.js';
import { ROLES, type RoleId } from '../rules/roles/registry.js';
import { MARKS } from '../rules/tokens/mark.js';
import { traitsOf } from '../rules/roles/traits.js';
import { gameWords } from './game-words.js';
import type { Language } from './language.js';
import { listOf } from './listing.js';
import { messages } from './messages.js';

/** How to lay real cards and tokens out for this deck, a step a sentence. */
export function layOutSteps(deck: Deck, language: Language, nameOf: (role: RoleId) => string): string[] {
  const say = messages(language).realCards.layOut;
  const tokens = new Set(deck.flatMap((card) => traitsOf(card).places ?? []));
  const given = facesGiven(deck);
  const spareMarks = MARKS.filter((mark) => given.includes(mark)).map((mark) => gameWords(language).marks[mark].name);
  return [
    say.deal(deck.length, deck.length - CENTER_CARDS),
    say.center,
    ...deck.flatMap((card) => ROLES[card].extraCenterCard ?? []).map((card) => say.extraCard(nameOf(card))),
    ...[...tokens].map((token) => say.tokens[token]),
    ...(hasDusk(deck) ? [say.marks] : []),
    ...(spareMarks.length > 0 ? [say.spareMarks(listOf(language, spareMarks))] : []),
    say.look,
  ];
}
