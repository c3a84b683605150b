import type { Call } from './calls.js';
import { rolesIn } from './deck.js';
import { ascending, deedKey, didNothing, type Deed } from './facts.js';
import { knownNight } from './foresight.js';
import type { Night } from './night.js';
import { at, isSeat, type Place, type Seat } from './places.js';
import type { Answer, Question } from './question.js';
import { ROLES, type RoleId } from './registry.js';
import type { Circle } from './role.js';
import type { Setup } from './setup.js';
import { Turn } from './turn.js';

/** What a player says by day: the card they were dealt, and as much of their night as they care to tell. */
export interface Claim {
  readonly role: RoleId;
  readonly deeds: readonly Deed[];
}

/** What a story needs next, with the reply that it takes. */
export type StoryPrompt =
  /** An `Answer`. */
  | { readonly kind: 'choice'; readonly question: Question }
  /** One of `cards`. */
  | { readonly kind: 'card'; readonly place: Place; readonly cards: readonly RoleId[] }
  /** Up to `most` seats of `from`. */
  | { readonly kind: 'company'; readonly circle: Circle; readonly from: readonly Seat[]; readonly most: number };

export type StoryReply = Answer | RoleId;

export interface Story {
  readonly claim: Claim;
  /** Null once the story is whole. */
  readonly next: StoryPrompt | null;
}

/** Hands out the replies given so far, and notes where they ran out. */
class Teller {
  next: StoryPrompt | null = null;
  factsTold: number | undefined;
  readonly company = new Map<Circle, Seat[]>();
  private used = 0;

  constructor(
    readonly night: Night,
    private readonly replies: readonly StoryReply[],
  ) {}

  ask(prompt: StoryPrompt): StoryReply | undefined {
    const reply = this.replies[this.used++];
    if (reply === undefined && this.next === null) {
      this.next = prompt;
      this.factsTold = this.night.facts.length;
    }
    return reply;
  }

  askTargets(prompt: StoryPrompt): Answer | null {
    const reply = this.ask(prompt);
    return typeof reply === 'object' ? reply : null;
  }
}

/** A turn in which the player, not the table, says what there was to see. */
class StoryTurn extends Turn {
  constructor(
    private readonly teller: Teller,
    call: Call,
    seat: Seat,
  ) {
    super(teller.night, call, seat, {
      choose: (question) => teller.askTargets({ kind: 'choice', question }),
      drawArtifact: (left) => at(left, 0),
    });
  }

  override fellows(circle: Circle): readonly Seat[] {
    return this.teller.company.get(circle) ?? [];
  }

  override meet(circle: Circle): readonly Seat[] {
    const from = this.setup.seats.filter((seat) => seat !== this.seat);
    const members = this.setup.deck.filter((card) => ROLES[card].circle === circle || ROLES[card].copiesRoles).length;
    const own = ROLES[this.night.wakingRole(this.seat)].circle === circle ? 1 : 0;
    const most = Math.min(from.length, members - own);
    const named = most > 0 ? this.teller.askTargets({ kind: 'company', circle, from, most }) : null;
    this.teller.company.set(circle, ascending((named ?? []).filter(isSeat)));
    return super.meet(circle);
  }

  protected override cardAt(place: Place): RoleId {
    const cards = rolesIn([...this.setup.deck, ...this.setup.extraCards]);
    const reply = this.teller.ask({ kind: 'card', place, cards });
    return typeof reply === 'string' ? reply : super.cardAt(place);
  }
}

/** Builds a claim by playing the claimed role's own night, so every role can be claimed with no code of its own. */
export function tellStory(setup: Setup, seat: Seat, role: RoleId, replies: readonly StoryReply[]): Story {
  const teller = new Teller(knownNight(setup, { seat, card: role, facts: [] }), replies);
  for (const call of setup.calls) {
    if (teller.night.wakes(seat, call)) new StoryTurn(teller, call, seat).play();
  }
  const deeds = teller.night.facts.slice(0, teller.factsTold).map((fact) => fact.deed);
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
