import type { Claim } from '../rules/claims.js';
import type { Knowledge } from '../rules/knowledge.js';
import type { Seat } from '../rules/places.js';
import type { Answer, Question } from '../rules/question.js';
import type { Ballot } from '../table/ballot.js';

/** What a computer player wants on the board now. Null leaves a token as it is. */
export interface BoardMove {
  readonly claim: Claim | null;
  readonly suspect: Seat | null;
}

/** Each decision depends on its arguments alone, and is made off the thread that sends the audio. */
export interface ComputerPlayers {
  act(knowledge: Knowledge, question: Question, seed: number): Promise<Answer>;
  /** Every computer seat is asked in turn, in round 0 and again in round 1. */
  speak(knowledge: Knowledge, round: number, seed: number): Promise<BoardMove>;
  vote(knowledge: Knowledge, seed: number): Promise<Ballot>;
  close(): Promise<void>;
}
