import { goalOf, powerOf } from '../../../i18n/game-words.js';
import { messages } from '../../../i18n/messages.js';
import { ROLES, type RoleId } from '../../../rules/roles/registry.js';
import type { PublicView } from '../../../table/views/public-view.js';
import { section, type Article, type Screen, type Upload } from '../screen.js';
import { lines, paragraphs } from '../text.js';
import type { Wording } from '../wording.js';

export function teamLine(role: RoleId, { say: { panel }, game }: Wording): string {
  return panel.team(ROLES[role].copiesRoles ? panel.teamOfCopy : game.teams[ROLES[role].team].name);
}

export function powerAt(view: PublicView | undefined, role: RoleId, { language }: Wording): string {
  return powerOf(language, role, view && { deck: view.deck, loneWolf: view.options.loneWolf });
}

/** A role's team, power and goal: at this table, if one is given. Its colour must not give the team away. */
export function roleArticle(role: RoleId, words: Wording, view?: PublicView): Article {
  const { panel } = words.say;
  const { tip } = words.game.roles[role];
  const power = powerAt(view, role, words);
  return {
    colour: 'night',
    title: panel.dealt(words.role(role)),
    body: paragraphs(lines(`**${teamLine(role, words)}**`, power), `💡 ${tip}`),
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
