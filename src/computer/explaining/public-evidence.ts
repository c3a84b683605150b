import { changedStory } from '../../rules/day/board.js';
import { countOf } from '../../rules/deck/deck.js';
import type { Deed } from '../../rules/night/facts.js';
import type { Knowledge } from '../../rules/day/knowledge.js';
import { knownMark } from '../../rules/day/known-role.js';
import { EXTRA_CENTER, isSeat, neighboursOf, type Seat } from '../../rules/places.js';
import { isMonster, ROLES } from '../../rules/roles/registry.js';
import type { Reason } from '../../rules/day/remarks.js';
import type { Circle } from '../../rules/roles/role.js';
import { faceOf, type FaceId } from '../../rules/tokens/registry.js';
import { stakesIn, type Stakes } from '../reasoning/stakes.js';
import { fellowsIn, sightingsOn, type Sighting } from './claimed-sightings.js';

/** What a seat knows that everyone else knows too: nothing of its card or its night. */
export type PublicKnowledge = Pick<Knowledge, 'setup' | 'seat' | 'signs' | 'board'>;

const makesEnemy = (face: FaceId): boolean =>
  isMonster(faceOf({ token: 'mark', face })?.makes?.('villager') ?? 'villager');

const isBy = (reason: Reason, seat: Seat): boolean => 'by' in reason && reason.by === seat;

/** What anyone can point to on the board, for or against a player. */
export class PublicEvidence {
  private readonly witnesses: readonly Seat[];
  private readonly sightings: readonly Sighting[];
  private readonly stakes: Stakes;

  /** The speaker's word comes first, and then that of the players whom it believes. */
  constructor(
    private readonly known: PublicKnowledge,
    believed: readonly Seat[],
  ) {
    this.witnesses = [known.seat, ...believed.filter((seat) => seat !== known.seat)];
    this.stakes = stakesIn(known);
    this.sightings = sightingsOn(known, this.witnesses).sort(
      (a, b) => this.witnesses.indexOf(a.by) - this.witnesses.indexOf(b.by),
    );
  }

  /** The strongest reason, if there is any. */
  against(target: Seat): Reason | undefined {
    const changed: Reason[] = changedStory(this.known.board, target) ? [{ kind: 'changed-story' }] : [];
    const enemy = [...this.enemyCards(target), ...this.enemyMarks(target)];
    return [...enemy, ...this.clashes(target), ...changed, ...this.taps(target, true)][0];
  }

  /** What sets the player's claim against the speaker's own, if anything does. */
  dispute(target: Seat): Reason | undefined {
    const { seat } = this.known;
    const own = [...this.clashes(target)].find((reason) => reason.kind === 'rival' || isBy(reason, seat));
    if (own) return own;
    const theirs = new PublicEvidence({ ...this.known, seat: target }, this.witnesses).clashes(seat);
    return [...theirs].some((reason) => isBy(reason, target)) ? { kind: 'contradicted', by: seat } : undefined;
  }

  /** Whether the board tells of an enemy's card or mark at that seat. */
  showsEnemy(target: Seat): boolean {
    return [...this.enemyCards(target), ...this.enemyMarks(target)].length > 0;
  }

  inFavourOf(target: Seat): Reason | undefined {
    const { claims } = this.known.board;
    const seen = this.sightings.find(({ by, dealtTo }) => by !== target && dealtTo === target);
    if (seen && !claims[target] && !this.stakes.isEnemy(seen.card))
      return { kind: 'seen', by: seen.by, card: seen.card };
    if (seen && seen.card === claims[target]?.role) return { kind: 'backed', by: seen.by };
    const by = this.witnesses.find((each) => this.names(each, target) && this.names(target, each));
    return by === undefined ? this.taps(target, false)[0] : { kind: 'backed', by };
  }

  /** What the player's neighbours say that they felt. */
  private taps(target: Seat, found: boolean): Reason[] {
    const { setup, board } = this.known;
    const felt = (by: Seat): boolean =>
      board.claims[by]?.deeds.some((deed) => deed.kind === 'sensed' && deed.found === found) ?? false;
    const beside = this.stakes.isEnemy('alien') ? neighboursOf(target, setup.seats.length) : [];
    return this.witnesses
      .filter((by) => beside.includes(by) && felt(by))
      .map((by) => ({ kind: found ? 'tapped' : 'untapped', by }));
  }

  private names(teller: Seat, other: Seat): boolean {
    return fellowsIn(this.known.board.claims[teller])?.includes(other) ?? false;
  }

  /** One who tells of no meeting may have slept through it, from fear or as a Dream Wolf does. */
  private denies(teller: Seat, other: Seat): boolean {
    const { claims } = this.known.board;
    const circleOf = (seat: Seat): Circle | undefined => (claims[seat] ? ROLES[claims[seat].role].circle : undefined);
    const mayHaveSlept = circleOf(teller) === circleOf(other) && fellowsIn(claims[teller]) === null;
    return this.names(other, teller) && !this.names(teller, other) && !mayHaveSlept;
  }

