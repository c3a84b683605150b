import { countOf } from '../../rules/deck/deck.js';
import { at, centerIndex, isSeat, type Seat } from '../../rules/places.js';
import type { Random } from '../../rules/random.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { Deal, Setup } from '../../rules/night/setup.js';
import { fraction, sumOf } from '../sampling.js';
import type { Clues, PlaceClues } from './clues.js';
import { CardsLeft } from './cards-left.js';

/** A deal that may be the real one, with a guess at whose claims are true. */
export interface Supposition {
  readonly deal: Deal;
  readonly honest: readonly Seat[];
  /** Its weight in the sample, going by the clues. The shares add up to 1. */
  readonly share: number;
  /** What the clues put into `share`, to be divided out once a night has given the real likelihood. */
  readonly clueFit: number;
}

/** The places dealt so far, last first. */
interface Draft {
  readonly earlier: Draft | null;
  readonly clues: PlaceClues;
  readonly role: number;
  readonly honest: boolean;
  /** The cards left, as a `CardsLeft` code. */
  readonly left: number;
  readonly clueFit: number;
  weight: number;
}

/**
 * A weighted sample of at most `limit` different deals. They are dealt one place at a time, in every way. The likely
 * drafts are all kept, and the rest are sampled at random.
 */
export function supposeDeals(setup: Setup, clues: Clues, limit: number, random: Random): Supposition[] {
  const cardsLeft = new CardsLeft(
    clues.roles.map((role) => countOf(setup.deck, role)),
    clues.places.map(({ honest, otherwise }) => otherwise.map((fit, role) => fit + (honest[role] ?? 0))),
  );
  let drafts: Draft[] = [];
  clues.places.forEach((place, index) => {
    const grown: Draft[] = [];
    for (const draft of index === 0 ? [null] : drafts) grow(draft, place, cardsLeft, grown);
    drafts = thin(grown, limit, random);
  });
  const total = sumOf(drafts, ({ weight }) => weight);
  return drafts.map((draft) => finish(setup, clues, draft, total));
}

function grow(earlier: Draft | null, clues: PlaceClues, cardsLeft: CardsLeft, into: Draft[]): void {
  const before = earlier?.left ?? cardsLeft.full;
  const weight = (earlier?.weight ?? 1) / (cardsLeft.promise[before] ?? 1);
  const seen: number[][] = [];
  let borneOut = 1;
  for (let draft = earlier; draft; draft = draft.earlier) {
    const sighting = draft.honest && draft.clues.sightings.size > 0 && draft.clues.sightings.get(clues.place);
    if (sighting) seen.push(sighting);
    if (clues.sightings.size > 0) borneOut *= clues.sightings.get(draft.clues.place)?.[draft.role] ?? 1;
  }
  const add = (role: number, count: number, honest: boolean, own: number): void => {
    let fit = own;
    for (const sighting of seen) fit *= sighting[role] ?? 1;
    const left = before - (cardsLeft.strides[role] ?? 0);
    const grown = weight * count * fit * (cardsLeft.promise[left] ?? 0);
    if (grown > 0)
      into.push({ earlier, clues, role, honest, left, clueFit: (earlier?.clueFit ?? 1) * fit, weight: grown });
  };
  for (let role = 0; role < cardsLeft.strides.length; role++) {
    const count = cardsLeft.count(before, role);
    if (count === 0) continue;
    add(role, count, false, clues.otherwise[role] ?? 0);
    if (clues.honest[role]) add(role, count, true, (clues.honest[role] ?? 0) * borneOut);
  }
}

/** A light draft is kept with a chance in proportion to its weight, and takes on the weight of those that are dropped. */
function thin(drafts: readonly Draft[], limit: number, random: Random): Draft[] {
  const bar = sumOf(drafts, ({ weight }) => weight) / limit;
  let ahead = fraction(random) * bar;
  return drafts.filter((draft) => {
    if (draft.weight >= bar) return true;
    ahead -= draft.weight;
    if (ahead >= 0) return false;
    ahead += bar;
    draft.weight = bar;
    return true;
  });
}

function finish(setup: Setup, { roles }: Clues, last: Draft, total: number): Supposition {
  const seats: RoleId[] = [];
  const center: RoleId[] = [];
  const honest: Seat[] = [];
  for (let draft: Draft | null = last; draft; draft = draft.earlier) {
    const { place } = draft.clues;
    if (isSeat(place)) seats[place] = at(roles, draft.role);
    else center[centerIndex(place)] = at(roles, draft.role);
    if (draft.honest && isSeat(place)) honest.push(place);
  }
  return {
    deal: { seats, center: center.concat(setup.extraCards) },
    honest,
    share: last.weight / total,
    clueFit: last.clueFit,
  };
}
