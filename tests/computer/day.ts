import { takeTurn } from '../../src/computer/turn.js';
import { vote } from '../../src/computer/vote.js';
import { act } from '../../src/computer/act.js';
import { COMPUTER_NAMES } from '../../src/i18n/computer-names.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import type { Claim } from '../../src/rules/day/claims.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import type { Move } from '../../src/table/input.js';
import { computerPlayer } from '../../src/table/lobby/lobby.js';
import { deadlineOf } from '../../src/table/step.js';
import { THINKING_MS } from '../../src/table/time/durations.js';
import { TableScene, type SceneOptions } from '../table/scene.js';

/** A table whose last seats are computers', which play as the host has them play. It begins at dawn. */
export class ComputerDay extends TableScene {
  /** Each turn that changed a computer's claim or token. */
  readonly changes: { at: number; seat: number }[] = [];
  readonly turns: { at: number; seat: number; round: number }[] = [];
  readonly spoken: { at: number; lines: readonly string[] }[] = [];
  readonly dawnAt: number;
  private readonly lots: number;
  private readonly moves: { at: number; seat: number; move: Move }[] = [];

  constructor(cards: readonly RoleId[], people: number, options: SceneOptions = {}) {
    super(cards, options);
    this.claimRandom = options.seed ?? 1;
    const players = this.table.players.map((player, seat) =>
      seat < people
        ? player
        : { ...computerPlayer(`🤖 ${COMPUTER_NAMES[seat - people]}`, this.table.options), id: player.id },
    );
    this.table = { ...this.table, players };
    this.onStep = (effects) => {
      for (const effect of effects) {
        if (effect.type === 'say') this.spoken.push({ at: this.now, lines: effect.lines });
        if (!('seat' in effect) || effect.type === 'send-card') continue;
        const { seat } = effect;
        const { knowledge, night } = this.seat(seat);
        const seed = 1000 * (options.seed ?? 1) + 10 * seat;
        const later = (move: Move) => this.moves.push({ at: this.now + THINKING_MS, seat, move });
        if (effect.type === 'computer-speaks') {
          this.turns.push({ at: this.now, seat, round: effect.round });
          later({ type: 'speak', ...takeTurn(knowledge, effect.round, seed) });
        } else if (effect.type === 'computer-votes') later({ type: 'vote', ballot: vote(knowledge, seed) });
        else if (night?.shown)
          later({ type: 'choose', key: night.shown.key, answer: act(knowledge, night.shown.question, seed) });
      }
    };
    this.nightfall().until('day');
    this.dawnAt = this.now;
  }

  /** After the deal, lots depend on the time alone, so that two games with other nights draw the same ones by day. */
  override get context() {
    const isDealt = this.table !== undefined && 'secrets' in this.table;
    return isDealt ? { ...super.context, random: seededRandom(this.lots + this.now) } : super.context;
  }

  get board() {
    return (this.table as Extract<typeof this.table, { board: unknown }>).board;
  }

  override tick() {
    if ((this.moves[0]?.at ?? Infinity) > deadlineOf(this.table)!) return super.tick();
    const { at, seat, move } = this.moves.shift()!;
    const tokens = () =>
      'board' in this.table &&
      JSON.stringify([this.board.claims, this.board.suspicions, this.board.circle?.toSorted()]);
    const before = tokens();
    this.now = Math.max(this.now, at);
    this.move(seat, move);
    if (tokens() !== before) this.changes.push({ at, seat });
  }

  pass(ms: number) {
    const end = this.now + ms;
    while (Math.min(deadlineOf(this.table) ?? Infinity, this.moves[0]?.at ?? Infinity) <= end) this.tick();
    this.now = end;
    return this;
  }

  /** A person's claim, through the panel's steps. */
  claim(seat: number, role: Claim['role'], ...replies: (RoleId | (number | string)[])[]) {
    this.move(seat, { type: 'draft-claim', role });
    replies.forEach((reply, step) => this.move(seat, { type: 'tell', step, reply } as Move));
    return this;
  }
}
