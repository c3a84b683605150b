import { drawsOf } from '../../src/rules/draws/drawn-calls.js';
import { PASS, randomAction, type Question } from '../../src/rules/night/question.js';
import { deckOf } from '../../src/rules/night/setup.js';
import { shuffled, type Random } from '../../src/rules/random.js';
import { ROLES, type RoleId } from '../../src/rules/roles/registry.js';
import { anyGame } from '../rules/scene.js';
import type { Luck } from '../support/stacked-deck.js';

/** Any deck, with the draws and announcements that both games of a pair share. */
export function deckAndLuck(seed: number): { deck: RoleId[]; luck: Luck } {
  const { deal, setup } = anyGame(seed).night;
  return { deck: deckOf(deal), luck: { draws: { ripple: null, ...drawsOf(setup.calls) }, madeUp: deal.madeUp } };
}

/** Any choice that leaves the announcements as the narrator would make them up. */
export function answerKeeping({ madeUp }: Luck, question: Question, random: Random) {
  if (question.aloud) return [madeUp!.oracle!.answer];
  return question.as === 'nostradamus' ? PASS : randomAction(question, random);
}

/** A computer announces what it likes, so none is dealt such a card, nor the Copycat who could take one. */
export function dealtToPeople(deck: readonly RoleId[], people: number, random: Random): RoleId[] {
  const mayAnnounce = (card: RoleId) => ROLES[card].announces || (card === 'copycat' && deck.includes('nostradamus'));
  for (;;) {
    const cards = shuffled(deck, random);
    if (!cards.slice(people, -3).some(mayAnnounce)) return cards;
  }
}
