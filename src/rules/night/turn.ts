import type { OracleAnswer } from '../draws/draw.js';
import { prophecyOf } from '../draws/prophecy.js';
import { artifactsFor, type Artifact } from '../tokens/artifact.js';
import { ROLELESS_CALLS } from './roleless-calls.js';
import type { Call } from './calls.js';
import { holdersIn, targetIn, type Deed } from './facts.js';
import type { Night } from './night.js';
import {
  markSeat,
  type CenterPlace,
  type Direction,
  type MarkPlace,
  type Place,
  type Seat,
  type Target,
} from '../places.js';
import { one, type Answer, type Option, type Question } from './question.js';
import { isCopiedAtOnce, ROLES, type RoleId } from '../roles/registry.js';
import type { Circle, Team } from '../roles/role.js';
import { Viewpoint } from './viewpoint.js';
import type { Mark } from '../tokens/mark.js';
import { faceOf, NOTICED_TOKENS, TOKENS, type FaceId, type FaceOf, type TokenId } from '../tokens/registry.js';

/** Decides what the rules leave open. Its answers are trusted to be legal. */
export interface Chooser {
  /** Null while the player has yet to answer: the turn stops there. */
  choose(question: Question, call: Call): Answer | null;
  /** Whether the last answer was the rules' own, since time ran out. */
  lapsed?(): boolean;
  /** All that is left to chance at night comes through here. */
  draw<T>(from: readonly T[]): T;
}

/** One player, awake at one call: all that a role can do, each noted as a fact for that player. */
export class Turn extends Viewpoint {
  /** The seat whose role is being used, while a Doppelgänger acts at once. */
  copiedFrom: Seat | null = null;
  private as: RoleId | null;
  private step = 0;
  private lapsed = false;
  /** A question is open, so no later one may be asked. */
  private waiting = false;

  constructor(
    night: Night,
    call: Call,
    seat: Seat,
    private readonly chooser: Chooser,
  ) {
    super(night, call, seat);
    this.as = call.role;
  }

  play(): void {
    if (this.night.tokens.length > 0) this.noticeTokens();
    if (this.call.role === null) ROLELESS_CALLS[this.call.id].act(this);
    else ROLES[this.call.role].act?.(this);
  }

  watch(): void {
    if (this.call.role !== null) ROLES[this.call.role].audience?.see(this);
  }

  /** The targets chosen: none after a pass, with nothing to choose from, or until the player answers. */
  may<T extends Target>(...options: Option<T>[]): T[] {
    return this.ask(false, options);
  }

  must<T extends Target>(...options: Option<T>[]): T[] {
    return this.ask(true, options);
  }

  /** The Oracle's answer, with what the narrator then tells her. Undefined until she gives it. */
  answerAloud(answers: readonly Target[]): OracleAnswer | undefined {
    const [answer] = this.ask(true, [one(answers)], true);
    if (answer === undefined) return undefined;
    const oracle = { ...this.night.deal.madeUp?.oracle, answer };
    this.night.announced = { ...this.night.announced, oracle };
    this.note({ kind: 'answered', answer });
    return oracle;
  }

  /** What a card foretells. The last is announced, unless a copy saw it. */
  foretell(card: RoleId): Team {
    const nostradamus = prophecyOf(ROLES[card].team);
    if (!this.call.forCopy) this.night.announced = { ...this.night.announced, nostradamus };
    return nostradamus;
  }

  /** Whether a drawn power cannot move the player's own card. */
  isCardStuck(): boolean {
    if (this.blockedByShield()) return true;
    if (!this.isFree(this.seat)) this.note({ kind: 'blocked', faceUp: true });
    return !this.isFree(this.seat);
  }

  blockedByShield(): boolean {
    const blocked = this.isShielded(this.seat);
    if (blocked) this.note({ kind: 'blocked' });
    return blocked;
  }

  look(place: Place): RoleId {
    const card = this.cardAt(place);
    this.note({ kind: 'looked', place, card });
    return card;
  }

  /** Looks at a card, and leaves it face up unless it is a threat's. */
  reveal(seat: Seat): void {
    if (this.threatIn(this.look(seat)) === null) this.place('face-up', seat);
  }

  expose(place: CenterPlace): void {
    this.look(place);
    this.night.exposed = [...this.night.exposed, place];
    this.note({ kind: 'exposed', place });
  }

  /** Learns whether a neighbour woke at that role's call. */
  senseNeighbours(role: RoleId): void {
    const woke = (seat: Seat): boolean => this.wokeFor(seat, role) && !this.night.frightened.includes(seat);
    this.note({ kind: 'sensed', found: this.neighbours().some(woke) });
  }

  point(target: Seat): void {
    this.note({ kind: 'pointed', target });
  }

  watchPointing(): void {
    for (const { seat: by, deed } of this.deedsAtCall())
      if (deed.kind === 'pointed') this.note({ kind: 'saw-pointing', by, target: deed.target });
  }

  /** Is shown a circle's members: its roles, or else whoever passes `test`. */
  meet(circle: Circle, test?: (seat: Seat) => boolean): readonly Seat[] {
    const seats = this.shown(circle, test);
    // That no copy came is nothing to tell.
    if (seats.length > 0 || !this.call.forCopy || this.isAwake(this.seat)) this.note({ kind: 'met', circle, seats });
    return seats;
  }

  /** Sees whom another player gave that mark, if anyone has. */
  witness(mark: Mark): void {
    const target = this.knownTarget(mark) === undefined ? this.targetOf(mark) : undefined;
    if (target !== undefined) this.note({ kind: 'witnessed', token: 'mark', target, face: mark });
  }

