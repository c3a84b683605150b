import { goalOf, guideTo, type RoleGuide } from '../../../i18n/game-words.js';
import { messages } from '../../../i18n/messages.js';
import { teamIn } from '../../../rules/deck/advice.js';
import { ROLES, type RoleId } from '../../../rules/roles/registry.js';
import type { PublicView } from '../../../table/views/public-view.js';
import { section, type Article, type Screen, type Upload } from '../screen.js';
import { lines, paragraphs } from '../text.js';
import type { Wording } from '../wording.js';

export function teamLine(role: RoleId, { say: { panel }, game }: Wording, view?: PublicView): string {
  const team = view ? teamIn(role, view.deck) : ROLES[role].team;
  return panel.team(ROLES[role].copiesRoles ? panel.teamOfCopy : game.teams[team].name);
}

export function guideAt(view: PublicView | undefined, role: RoleId, { language }: Wording): RoleGuide {
  return guideTo(language, role, view && { deck: view.deck, loneWolf: view.options.loneWolf });
}

export function powerAt(view: PublicView | undefined, role: RoleId, words: Wording): string {
  return guideAt(view, role, words).power;
}

/** A role's team, power and goal: at this table, if one is given. Its colour must not give the team away. */
export function roleArticle(role: RoleId, words: Wording, view?: PublicView): Article {
  const { panel } = words.say;
  const { power, tip } = guideAt(view, role, words);
  return {
    colour: 'night',
    title: panel.dealt(words.role(role)),
    body: paragraphs(lines(`**${teamLine(role, words, view)}**`, power), `💡 ${tip}`),
    sections: [section(panel.goal, [goalOf(words.language, role, view?.deck)])],
    footnote: panel.mayChange,
  };
}

/** The art is here and not in the panel, since each edit would have to upload it again. */
export function cardMessage(view: PublicView, role: RoleId, words: Wording, art?: Upload): Screen {
  const { panel } = words.say;
  return {
    text: panel.dmHint(messages(view.options.language).table.deal.seeCard),
    ...roleArticle(role, words, view),
    thumbnail: art,
    rows: [[{ label: panel.backToTable, url: `https://discord.com/channels/${view.guildId}/${view.channelId}` }]],
  };
}
