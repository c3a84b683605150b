import type { Announced } from '../draws/draw.js';
import { deedKey, didNothing, type Deed } from '../night/facts.js';
import { knownNight } from '../night/foresight.js';
import type { Night } from '../night/night.js';
import type { Place, Seat } from '../places.js';
import type { Answer, Question } from '../night/question.js';
import type { RoleId } from '../roles/registry.js';
import type { Circle } from '../roles/role.js';
import type { Setup } from '../night/setup.js';
import type { FaceId } from '../tokens/registry.js';
import { traitsOf } from '../roles/traits.js';
import { StoryTurn, Teller } from './story-turn.js';

/** What a player says by day: the card they were dealt, and as much of their night as they care to tell. */
export interface Claim {
  readonly role: RoleId;
  readonly deeds: readonly Deed[];
}

/** What a story needs next, with the reply that it takes. */
export type StoryPrompt = Asked & {
  /** The reply may instead be this seat, which says that a shield there stopped the power. */
  readonly orShieldOn?: Seat;
};

type Asked =
  /** An `Answer`. */
  | { readonly kind: 'choice'; readonly question: Question }
  /** One of `cards`. */
  | { readonly kind: 'card'; readonly place: Place; readonly cards: readonly RoleId[] }
  /** One of `faces`, or a pass to leave it untold. */
  | { readonly kind: 'face'; readonly target: Seat; readonly faces: readonly FaceId[] }
  /** `['yes']` or `['no']`: whether a neighbour woke with the aliens. */
  | { readonly kind: 'sense' }
  /** One of `from`, which another player picked for all, or a pass if he picked none. */
  | { readonly kind: 'shared'; readonly picker: Seat; readonly from: readonly Place[] }
  /** The seat that `by` pointed at, or a pass. */
  | { readonly kind: 'pointing'; readonly by: Seat; readonly from: readonly Seat[] }
  /** Up to `most` seats of `from`. */
  | {
      readonly kind: 'company';
      readonly about: Company;
      /** Where it is about those seen: as what. */ readonly circle?: Circle;
      readonly from: readonly Seat[];
      readonly most: number;
    };

/** Who was seen, who acted for the group, whom that player picked, or who tapped the teller. */
export type Company = 'seen' | 'leader' | 'target' | 'tapper';

export type StoryReply = Answer | RoleId | FaceId;

export interface Story {
  readonly claim: Claim;
  /** Null once the story is whole. */
  readonly next: StoryPrompt | null;
}

/** Builds a claim by playing the claimed role's own night, so every role can be claimed with no code of its own. */
export function tellStory(
  setup: Setup,
  seat: Seat,
  role: RoleId,
  replies: readonly StoryReply[],
  announced?: Announced,
): Story {
  const teller = new Teller(knownNight(setup, { seat, card: role, facts: [] }, announced), replies);
  for (const call of setup.calls) {
    const turn = new StoryTurn(teller, call, seat);
    if (teller.night.wakes(seat, call)) turn.play();
    if (teller.night.watches(seat, call)) turn.watch();
    if (call.role !== null) turn.feel(traitsOf(call.role).tapsAs);
  }
  const deeds = teller.night.facts
    .slice(0, teller.factsTold)
    .flatMap((fact) => (fact.seat === seat ? [fact.deed] : []));
  return { claim: { role, deeds }, next: teller.next };
}

/** True if the seat was dealt that card and did all that it tells. Leaving something out is no lie. */
export function isTrue(claim: Claim, seat: Seat, night: Night): boolean {
  const done = night.factsOf(seat).map((fact) => fact.deed);
  // A claim has only "I did nothing" for a player whom a shield stopped.
  const isAmong = (deeds: readonly Deed[], deed: Deed): boolean =>
    deeds.map(deedKey).includes(deedKey(deed)) || (deed.kind === 'declined' && deeds.some(didNothing));
  if (night.deal.seats[seat] !== claim.role || !claim.deeds.every((deed) => isAmong(done, deed))) return false;

  // "I passed" says that no more was seen up to there: it is a lie from one who looked at a card first, and hides it.
  const passesTold = claim.deeds.filter((deed) => deed.kind === 'declined').length;
  if (passesTold === 0) return true;
  const pass = done.flatMap((deed, index) => (didNothing(deed) ? [index] : []))[passesTold - 1];
  return (
    pass !== undefined && done.slice(0, pass).every((deed) => deed.kind !== 'looked' || isAmong(claim.deeds, deed))
  );
}
