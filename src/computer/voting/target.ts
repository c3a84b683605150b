import { nextInCircle, standOf } from '../../rules/day/board.js';
import type { Stand } from '../../rules/day/knowledge.js';
import { hasDoubleVote } from '../../rules/draws/drawn-calls.js';
import { winTest, wouldWin } from '../../rules/vote/judge.js';
import { at, type Seat } from '../../rules/places.js';
import { pickOne, shuffled } from '../../rules/random.js';
import { monsterTeamOf, ROLES } from '../../rules/roles/registry.js';
import type { Team } from '../../rules/roles/role.js';
import { sidesOf } from '../../rules/teams/line-up.js';
import { choiceOf, type Dawn } from '../../rules/vote/trial.js';
import { onlookerBelief, oppositionOdds, type Belief } from '../reasoning/belief.js';
import { bestOf, drawMany, drawOne, fraction } from '../sampling.js';
import type { Mind } from '../reasoning/imagined-night.js';
import { canTake } from '../reasoning/secrets.js';
import { stakesAt } from '../reasoning/stakes.js';
import { winsByVictim } from './victims.js';

/** How many votes are simulated for each target. */
const POLLS = 60;
/** Only so many targets get simulated votes. */
const SHORTLIST = 4;
/** What each accusation of a seat, and its odds of being a monster, count for in drawing up that list. */
const IN_THE_RUNNING = 0.15;
/** How often a player votes for the one they said they suspected. */
const KEEPS_WORD = 0.85;
/** How often a player who named no suspect votes for someone else's. */
const FOLLOWS = 0.7;
/** What a vote is worth for being right in itself, beside its chance of deciding the game. */
const CONVICTION = 0.25;
/** What it is worth to vote as announced, since the others count on it. */
const LOYALTY = 0.08;
/** What it is worth at the ballot, once the seat has argued for its stand. */
const PROMISE = 0.3;
/** What it costs to go back to a stand, for each time that the seat has given it up. */
const WAVERING = 0.3;

/** How the table is likely to see things. In a hunt, read "Oracle" for "monster". */
export interface Mood {
  /** By seat. */
  readonly monsterOdds: readonly number[];
  /** That no player is a monster. */
  readonly peaceOdds: number;
  /** That there is no monster is likelier than that any one player is one. Then each votes for the next seat, and nobody dies. */
  readonly peaceful: boolean;
}

export function moodOf(belief: Belief, seats: readonly Seat[]): Mood {
  const odds = seats.map(() => 0);
  let peaceOdds = 0;
  const { isEnemy } = stakesAt(belief[0] ?? {});
  for (const { roles, weight } of belief) {
    for (const seat of seats) if (isEnemy(at(roles, seat))) odds[seat] = (odds[seat] ?? 0) + weight;
    if (!roles.some(isEnemy)) peaceOdds += weight;
  }
  return { monsterOdds: odds, peaceOdds, peaceful: peaceOdds > Math.max(...odds) };
}

/** Stands for a vote that goes to whichever target the deciding seat picks. */
const FOLLOWER = -1;

/** Others can be expected to follow a first suspicion, but not a later one. */
type Move = 'first-suspicion' | 'second-thought' | 'vote';

/** A circle needs everyone. So a seat that believes in one proposes it, and keeps to it unless most have a suspect. */
export function chooseStand(mind: Mind, belief: Belief, move: Move): Stand {
  const { seat, setup, board } = mind.knowledge;
  const hiding = oppositionOdds(belief, seat) > 1 / 2;
  const stands = setup.seats.filter((each) => each !== seat).map((each) => standOf(board, each));
  const circleKills = hasDoubleVote(setup.calls);
  const mayCircle =
    !circleKills && stands.filter((stand) => stand !== null && stand !== 'circle').length <= stands.length / 2;
  const read = moodOf(hiding && stands.includes(null) ? onlookerBelief(mind, mind.effort.glance) : belief, setup.seats);
  const peaceful = (read.peaceful && !circleKills) || (hiding && stands.includes('circle') && mayCircle);
  const mood = { ...read, peaceful };
  const isClear = mood.peaceOdds - wavering(mind, 'circle') > Math.max(...mood.monsterOdds);
  if (isClear && !hiding && mayCircle) return 'circle';
  const target = bestTarget(mind, belief, mood, move);
  return mood.peaceful && target === nextSeat(mind, seat) && mayCircle ? 'circle' : target;
}

function wavering({ knowledge: { board, seat } }: Mind, stand: Stand): number {
  const voteOf = (each: Stand): Seat => (each === 'circle' ? nextInCircle(board, seat) : each);
  return WAVERING * (board.abandoned?.[seat] ?? []).filter((left) => voteOf(left) === voteOf(stand)).length;
}

