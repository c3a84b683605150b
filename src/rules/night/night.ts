import type { Announced } from '../draws/draw.js';
import { summons } from '../draws/powers.js';
import { ROLELESS_CALLS } from './roleless-calls.js';
import type { Call } from './calls.js';
import type { Fact } from './facts.js';
import { at, centerIndex, isSeat, ringOf, type CenterPlace, type Direction, type Place, type Seat } from '../places.js';
import type { Answer, Question } from './question.js';
import { ROLE_IDS, ROLES, type RoleId } from '../roles/registry.js';
import type { Deal, Setup } from './setup.js';
import type { PlacedToken } from '../tokens/token.js';
import { faceOf, TOKENS, type FaceOf, type TokenId } from '../tokens/registry.js';

const SHARED_CALLS = [...new Set(ROLE_IDS.flatMap((role) => ROLES[role].wakesWith ?? []))];

export interface Choice {
  readonly question: Question;
  readonly answer: Answer;
  /** Time ran out, and the rules answered. */
  readonly lapsed?: boolean;
}

/** The cards and tokens on the table as a night goes on, and all that was done to them. */
export class Night {
  readonly facts: Fact[] = [];
  readonly choices: Choice[] = [];
  /** In the order in which they were placed. */
  tokens: readonly PlacedToken[] = [];
  /** By seat: the role that its player copied, which decides when she wakes. */
  readonly copied: (RoleId | undefined)[] = [];
  /** By seat: the role that its player took as if dealt it. */
  readonly adopted: (RoleId | undefined)[] = [];
  /** Those who sleep through every call of the night. */
  readonly frightened: Seat[] = [];
  /** By the place that a card was dealt to: the role stamped on that card. */
  readonly stamps: Partial<Record<Place, RoleId>> = {};
  /** The center cards that lie face up. */
  exposed: readonly CenterPlace[] = [];
  /** While a call is open, what would be announced if it ended now. */
  announced: Announced | undefined;
  /** By place: the card that was moved there, known by the place it was dealt to. */
  private moved: Map<Place, Place> | undefined;

  constructor(
    readonly setup: Setup,
    readonly deal: Deal,
  ) {}

  /** Where the card now at `place` was dealt. */
  originOf(place: Place): Place {
    return this.moved?.get(place) ?? place;
  }

  /** The printed card now at `place`. */
  cardAt(place: Place): RoleId {
    return this.dealtTo(this.originOf(place));
  }

  dealtTo(place: Place): RoleId {
    return isSeat(place) ? at(this.deal.seats, place) : at(this.deal.center, centerIndex(place));
  }

  /** The role stamped on the card now at `place`. */
  stampAt(place: Place): RoleId | undefined {
    return this.stamps[this.originOf(place)];
  }

  /** What a seat would count as if the night ended now. */
  roleAt(seat: Seat): RoleId {
    let role = this.cardRoleAt(seat);
    for (const token of this.tokens) if (token.seat === seat) role = faceOf(token)?.makes?.(role) ?? role;
    return role;
  }

  /** What the card at a seat counts as, whatever tokens lie on it. */
  cardRoleAt(seat: Seat): RoleId {
    return this.stampAt(seat) ?? this.cardAt(seat);
  }

  holds(seat: Seat, token: TokenId): boolean {
    return this.tokens.some((each) => each.token === token && each.seat === seat);
  }

  /** In seat order: the order in which tokens were placed is a secret. */
  holders(token: TokenId): Seat[] {
    return this.setup.seats.filter((seat) => this.holds(seat, token));
  }

  faceAt<Id extends TokenId>(seat: Seat, token: Id): FaceOf<Id> | undefined {
    const held = this.tokens.find((each) => each.token === token && each.seat === seat);
    return (held?.face ?? TOKENS[token].blank) as FaceOf<Id> | undefined;
  }

  isGuarded(seat: Seat): boolean {
    return this.tokens.some((each) => each.seat === seat && TOKENS[each.token].guardsCard);
  }

  /** Whether a drawn power can touch the card. */
  isFree(place: Place): boolean {
    return isSeat(place) ? !this.isGuarded(place) && !this.holds(place, 'face-up') : !this.exposed.includes(place);
  }

