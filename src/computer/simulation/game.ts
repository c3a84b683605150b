import { boardAfter, emptyBoard, withClaim } from '../../rules/day/board.js';
import type { Claim } from '../../rules/day/claims.js';
import { endGame } from '../../rules/vote/judge.js';
import { knowledgeOf, type Board, type Knowledge } from '../../rules/day/knowledge.js';
import { Night } from '../../rules/night/night.js';
import { at, type Seat } from '../../rules/places.js';
import { pickOne, shuffled, type Random } from '../../rules/random.js';
import type { PlayedGame } from '../../rules/record/record.js';
import { isMonster } from '../../rules/roles/registry.js';
import { dealCards, type Setup } from '../../rules/night/setup.js';
import type { Chooser } from '../../rules/night/turn.js';
import { ROUNDS } from '../../table/day/rounds.js';
import { act } from '../act.js';
import { playOut } from '../../rules/night/play.js';
import { speak } from '../speak.js';
import { vote } from '../vote.js';
import type { Decisions } from '../worker.js';

export const SEEDS = 2 ** 31;

export interface Players extends Decisions {
  /** If given, it makes the one claim of each player who was dealt a monster. */
  readonly monsterClaim?: (knowledge: Knowledge) => Claim | null;
}

export const COMPUTERS: Players = { act, speak, vote };

/** One game at a table of computers, with the day cut to its opening: each claims, takes a stand and votes. */
export function playGame(
  setup: Setup,
  random: Random,
  players: Players = COMPUTERS,
): PlayedGame & { readonly board: Board } {
  const night = new Night(setup, dealCards(setup, random));
  let board: Board = { ...emptyBoard(setup.seats), people: [] };
  const byDay = (seat: Seat): Knowledge => knowledgeOf(night, seat, board);

  const chooser: Chooser = {
    choose: (question) => players.act(knowledgeOf(night, question.seat, null), question, random(SEEDS)),
    draw: (left) => pickOne(left, random),
  };
  playOut(night, chooser);

  // As at a table, a seat thinks with one seed all day.
  const seeds = setup.seats.map(() => random(SEEDS));
  for (const round of [ROUNDS.claim, ROUNDS.stand]) {
    for (const seat of shuffled(setup.seats, random)) {
      const { monsterClaim } = players;
      const isScripted = monsterClaim && isMonster(at(night.deal.seats, seat));
      if (isScripted && round === ROUNDS.claim) {
        board = withClaim(board, seat, monsterClaim(byDay(seat)));
        continue;
      }
      const move = players.speak(byDay(seat), round, at(seeds, seat));
      board = boardAfter(board, seat, isScripted ? { ...move, claim: null } : move);
    }
  }

  const votes = setup.seats.map((seat) => players.vote(byDay(seat), at(seeds, seat)).target);
  return { ...endGame(night, votes), board };
}
