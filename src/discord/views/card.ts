import { ButtonStyle, channelLink, ComponentType, type APIEmbed } from 'discord.js';
import { goalOf, powerOf } from '../../i18n/game-words.js';
import { messages } from '../../i18n/messages.js';
import { ROLES, type RoleId } from '../../rules/registry.js';
import type { PublicView } from '../../table/public-view.js';
import { COLOURS, field, framed, row, type Body } from './parts.js';
import { lines, paragraphs } from './text.js';
import type { Wording } from './wording.js';

/** The same name and colour for every role: a glance at a neighbour's phone tells nothing. */
export const CARD_FILE = 'card.png';

export function teamLine(role: RoleId, { say: { panel }, game }: Wording): string {
  return panel.team(ROLES[role].copiesRoles ? panel.teamOfCopy : game.teams[ROLES[role].team].name);
}

export function powerAt(view: PublicView | undefined, role: RoleId, { language }: Wording): string {
  return powerOf(language, role, view && { deck: view.deck, loneWolf: view.options.loneWolf });
}

/** A role's team, power and goal: at this table, if one is given. */
export function roleEmbed(role: RoleId, words: Wording, view?: PublicView): APIEmbed {
  const { panel } = words.say;
  const { tip } = words.game.roles[role];
  const power = powerAt(view, role, words);
  return {
    color: COLOURS.night,
    title: panel.dealt(words.role(role)),
    description: paragraphs(lines(`**${teamLine(role, words)}**`, power), `💡 ${tip}`),
    fields: field(panel.goal, [goalOf(words.language, role, view?.deck)]),
    footer: { text: panel.mayChange },
  };
}

/**
 * The role is only in the embed, so that a notification on a locked phone shows just the hint. The picture is here and
 * not in the panel, since an edit can name only a file that it uploads again.
 */
export function cardMessage(view: PublicView, role: RoleId, words: Wording, hasArt: boolean): Body {
  const { panel } = words.say;
  const url = channelLink(view.channelId, view.guildId);
  const back = row({ type: ComponentType.Button, style: ButtonStyle.Link, label: panel.backToTable, url });
  const thumbnail = hasArt ? { url: `attachment://${CARD_FILE}` } : undefined;
  const { seeCard } = messages(view.options.language).table.deal;
  return { ...framed({ ...roleEmbed(role, words, view), thumbnail }, back), content: panel.dmHint(seeCard) };
}
