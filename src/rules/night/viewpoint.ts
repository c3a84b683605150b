import { neighboursOf, type Place, type Seat } from '../places.js';
import { ROLES, type RoleId } from '../roles/registry.js';
import type { Circle } from '../roles/role.js';
import { breedOf } from '../teams/registry.js';
import type { Mark } from '../tokens/mark.js';
import type { TokenId } from '../tokens/registry.js';
import type { Call } from './calls.js';
import { targetIn, type Deed, type Fact } from './facts.js';
import type { Night } from './night.js';
import type { Setup } from './setup.js';

/** The table as it lies for one seat at one call. Asking it changes nothing, and tells the player nothing. */
export class Viewpoint {
  constructor(
    protected readonly night: Night,
    readonly call: Call,
    readonly seat: Seat,
  ) {}

  get setup(): Setup {
    return this.night.setup;
  }

  /** The seats whose cards can be touched. */
  everyone(): Seat[] {
    return this.setup.seats.filter((seat) => !this.night.isGuarded(seat));
  }

  others(): Seat[] {
    return this.setup.seats.filter((seat) => seat !== this.seat && !this.night.isGuarded(seat));
  }

  /** For what no shield stops. */
  otherSeats(): Seat[] {
    return this.setup.seats.filter((seat) => seat !== this.seat);
  }

  neighbours(): Seat[] {
    return neighboursOf(this.seat, this.setup.seats.length);
  }

  /** The others who wake as a role of that circle. One of them does not see those who are too frightened to wake. */
  fellows(circle: Circle): readonly Seat[] {
    const { night } = this;
    const belongs = (seat: Seat): boolean => ROLES[night.wakingRole(seat)].circle === circle;
    return this.setup.seats.filter(
      (seat) => seat !== this.seat && belongs(seat) && !(night.frightened.includes(seat) && belongs(this.seat)),
    );
  }

  isAwake(seat: Seat): boolean {
    return this.night.wakes(seat, this.call);
  }

  /** At that role's own call, not at its copy's. */
  wokeFor(seat: Seat, role: RoleId): boolean {
    return this.night.isCalled(seat, { role, forCopy: false });
  }

  wokeAs(seat: Seat, role: RoleId): boolean {
    return this.night.wakingRole(seat) === role && !this.night.frightened.includes(seat);
  }

  hasDone(seat: Seat, test: (deed: Deed) => boolean): boolean {
    return this.night.facts.some((fact) => fact.seat === seat && test(fact.deed));
  }

  /** Whether this player acts for the group: the first role of `ranks` does, and between equals the lower seat. */
  leads(fellows: readonly Seat[], ranks: readonly RoleId[]): boolean {
    const rankOf = (seat: Seat): number => ranks.indexOf(this.night.wakingRole(seat));
    return fellows.every((seat) => (rankOf(seat) - rankOf(this.seat) || seat - this.seat) > 0);
  }

  /** Whom this player gave that mark, or saw given it. */
  knownTarget(mark: Mark): Seat | undefined {
    return targetIn(this.night.factsOf(this.seat), mark);
  }

  holds(seat: Seat, token: TokenId): boolean {
    return this.night.holds(seat, token);
  }

  /** The enemy of the village that a printed card shows, if any. */
  threatIn(card: RoleId): RoleId | null {
    return breedOf(card) ?? (ROLES[card].isThreat ? card : null);
  }

  /** For a card that the power points to with no choice. */
  isShielded(seat: Seat): boolean {
    return this.night.isGuarded(seat);
  }

  isFree(place: Place): boolean {
    return this.night.isFree(place);
  }

  /** What a player who acted earlier at this call picked for all, if anything yet. */
  pickOf(picker: Seat, from: readonly Place[]): Place[] {
    return this.deedsAtCall().flatMap(({ seat, deed }) =>
      seat === picker && deed.kind === 'looked' && from.includes(deed.place) ? [deed.place] : [],
    );
  }

  protected deedsAtCall(): Fact[] {
    return this.night.facts.filter(({ call }) => call === this.call.id);
  }
}
