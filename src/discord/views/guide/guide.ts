import { facesGiven } from '../../../rules/night/calls.js';
import { countOf, rolesIn } from '../../../rules/deck/deck.js';
import { ROLES } from '../../../rules/roles/registry.js';
import { MARKS } from '../../../rules/tokens/mark.js';
import type { PublicView } from '../../../table/views/public-view.js';
import { controlId } from '../../controls.js';
import { powerAt, teamLine } from './card.js';
import { marksSection, roleMenus, roleRules } from './rules.js';
import { button, section, type Button, type Screen } from '../screen.js';
import type { Wording } from '../wording.js';

/** A deck in the making can hold more roles than a message can explain. */
const MOST_CARDS = 24;

export const cardsButton = (view: PublicView, { say }: Wording): Button =>
  button(controlId(view.id, 'cards'), say.commands.rules.cards, { emoji: '📖' });

/** Every card of a table's deck, in wake order, or the one that was picked from its menu. */
export function cardsBody(
  view: PublicView,
  words: Wording,
  picked: string | undefined,
  menuId: (index: number) => string,
): Screen {
  const { rules } = words.say.commands;
  const { deck } = view;
  const roles = rolesIn([...deck, ...deck.flatMap((card) => ROLES[card].extraCenterCard ?? [])]);
  const rows = roleMenus(roles, words, menuId);
  const role = roles.find((each) => each === picked);
  if (role) return { ...roleRules(role, words, view), rows };
  const cards = roles.slice(0, MOST_CARDS).map((role) => {
    const copies = countOf(deck, role) > 1 ? ` ×${countOf(deck, role)}` : '';
    return section(`${words.role(role)}${copies} · ${teamLine(role, words, view)}`, [powerAt(view, role, words)]);
  });
  const given = facesGiven(deck);
  const marks = given.length === 0 ? [] : MARKS.filter((mark) => mark === 'clarity' || given.includes(mark));
  return {
    colour: 'lobby',
    title: rules.deckTitle,
    body: rules.deckIntro,
    sections: [...cards, marksSection(marks, words)],
    rows,
  };
}
