import type { BoardMove } from '../../rules/day/board.js';
import type { Knowledge } from '../../rules/day/knowledge.js';
import type { Answer, Question } from '../../rules/night/question.js';
import type { Ballot } from '../../rules/vote/ballot.js';

/** Each decision depends on its arguments alone, and is made off the main thread. Servers take turns, by `guildId`. */
export interface ComputerPlayers {
  act(knowledge: Knowledge, question: Question, seed: number, guildId: string): Promise<Answer>;
  /** `round` is one of `ROUNDS`. With the same seed and the same board, it speaks and votes alike. */
  speak(knowledge: Knowledge, round: number, seed: number, guildId: string): Promise<BoardMove>;
  vote(knowledge: Knowledge, seed: number, guildId: string): Promise<Ballot>;
  close(): Promise<void>;
}
