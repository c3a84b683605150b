import { boardAfter, type BoardMove } from '../rules/day/board.js';
import type { Knowledge } from '../rules/day/knowledge.js';
import type { Reason } from '../rules/day/remarks.js';
import { ROUNDS } from '../table/day/rounds.js';
import { remarksOf } from './explaining/remarks.js';
import { speak } from './speak.js';

const VAGUE: readonly Reason['kind'][] = [
  'silent',
  'elimination',
  'story-doubted',
  'hunch',
  'protects',
  'no-enemy',
  'no-oracle',
  'joins-circle',
];

/** A seat's move, with what it says about it. */
export function takeTurn(knowledge: Knowledge, round: number, seed: number): BoardMove {
  const { setup, seat, signs, board } = knowledge;
  const withRemarks = (move: BoardMove): BoardMove => ({
    ...move,
    remarks: remarksOf({ setup, seat, signs, board: boardAfter(board, seat, move) }, seed),
  });
  const move = withRemarks(speak(knowledge, round, seed));
  // While others have yet to claim, it names a suspect only if it has a concrete reason.
  const isEarly = round === ROUNDS.interruption && VAGUE.includes(move.remarks?.reason?.kind ?? 'hunch');
  return isEarly ? withRemarks({ claim: move.claim, suspect: null }) : move;
}
