import type { CallId } from '../../src/rules/night/calls.js';
import { CENTER_CARDS, type Target } from '../../src/rules/places.js';
import type { Random } from '../../src/rules/random.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import type { Input, Move } from '../../src/table/input.js';
import { openLobby } from '../../src/table/lobby/lobby.js';
import { DEFAULT_OPTIONS, type GameOptions } from '../../src/table/options.js';
import { publicView } from '../../src/table/views/public-view.js';
import { currentStep } from '../../src/script/cues.js';
import { seatView } from '../../src/table/views/seat-view.js';
import type { DealtTable, Phase, Player, Table } from '../../src/table/state.js';
import { deadlineOf, momentOf, step } from '../../src/table/step.js';
import type { Context, Effect, Refusal } from '../../src/table/transition.js';
import { stackedDeck, type Luck } from '../support/stacked-deck.js';

export const person = (seat: number): Player => ({
  id: `u${seat}`,
  name: `P${seat}`,
  language: 'en',
  computer: false,
  wins: 0,
});

export interface SceneOptions extends Luck {
  options?: Partial<GameOptions>;
  seed?: number;
  /** In place of the real step. */
  step?: typeof step;
}

/** One table, stepped by hand, with a voice that is heard and a Discord that shows everything at once. */
export class TableScene {
  table: Table;
  now = 0;
  showsAtOnce = true;
  readonly effects: Effect[] = [];
  readonly random: Random;
  /** Called after every step that was not refused. */
  onStep: (effects: readonly Effect[]) => void = () => {};
  private readonly deck;
  private readonly step;
  private readonly luck: Luck;

  /** `cards` are the seats' in order, then the center's three. */
  constructor(
    readonly cards: readonly RoleId[],
    { options, seed = 1, step: stepping = step, ...luck }: SceneOptions = {},
  ) {
    this.luck = luck;
    this.deck = stackedDeck(seed);
    this.random = this.deck.random;
    this.step = stepping;
    const players = cards.slice(CENTER_CARDS).map((_, seat) => person(seat));
    const opening = {
      id: 'game',
      guildId: '1',
      channelId: '2',
      eveningId: 'game',
      hostId: 'u0',
      players,
      voiceChannelId: '3',
    };
    this.table = openLobby(
      { ...opening, options: { ...DEFAULT_OPTIONS, ...options }, deck: cards, deckSource: 'custom' },
      this.context,
    ).table;
    this.send({ type: 'voice', voice: { kind: 'speaking', channelId: '3' } });
  }

  get context(): Context {
    return { now: this.now, random: this.random, speechMs: (line) => 1000 + 100 * line.length };
  }

  get view() {
    return publicView(this.table);
  }

  seat(seat: number) {
    return seatView(this.table as DealtTable, seat);
  }

  as<P extends Phase>(phase: P) {
    if (this.table.phase !== phase) throw new Error(`The table is at ${this.table.phase}, not at ${phase}`);
    return this.table as Extract<Table, { phase: P }>;
  }

  send(input: Input): Refusal | null {
    const transition = this.step(this.table, input, this.context);
    if ('refusal' in transition) return transition.refusal;
    const isRestart = 'type' in input && input.type === 'resume';
    const isNew = isRestart || momentOf(transition.table) !== momentOf(this.table);
    this.table = transition.table;
    this.effects.push(...transition.effects);
    this.onStep(transition.effects);
    if (isNew && this.showsAtOnce) this.send({ type: 'shown', moment: momentOf(this.table) });
    return null;
  }

  move(seat: number, move: Move) {
    return this.send({ by: `u${seat}`, move });
  }

  /** Clicks targets of the choice that the seat's panel shows. */
  pick(seat: number, ...targets: Target[]) {
    const { key } = this.seat(seat).night!.shown!;
    return targets.map((target) => this.move(seat, { type: 'pick', key, target })).at(-1)!;
  }

  deal() {
    this.deck.stack(this.cards, this.luck, !this.table.realCards);
    this.move(0, { type: 'start', voiceChannelId: '3' });
    return this;
  }

  nightfall() {
    this.deal();
    this.table.players.forEach((_, seat) => this.move(seat, { type: 'ready' }));
    return this.until('night');
  }

  tick() {
    this.now = Math.max(this.now, deadlineOf(this.table)!);
    this.send({ type: 'tick' });
  }

  until(goal: Phase | CallId) {
    while (this.table.phase !== goal && !(this.table.phase === 'night' && currentStep(this.table).call === goal)) {
      if (deadlineOf(this.table) === null) throw new Error(`The game ended before ${goal}`);
      this.tick();
    }
    return this;
  }

  /** With a single vote, which kills nobody. A game with none has no result. */
  toResult() {
    this.until('vote');
    while (!this.as('vote').open) this.tick();
    this.move(0, { type: 'vote', ballot: { target: 1, reason: null } });
    return this.until('result').told();
  }

  /** Lets the Locutor tell the ending. */
  told() {
    while (deadlineOf(this.table) !== null) this.tick();
    return this;
  }

  get said() {
    return this.effects.flatMap((effect) => (effect.type === 'say' ? effect.lines : []));
  }
}