  /** It replaces the one of its kind that the seat held. */
  place(placed: PlacedToken): void {
    this.tokens = [...this.tokens.filter(({ token, seat }) => token !== placed.token || seat !== placed.seat), placed];
  }

  swapTokens(token: TokenId, first: Seat, second: Seat): void {
    const after = (seat: Seat): Seat => (seat === first ? second : seat === second ? first : seat);
    this.tokens = this.tokens.map((each) => (each.token === token ? { ...each, seat: after(each.seat) } : each));
  }

  /** What a seat wakes as, whatever card it holds by now. */
  wakingRole(seat: Seat): RoleId {
    return this.copied[seat] ?? this.adopted[seat] ?? at(this.deal.seats, seat);
  }

  /** Whether a call is meant for this seat, by its role or by the draw. Its player can always tell. */
  isCalled(seat: Seat, call: Pick<Call, 'forCopy' | 'variant'> & { readonly role: RoleId | null }): boolean {
    const { role, forCopy, variant } = call;
    if (variant && summons(variant, seat, this.setup.seats.length)) return true;
    if (forCopy) return this.copied[seat] === role;
    if (this.deal.seats[seat] === role) return true;
    if (this.adopted[seat] === role) return !ROLES[role].copiesSleep;
    return SHARED_CALLS.some((shared) => shared === role) && ROLES[this.wakingRole(seat)].wakesWith === role;
  }

  wakes(seat: Seat, call: Call): boolean {
    const called = this.isCalled(seat, call)
      ? call.role === null || ROLES[call.role].act !== undefined
      : call.role === null && ROLELESS_CALLS[call.id].wakes?.(this, seat) === true;
    return called && this.canWake(seat, call);
  }

  private canWake(seat: Seat, { dusk }: Call): boolean {
    return dusk || !this.frightened.includes(seat);
  }

  /** Whether the seat looks on at a call, once its players have acted. */
  watches(seat: Seat, call: Call): boolean {
    const audience = call.role && ROLES[call.role].audience;
    return audience ? this.isCalled(seat, { role: audience.from, forCopy: false }) && this.canWake(seat, call) : false;
  }

  swap(first: Place, second: Place): void {
    const card = this.originOf(first);
    this.moved ??= new Map();
    this.moved.set(first, this.originOf(second)).set(second, card);
  }

  /** Moves each of these seats' cards to the next of them, or to the one before. */
  shift(seats: readonly Seat[], direction: Direction): void {
    const ring = ringOf(seats, direction);
    for (const seat of ring.slice(1)) this.swap(at(ring, 0), seat);
  }

  factsOf(seat: Seat): Fact[] {
    return this.facts.filter((fact) => fact.seat === seat);
  }

  /** The printed cards as they lie now. */
  cards(): Deal {
    return {
      seats: this.setup.seats.map((seat) => this.cardAt(seat)),
      center: this.setup.center.map((place) => this.cardAt(place)),
    };
  }

  roles(): RoleId[] {
    return this.setup.seats.map((seat) => this.roleAt(seat));
  }
}

/** What the rules show to everyone at dawn. */
export interface DawnSigns {
  readonly shields: readonly Seat[];
  readonly faceUp: readonly { readonly seat: Seat; readonly card: RoleId }[];
  readonly artifactHolders: readonly Seat[];
  /** Absent if there are none. */
  readonly exposed?: readonly { readonly place: CenterPlace; readonly card: RoleId }[];
  /** Everyone has heard it by then. */
  readonly announced?: Announced;
}

export function dawnSigns(night: Night): DawnSigns {
  const exposed = night.exposed.toSorted().map((place) => ({ place, card: night.cardAt(place) }));
  return {
    shields: night.holders('shield'),
    faceUp: night.holders('face-up').map((seat) => ({ seat, card: night.cardAt(seat) })),
    artifactHolders: night.holders('artifact'),
    ...(exposed.length > 0 && { exposed }),
    ...(night.announced && { announced: night.announced }),
  };
}

/** The seats on which everyone sees such a token. */
export function shownHolders(signs: DawnSigns, token: TokenId): readonly Seat[] {
  const { sign } = TOKENS[token];
  if (sign === 'faceUp') return signs.faceUp.map(({ seat }) => seat);
  return sign ? signs[sign] : [];
}
