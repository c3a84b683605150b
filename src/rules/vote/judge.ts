import { drawsOf } from '../draws/drawn-calls.js';
import { powerOf } from '../draws/powers.js';
import { ascending } from '../night/facts.js';
import type { Night } from '../night/night.js';
import { verdictsOf, type Outcome, type Protection } from './outcome.js';
import { at, type Seat } from '../places.js';
import type { PlayedGame } from '../record/record.js';
import { ROLES, type RoleId } from '../roles/registry.js';
import type { Team } from '../roles/role.js';
import { isGoalMet, lineUpAt, sidesOf } from '../teams/line-up.js';
import { TEAM_IDS, TEAMS } from '../teams/registry.js';
import { faceOf } from '../tokens/registry.js';
import {
  choiceOf,
  weightOf,
  type Dawn,
  type Death,
  type LineUp,
  type Trial,
  type VotePower,
  type Votes,
} from './trial.js';

const VOTES_TO_DIE = 2;

/** The trial as the stages fill it in. */
interface OpenTrial extends Trial {
  roles: readonly RoleId[];
  sides: readonly Team[];
  guarded: readonly Seat[];
  readonly dead: Seat[];
}

export function dawnOf(night: Night): Dawn {
  const { tokens } = night;
  const powers: { seat: Seat; power: VotePower }[] = [];
  for (const seat of night.setup.seats) {
    const power = ROLES[night.cardRoleAt(seat)].vote;
    if (power && !tokens.some((token) => token.seat === seat && faceOf(token)?.replacesCard))
      powers.push({ seat, power });
  }
  for (const token of tokens) {
    const power = faceOf(token)?.vote;
    if (power) powers.push({ seat: token.seat, power });
  }
  const draws = drawsOf(night.setup.calls);
  for (const draw of Object.values(draws)) {
    const power = powerOf(draw).vote;
    if (power) for (const seat of draw.seats ?? []) powers.push({ seat, power });
  }
  return { roles: night.roles(), tokens, draws, announced: night.announced, powers };
}

export function endGame(night: Night, votes: Votes): PlayedGame {
  return { night, votes, outcome: judge(dawnOf(night), votes) };
}

/** Runs the stages. None names a role, a token or a team: each asks the vote powers what they do at that point. */
function hold(
  dawn: Dawn,
  lineUp: LineUp,
  choices: Votes,
): { trial: Trial } & Pick<Outcome, 'tally' | 'protections' | 'deaths'> {
  let votes = choices;
  for (const { seat } of dawn.powers) if (choiceOf(dawn, seat) === 'protects') votes = votes.with(seat, null);
  const { sides, monsters, epic } = lineUp;
  const trial: OpenTrial = { dawn, choices, votes, roles: dawn.roles, sides, monsters, epic, guarded: [], dead: [] };
  const tally = count(dawn, votes);
  turn(trial);
  const protections = protect(trial);
  return { trial, tally, protections, deaths: chain(trial, kill(trial, tally)) };
}

/** Whether `judge` would name the seat among the winners. Computer players ask this of many votes at one dawn. */
export function winTest(dawn: Dawn, seat: Seat): (choices: Votes) => boolean {
  const lineUp = lineUpAt(dawn);
  return (choices) => {
    const { trial } = hold(dawn, lineUp, choices);
    return hasWon(trial, seat, isGoalMet(trial, at(trial.sides, seat), seat));
  };
}

export const wouldWin = (dawn: Dawn, choices: Votes, seat: Seat): boolean => winTest(dawn, seat)(choices);

export function judge(dawn: Dawn, choices: Votes): Outcome {
  const { trial, tally, protections, deaths } = hold(dawn, lineUpAt(dawn), choices);
  const { epic, roles, sides, guarded, dead } = trial;
  const byTeam = sides.map((team, seat) => isGoalMet(trial, team, seat));
  const winners = [...byTeam.keys()].filter((seat) => hasWon(trial, seat, at(byTeam, seat)));
  const teams = TEAM_IDS.filter((team) => winners.some((seat) => sides[seat] === team && byTeam[seat]));
  const victories = teams.map((team) => TEAMS[team].victory(trial));
  const verdicts = verdictsOf(
    victories,
    winners.some((seat) => !byTeam[seat]),
  );
  return {
    tally,
    protections,
    guarded,
    deaths,
    dead: dead.length > 1 ? ascending(dead) : dead,
    epic,
    roles,
    sides,
    byTeam,
    teams,
    victories,
    bars: dawn.powers.flatMap(({ seat: by, power }) => power.bars?.(trial, by).map((seat) => ({ seat, by })) ?? []),
    winners,
    verdicts,
    verdict: at(verdicts, 0),
  };
}

function count(dawn: Dawn, votes: Votes): number[] {
  const tally = votes.map(() => 0);
  votes.forEach((target, seat) => {
    if (target !== null) tally[target] = at(tally, target) + weightOf(dawn, seat);
  });
  return tally;
}

/** All turn at once, so that one change does not bring about another. */
function turn(trial: OpenTrial): void {
  let { roles } = trial;
  for (const { seat, power } of trial.dawn.powers) {
    const role = power.becomes?.(trial, seat);
    if (role) roles = roles.with(seat, role);
  }
  if (roles === trial.roles) return;
  trial.roles = roles;
  trial.sides = sidesOf(trial.dawn, roles);
}

function protect(trial: OpenTrial): Protection[] {
  const protections: Protection[] = [];
  for (const { seat: by, power } of trial.dawn.powers) {
    const seat = power.protects?.(trial, by) ?? null;
    if (seat !== null) protections.push({ seat, by });
  }
  trial.guarded = protections.map(({ seat }) => seat);
  return protections;
}

function kill({ guarded, epic }: Trial, tally: readonly number[]): Death[] {
  const first = mostVoted(tally, guarded, VOTES_TO_DIE, 'vote');
  if (!epic || first.length !== 1) return first;
  return [...first, ...mostVoted(tally, [...guarded, at(first, 0).seat], 1, 'second-place')];
}

function mostVoted(tally: readonly number[], spared: readonly Seat[], least: number, cause: Death['cause']): Death[] {
  let most = least;
  let deaths: Death[] = [];
  tally.forEach((votes, seat) => {
    if (votes < most || spared.includes(seat)) return;
    if (votes > most) deaths = [];
    most = votes;
    deaths.push({ seat, cause });
  });
  return deaths;
}

function chain(trial: OpenTrial, voted: readonly Death[]): Death[] {
  const deaths: Death[] = [];
  const die = (death: Death): void => {
    if (trial.dead.includes(death.seat)) return;
    trial.dead.push(death.seat);
    deaths.push(death);
  };
  voted.forEach(die);
  // The loop also reaches the deaths that it adds.
  for (const death of deaths) {
    for (const { seat, power } of trial.dawn.powers) {
      if (seat === death.seat) power.takesAlong?.(trial, seat).forEach(die);
    }
  }
  return deaths;
}

function hasWon(trial: Trial, player: Seat, byTeam: boolean): boolean {
  let wins = byTeam;
  for (const { seat, power } of trial.dawn.powers) {
    if (power.bars?.(trial, seat).includes(player)) return false;
    if (seat === player) wins = power.wins?.(trial, seat) ?? wins;
  }
  return wins;
}
