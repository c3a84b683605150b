import { PermissionFlagsBits, roleMention, type PermissionsBitField, type Role } from 'discord.js';
import type { PublicView } from '../../table/views/public-view.js';
import { PRIORITY } from '../delivery/rate-limiter.js';
import type { Command } from '../interaction.js';
import { escaped, shortTime } from '../views/text.js';
import { wordingFor } from '../views/wording.js';

export const boldRole = ({ name }: Pick<Role, 'name'>): string => `**${escaped(name)}**`;

const mayPing = (granted: Readonly<PermissionsBitField>, role: Role): boolean =>
  role.mentionable || granted.has(PermissionFlagsBits.MentionEveryone);

/**
 * Calls the server's role to a table that has just been posted. The ping is a message of its own, which no edit and no
 * second posting of the table can repeat. Gives what to tell the host if there was none.
 */
export async function pingRole(command: Command, roleId: string, view: PublicView): Promise<string | null> {
  const { interaction, app, words } = command;
  const { guild, guildId, channelId } = interaction;
  const say = words.say.commands.ping;
  const role = guild.roles.cache.get(roleId);
  if (!role) return say.deleted;
  if (!mayPing(interaction.memberPermissions, role)) return say.hostMayNot(boldRole(role));
  if (!mayPing(interaction.appPermissions, role)) return say.botMayNot(boldRole(role));
  try {
    const turn = await app.store.takePing(guildId, app.games.wallTime());
    if (turn !== 'taken') return say.tooSoon(boldRole(role), shortTime(turn.nextAt));
    const table = wordingFor(view);
    const text = table.say.commands.ping.call(roleMention(roleId), table.seat(0), table.say.lobby.buttons.join);
    await app.api.limiter.turn(guildId, PRIORITY.prompt);
    await app.api.pingRole(channelId, text, roleId, `${view.id}ping`);
    return null;
  } catch (error) {
    app.log.warn({ err: error, game: view.id }, 'A role could not be pinged');
    return say.failed(boldRole(role));
  }
}