/** The seat to turn on: the rules judge each choice in likely worlds, against a forecast of the other votes. */
function bestTarget(mind: Mind, belief: Belief, mood: Mood, move: Move): Seat {
  const { random, knowledge } = mind;
  const { seat, setup, board } = knowledge;
  const others = setup.seats.filter((each) => each !== seat);
  const announced = announcedVote(mind, seat);
  const worlds = drawMany(belief, ({ weight }) => weight, POLLS, random);
  const forecast = forecaster(mind, mood, move);
  const polls = worlds.map((world) => ({ winsBy: winTest(world, seat), votes: forecast(world) }));

  const merits = setup.seats.map(() => 0);
  for (const world of new Set(worlds)) {
    const share = worlds.filter((each) => each === world).length / POLLS;
    rightVotes(mind, mood, world).forEach((isRight, target) => {
      if (isRight) merits[target] = at(merits, target) + share;
    });
  }
  const prospect = (target: Seat): number => {
    const accusers = board.suspicions.filter((suspect) => suspect === target).length;
    return target === announced
      ? Infinity
      : at(merits, target) + IN_THE_RUNNING * (at(mood.monsterOdds, target) + accusers);
  };
  const shortlist = shuffled(others, random)
    .sort((a, b) => prospect(b) - prospect(a))
    .slice(0, SHORTLIST);

  const loyalty = move === 'vote' && board.remarks?.[seat]?.reason ? PROMISE : LOYALTY;
  return bestOf(shortlist, (target) => {
    const wins = polls.filter(({ winsBy, votes }) => {
      const cast = votes.map((vote, voter) => (vote !== FOLLOWER ? vote : voter === target ? seat : target));
      return winsBy(cast);
    });
    const steadiness = target === announced ? loyalty : -wavering(mind, target);
    return wins.length / POLLS + CONVICTION * at(merits, target) + steadiness;
  });
}

const nextSeat = ({ knowledge }: Mind, seat: Seat): Seat => nextInCircle(knowledge.board, seat);

/** By target: whether that vote is the right one in this world, whatever the others do. */
function rightVotes(mind: Mind, mood: Mood, dawn: Dawn): boolean[] {
  const { roles } = dawn;
  const { seat } = mind.knowledge;
  const abstentions = roles.map(() => null);
  if (mood.peaceful && wouldWin(dawn, abstentions, seat)) {
    return roles.map((_, target) => target === nextSeat(mind, seat));
  }
  if (choiceOf(dawn, seat) === 'protects') return winsByVictim(dawn, seat).map((wins) => !wins);
  // Taking a player wins whoever dies, so no other vote is as right. A rival has his own quarry besides.
  const takes = roles.map((_, target) => canTake(dawn, seat, target));
  const onlyTakes = takes.includes(true) && at(sidesOf(dawn, roles), seat) === monsterTeamOf(at(roles, seat));
  return onlyTakes ? takes : winsByVictim(dawn, seat);
}

function announcedVote({ knowledge: { board, setup } }: Mind, seat: Seat): Seat | null {
  const announced = standOf(board, seat);
  if (announced === 'circle') return nextInCircle(board, seat);
  return announced !== null && announced !== seat && setup.seats.includes(announced) ? announced : null;
}

/** Draws everyone's votes, at one dawn. */
function forecaster(mind: Mind, mood: Mood, move: Move): (dawn: Dawn) => Seat[] {
  const { random, knowledge, stakes } = mind;
  const { seats } = knowledge.setup;
  const announcedVotes = seats.map((seat) =>
    seat === knowledge.seat && move === 'first-suspicion' ? FOLLOWER : announcedVote(mind, seat),
  );
  const leads = announcedVotes.flatMap((announced, seat) =>
    announced === null || knowledge.board.circle?.includes(seat) ? [] : announced,
  );
  const selfNamed = seats.filter((seat) => ROLES[knowledge.board.claims[seat]?.role ?? 'villager'].takenBy);
  const voteOf = (voter: Seat, dawn: Dawn, sides: readonly Team[]): Seat => {
    if (voter === knowledge.seat) return FOLLOWER;
    // Those who can take a player need not confer once he has named himself.
    const taken = selfNamed.find((seat) => canTake(dawn, voter, seat));
    if (taken !== undefined && fraction(random) < KEEPS_WORD) return taken;
    const announced = announcedVotes[voter] ?? null;
    if (announced !== null && fraction(random) < KEEPS_WORD) return announced;
    if (mood.peaceful) return nextSeat(mind, voter);
    const mayBlame = (seat: Seat): boolean =>
      seat === FOLLOWER || (seat !== voter && !(stakes.isEnemy(at(dawn.roles, seat)) && sides[seat] === sides[voter]));
    const lead = leads.length > 0 && fraction(random) < FOLLOWS ? pickOne(leads, random) : voter;
    if (mayBlame(lead)) return lead;
    return drawOne(
      seats,
      (seat) => (seat === voter ? 0 : 0.001 + (mayBlame(seat) ? at(mood.monsterOdds, seat) ** 2 : 0)),
      random,
    );
  };
  return (dawn) => {
    const sides = sidesOf(dawn, dawn.roles);
    return seats.map((voter) => voteOf(voter, dawn, sides));
  };
}
