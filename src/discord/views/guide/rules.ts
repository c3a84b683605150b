import { ROLE_IDS, type RoleId } from '../../../rules/roles/registry.js';
import { MARKS, type Mark } from '../../../rules/tokens/mark.js';
import type { PublicView } from '../../../table/views/public-view.js';
import type { SeatView } from '../../../table/views/seat-view.js';
import { controlId } from '../../controls.js';
import { LIMITS } from '../../render.js';
import { actingRole, currentRole, powerAndGoal, roleToWinAs, standing } from '../panel/identity.js';
import {
  button,
  menu,
  section,
  spread,
  type Article,
  type Button,
  type Row,
  type Screen,
  type Section,
} from '../screen.js';
import { paragraphs } from '../text.js';
import type { Wording } from '../wording.js';
import { guideAt, roleArticle } from './card.js';

/** The owner of the controls under `/werewolf rules`. */
export const RULES = 'rules';
export const RULES_PAGES = ['basics', 'roles', 'details', 'expansions', 'aliens'] as const;
type RulesPage = (typeof RULES_PAGES)[number];

export function roleRules(role: RoleId, words: Wording, view?: PublicView): Article {
  const card = roleArticle(role, words, view);
  return { ...card, title: words.role(role), sections: [...(card.sections ?? []), rulingsSection(role, words, view)] };
}

/** A player's own tips. They hold one goal, the panel's: the advice for a role that was left would work against it. */
export function ownRules(view: PublicView, own: SeatView, words: Wording): Article {
  const acting = actingRole(own.knowledge);
  const role = roleToWinAs(view, own, words);
  if (role === acting) return roleRules(acting, words, view);
  const isUnknown = currentRole(view, own) === null;
  const explained = isUnknown ? acting : role;
  return {
    colour: 'night',
    title: words.role(acting),
    body: paragraphs(powerAndGoal(view, own, words), isUnknown && `💡 ${guideAt(view, acting, words).tip}`),
    footnote: standing(view, own, words),
    sections: [explained && rulingsSection(explained, words, view)],
  };
}

function rulingsSection(role: RoleId, words: Wording, view?: PublicView): Section {
  const rulings = guideAt(view, role, words).rulings.map((ruling) => `• ${ruling}`);
  return section(words.say.commands.rules.rulings, rulings);
}

export function rulesBody(words: Wording, page: RulesPage = 'basics'): Screen {
  const { rules } = words.say.commands;
  const { howToPlay } = words.game;
  if (page === 'basics') {
    const body = paragraphs(...howToPlay.basics.map(({ title, text }) => `**${title}.** ${text}`));
    const buttons = RULES_PAGES.map((other) => other !== page && pageButton(other, words));
    return { colour: 'lobby', title: rules.title, body, rows: [buttons] };
  }
  if (page === 'roles') {
    const names = alphabetical(ROLE_IDS, words).map((role) => words.roleLabel(role));
    const body = paragraphs(names.join(' · '), rules.rolesIntro);
    return { colour: 'lobby', title: rules.roles(names.length), body, rows: roleRows(words) };
  }
  const topics = howToPlay[page].map(({ title, text }) => section(title, [text]));
  return {
    colour: 'lobby',
    title: rules.titles[page],
    sections: [...topics, page === 'expansions' && marksSection(MARKS, words)],
    rows: [[pageButton('basics', words)]],
  };
}

/** It keeps the menus, so that one role can be read after another. */
export const rolePage = (role: RoleId, words: Wording): Screen => ({
  ...roleRules(role, words),
  rows: roleRows(words),
});

const roleRows = (words: Wording): Row[] => [...roleMenus(ROLE_IDS, words), [pageButton('basics', words)]];

const pageButton = (page: RulesPage, { say }: Wording): Button =>
  button(controlId(RULES, 'page', page), say.commands.rules.pages[page]);

export function marksSection(marks: readonly Mark[], { say, game }: Wording): Section {
  const effects = marks.map((mark) => `**${game.marks[mark].name}**: ${game.marks[mark].effect}`);
  return section(say.commands.rules.marks, effects);
}

function alphabetical(roles: readonly RoleId[], words: Wording): RoleId[] {
  return roles.toSorted((a, b) => words.roleLabel(a).localeCompare(words.roleLabel(b), words.language));
}

const roleMenuId = (index: number): string => controlId(RULES, 'role', index);

export function roleMenus(
  roles: readonly RoleId[],
  words: Wording,
  idOf: (index: number) => string = roleMenuId,
): Row[] {
  const { rules } = words.say.commands;
  const options = alphabetical(roles, words).map((role) => words.roleOption(role));
  return spread(options, LIMITS.options).map((some, index, { length }) => {
    const range = [some[0], some.at(-1)].map((each) => each?.label).join(' – ');
    return menu(idOf(index), length > 1 ? range : rules.pickRole, some);
  });
}
