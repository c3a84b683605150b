import type { Call, CallId } from '../rules/calls.js';
import { at, type Seat } from '../rules/places.js';
import { foreseenQuestion } from '../rules/foresight.js';
import type { Answer, Question } from '../rules/question.js';
import { cardsOf } from './cards.js';
import { callsBegun } from './script.js';
import type { NightTable } from './state.js';

/** A choice that a player can make now. */
export interface Prompt {
  /** Counts the player's own turns, so it names no role, and is the same before the call and during it. */
  readonly key: string;
  readonly call: CallId;
  /** The call has begun: an answer is carried out at once, and is final. */
  readonly live: boolean;
  readonly question: Question;
}

/** The choice of the current call first, then those of later calls, as far as the player can foresee them. */
export function promptsFor(table: NightTable, seat: Seat): Prompt[] {
  const { night, open } = cardsOf(table);
  const { setup } = night;
  const turns = setup.calls.filter((call) => night.isCalled(seat, call));
  const sleeper = { seat, card: at(night.deal.seats, seat), facts: night.factsOf(seat) };

  return turns.flatMap((call, turn) => {
    const callsAhead = setup.calls.indexOf(call) + 1 - callsBegun(table);
    if (callsAhead < 0) return [];
    const live = callsAhead === 0;
    const question = live ? open.find((each) => each.seat === seat) : foreseenQuestion(setup, sleeper, call);
    return question ? [{ key: `${turn}.${ordinal(question, call)}`, call: call.id, live, question }] : [];
  });
}

/** A copied power comes after the choice of whom to copy. */
function ordinal(question: Question, call: Call): number {
  return question.step + (question.as === call.role ? 0 : 1);
}

export function livePrompts(table: NightTable): Prompt[] {
  return cardsOf(table).open.flatMap(({ seat }) => promptsFor(table, seat).filter((prompt) => prompt.live));
}

export function answered(
  table: NightTable,
  { key, call, question }: Prompt,
  answer: Answer,
  lapsed: boolean,
): NightTable {
  const given = [...at(table.secrets.answers, question.seat), { key, call, answer, lapsed }];
  return { ...table, secrets: { ...table.secrets, answers: table.secrets.answers.with(question.seat, given) } };
}