  private isMarkMoved(target: Seat): boolean {
    const movesIt = (deed: Deed): boolean => deed.kind === 'moved' && deed.seats.includes(target);
    return this.witnesses.some((by) => by !== target && this.known.board.claims[by]?.deeds.some(movesIt));
  }

  private *enemyCards(target: Seat): Generator<Reason> {
    const { signs, board } = this.known;
    const { isEnemy } = this.stakes;
    if (signs.faceUp.some(({ seat, card }) => seat === target && isEnemy(card))) yield { kind: 'face-up' };
    // An admission counts even from a player who is not believed.
    const admitted = this.witnesses.includes(target) ? [] : sightingsOn(this.known, [...this.witnesses, target]);
    for (const { by, card, seenAt, endsAt } of [...this.sightings, ...admitted]) {
      if (endsAt !== target || !isEnemy(card)) continue;
      if (seenAt === target) yield by === target ? { kind: 'confessed', card } : { kind: 'seen', by, card };
      else if (isSeat(seenAt)) yield { kind: 'received', from: seenAt, card };
    }
    for (const by of this.witnesses) {
      const role = board.claims[by]?.role;
      const saw = (deed: Deed): boolean =>
        deed.kind === 'met' && deed.circle === 'aliens' && deed.seats.includes(target);
      if (role && isEnemy(role) && this.names(by, target)) yield { kind: 'named', by };
      else if (isEnemy('alien') && board.claims[by]?.deeds.some(saw)) yield { kind: 'among-aliens', by };
    }
  }

  private *enemyMarks(target: Seat): Generator<Reason> {
    const deedsOf = (teller: Seat): readonly Deed[] => this.known.board.claims[teller]?.deeds ?? [];
    if (!this.stakes.marksCount || this.isMarkMoved(target)) return;
    for (const by of new Set([target, ...this.witnesses])) {
      const seen = by === target ? deedsOf(by) : deedsOf(by).filter(({ kind }) => kind === 'inspected');
      const mark = knownMark(target, seen);
      if (mark && makesEnemy(mark)) yield { kind: 'marked', by, mark };
    }
  }

  private *clashes(target: Seat): Generator<Reason> {
    const { seat, setup, signs, board } = this.known;
    const claim = board.claims[target];
    if (!claim) return;
    const { role } = claim;
    const cards = countOf(setup.deck, role);
    const claims = board.claims.filter((each) => each?.role === role).length;
    const isFellow = this.names(seat, target) && this.names(target, seat);
    if (claims > cards && board.claims[seat]?.role === role && !isFellow) yield { kind: 'rival', role, claims };

    const others = this.sightings.filter(({ by }) => by !== target);
    for (const { by, card, dealtTo } of others) {
      if (dealtTo === target && card !== role) yield { kind: 'seen-otherwise', by, card };
    }
    const told = sightingsOn(this.known, [...new Set([...this.witnesses, target])]).filter(({ by }) => by === target);
    const turnedUp = signs.exposed?.filter(({ card }) => card === role).length;
    if (turnedUp === cards && told.some(({ dealtTo, endsAt }) => dealtTo === target && isSeat(endsAt)))
      yield { kind: 'in-center', card: role };
    for (const { card, dealtTo } of told) {
      const belied = others.find((other) => other.dealtTo === dealtTo && other.card !== card);
      if (belied) yield { kind: 'contradicted', by: belied.by };
    }
    for (const by of this.witnesses) {
      const other = board.claims[by];
      if (by === target || !other || ROLES[other.role].copiesRoles || ROLES[role].copiesRoles) continue;
      if (other.role !== role && (this.denies(target, by) || this.denies(by, target)))
        yield { kind: 'contradicted', by };
    }
    const found = claim.deeds.find((deed) => deed.kind === 'found');
    const seesAnother = (deed: Deed): boolean =>
      deed.kind === 'inspected' && deed.target === target && deed.face !== found?.face;
    for (const by of found && !this.isMarkMoved(target) ? this.witnesses : []) {
      if (by !== target && board.claims[by]?.deeds.some(seesAnother)) yield { kind: 'contradicted', by };
    }
    if (claims > cards && !isFellow) yield { kind: 'overclaimed', role, claims };
    const elsewhere = others.filter(
      ({ card, dealtTo }) => card === role && dealtTo !== target && dealtTo !== EXTRA_CENTER,
    );
    const looked = elsewhere.find(({ by, dealtTo }) => by !== dealtTo);
    if (looked && new Set(elsewhere.map(({ dealtTo }) => dealtTo)).size >= cards) {
      yield { kind: 'elsewhere', by: looked.by, card: role };
    }
  }
}
