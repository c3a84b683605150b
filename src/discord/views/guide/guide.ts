import { facesGiven } from '../../../rules/night/calls.js';
import { countOf, rolesIn } from '../../../rules/deck/deck.js';
import { ROLES } from '../../../rules/roles/registry.js';
import { MARKS } from '../../../rules/tokens/mark.js';
import type { PublicView } from '../../../table/views/public-view.js';
import type { SeatView } from '../../../table/views/seat-view.js';
import { controlId } from '../../controls.js';
import { powerAt, teamLine } from './card.js';
import { marksSection, roleMenus, roleRules } from './rules.js';
import { actingRole, currentRole } from '../panel/identity.js';
import { button, section, type Button, type Row, type Screen } from '../screen.js';
import type { Wording } from '../wording.js';

/** A deck in the making can hold more roles than a message can explain. */
const MOST_CARDS = 24;

export const cardsButton = (view: PublicView, { say }: Wording): Button =>
  button(controlId(view.id, 'cards'), say.commands.rules.cards, { emoji: '📖' });

export const tipsButton = (view: PublicView, { say }: Wording): Button =>
  button(controlId(view.id, 'tips'), say.panel.tips);

/** A page that opens under the panel pushes it off a phone's screen, so it offers to bring the panel back. */
const backToPanel = (view: PublicView, { say }: Wording): Row => [
  button(controlId(view.id, 'panel'), say.table.openPanel, { emoji: '🃏' }),
];

/** The rules of the role that a player acts as, and of the one that they have become. */
export function tipsBody(view: PublicView, own: SeatView, words: Wording): Screen {
  const acting = actingRole(own.knowledge);
  const current = currentRole(view, own) ?? acting;
  const sequel = current === acting ? undefined : roleRules(current, words, view);
  return { ...roleRules(acting, words, view), sequel, rows: [backToPanel(view, words)] };
}

/** Every card of a table's deck, in wake order. */
export function cardsBody(view: PublicView, hasPanel: boolean, words: Wording): Screen {
  const { rules } = words.say.commands;
  const { deck } = view;
  const roles = rolesIn([...deck, ...deck.flatMap((card) => ROLES[card].extraCenterCard ?? [])]);
  const cards = roles.slice(0, MOST_CARDS).map((role) => {
    const copies = countOf(deck, role) > 1 ? ` ×${countOf(deck, role)}` : '';
    return section(`${words.role(role)}${copies} · ${teamLine(role, words)}`, [powerAt(view, role, words)]);
  });
  const given = facesGiven(deck);
  const marks = given.length === 0 ? [] : MARKS.filter((mark) => mark === 'clarity' || given.includes(mark));
  return {
    colour: 'lobby',
    title: rules.deckTitle,
    body: rules.deckIntro,
    sections: [...cards, marksSection(marks, words)],
    rows: [...roleMenus(roles, words), hasPanel && backToPanel(view, words)],
  };
}
