// A player with real cards and closed eyes, who does what the Locutor's lines say and no more.
import { NUMBERS } from '../../src/i18n/catalogue/spoken-draws.js';
import type { Line } from '../../src/i18n/spoken.js';
import type { Fact } from '../../src/rules/night/facts.js';
import type { Seat } from '../../src/rules/places.js';
import { isRoleId, type RoleId } from '../../src/rules/roles/registry.js';

/** The cards that each signal's line names. */
const NAMED: Readonly<Record<string, readonly RoleId[]>> = {
  wolves: ['werewolf'],
  vampires: ['vampire'],
  tanners: ['tanner'],
  seers: ['seer', 'apprentice-seer'],
  aliens: ['alien'],
  // It names no card: each player knows what they did.
  auras: [],
};
const GROUPS: readonly string[] = ['werewolf', 'mason', 'vampire', 'alien'];
/** Their lines say to keep the eyes closed. */
const ONLY_TOLD: readonly string[] = ['real.wake.cow', 'real.wake.blob', 'short.ripple'];
const STANDING_RULES = ['fear', 'new-role', 'copy-wakes', 'copy-stays', 'copied-cow', 'copied-empath'] as const;

export class Listener {
  awake = false;
  signals = false;
  /** What the Cow holds out. */
  hand: 'fist' | 'open' | undefined;
  bothThumbs = false;
  private metRival = false;
  /** The last words named this seat, or its group. */
  private isNamed = false;
  private cardBeforeOffer: RoleId | undefined;
  private role: RoleId;
  private isDoppelganger = false;
  private mark = 'clarity';
  private wokeAs: string[] = [];
  /** A role that the player has just turned out to have. */
  private gained: RoleId | undefined;
  private rules: Set<string>;
  /** What "That includes you" refers to. */
  private lastOrder: 'wake' | 'signal' = 'wake';
  private overhears = false;

  /** Short calls explain no rule, so they are for players who know the standing ones. */
  constructor(
    private readonly seat: Seat,
    dealt: RoleId,
    knowsRules: boolean,
  ) {
    this.role = dealt;
    this.rules = new Set(knowsRules ? STANDING_RULES : []);
  }

  hear(line: Line): void {
    const [kind, about = ''] = line.replace('real.', '').split('.');
    if ((kind === 'wake' || kind === 'short') && !ONLY_TOLD.includes(line)) this.hearCall(about);
    if (kind === 'lead' || kind === 'number' || kind === 'draw') this.hearNames(kind, about);
    if (kind === 'copied' && this.awake) this.rules.add(`copied-${about}`);
    if (kind === 'oracle' && this.role === 'oracle' && isRoleId(about))
      [this.cardBeforeOffer, this.role] = [this.role, about];
    if (kind === 'signal') this.obey('signal', NAMED[about]!.includes(this.role));
    if (kind === 'sleeper' || kind === 'sleeper-too') this.obey('signal', this.role === about);
    if (kind === 'also') this.obey(this.lastOrder, this.role === about);
    if (kind === 'audience') this.obey('wake', this.wokeAs.includes(about));
    if (kind === 'night') this.hearRemark(about);
    if (kind === 'dawn') this.awake = true;
  }

  /** What the player saw and did in their turn. */
  learn(facts: readonly Fact[]): void {
    let seen: RoleId | undefined;
    for (const { deed, as } of facts.filter(({ seat }) => seat === this.seat)) {
      if (deed.kind === 'copied') [this.role, this.isDoppelganger] = [deed.role, as === 'doppelganger'];
      if (deed.kind === 'found') this.mark = deed.face;
      if (deed.kind === 'became' && as !== 'oracle') this.gained = deed.role;
      if (deed.kind === 'looked') seen = deed.card;
      if (deed.kind === 'looked' && deed.place === this.seat) this.gained = deed.card;
      if (deed.kind === 'swapped' && (as === 'witch' || as === 'rascal') && deed.places.includes(this.seat))
        this.gained = seen;
    }
  }

  /** Each shows the others which rival they are, if told to. Otherwise any other is taken for the rival. */
  meetRivals(others: readonly Listener[]): void {
    const names = new Set([this, ...others].map(({ role }) => role));
    this.metRival = this.rules.has('rivals-names') ? names.size > 1 : others.length > 0;
  }

  private hearNames(kind: string, about: string): void {
    const number = this.seat + 1;
    if (kind === 'lead') this.isNamed = false;
    if (kind === 'number' && about.split('-').includes(NUMBERS[this.seat]!)) this.isNamed = true;
    if (kind === 'draw' && about.startsWith('point'))
      this.isNamed = about !== (number % 2 ? 'point-even' : 'point-odd');
  }

  private answersTo(call: string): boolean {
    return (
      !this.isDoppelganger || !this.rules.has('copy-wakes') || GROUPS.includes(call) || this.rules.has(`copied-${call}`)
    );
  }

  private hearCall(call: string): void {
    if (this.overhears) return;
    const isNamed =
      call === 'marks' ||
      (call === 'lovers' && this.mark === 'love') ||
      (call === 'ripple' && this.isNamed) ||
      (call === 'rivals' && (this.role === 'groob' || this.role === 'zerb')) ||
      (call === this.role && this.answersTo(call)) ||
      (call === `doppelganger-${this.role}` && this.isDoppelganger);
    this.obey('wake', isNamed);
    if (isNamed) this.wokeAs.push(call);
  }

  private obey(order: 'wake' | 'signal', isNamed: boolean): void {
    this.lastOrder = order;
    if (isNamed && order === 'signal') this.signals = true;
    if (isNamed && order === 'wake' && !(this.mark === 'fear' && this.rules.has('fear'))) this.awake = true;
  }

  private hearRemark(remark: string): void {
    if (this.awake || remark === 'stays-apart') this.rules.add(remark);
    if (remark === 'stays-apart') this.role = this.cardBeforeOffer ?? this.role;
    if (remark === 'fist' && this.role === 'cow' && this.answersTo('cow')) this.hand = 'fist';
    if (remark === 'open-hand' && this.hand && this.mark === 'fear') this.hand = 'open';
    if (remark === 'fist-away') this.hand = undefined;
    if (remark === 'rivals-sign') this.bothThumbs = this.metRival;
    if (remark === 'point') this.obey('signal', this.isNamed && !this.awake);
    if (remark === 'copy-only') this.overhears = true;
    if (remark === 'unless-afraid' && this.mark === 'fear') this.signals = false;
    if (remark === 'thumbs-away' || remark === 'hands-down' || remark === 'stop-pointing')
      [this.signals, this.bothThumbs] = [false, false];
    if (remark === 'close' || remark === 'close-all') this.sleep();
  }

  /** Unless told not to, the player goes by a new role from now on. */
  private sleep(): void {
    const wasTold = this.rules.has(
      this.isDoppelganger ? 'copy-stays' : this.role === 'oracle' ? 'stays-apart' : 'new-role',
    );
    if (this.gained && !wasTold) this.role = this.gained;
    [this.gained, this.awake, this.overhears] = [undefined, false, false];
  }
}
