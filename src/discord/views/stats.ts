import { ROLE_IDS } from '../../rules/roles/registry.js';
import { TEAM_IDS } from '../../rules/teams/registry.js';
import type { PlayerStats, Tally } from '../../runner/ports/store.js';
import { section, type Maybe, type Screen } from './screen.js';
import { escaped, lines } from './text.js';
import type { Wording } from './wording.js';

export function statsScreen(name: string, figures: PlayerStats, words: Wording): Screen {
  const say = words.say.commands.stats;
  const line = (label: string, tally: Tally | undefined): Maybe<string> =>
    tally && `${label}: ${say.tally(tally.wins, tally.games)}`;
  const teams = TEAM_IDS.map((team) => line(words.game.teams[team].name, figures.byTeam[team]));
  const roles = ROLE_IDS.map((role) => line(words.role(role), figures.byRole[role]));
  return {
    colour: 'result',
    title: say.title(escaped(name)),
    body:
      figures.games === 0
        ? say.none
        : lines(`**${say.tally(figures.wins, figures.games)}**`, say.streak(figures.streak, figures.bestStreak)),
    sections: [section(say.byTeam, teams), section(say.byRole, roles)],
  };
}
