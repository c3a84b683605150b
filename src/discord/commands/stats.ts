import { userMention } from 'discord.js';
import type { Tally } from '../../runner/ports/store.js';
import { at } from '../../rules/places.js';
import { ROLE_IDS } from '../../rules/roles/registry.js';
import { TEAM_IDS } from '../../rules/teams/registry.js';
import { readableNames } from '../../table/views/names.js';
import type { Command } from '../interaction.js';
import { section, type Maybe } from '../views/screen.js';
import { escaped, lines } from '../views/text.js';

const LEADERBOARD_SIZE = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

export async function stats(command: Command): Promise<void> {
  const { interaction, app, words } = command;
  const say = words.say.commands.stats;
  const asked = interaction.options.getUser('player');
  const who = asked ? (interaction.options.getMember('player') ?? asked) : interaction.member;
  const figures = await app.store.stats(interaction.guildId, who.id);
  const line = (label: string, tally: Tally | undefined): Maybe<string> =>
    tally && `${label}: ${say.tally(tally.wins, tally.games)}`;
  const teams = TEAM_IDS.map((team) => line(words.game.teams[team].name, figures.byTeam[team]));
  const roles = ROLE_IDS.map((role) => line(words.role(role), figures.byRole[role]));
  const [name = ''] = readableNames([{ name: who.displayName, computer: false }]);

  await command.rewrite({
    colour: 'result',
    title: say.title(escaped(name)),
    body:
      figures.games === 0
        ? say.none
        : lines(`**${say.tally(figures.wins, figures.games)}**`, say.streak(figures.streak, figures.bestStreak)),
    sections: [section(say.byTeam, teams), section(say.byRole, roles)],
  });
}

/** All in `text`, since phones often show a mention anywhere else as a raw id. */
export async function leaderboard(command: Command): Promise<void> {
  const { interaction, app, words } = command;
  const {
    leaderboard: say,
    stats: { tally },
  } = words.say.commands;
  const standings = await app.store.leaderboard(interaction.guildId, LEADERBOARD_SIZE);
  const points = standings.map(({ rating }) => Math.round(rating * 100));
  const places = standings.map(({ userId, wins, games }, index) => {
    // Players with the same points share the higher place.
    const place = points.indexOf(at(points, index));
    const medal = wins > 0 ? MEDALS[place] : undefined;
    return `${medal ?? `${place + 1}\\.`} ${userMention(userId)} **${say.points(at(points, index))}** · ${tally(wins, games)}`;
  });
  await command.rewrite({
    text: lines(`### ${say.title}`, ...places, places.length > 0 ? `-# ${say.method}` : say.none),
  });
}
