import { emptyBoard } from '../../rules/day/board.js';
import type { Claim } from '../../rules/day/claims.js';
import type { Knowledge } from '../../rules/day/knowledge.js';
import { at } from '../../rules/places.js';
import { imagineWorlds, mindOf, type Belief, type World } from '../reasoning/belief.js';
import type { Mind } from '../reasoning/imagined-night.js';
import { Leads, type Trial } from '../reasoning/leads.js';
import { sumOf } from '../sampling.js';
import { CAUSE_IDS, causesOfDoubt, logistic, type Hearing } from './doubt.js';
import { DOUBT_WEIGHTS, SIGN_WEIGHTS } from './fitted-weights.js';
import { SIGN_IDS, signReader, type Tally } from './lie-signs.js';
import { Pool } from './pool.js';

/** Effort is counted in what a computer player spends on a vote. Each sample after the first doubles the total. */
const FIRST_SAMPLE = 2;
const GLANCE = 0.6;
/** The odds have settled when doubling the sample moves none by this much. */
const SETTLED = 0.02;

/** The coach's view of one board, from one seat or as an onlooker. */
export class Reading {
  readonly mind: Mind;
  readonly hearing: Hearing;
  readonly readSigns: (world: World, tally: Tally) => void;

  /** `own` is the night of the seat that reads, or null for an onlooker. */
  constructor(
    knowledge: Knowledge,
    private readonly own: Claim | null,
    private readonly seed: number,
  ) {
    const { setup, seat } = knowledge;
    // Computer players give a silent person credit out of courtesy, which is no evidence.
    const { people = setup.seats, ...board } = knowledge.board;
    const witnesses = setup.seats.filter((each) => board.claims[each] && !(own && each === seat));
    const computers = witnesses.filter((each) => !people.includes(each));
    const claims = witnesses.flatMap((each) => board.claims[each] ?? []);
    this.mind = mindOf({ ...knowledge, board }, seed);
    this.hearing = { setup, claims, byComputers: computers.length, fromSeat: own !== null };
    this.readSigns = signReader(this.mind, witnesses, computers);
  }

  /** It stops when the odds have settled, or when `effort` is spent. */
  belief(effort: number): Belief {
    if (this.hearing.claims.length === 0) return this.part(1, effort);
    const doubt = this.doubt();
    return [...this.part(1 - doubt, effort), ...this.withoutClaims().part(doubt, effort)];
  }

  /** One quick sample, with no doubt added. */
  glance(): Belief {
    const pool = new Pool(this.mind.knowledge.setup.seats);
    this.sample(GLANCE, pool);
    return pool.belief(1);
  }

  worlds(deals: number, leads?: Leads): Generator<World> {
    return imagineWorlds({ ...this.mind, leads }, this.own, deals);
  }

  withoutClaims(): Reading {
    const { knowledge } = this.mind;
    return new Reading({ ...knowledge, board: emptyBoard(knowledge.setup.seats) }, this.own, this.seed);
  }

  private doubt(): number {
    const amounts = causesOfDoubt(this.hearing).flat();
    const weights = CAUSE_IDS.flatMap((id) => DOUBT_WEIGHTS[id]);
    return logistic(sumOf([...weights.keys()], (index) => at(weights, index) * at(amounts, index)));
  }

  /** Worlds whose weights add up to `share`. They get that share of the effort. */
  private part(share: number, effort: number): Belief {
    const { knowledge, random } = this.mind;
    const most = share * effort;
    const leads = new Leads();
    const pool = new Pool(knowledge.setup.seats);
    for (let spent = 0; spent < most;) {
      const more = Math.min(Math.max(spent, FIRST_SAMPLE), most - spent);
      spent = Math.max(2 * spent, FIRST_SAMPLE);
      const trials: Trial[] = [];
      this.sample(more, pool, leads, spent < most ? trials : undefined);
      if (pool.settles(SETTLED / share)) break;
      if (trials.some(({ weight }) => weight > 0)) leads.learn(trials, random);
    }
    return pool.belief(share);
  }

  /** A larger sample counts for more. The nights are let go, since thousands of them would fill the thread's memory. */
  private sample(effort: number, pool: Pool, leads?: Leads, trials?: Trial[]): void {
    const deals = Math.ceil(effort * this.mind.effort.verdict);
    for (const world of this.worlds(deals, leads)) {
      const { deal, honest, choices, searched } = world;
      const weight = pool.wouldNotice(world.weight * deals) ? world.weight * deals * this.factorOf(world) : 0;
      if (weight > 0) pool.add(world, weight);
      trials?.push({ deal, honest, choices, searched, weight });
    }
  }

  private factorOf(world: World): number {
    let score = 0;
    this.readSigns(world, (sign, amount, byComputer) => {
      score += amount * at(SIGN_WEIGHTS[at(SIGN_IDS, sign)], Number(byComputer));
    });
    return Math.exp(score);
  }
}
