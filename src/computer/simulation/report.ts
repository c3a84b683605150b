import { playersFor, type Deck } from '../../rules/deck/deck.js';
import { ROLES } from '../../rules/roles/registry.js';
import type { Team } from '../../rules/roles/role.js';
import { byTeam, TEAM_IDS } from '../../rules/teams/registry.js';
import type { Series, WolfSkill } from './series.js';

const Z_95 = 1.96;

type Interval = readonly [low: number, high: number];

/** What `locutor simulate --json` prints. Under each team's name is its share of wins, from 0 to 1. */
export interface Report extends Readonly<Record<Team, number>> {
  /** At 95% confidence. */
  readonly intervals: Readonly<Record<Team, Interval>>;
  readonly deck: Deck;
  readonly players: number;
  readonly games: number;
  readonly seed: number;
  readonly wolfSkill: WolfSkill;
}

/** Wilson's interval, which stays sound near 0 and 1. */
export function confidenceInterval(wins: number, games: number): Interval {
  const middle = wins + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4);
  const scale = games + Z_95 ** 2;
  return [wins === 0 ? 0 : (middle - spread) / scale, wins === games ? 1 : (middle + spread) / scale];
}

export function reportOf({ deck, games, seed, wolves }: Series, wins: Readonly<Record<Team, number>>): Report {
  return {
    ...byTeam((team) => wins[team] / games),
    intervals: byTeam((team) => confidenceInterval(wins[team], games)),
    deck,
    players: playersFor(deck),
    games,
    seed,
    wolfSkill: wolves,
  };
}

export function reportText(report: Report): string {
  const { deck, players, games, seed, wolfSkill, intervals } = report;
  const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
  const label = (team: Team): string => team.charAt(0).toUpperCase() + team.slice(1);
  const teams = TEAM_IDS.filter(
    (team) => team === 'village' || report[team] > 0 || deck.some((card) => ROLES[card].team === team),
  );
  const width = Math.max(8, ...teams.map((team) => team.length));
  const row = (team: Team): string =>
    `${label(team).padEnd(width)}${percent(report[team]).padStart(6)}   ${intervals[team].map(percent).join(' to ')}`;
  return [
    `${players} players: ${deck.join(', ')}`,
    `${games} ${games === 1 ? 'game' : 'games'}, seed ${seed}, ${wolfSkill} wolves`,
    '',
    `${'Team'.padEnd(width)}  Wins   95% interval`,
    ...teams.map(row),
  ].join('\n');
}
