import { usesAlienRules } from '../rules/deck/boxes.js';
import { rolesIn, type Deck } from '../rules/deck/deck.js';
import { announcersIn } from '../rules/draws/taps.js';
import { needsMarks, shieldsNeeded, sparesNeeded } from '../rules/night/most-needed.js';
import { CENTER_CARDS } from '../rules/places.js';
import { ROLES, type RoleId } from '../rules/roles/registry.js';
import { artifactsFor } from '../rules/tokens/artifact.js';
import { MARKS } from '../rules/tokens/mark.js';
import { traitsOf } from '../rules/roles/traits.js';
import { gameWords } from './game-words.js';
import type { Language } from './language.js';
import { listOf } from './listing.js';
import { messages } from './messages.js';

/** How to lay real cards and tokens out for this deck, a step at a time. */
export function layOutSteps(deck: Deck, language: Language, nameOf: (role: RoleId) => string): string[] {
  const say = messages(language).realCards.layOut;
  const extraCards = rolesIn(deck).flatMap((role) => ROLES[role].extraCenterCard ?? []);
  const tokens = new Set(deck.flatMap((card) => traitsOf(card).places ?? []));
  const players = deck.length - CENTER_CARDS;
  const announcers = announcersIn(deck).map(nameOf);
  const artifacts = artifactsFor(deck).map((artifact) => gameWords(language).artifacts[artifact].name);
  const shields = shieldsNeeded(deck);
  const spares = MARKS.flatMap((mark) => {
    const count = sparesNeeded(mark, deck);
    return count > 0 ? `${gameWords(language).marks[mark].name} ×${count}` : [];
  });
  const tokenSteps = {
    shield: shields > 1 ? say.shields(shields) : say.tokens.shield,
    artifact: usesAlienRules(deck) ? say.artifacts(listOf(language, artifacts)) : say.tokens.artifact,
  };
  return [
    ...(usesAlienRules(deck) ? [say.seats(players)] : []),
    say.deal(deck.length, players),
    say.center,
    ...extraCards.map((card) => say.extraCard(nameOf(card))),
    ...[...tokens].map((token) => tokenSteps[token]),
    ...(needsMarks(deck) ? [say.marks] : []),
    ...(spares.length > 0 ? [say.spareMarks(listOf(language, spares)), say.oldMarks] : []),
    ...(announcers.length > 0 ? [say.phone(announcers)] : []),
    say.look,
  ];
}
