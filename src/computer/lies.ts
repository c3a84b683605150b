import type { Claim } from '../rules/claims.js';
import { wouldWin } from '../rules/judge.js';
import { at } from '../rules/places.js';
import { shuffled } from '../rules/random.js';
import { isHiding, onlookerBelief, type Belief, type World } from './belief.js';
import { drawMany, drawOne, sumOf } from './sampling.js';
import { HEARING_DEALS } from './effort.js';
import type { Mind } from './imagined-night.js';
import { inventPlots, rolesToClaim, type Plot } from './plots.js';
import { hidesOnlyMark, opposesVillage, withHarmlessMark } from './secrets.js';
import { moodOf } from './target.js';
import { truthIn } from './truth.js';
import { winsByVictim } from './victims.js';

const WORLDS = 16;
/** A plot needs this many hearings, on average, to be worth entering. */
const HEARINGS_PER_PLOT = 3;
/** How strongly a table goes for its first suspect rather than its second. */
const FOCUS = 3;
/** How much better a false confession must be than the claim that it takes back. */
const WORTH_RECANTING = 0.15;
const RECANTING_PLOTS = 2;
const RECANTING_HEARINGS = 2;

/** A first claim for a seat with something to hide: the story after which it is likeliest to win. */
export function chooseLie(mind: Mind, belief: Belief): Claim | null {
  const worlds = worldsAsEnemy(mind, belief);
  const plots = inventPlots(mind, worlds, [...rolesToClaim(mind, false), ...rolesToClaim(mind, true)]);
  let field = plots.slice(0, mind.effort.hearings / HEARINGS_PER_PLOT).map((plot) => ({ plot, score: 0 }));
  const hearings = mind.effort.hearings / Math.ceil(Math.log2(Math.max(2, field.length)));
  // Each heat tries every plot in the same worlds, and drops the worse half.
  for (let heard = 0; field.length > 1; field = field.slice(0, Math.ceil(field.length / 2))) {
    for (let count = 0; count < Math.max(1, Math.floor(hearings / field.length)); count++) {
      const world = at(worlds, heard++ % WORLDS);
      for (const entry of field) entry.score += hear(mind, entry.plot, world);
    }
    field.sort((a, b) => b.score - a.score);
  }
  return field[0]?.plot.story ?? loneStory(mind);
}

/** Where no plot covers the allies too, any night that an onlooker could believe of the seat: silence would stand out. */
function loneStory(mind: Mind): Claim | null {
  const { seat } = mind.knowledge;
  const innocent = onlookerBelief(mind, mind.effort.glance).filter(
    ({ night }) => !isHiding(mind, night, seat, truthIn(night, seat)),
  );
  return innocent.length > 0 ? truthIn(drawOne(innocent, ({ weight }) => weight, mind.random).night, seat) : null;
}

/** "I was dealt an enemy's card, but it is with someone else now", if that will serve better than what was said. */
export function chooseFalseConfession(mind: Mind, belief: Belief, said: Claim): Claim | null {
  const worlds = worldsAsEnemy(mind, belief);
  const plots = inventPlots(mind, worlds, rolesToClaim(mind, true)).slice(0, RECANTING_PLOTS);
  if (plots.length === 0) return null;
  const worth = (plot: Plot): number =>
    sumOf(worlds.slice(0, RECANTING_HEARINGS), (world) => hear(mind, plot, world)) / RECANTING_HEARINGS;
  let best: Claim | null = null;
  let bar = worth({ story: said, backing: new Map() }) + WORTH_RECANTING;
  for (const plot of plots) {
    const score = worth(plot);
    if (score > bar) [best, bar] = [plot.story, score];
  }
  return best;
}

/** A lie matters only in the worlds where the seat is still against the village. */
function worldsAsEnemy({ knowledge: { seat }, random }: Mind, belief: Belief): World[] {
  const stillEnemy = belief.filter((world) => opposesVillage(world, seat));
  const drawn = drawMany(stillEnemy.length > 0 ? stillEnemy : belief, ({ weight }) => weight, WORLDS, random);
  return shuffled(drawn, random);
}

/** The seat's chance of winning in that world, once everyone has spoken and an onlooker has weighed it all. */
function hear(mind: Mind, { story, backing }: Plot, world: World): number {
  const { night } = world;
  const { knowledge } = mind;
  const { seat, setup, board } = knowledge;
  const claims = setup.seats.map((each) => {
    if (each === seat) return story;
    const truth = truthIn(night, each);
    const said = board.claims[each] ?? null;
    if (!isHiding(mind, night, each, truth)) return said ?? truth;
    if (!opposesVillage(world, each)) return truth;
    return backing.get(each) ?? said ?? (hidesOnlyMark(each, truth) ? withHarmlessMark(truth, each) : null);
  });
  const heard = onlookerBelief({ ...mind, knowledge: { ...knowledge, board: { ...board, claims } } }, HEARING_DEALS);
  const { wolfOdds, peaceOdds } = moodOf(heard, setup.seats);
  const abstentions = setup.seats.map(() => null);
  const ends = [
    { pull: peaceOdds ** FOCUS, wins: wouldWin(world, abstentions, seat) },
    ...winsByVictim(world, seat).map((wins, victim) => ({ pull: at(wolfOdds, victim) ** FOCUS, wins })),
  ];
  return sumOf(ends, ({ pull, wins }) => (wins ? pull : 0)) / sumOf(ends, ({ pull }) => pull);
}
