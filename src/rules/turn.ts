import { isCopiedAtOnce, type Call } from './calls.js';
import { holdersIn, type Deed } from './facts.js';
import type { Night } from './night.js';
import type { Direction, Place, Seat, Target } from './places.js';
import type { Answer, Option, Question } from './question.js';
import { isMonster, ROLES, type RoleId } from './registry.js';
import type { Circle } from './role.js';
import type { Setup } from './setup.js';
import { TEAMS } from './teams/registry.js';
import { ARTIFACTS, type Artifact } from './tokens/artifact.js';
import { TOKEN_IDS, TOKENS, type FaceId, type FaceOf, type TokenId } from './tokens/registry.js';

const NOTICED_TOKENS = TOKEN_IDS.filter((token) => TOKENS[token].noticedOnWaking);

/** Decides what the rules leave open. Its answers are trusted to be legal. */
export interface Chooser {
  /** Null while the player has yet to answer: the turn stops there. */
  choose(question: Question): Answer | null;
  drawArtifact(left: readonly Artifact[], seat: Seat): Artifact;
}

/** One player, awake at one call: all that a role can do, each noted as a fact for that player. */
export class Turn {
  /** The seat whose role is being used, while a Doppelgänger acts at once. */
  copiedFrom: Seat | null = null;
  private as: RoleId;
  private step = 0;

  constructor(
    protected readonly night: Night,
    private readonly call: Call,
    readonly seat: Seat,
    private readonly chooser: Chooser,
  ) {
    this.as = call.role;
  }

  get setup(): Setup {
    return this.night.setup;
  }

  play(): void {
    if (this.night.tokens.length > 0) this.noticeTokens();
    ROLES[this.as].act?.(this);
  }

  /** The seats whose cards can be touched. */
  everyone(): Seat[] {
    return this.setup.seats.filter((seat) => !this.night.isGuarded(seat));
  }

  others(): Seat[] {
    return this.setup.seats.filter((seat) => seat !== this.seat && !this.night.isGuarded(seat));
  }

  fellows(circle: Circle): readonly Seat[] {
    return this.setup.seats.filter(
      (seat) => seat !== this.seat && ROLES[this.night.wakingRole(seat)].circle === circle,
    );
  }

  holds(seat: Seat, token: TokenId): boolean {
    return this.night.holds(seat, token);
  }

  /** The enemy of the village that a printed card shows, if any. */
  threatIn(card: RoleId): RoleId | null {
    const { team } = ROLES[card];
    if (isMonster(card)) return TEAMS[team].monster ?? card;
    return team === 'tanner' ? card : null;
  }

  /** The targets chosen: none after a pass, with nothing to choose from, or until the player answers. */
  may<T extends Target>(...options: Option<T>[]): T[] {
    return this.ask(false, options);
  }

  must<T extends Target>(...options: Option<T>[]): T[] {
    return this.ask(true, options);
  }

  blockedByShield(): boolean {
    const blocked = this.night.isGuarded(this.seat);
    if (blocked) this.note({ kind: 'blocked' });
    return blocked;
  }

  look(place: Place): RoleId {
    const card = this.cardAt(place);
    this.note({ kind: 'looked', place, card });
    return card;
  }

  meet(circle: Circle): readonly Seat[] {
    const seats = this.fellows(circle);
    this.note({ kind: 'met', circle, seats });
    return seats;
  }

  swap(first: Place, second: Place): void {
    this.night.swap(first, second);
    this.note({ kind: 'swapped', places: [first, second] });
  }

  shift(seats: readonly Seat[], direction: Direction): void {
    this.night.shift(seats, direction);
    this.note({ kind: 'shifted', direction, seats });
  }

  copy(role: RoleId, from: Seat): void {
    this.night.copied[this.seat] = role;
    this.night.stamps[this.seat] = role;
    this.note({ kind: 'copied', role });
    if (!isCopiedAtOnce(role)) return;
    this.as = role;
    this.step = 0;
    this.copiedFrom = from;
    ROLES[role].act?.(this);
  }

  /** Stamps the card that this player was dealt, wherever it lies now. */
  become(role: RoleId): void {
    this.night.stamps[this.seat] = role;
    this.note({ kind: 'became', role });
  }

  place<Id extends TokenId>(token: Id, target: Seat, face?: FaceOf<Id> & FaceId): void {
    this.night.place({ token, seat: target, face });
    this.note({ kind: 'placed', token, target, ...(face && !TOKENS[token].placedUnseen && { face }) });
  }

  swapTokens(token: TokenId, first: Seat, second: Seat): void {
    this.night.swapTokens(token, first, second);
    this.note({ kind: 'moved', token, seats: [first, second] });
  }

  /** Looks at the hidden side of a seat's token. */
  inspect(token: TokenId, target: Seat): void {
    const face = this.night.faceAt(target, token);
    if (face) this.note({ kind: 'inspected', token, target, face });
  }

  drawArtifact(): Artifact {
    const left = ARTIFACTS.filter((artifact) => !this.night.tokens.some(({ face }) => face === artifact));
    return this.chooser.drawArtifact(left, this.seat);
  }

  protected cardAt(place: Place): RoleId {
    return this.night.cardAt(place);
  }

  private ask<T extends Target>(required: boolean, offered: readonly Option<T>[]): T[] {
    const options = offered.filter(({ count, from }) => from.length >= count);
    if (options.length === 0) {
      this.note({ kind: 'no-target' });
      return [];
    }
    const question: Question = { seat: this.seat, as: this.as, step: this.step++, required, options };
    const answer = this.chooser.choose(question);
    if (answer === null) return [];
    this.night.choices.push({ question, answer });
    if (answer.length === 0) this.note({ kind: 'declined' });
    return answer.filter((target): target is T => options.some(({ from }) => from.some((each) => each === target)));
  }

  private noticeTokens(): void {
    for (const token of NOTICED_TOKENS) {
      const known = holdersIn(this.night.factsOf(this.seat), token);
      const seats = this.night.holders(token).filter((seat) => !known.includes(seat));
      if (seats.length > 0) this.note({ kind: 'noticed', token, seats });
    }
  }

  private note(deed: Deed): void {
    this.night.facts.push({ seat: this.seat, call: this.call.id, as: this.as, deed });
  }
}
