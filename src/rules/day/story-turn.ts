import { drawsOf } from '../draws/drawn-calls.js';
import { sideJoined } from '../draws/oracle-questions.js';
import { summons } from '../draws/powers.js';
import { facesGiven, type Call } from '../night/calls.js';
import { rolesIn } from '../deck/deck.js';
import { ascending } from '../night/facts.js';
import type { Night } from '../night/night.js';
import { at, isSeat, type Place, type Seat } from '../places.js';
import type { Answer } from '../night/question.js';
import { ROLE_IDS, ROLES, type RoleId } from '../roles/registry.js';
import type { Circle } from '../roles/role.js';
import { TOKENS, type FaceId, type TokenId } from '../tokens/registry.js';
import { Turn } from '../night/turn.js';

import type { Company, StoryPrompt, StoryReply } from './claims.js';

export const namesShield = (reply: StoryReply, seat: Seat): boolean =>
  typeof reply === 'object' && reply.length === 1 && reply[0] === seat;

/** Hands out the replies given so far, and notes where they ran out. */
export class Teller {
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
export class StoryTurn extends Turn {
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
