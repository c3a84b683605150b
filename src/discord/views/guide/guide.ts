import { facesGiven } from '../../../rules/night/calls.js';
import { countOf, rolesIn } from '../../../rules/deck/deck.js';
import { ROLE_IDS, ROLES, type RoleId } from '../../../rules/roles/registry.js';
import { MARKS, type Mark } from '../../../rules/tokens/mark.js';
import type { PublicView } from '../../../table/views/public-view.js';
import type { SeatView } from '../../../table/views/seat-view.js';
import { controlId } from '../../controls.js';
import { LIMITS } from '../../render.js';
import { powerAt, roleArticle, teamLine } from './card.js';
import { actingRole, currentRole } from '../panel/identity.js';
import {
  button,
  longSection,
  menu,
  section,
  spread,
  type Article,
  type Button,
  type Row,
  type Screen,
  type Section,
} from '../screen.js';
import type { Wording } from '../wording.js';

/** The owner of the menus that open one role's rules. */
export const RULES = 'rules';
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

export function roleRules(role: RoleId, words: Wording, view?: PublicView): Article {
  const card = roleArticle(role, words, view);
  const rulings = words.game.roles[role].rulings.map((ruling) => `• ${ruling}`);
  return {
    ...card,
    title: words.role(role),
    sections: [...(card.sections ?? []), longSection(words.say.commands.rules.rulings, rulings)],
  };
}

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

export function rulesBody(words: Wording): Screen {
  const { rules } = words.say.commands;
  const names = alphabetical(ROLE_IDS, words).map((role) => words.game.roles[role].name);
  const sections = [
    ...words.game.howToPlay.map(({ title, text }) => section(title, [text])),
    marksSection(MARKS, words),
    longSection(rules.roles(names.length), inLines(names)),
  ];
  return { colour: 'lobby', title: rules.title, sections, rows: roleMenus(ROLE_IDS, words) };
}

function marksSection(marks: readonly Mark[], { say, game }: Wording): Section {
  const effects = marks.map((mark) => `**${game.marks[mark].name}**: ${game.marks[mark].effect}`);
  return section(say.commands.rules.marks, effects);
}

const inLines = (names: readonly string[]): string[] => spread(names, LIMITS.options).map((some) => some.join(' · '));

function alphabetical(roles: readonly RoleId[], words: Wording): RoleId[] {
  return roles.toSorted((a, b) => words.roleLabel(a).localeCompare(words.roleLabel(b), words.language));
}

function roleMenus(roles: readonly RoleId[], words: Wording): Row[] {
  const { rules } = words.say.commands;
  const options = alphabetical(roles, words).map((role) => words.roleOption(role));
  return spread(options, LIMITS.options).map((some, index, { length }) => {
    const range = [some[0], some.at(-1)].map((each) => each?.label).join(' – ');
    return menu(controlId(RULES, 'role', index), length > 1 ? range : rules.pickRole, some);
  });
}
