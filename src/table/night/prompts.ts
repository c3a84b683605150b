import type { CallId } from '../../rules/night/calls.js';
import { at, type Seat } from '../../rules/places.js';
import { foreseenQuestion } from '../../rules/night/foresight.js';
import type { Answer, Question } from '../../rules/night/question.js';
import { cardsOf, choiceAt } from './cards.js';
import { callsBegun, currentStep } from '../../script/cues.js';
import type { NightTable } from '../state.js';

/** A choice that a player can make now. */
export interface Prompt {
  /** Counts the player's own turns, so it names no role, and is the same before the call and during it. */
  readonly key: string;
  readonly call: CallId;
  readonly choice: number;
  /** The call has begun: an answer is carried out at once, and is final. */
  readonly live: boolean;
  readonly question: Question;
}

/** The choice of the current call first, then those of later calls, as far as the player can foresee them. */
export function promptsFor(table: NightTable, seat: Seat): Prompt[] {
  const { night, open } = cardsOf(table);
  const { setup } = night;
  const turns = setup.calls.filter((call) => night.isCalled(seat, call));
  const begun = callsBegun(table);
  const sleeper = { seat, card: at(night.deal.seats, seat), facts: night.factsOf(seat) };

  return turns.flatMap((call, turn) => {
    const live = call.id === currentStep(table).call;
    if (!live && begun.includes(call.id)) return [];
    const question = live ? open.find((each) => each.seat === seat) : foreseenQuestion(setup, sleeper, call);
    if (!question) return [];
    const choice = choiceAt(call, question);
    return [{ key: `${turn}.${choice}`, call: call.id, choice, live, question }];
  });
}

export function livePrompts(table: NightTable): Prompt[] {
  return cardsOf(table).open.flatMap(({ seat }) => promptsFor(table, seat).filter((prompt) => prompt.live));
}

export function answered(
  table: NightTable,
  { key, call, choice, question }: Prompt,
  answer: Answer,
  lapsed: boolean,
): NightTable {
  const given = [...at(table.secrets.answers, question.seat), { key, call, choice, answer, lapsed }];
  return { ...table, secrets: { ...table.secrets, answers: table.secrets.answers.with(question.seat, given) } };
}
