import type { APIEmbed, APIEmbedField } from 'discord.js';
import { facesGiven } from '../../rules/calls.js';
import { countOf, rolesIn } from '../../rules/deck.js';
import { ROLE_IDS, ROLES, type RoleId } from '../../rules/registry.js';
import { MARKS, type Mark } from '../../rules/tokens/mark.js';
import type { PublicView } from '../../table/public-view.js';
import type { SeatView } from '../../table/seat-view.js';
import { controlId } from '../controls.js';
import { powerAt, roleEmbed, teamLine } from './card.js';
import { actingRole, currentRole } from './identity.js';
import {
  button,
  COLOURS,
  field,
  framed,
  LIMITS,
  longField,
  option,
  row,
  select,
  type Body,
  type Button,
  type Row,
} from './parts.js';
import { withinLimit } from './story.js';
import type { Wording } from './wording.js';

/** The owner of the menus that open one role's rules. */
export const RULES = 'rules';
/** An embed has 25 fields, and the marks take one. */
const MOST_CARDS = 24;

export const cardsButton = (view: PublicView, { say }: Wording): Button =>
  button(controlId(view.id, 'cards'), say.commands.rules.cards, { emoji: '📖' });

export const tipsButton = (view: PublicView, { say }: Wording): Button =>
  button(controlId(view.id, 'tips'), say.panel.tips);

/** A page that opens under a panel pushes it off the screen. */
const backToPanel = (view: PublicView, { say }: Wording): Row[] =>
  row(button(controlId(view.id, 'panel'), say.table.openPanel, { emoji: '🃏' }));

export function roleRules(role: RoleId, words: Wording, view?: PublicView): APIEmbed {
  const card = roleEmbed(role, words, view);
  const rulings = words.game.roles[role].rulings.map((ruling) => `• ${ruling}`);
  return {
    ...card,
    title: words.role(role),
    fields: [...(card.fields ?? []), ...longField(words.say.commands.rules.rulings, rulings)],
  };
}

/** The rules of the role that a player acts as, and of the one that they have become. */
export function tipsBody(view: PublicView, own: SeatView, words: Wording): Body {
  const acting = actingRole(own.knowledge);
  const roles = new Set([acting, currentRole(view, own) ?? acting]);
  return {
    content: '',
    embeds: [...roles].map((role) => roleRules(role, words, view)),
    components: backToPanel(view, words),
  };
}

/** Every card of a table's deck, in wake order. */
export function cardsBody(view: PublicView, hasPanel: boolean, words: Wording): Body {
  const { rules } = words.say.commands;
  const { deck } = view;
  const roles = rolesIn([...deck, ...deck.flatMap((card) => ROLES[card].extraCenterCard ?? [])]);
  // A deck in the making can hold more roles than a message can explain.
  const fields = roles.slice(0, MOST_CARDS).flatMap((role) => {
    const copies = countOf(deck, role) > 1 ? ` ×${countOf(deck, role)}` : '';
    return field(`${words.role(role)}${copies} · ${teamLine(role, words)}`, [powerAt(view, role, words)]);
  });
  const given = facesGiven(deck);
  const marks = given.length === 0 ? [] : MARKS.filter((mark) => mark === 'clarity' || given.includes(mark));
  const page = { color: COLOURS.lobby, title: rules.deckTitle, description: rules.deckIntro };
  return framed(withinLimit({ ...page, fields: [...fields, ...marksField(marks, words)] }), [
    ...roleMenus(roles, words),
    ...(hasPanel ? backToPanel(view, words) : []),
  ]);
}

export function rulesBody(words: Wording): Body {
  const { rules } = words.say.commands;
  const names = alphabetical(ROLE_IDS, words).map((role) => words.game.roles[role].name);
  const fields = [
    ...words.game.howToPlay.flatMap(({ title, text }) => field(title, [text])),
    ...marksField(MARKS, words),
    ...longField(rules.roles(names.length), inLines(names)),
  ];
  return framed({ color: COLOURS.lobby, title: rules.title, fields }, roleMenus(ROLE_IDS, words));
}

function marksField(marks: readonly Mark[], { say, game }: Wording): APIEmbedField[] {
  const effects = marks.map((mark) => `**${game.marks[mark].name}**: ${game.marks[mark].effect}`);
  return field(say.commands.rules.marks, effects);
}

const inLines = (names: readonly string[]): string[] => inMenus(names).map((some) => some.join(' · '));

function alphabetical(roles: readonly RoleId[], words: Wording): RoleId[] {
  return roles.toSorted((a, b) => words.roleLabel(a).localeCompare(words.roleLabel(b), words.language));
}

/** Spread evenly over as few menus as hold them. */
function inMenus<T>(items: readonly T[]): T[][] {
  const count = Math.ceil(items.length / LIMITS.options);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}

function roleMenus(roles: readonly RoleId[], words: Wording): Row[] {
  const { rules } = words.say.commands;
  const menus = inMenus(alphabetical(roles, words)).map((some) =>
    some.map((role) => option(role, words.roleLabel(role), undefined, ROLES[role].emoji)),
  );
  return menus.flatMap((options, index) => {
    const range = [options[0], options.at(-1)].map((each) => each?.label).join(' – ');
    return select(controlId(RULES, 'role', index), menus.length > 1 ? range : rules.pickRole, options);
  });
}
