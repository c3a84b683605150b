import type { Claim } from '../../rules/day/claims.js';
import { dawnOf } from '../../rules/vote/judge.js';
import type { Knowledge } from '../../rules/day/knowledge.js';
import type { Night } from '../../rules/night/night.js';
import { at, type Seat } from '../../rules/places.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { Dawn } from '../../rules/vote/trial.js';
import { seededRandom } from '../../lib/seeded-random.js';
import { sumOf } from '../sampling.js';
import { gatherClues } from './clues.js';
import { silenceOrChangeOdds } from './silence-or-change.js';
import { supposeDeals, type Supposition } from './deals.js';
import { effortFor } from './effort.js';
import { habitsOf, KEEPS_STORY } from './habits.js';
import {
  CONVERTS_CONFESSION,
  IDLE_CONFESSION,
  IDLE_LIE,
  NEEDLESS_CONFESSION,
  OWNS_UP,
  ownMarkOdds,
  testimonyOf,
  type Testimony,
} from './testimony.js';
import { ImaginedNight, type Mind } from './imagined-night.js';
import type { Trial } from './leads.js';
import { MarkHints } from './mark-hints.js';
import { isBound } from './ripple.js';
import { hidesOnlyMark, mustHide, opposesVillage, wakesHiding } from './secrets.js';
import { mayOwnUp, stakesIn } from './stakes.js';
import { bearsOut, ownTruth, truthIn } from './truth.js';

/** A night that goes against what was seen still counts for this much, so that some belief is always left. */
const IMPOSSIBLE = 1e-12;
/** The same for a claim that was supposed true and was not. Another supposition covers the case that it is a lie. */
const REFUTED = 1e-5;

/** One way that the table may stand at dawn. */
export interface Possibility extends Dawn {
  readonly weight: number;
}

/** One way that the game may have gone. */
export interface World extends Possibility, Trial {
  readonly night: Night;
  /** Whether chance had a part in it, so that it stands for other worlds too. */
  readonly sampled: boolean;
}

/** The weights add up to 1. */
export type Belief<Each extends Possibility = Possibility> = readonly Each[];

export function mindOf(knowledge: Knowledge, seed: number): Mind {
  // The shroud forbids looking at the table, where the tokens lie. Claims are heard.
  const board = isBound(knowledge, 'shroud') ? { ...knowledge.board, suspicions: [], circle: [] } : knowledge.board;
  const { setup, signs } = knowledge;
  return {
    knowledge: { ...knowledge, board },
    habits: habitsOf(setup, signs.announced),
    stakes: stakesIn(knowledge),
    effort: effortFor(setup),
    random: seededRandom(seed),
  };
}

/** What the seat believes. It plays at most twice `deals` nights. */
export function ownBelief(mind: Mind, deals: number): Belief<World> {
  return believe(mind, ownTruth(mind.knowledge), deals);
}

/** What someone would believe who had only the board and the signs to go by. */
export function onlookerBelief(mind: Mind, deals: number): Belief<World> {
  return believe({ ...mind, knowledge: { ...mind.knowledge, artifact: null } }, null, deals);
}

/** What the seat would believe if its claim were true. Nothing but the board and the signs goes into it. */
export function professedBelief(mind: Mind, deals: number): Belief<World> {
  const { seat, board } = mind.knowledge;
  return believe({ ...mind, knowledge: { ...mind.knowledge, artifact: null } }, board.claims[seat] ?? null, deals);
}

export function oddsOf(belief: Belief, holds: (roles: readonly RoleId[]) => boolean): number {
  return Math.min(
    1,
    sumOf(belief, ({ roles, weight }) => (holds(roles) ? weight : 0)),
  );
}

/** That the seat's goal is another than the village's. */
export function oppositionOdds(belief: Belief, seat: Seat): number {
  return sumOf(belief, (world) => (opposesVillage(world, seat) ? world.weight : 0));
}

/** Whether a seat would wake from that night with something to hide. */
export function isHiding({ knowledge, stakes }: Mind, night: Night, seat: Seat, truth: Claim): boolean {
  return wakesHiding(seat, truth, knowledge.signs, night.faceAt(seat, 'artifact'), stakes);
}

