import { PermissionFlagsBits, userMention } from 'discord.js';
import { csvFile } from '../../lib/csv.js';
import { MINUTE } from '../../lib/time.js';
import type { Period, Standing } from '../../runner/ports/store.js';
import type { Command } from '../interaction.js';
import { MEDALS } from '../views/podium.js';
import { dateAndTime, lines } from '../views/text.js';
import type { Wording } from '../views/wording.js';
import { PERIODS } from './definition.js';

const SHOWN = 10;
/** Reading more would hold up the saves of running games. */
const MOST_IN_A_FILE = 10_000;
/** Discord does not say where its users live, so no midnight is known. */
const TONIGHT_HOURS = 12;

interface Asked {
  readonly name: (typeof PERIODS)[number];
  readonly period: Period;
  readonly title: string;
  /** Says which games count. */
  readonly scope: string | null;
}

function askedPeriod({ interaction, app, words }: Command): Asked {
  const { leaderboard: say, periods } = words.say.commands;
  const name = PERIODS.find((each) => each === interaction.options.getString('period')) ?? 'all';
  const now = app.games.wallTime();
  if (name === 'all') return { name, period: 'all', title: say.title, scope: null };
  const title = `${say.title} · ${periods[name]}`;
  if (name === 'tonight')
    return { name, period: { since: now - TONIGHT_HOURS * 60 * MINUTE }, title, scope: say.lastHours(TONIGHT_HOURS) };
  const today = new Date(now);
  const first = Date.UTC(today.getUTCFullYear(), today.getUTCMonth());
  return { name, period: { monthOf: now }, title, scope: say.monthSince(dateAndTime(first)) };
}

/** All in `text`, since phones often show a mention anywhere else as a raw id. */
export async function leaderboard(command: Command): Promise<void> {
  const { interaction, app, words, reader } = command;
  const asked = askedPeriod(command);
  if (interaction.options.getBoolean('csv')) return download(command, asked);
  const say = words.say.commands.leaderboard;
  const { period, title, scope } = asked;
  const standings = await app.store.leaderboard(interaction.guildId, SHOWN, period, reader.id);
  if (standings.length === 0) return command.rewrite({ text: lines(`### ${title}`, say.none, scope && `-# ${scope}`) });
  const places = standings.map((each) => placeLine(each, words) + (each.userId === reader.id ? ' 👈' : ''));
  await command.rewrite({
    text: lines(
      `### ${title}`,
      ...places,
      !standings.some(({ userId }) => userId === reader.id) && say.unranked(userMention(reader.id)),
      `-# ${[scope, say.method].filter(Boolean).join(' ')}`,
    ),
  });
}

function placeLine({ userId, place, points, wins, games }: Standing, { say: { commands } }: Wording): string {
  const medal = wins > 0 ? MEDALS[place - 1] : undefined;
  const figures = `**${commands.leaderboard.points(points)}** · ${commands.stats.tally(wins, games)}`;
  return `${medal ?? `${place}\\.`} ${userMention(userId)} ${figures}`;
}

async function download(command: Command, { name, period, title, scope }: Asked): Promise<void> {
  const { interaction, app, words } = command;
  const say = words.say.commands.leaderboard;
  if (!interaction.appPermissions.has(PermissionFlagsBits.AttachFiles)) return command.tell(say.cannotAttach);
  const standings = await app.store.leaderboard(interaction.guildId, MOST_IN_A_FILE, period);
  if (standings.length === 0) return command.tell(lines(say.none, scope && `-# ${scope}`));
  const columns = ['place', 'name', 'userId', 'points', 'wins', 'games'] as const;
  const rows = [
    columns.map((column) => say.columns[column]),
    ...standings.map((each) => columns.map((column) => each[column])),
  ];
  const day = new Date(app.games.wallTime()).toISOString().slice(0, 10);
  await command.responder.send('private-reply', {
    text: lines(`### ${title}`, say.inFile(standings.length), scope && `-# ${scope}`),
    download: { name: `werewolf-leaderboard-${name}-${day}.csv`, data: csvFile(rows, interaction.locale) },
  });
}
