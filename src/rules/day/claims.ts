import type { Announced } from '../draws/draw.js';
import { drawsOf } from '../draws/drawn-calls.js';
import { sideJoined } from '../draws/oracle-questions.js';
import { summons } from '../draws/powers.js';
import { facesGiven, type Call } from '../night/calls.js';
import { rolesIn } from '../deck/deck.js';
import { ascending, deedKey, didNothing, type Deed } from '../night/facts.js';
import { knownNight } from '../night/foresight.js';
import type { Night } from '../night/night.js';
import { at, isSeat, type Place, type Seat } from '../places.js';
import type { Answer, Question } from '../night/question.js';
import { ROLE_IDS, ROLES, type RoleId } from '../roles/registry.js';
import type { Circle } from '../roles/role.js';
import type { Setup } from '../night/setup.js';
import { TOKENS, type FaceId, type TokenId } from '../tokens/registry.js';
import { traitsOf } from '../roles/traits.js';
import { Turn } from '../night/turn.js';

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

export const namesShield = (reply: StoryReply, seat: Seat): boolean =>
  typeof reply === 'object' && reply.length === 1 && reply[0] === seat;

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
  private offeredShield: Seat | undefined;

  constructor(
    readonly night: Night,
    private readonly replies: readonly StoryReply[],
  ) {}

  ask(prompt: StoryPrompt): StoryReply | undefined {
    const reply = this.replies[this.used++];
    if (reply === undefined && this.next === null) {
      this.next = this.offeredShield === undefined ? prompt : { ...prompt, orShieldOn: this.offeredShield };
      this.factsTold = this.night.facts.length;
    }
    return reply;
  }

  /** Takes the next reply if it tells of a shield. If there is none yet, the prompt that follows offers that. */
  tellsOfShield(seat: Seat): boolean {
    const reply = this.replies[this.used];
    this.offeredShield = reply === undefined ? seat : undefined;
    if (reply === undefined || !namesShield(reply, seat)) return false;
    this.used++;
    return true;
  }

  askTargets(prompt: StoryPrompt): Answer | null {
    const reply = this.ask(prompt);
    return typeof reply === 'object' ? reply : null;
  }

  askSeats(about: Company, from: readonly Seat[], most: number, circle?: Circle): Seat[] {
    const named = most > 0 ? this.askTargets({ kind: 'company', about, circle, from, most }) : null;
    return ascending((named ?? []).filter(isSeat));
  }
}

/** A turn in which the player, not the table, says what there was to see. */
class StoryTurn extends Turn {
  /** A copier looks before any card has moved, so never sees one that is known to lie elsewhere. */
  private unseeable: readonly RoleId[];

  constructor(
    private readonly teller: Teller,
    call: Call,
    seat: Seat,
  ) {
    super(teller.night, call, seat, {
      choose(question) {
        // Everyone heard the Oracle's answer, so there is only one that she can claim.
        const heard = question.aloud && teller.night.deal.madeUp?.oracle;
        return heard ? [heard.answer] : teller.askTargets({ kind: 'choice', question });
      },
      draw: (left) => at(left, 0),
    });
    this.unseeable = call.role && ROLES[call.role].copiesRoles ? [call.role, at(teller.night.deal.seats, seat)] : [];
  }

  override isShielded(seat: Seat): boolean {
    if (this.setup.deck.includes('sentinel') && this.teller.tellsOfShield(seat))
      this.night.place({ token: 'shield', seat });
    return super.isShielded(seat);
  }

  override fellows(circle: Circle): readonly Seat[] {
    return this.teller.company.get(circle) ?? [];
  }

  override leads(fellows: readonly Seat[]): boolean {
    if (fellows.length === 0) return true;
    const [leader = this.seat] = this.teller.askSeats('leader', ascending([...fellows, this.seat]), 1);
    return leader === this.seat;
  }

  override pickOf(picker: Seat, from: readonly Place[]): Place[] {
    const named = from.length > 0 ? this.teller.askTargets({ kind: 'shared', picker, from }) : null;
    return from.filter((place) => named?.[0] === place);
  }

  override senseNeighbours(): void {
    this.note({ kind: 'sensed', found: this.teller.askTargets({ kind: 'sense' })?.[0] === 'yes' });
  }

  override watchPointing(): void {
    const { variant } = this.call;
    const { seats } = this.setup;
    for (const by of this.otherSeats().filter((seat) => variant && summons(variant, seat, seats.length))) {
      const from = seats.filter((seat) => seat !== by);
      const named = this.teller.askTargets({ kind: 'pointing', by, from });
      for (const target of from) if (named?.[0] === target) this.note({ kind: 'saw-pointing', by, target });
    }
  }

  /** Anyone may have been tapped by the tapper and by his copy, and he himself only by her. */
  feel(circle: Circle | undefined): void {
    if (circle === undefined) return;
    const copies = this.setup.deck.filter((card) => ROLES[card].copiesRoles === 'at-once').length;
    const tappers = this.teller.askSeats('tapper', this.neighbours(), copies + (this.isAwake(this.seat) ? 0 : 1));
    for (const tapper of tappers) this.note({ kind: 'met', circle, seats: [tapper] });
  }

  protected override shown(circle: Circle): readonly Seat[] {
    const from = circle === 'rivals' ? (this.teller.company.get('aliens') ?? []) : this.otherSeats();
    const isOfRoles = ROLE_IDS.some((role) => ROLES[role].circle === circle);
    const members = this.setup.deck.filter((card) => ROLES[card].circle === circle || ROLES[card].copiesRoles).length;
    const own = ROLES[this.night.wakingRole(this.seat)].circle === circle ? 1 : 0;
    const seats = this.teller.askSeats(
      'seen',
      from,
      isOfRoles ? Math.min(from.length, members - own) : from.length,
      circle,
    );
    this.teller.company.set(circle, seats);
    return seats;
  }

  protected override cardAt(place: Place): RoleId {
    const cards = rolesIn([...this.setup.deck, ...this.setup.extraCards]).filter(
      (card) => !this.unseeable.includes(card),
    );
    this.unseeable = [];
    const reply = this.teller.ask({ kind: 'card', place, cards });
    return cards.find((card) => card === reply) ?? super.cardAt(place);
  }

  protected override faceAt(target: Seat, token: TokenId): FaceId | undefined {
    const { blank, faces = {} } = TOKENS[token];
    const given = facesGiven(this.setup.deck);
    const offered = (Object.keys(faces) as FaceId[]).filter((face) => face === blank || given.includes(face));
    const reply = this.teller.ask({ kind: 'face', target, faces: offered });
    const face = offered.find((each) => each === reply);
    if (face) this.night.place({ token, seat: target, face });
    return face;
  }

  /** Everyone knows the side that the Oracle joined. */
  protected override stampAt(place: Place, card: RoleId): RoleId | undefined {
    if (!ROLES[card].copiesSleep) return super.stampAt(place, card);
    return sideJoined(drawsOf(this.setup.calls).oracle, this.night.deal.madeUp);
  }

  protected override targetOf(): Seat | undefined {
    const group = [...this.teller.company.values()].flat();
    const from = this.setup.seats.filter((seat) => !group.includes(seat));
    return this.teller.askSeats('target', from, 1)[0];
  }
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