function believe(mind: Mind, own: Claim | null, deals: number): Belief<World> {
  const worlds: (World & { weight: number })[] = [...imagineWorlds(mind, own, deals)];
  const total = sumOf(worlds, ({ weight }) => weight);
  for (const world of worlds) world.weight /= total;
  return worlds;
}

/** A sample of the ways that the game may have gone, if `own` is true. Its weights can be compared with another's. */
export function* imagineWorlds(mind: Mind, own: Claim | null, deals: number): Generator<World> {
  const { knowledge, random, leads } = mind;
  const { setup, board } = knowledge;
  const testimonies = setup.seats.map((seat): Testimony | null => {
    const claim = own && seat === knowledge.seat ? null : board.claims[seat];
    return claim ? testimonyOf(mind, seat, claim) : null;
  });
  const clues = gatherClues(mind, testimonies, own);
  const suppositions = supposeDeals(setup, leads?.applyTo(clues) ?? clues, deals, random);
  const total = sumOf(suppositions, ({ weight }) => weight);
  for (const supposition of suppositions) {
    const { deal, honest, weight, clueFit } = supposition;
    const scripts = testimonies.map((testimony, seat) => (testimony && honest.includes(seat) ? testimony.claim : null));
    if (own) scripts[knowledge.seat] = own;
    const hints = new MarkHints(board.claims, scripts, own && knowledge.seat);
    let plays = 1;
    for (let play = 0; play < plays; play++) {
      const imagined = new ImaginedNight(mind, deal, scripts, hints);
      const { night, guessed: choices } = imagined;
      if (play === 0 && imagined.open) plays = Math.ceil((deals * weight) / total);
      const dawn = dawnOf(night);
      const seen = !own || bearsOut(truthIn(night, knowledge.seat), own) ? 1 : IMPOSSIBLE;
      const likelihood = seen * (imagined.fit() || IMPOSSIBLE) * claimOdds(mind, night, dawn, testimonies, supposition);
      const { roles, tokens, draws, announced, powers } = dawn;
      const sampled = supposition.sampled || imagined.open;
      const searched = weight / plays;
      yield {
        night,
        roles,
        tokens,
        draws,
        announced,
        powers,
        sampled,
        deal,
        honest,
        choices,
        searched,
        weight: likelihood * (searched / clueFit),
      };
    }
  }
}

/** How likely the players were to say what they said, after that night. */
function claimOdds(
  mind: Mind,
  night: Night,
  dawn: Dawn,
  testimonies: readonly (Testimony | null)[],
  { honest }: Supposition,
): number {
  let odds = 1;
  testimonies.forEach((testimony, seat) => {
    const silenceOrChange = silenceOrChangeOdds(mind.knowledge.board, seat);
    if (!testimony && silenceOrChange === 1) return;
    const truth = truthIn(night, seat);
    const hiding = isHiding(mind, night, seat, truth);
    if (hiding) odds *= silenceOrChange;
    if (!testimony) return;
    const { claim, story, lieOdds, admitsMark } = testimony;
    const hidesMark = hiding && hidesOnlyMark(seat, truth);
    const markOdds = ownMarkOdds(seat, claim, truth);
    if (!honest.includes(seat)) odds *= lieOdds * markOdds * (hidesMark ? 1 - KEEPS_STORY : hiding ? 1 : IDLE_LIE);
    else if (!bearsOut(truth, story)) odds *= lieOdds * REFUTED;
    else if (hiding)
      odds *= markOdds * (hidesMark && !admitsMark ? KEEPS_STORY : candorAt(mind, dawn, seat, testimony));
    else if (story !== claim && !bearsOut(truth, claim)) odds *= markOdds * (admitsMark ? IDLE_CONFESSION : IDLE_LIE);
  });
  return odds;
}

/** How likely a seat that woke with a secret is to tell it. */
function candorAt({ stakes }: Mind, dawn: Dawn, seat: Seat, { candor }: Testimony): number {
  const role = at(dawn.roles, seat);
  if (mustHide(dawn, seat)) return mayOwnUp(stakes, role) ? OWNS_UP : NEEDLESS_CONFESSION;
  // It still has its role, but that role plays for the village tonight.
  return stakes.hasSecret(role) ? CONVERTS_CONFESSION : candor;
}