  /** The target learns of this player as one of `circle`, awake or not. */
  tap(target: Seat, circle: Circle): void {
    this.note({ kind: 'tapped', target });
    this.note({ kind: 'met', circle, seats: [this.seat] }, target);
  }

  swap(first: Place, second: Place): void {
    this.night.swap(first, second);
    this.note({ kind: 'swapped', places: [first, second] });
  }

  shift(seats: readonly Seat[], direction: Direction): void {
    this.night.shift(seats, direction);
    this.note({ kind: 'shifted', direction, seats });
  }

  /** Each of `seats` does this in turn, and the cards move once. */
  passCards(seats: readonly Seat[], direction: Direction): void {
    if (seats[0] === this.seat) this.night.shift(seats, direction);
    this.note({ kind: 'passed', direction, seats });
  }

  copy(role: RoleId, from: Seat): void {
    this.night.copied[this.seat] = role;
    this.takeStamp(role, from);
    if (!isCopiedAtOnce(role)) return;
    this.as = role;
    this.step = 0;
    this.copiedFrom = from;
    ROLES[role].act?.(this);
  }

  /** Takes a role as if dealt it. */
  adopt(role: RoleId, from: Place): void {
    this.night.adopted[this.seat] = role;
    this.takeStamp(role, from);
  }

  /** Stamps the card that this player was dealt, wherever it lies now. */
  become(role: RoleId): void {
    this.night.stamps[this.seat] = role;
    this.note({ kind: 'became', role });
  }

  stampHeldCard(role: RoleId): void {
    this.night.stamps[this.night.originOf(this.seat)] = role;
    this.note({ kind: 'stamped', role });
  }

  place<Id extends TokenId>(token: Id, target: Seat, face?: FaceOf<Id> & FaceId): void {
    this.night.place({ token, seat: target, face });
    this.note({ kind: 'placed', token, target, ...(face && !TOKENS[token].placedUnseen && { face }) });
  }

  give(mark: Mark, place: MarkPlace): void {
    this.place('mark', markSeat(place), mark);
  }

  swapTokens(token: TokenId, first: Seat, second: Seat): void {
    this.night.swapTokens(token, first, second);
    this.note({ kind: 'moved', token, seats: [first, second] });
  }

  /** Looks at the hidden side of a seat's token. */
  inspect(token: TokenId, target: Seat): void {
    const face = this.faceAt(target, token);
    if (face) this.note({ kind: 'inspected', token, target, face });
  }

  /** Looks at the player's own token, as everyone does. */
  find(token: TokenId): void {
    const face = this.faceAt(this.seat, token);
    if (!face) return;
    this.note({ kind: 'found', token, face });
    if (faceOf({ token, face })?.frightens) this.night.frightened.push(this.seat);
  }

  /** From among those that are not on the table yet. */
  drawArtifact(): Artifact {
    return this.chooser.draw(
      artifactsFor(this.setup.deck).filter((each) => !this.night.tokens.some(({ face }) => face === each)),
    );
  }

  protected cardAt(place: Place): RoleId {
    return this.night.cardAt(place);
  }

  protected stampAt(place: Place, _card: RoleId): RoleId | undefined {
    return this.night.stampAt(place);
  }

  protected faceAt(seat: Seat, token: TokenId): FaceId | undefined {
    return this.night.faceAt(seat, token);
  }

  protected shown(circle: Circle, test?: (seat: Seat) => boolean): readonly Seat[] {
    return test ? this.otherSeats().filter(test) : this.fellows(circle);
  }

  protected targetOf(mark: Mark): Seat | undefined {
    return targetIn(this.night.facts, mark);
  }

  /** A card passes on its stamp, unseen. The side that the Oracle joined was announced, so her copy knows it. */
  private takeStamp(role: RoleId, from: Place): void {
    const stamp = this.stampAt(from, role);
    this.night.stamps[this.seat] = stamp ?? role;
    this.note({ kind: 'copied', role });
    if (stamp && ROLES[role].copiesSleep) this.become(stamp);
  }

  private ask<T extends Target>(required: boolean, offered: readonly Option<T>[], aloud?: true): T[] {
    if (this.waiting) return [];
    const step = this.step++;
    const options = offered.filter(({ count, from }) => from.length >= count);
    if (options.length === 0) {
      this.note({ kind: 'no-target' });
      return [];
    }
    const asked: Question = { seat: this.seat, as: this.as ?? 'ripple', step, required, options };
    const { variant: draw } = this.call;
    const question = draw ? { ...asked, draw, ...(aloud && { aloud }) } : asked;
    const answer = this.chooser.choose(question, this.call);
    this.waiting = answer === null;
    if (answer === null) return [];
    this.lapsed = this.chooser.lapsed?.() ?? false;
    this.night.choices.push(this.lapsed ? { question, answer, lapsed: true } : { question, answer });
    if (answer.length === 0) this.note({ kind: 'declined' });
    return answer.filter((target): target is T => options.some(({ from }) => from.some((each) => each === target)));
  }

  private noticeTokens(): void {
    for (const token of NOTICED_TOKENS) {
      if (!this.night.tokens.some((placed) => placed.token === token)) continue;
      const known = holdersIn(this.night.factsOf(this.seat), token);
      const seats = this.night.holders(token).filter((seat) => !known.includes(seat));
      if (seats.length > 0) this.note({ kind: 'noticed', token, seats });
    }
  }

  protected note(deed: Deed, seat: Seat = this.seat): void {
    const fact = { seat, call: this.call.id, as: this.as, deed };
    this.night.facts.push(this.lapsed ? { ...fact, lapsed: true } : fact);
    this.lapsed = false;
  }
}
