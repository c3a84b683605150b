import type { Random } from '../rules/random.js';
import type { Move } from '../table/input.js';
import type { Table } from '../table/state.js';
import type { Refusal, Transition } from '../table/transition.js';
import type { GameSaver } from './game-saver.js';

/** Far more than ten people can click while one save lasts. */
const MAX_WAITING_MOVES = 60;

export interface PlayerMove {
  readonly by: string;
  readonly move: Move;
}

interface Waiting extends PlayerMove {
  /** Gives the same draws from the start each time, so that the cards dealt are the cards that were saved. */
  readonly rewind: () => Random;
  readonly answer: (refusal: Refusal | null) => void;
}

interface PlayedOn {
  table(): Table;
  step(table: Table, move: PlayerMove, random: Random): Transition;
  /** Puts the move in force, on the table as it is by then. */
  take(move: PlayerMove, random: Random): Refusal | null;
  breakDown(error: unknown): Refusal;
}

/**
 * Moves wait here for the database, and all that wait together share one save. Each is tried on a copy of the table,
 * and made for real once that copy is saved. The game's clock runs on meanwhile, so by then it can be too late.
 */
export class MoveQueue {
  private readonly waiting: Waiting[] = [];

  constructor(
    private readonly saver: GameSaver,
    private readonly random: Random,
    private readonly game: PlayedOn,
  ) {}

  add(move: PlayerMove): Promise<Refusal | null> {
    if (this.waiting.length >= MAX_WAITING_MOVES) return Promise.resolve({ kind: 'overloaded' });
    return new Promise((answer) => {
      this.waiting.push({ ...move, rewind: rewindable(this.random), answer });
      void this.saver.inTurn(() => this.takeWaiting());
    });
  }

  refuseWaiting(refusal: Refusal): void {
    for (const { answer } of this.waiting.splice(0)) answer(refusal);
  }

  private async takeWaiting(): Promise<void> {
    const moves = this.waiting.splice(0);
    try {
      const before = this.game.table();
      const { table, refusals } = this.rehearse(before, moves);
      const saved = table === before || (await this.saver.propose(table));
      for (const move of moves)
        move.answer(saved ? (refusals.get(move) ?? this.game.take(move, move.rewind())) : { kind: 'not-saved' });
    } catch (error) {
      const refusal = this.game.breakDown(error);
      for (const { answer } of moves) answer(refusal);
    }
  }

  private rehearse(from: Table, moves: readonly Waiting[]): { table: Table; refusals: Map<Waiting, Refusal> } {
    const refusals = new Map<Waiting, Refusal>();
    let table = from;
    for (const move of moves) {
      const transition = this.game.step(table, move, move.rewind());
      if ('refusal' in transition) refusals.set(move, transition.refusal);
      else table = transition.table;
    }
    return { table, refusals };
  }
}

function rewindable(random: Random): () => Random {
  const draws: { readonly bound: number; readonly value: number }[] = [];
  return () => {
    let index = 0;
    return (bound) => {
      const earlier = draws[index];
      const draw = earlier?.bound === bound ? earlier : { bound, value: random(bound) };
      draws[index++] = draw;
      return draw.value;
    };
  };
}
