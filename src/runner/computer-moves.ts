import { at } from '../rules/places.js';
import type { Move } from '../table/input.js';
import { seatView, type SeatView } from '../table/views/seat-view.js';
import type { Table } from '../table/state.js';
import { momentOf } from '../table/step.js';
import { SECOND } from '../lib/time.js';
import { THINKING_MS } from '../table/time/durations.js';
import type { ComputerTask, Refusal } from '../table/transition.js';
import type { Ports } from './ports/ports.js';

const SEED_RANGE = 2 ** 31;
const RETRY_MS = SECOND;
/** A decision that keeps failing is a bug, and time then runs out on the computer as on a person. */
const MAX_FAILED_DECISIONS = 3;

interface GameInPlay {
  readonly table: Table;
  readonly play: (by: string, move: Move) => Promise<Refusal | null>;
  isAt(moment: string): boolean;
}

/** A move that an outage refuses is not tried again here: the table asks again when the game goes on. */
export async function playComputer(task: ComputerTask, game: GameInPlay, ports: Ports): Promise<void> {
  const moment = momentOf(game.table);
  const { id } = at(game.table.players, task.seat);
  let failedDecisions = 0;
  while (game.isAt(moment) && 'secrets' in game.table) {
    try {
      const thinking = task.type === 'computer-acts' ? null : sleep(THINKING_MS, ports);
      const own = seatView(game.table, task.seat);
      const [move] = await Promise.all([
        computerMove(task, own, seedFor(task, game, ports), game.table.guildId, ports),
        thinking,
      ]);
      const refusal = move && (await game.play(id, move));
      if (refusal?.kind !== 'overloaded') return;
    } catch (error) {
      ports.log.error({ err: error, game: game.table.id }, 'A computer player could not decide');
      if (++failedDecisions === MAX_FAILED_DECISIONS) return;
    }
    await sleep(RETRY_MS, ports);
  }
}

const sleep = (ms: number, { clock }: Ports): Promise<void> => new Promise((resolve) => clock.after(ms, resolve));

/** By game and seat. They are secret: with one, a computer's card could be worked out from what it says. */
const daySeeds = new WeakMap<GameInPlay, number[]>();

/** One seed serves all day, so that only news changes a computer player's mind, and it votes as it said. */
function seedFor({ type, seat }: ComputerTask, game: GameInPlay, { random }: Ports): number {
  if (type === 'computer-acts') return random(SEED_RANGE);
  const seeds = daySeeds.get(game) ?? [];
  daySeeds.set(game, seeds);
  return (seeds[seat] ??= random(SEED_RANGE));
}

/** A computer player gets its seat's view, as a person would. */
async function computerMove(
  task: ComputerTask,
  { knowledge, night }: SeatView,
  seed: number,
  guildId: string,
  { computers }: Ports,
): Promise<Move | null> {
  switch (task.type) {
    case 'computer-acts':
      return night?.shown
        ? {
            type: 'choose',
            key: night.shown.key,
            answer: await computers.act(knowledge, night.shown.question, seed, guildId),
          }
        : null;
    case 'computer-speaks':
      return { type: 'speak', ...(await computers.speak(knowledge, task.round, seed, guildId)) };
    case 'computer-votes':
      return { type: 'vote', ballot: await computers.vote(knowledge, seed, guildId) };
  }
}
