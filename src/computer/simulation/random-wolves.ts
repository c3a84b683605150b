import { tellStory, type Claim, type StoryPrompt, type StoryReply } from '../../rules/day/claims.js';
import type { Knowledge } from '../../rules/day/knowledge.js';
import type { Announced } from '../../rules/draws/draw.js';
import { rolesIn } from '../../rules/deck/deck.js';
import { deedKey } from '../../rules/night/facts.js';
import type { Seat } from '../../rules/places.js';
import { actionsFor, PASS } from '../../rules/night/question.js';
import { pickOne, type Random } from '../../rules/random.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { Setup } from '../../rules/night/setup.js';
import { hasSecret } from '../reasoning/secrets.js';

/** Roles that look at several cards have millions of stories in a large deck. */
const MOST_LISTED = 20_000;

/** Every whole claim that a seat could make of the deck's village roles, each once. It stops at `MOST_LISTED`. */
export function villageClaims(setup: Setup, seat: Seat): Claim[] {
  const claims = new Map<string, Claim>();
  const tell = (role: RoleId, replies: readonly StoryReply[]): void => {
    if (claims.size === MOST_LISTED) return;
    const { claim, next } = tellStory(setup, seat, role, replies);
    if (next === null) claims.set([role, ...claim.deeds.map(deedKey)].join(), claim);
    else for (const reply of repliesTo(next)) tell(role, [...replies, reply]);
  };
  for (const role of rolesIn(setup.deck)) if (!hasSecret(role)) tell(role, []);
  return [...claims.values()];
}

export function anyVillageClaim(setup: Setup, seat: Seat, random: Random, announced?: Announced): Claim {
  const role = pickOne(
    rolesIn(setup.deck).filter((each) => !hasSecret(each)),
    random,
  );
  for (const replies: StoryReply[] = []; ;) {
    const { claim, next } = tellStory(setup, seat, role, replies, announced);
    if (next === null) return claim;
    replies.push(pickOne(repliesTo(next), random));
  }
}

function repliesTo(prompt: StoryPrompt): readonly StoryReply[] {
  if (prompt.kind === 'card') return prompt.cards;
  if (prompt.kind === 'face') return [PASS];
  if (prompt.kind === 'sense') return [['yes'], ['no']];
  if (prompt.kind === 'shared' || prompt.kind === 'pointing') return prompt.from.map((target) => [target]);
  if (prompt.kind === 'company') return groupsOf(prompt.from, prompt.most);
  return [...actionsFor(prompt.question), ...(prompt.question.required ? [] : [PASS])];
}

function groupsOf(seats: readonly Seat[], most: number): Seat[][] {
  if (most === 0) return [[]];
  return [
    [],
    ...seats.flatMap((seat, index) => groupsOf(seats.slice(index + 1), most - 1).map((rest) => [seat, ...rest])),
  ];
}

/**
 * Monsters who draw their claim evenly from `villageClaims`: a yardstick for the village. It serves one deck. Where that
 * has draws no list holds for the next game, so they pick a role and then each detail.
 */
export function randomWolfClaims(random: Random): (knowledge: Knowledge) => Claim | null {
  const bySeat: Claim[][] = [];
  return ({ setup, seat, signs }) => {
    const isDrawn = setup.calls.some(({ variant }) => variant);
    if (isDrawn) return setup.deck.every(hasSecret) ? null : anyVillageClaim(setup, seat, random, signs.announced);
    const claims = (bySeat[seat] ??= villageClaims(setup, seat));
    if (claims.length === MOST_LISTED) return anyVillageClaim(setup, seat, random);
    return claims.length > 0 ? pickOne(claims, random) : null;
  };
}
