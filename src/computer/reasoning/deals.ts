import { countOf } from '../../rules/deck/deck.js';
import { at, centerIndex, isSeat, type Seat } from '../../rules/places.js';
import { shuffled, type Random } from '../../rules/random.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { Deal, Setup } from '../../rules/night/setup.js';
import { fraction, sumOf } from '../sampling.js';
import type { Clues, PlaceClues } from './clues.js';
import { CardsLeft } from './cards-left.js';

/** A deal that may be the real one, with a guess at whose claims are true. */
export interface Supposition {
  readonly deal: Deal;
  readonly honest: readonly Seat[];
  /** Its weight, going by the clues. Those of two samples can be compared. */
  readonly weight: number;
  /** What the clues put into `weight`, to be divided out once a night has given the real likelihood. */
  readonly clueFit: number;
  /** Whether it was kept by chance, and stands for others too. */
  readonly sampled: boolean;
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
  sampled: boolean;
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
  let drafts: readonly Draft[] = [];
  clues.places.forEach((place, index) => {
    const grown: Draft[] = [];
    // Always in the same order, even steps along the list would give the same seat the same cards.
    for (const draft of index === 0 ? [null] : drafts) grown.push(...shuffled(grow(draft, place, cardsLeft), random));
    drafts = thin(grown, limit, random);
  });
  return drafts.map((draft) => finish(setup, clues, draft));
}

function grow(earlier: Draft | null, clues: PlaceClues, cardsLeft: CardsLeft): Draft[] {
  const heirs: Draft[] = [];
  const before = earlier?.left ?? cardsLeft.full;
  const weight = earlier ? earlier.weight / (cardsLeft.promise[before] ?? 1) : 1;
  const sampled = earlier?.sampled ?? false;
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
      heirs.push({
        earlier,
        clues,
        role,
        honest,
        left,
        clueFit: (earlier?.clueFit ?? 1) * fit,
        weight: grown,
        sampled,
      });
  };
  for (let role = 0; role < cardsLeft.strides.length; role++) {
    const count = cardsLeft.count(before, role);
    if (count === 0) continue;
    add(role, count, false, clues.otherwise[role] ?? 0);
    if (clues.honest[role]) add(role, count, true, (clues.honest[role] ?? 0) * borneOut);
  }
  return heirs;
}

/**
 * Keeps about `limit` drafts, and makes up in each one's weight for its chance of being dropped. The chance goes by the
 * weight's square root, so that drafts which the clues underrate are kept too. They are taken at even steps along the
 * list, so that each earlier draft keeps its fair number of heirs.
 */
function thin(drafts: readonly Draft[], limit: number, random: Random): readonly Draft[] {
  if (drafts.length <= limit) return drafts;
  const ranked = drafts.map((draft) => ({ draft, pull: Math.sqrt(draft.weight) }));
  const step = sumOf(ranked, ({ pull }) => pull) / limit;
  const kept: Draft[] = [];
  let ahead = fraction(random);
  for (const { draft, pull } of ranked) {
    const chance = Math.min(1, pull / step);
    ahead -= chance;
    if (ahead >= 0) continue;
    ahead++;
    draft.weight /= chance;
    draft.sampled ||= chance < 1;
    kept.push(draft);
  }
  return kept;
}

function finish(setup: Setup, { roles }: Clues, last: Draft): Supposition {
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
    weight: last.weight,
    clueFit: last.clueFit,
    sampled: last.sampled,
  };
}
