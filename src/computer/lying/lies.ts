import type { Claim } from '../../rules/day/claims.js';
import { wouldWin } from '../../rules/vote/judge.js';
import { at } from '../../rules/places.js';
import { shuffled } from '../../rules/random.js';
import { isHiding, onlookerBelief, type Belief, type World } from '../reasoning/belief.js';
import { drawMany, drawOne, sumOf } from '../sampling.js';
import { HEARING_DEALS } from '../reasoning/effort.js';
import type { Mind } from '../reasoning/imagined-night.js';
import { inventCovers, rolesToClaim, type CoverStory } from './cover-stories.js';
import { isBoundByDraw } from '../reasoning/ripple.js';
import { hidesOnlyMark, mustHide, withHarmlessMark } from '../reasoning/secrets.js';
import { moodOf } from '../voting/target.js';
import { truthIn } from '../reasoning/truth.js';
import { winsByVictim } from '../voting/victims.js';

const WORLDS = 16;
/** A hearing tries a cover on an imagined onlooker. Only as many covers are tried as can each get this many. */
const HEARINGS_PER_COVER = 3;
/** How strongly a table goes for its first suspect rather than its second. */
const FOCUS = 3;
/** How much better a false confession must be than the claim that it takes back. */
const WORTH_RECANTING = 0.15;
const RECANTING_COVERS = 2;
const RECANTING_HEARINGS = 2;

/** A first claim for a seat with something to hide: the story after which it is likeliest to win. */
export function chooseLie(mind: Mind, belief: Belief<World>): Claim | null {
  const worlds = worldsInHiding(mind, belief);
  const covers = inventCovers(mind, worlds, [...rolesToClaim(mind, false), ...rolesToClaim(mind, true)]);
  let rivals = covers.slice(0, mind.effort.hearings / HEARINGS_PER_COVER).map((cover) => ({ cover, score: 0 }));
  const hearings = mind.effort.hearings / Math.ceil(Math.log2(Math.max(2, rivals.length)));
  // Each round tries every cover in the same worlds, and drops the worse half.
  for (let heard = 0; rivals.length > 1; rivals = rivals.slice(0, Math.ceil(rivals.length / 2))) {
    for (let count = 0; count < Math.max(1, Math.floor(hearings / rivals.length)); count++) {
      const world = at(worlds, heard++ % WORLDS);
      for (const entry of rivals) entry.score += hear(mind, entry.cover, world);
    }
    rivals.sort((a, b) => b.score - a.score);
  }
  return rivals[0]?.cover.story ?? loneStory(mind);
}

/** When no cover suits the allies too, the seat tells any innocent night that fits the board: silence would stand out. */
function loneStory(mind: Mind): Claim | null {
  const { seat } = mind.knowledge;
  const innocent = onlookerBelief(mind, mind.effort.glance).filter(
    ({ night }) => !isHiding(mind, night, seat, truthIn(night, seat)),
  );
  return innocent.length > 0 ? truthIn(drawOne(innocent, ({ weight }) => weight, mind.random).night, seat) : null;
}

/** "I was dealt an enemy's card, but it is with someone else now", if that will serve better than what was said. */
export function chooseFalseConfession(mind: Mind, belief: Belief<World>, said: Claim): Claim | null {
  const worlds = worldsInHiding(mind, belief);
  const covers = inventCovers(mind, worlds, rolesToClaim(mind, true)).slice(0, RECANTING_COVERS);
  if (covers.length === 0) return null;
  const worth = (cover: CoverStory): number =>
    sumOf(worlds.slice(0, RECANTING_HEARINGS), (world) => hear(mind, cover, world)) / RECANTING_HEARINGS;
  let best: Claim | null = null;
  let bar = worth({ story: said, backing: new Map() }) + WORTH_RECANTING;
  for (const cover of covers) {
    const score = worth(cover);
    if (score > bar) [best, bar] = [cover.story, score];
  }
  return best;
}

/** A lie matters only in the worlds where the seat still has cause to hide. */
function worldsInHiding({ knowledge: { seat }, random }: Mind, belief: Belief<World>): World[] {
  const hiding = belief.filter((world) => mustHide(world, seat));
  const drawn = drawMany(hiding.length > 0 ? hiding : belief, ({ weight }) => weight, WORLDS, random);
  return shuffled(drawn, random);
}

/** The seat's chance of winning in that world, once everyone has spoken and an onlooker has weighed it all. */
function hear(mind: Mind, { story, backing }: CoverStory, world: World): number {
  const { night } = world;
  const { knowledge } = mind;
  const { seat, setup, board } = knowledge;
  const claims = setup.seats.map((each) => {
    if (each === seat) return story;
    if (isBoundByDraw(setup, each, 'mask')) return board.claims[each] ?? null;
    const truth = truthIn(night, each);
    const said = board.claims[each] ?? null;
    if (!isHiding(mind, night, each, truth)) return said ?? truth;
    if (!mustHide(world, each)) return truth;
    return backing.get(each) ?? said ?? (hidesOnlyMark(each, truth) ? withHarmlessMark(truth, each) : null);
  });
  const heard = onlookerBelief({ ...mind, knowledge: { ...knowledge, board: { ...board, claims } } }, HEARING_DEALS);
  const { monsterOdds, peaceOdds } = moodOf(heard, setup.seats);
  const abstentions = setup.seats.map(() => null);
  const ends = [
    { pull: peaceOdds ** FOCUS, wins: wouldWin(world, abstentions, seat) },
    ...winsByVictim(world, seat).map((wins, victim) => ({ pull: at(monsterOdds, victim) ** FOCUS, wins })),
  ];
  return sumOf(ends, ({ pull, wins }) => (wins ? pull : 0)) / sumOf(ends, ({ pull }) => pull);
}
