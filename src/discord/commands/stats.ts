import type { Tally } from '../../runner/ports/store.js';
import { ROLE_IDS } from '../../rules/roles/registry.js';
import { TEAM_IDS } from '../../rules/teams/registry.js';
import { readableNames } from '../../table/views/names.js';
import type { Command } from '../interaction.js';
import { section, type Maybe } from '../views/screen.js';
import { escaped, lines } from '../views/text.js';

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
