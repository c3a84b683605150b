import { summons } from '../../rules/draws/powers.js';
import type { Call, CallId } from '../../rules/night/calls.js';
import { at, type Seat } from '../../rules/places.js';
import { foreseenQuestion, type Sleeper } from '../../rules/night/foresight.js';
import type { Night } from '../../rules/night/night.js';
import { noticing } from '../../rules/night/windows.js';
import { NOTICED_TOKENS } from '../../rules/tokens/registry.js';
import type { Answer, Question } from '../../rules/night/question.js';
import { cardsOf, choiceAt } from './cards.js';
import { callsBegun, callsDue, currentStep } from '../../script/cues.js';
import type { NightTable } from '../state.js';

/** A choice that a player can make now. */
export interface Prompt {
  /** It names no role, and is the same before the call and during it. */
  readonly key: string;
  readonly call: CallId;
  readonly choice: number;
  /** The call has begun: an answer is carried out at once, and is final. */
  readonly live: boolean;
  /** It lapses when the current cue ends. */
  readonly due: boolean;
  readonly question: Question;
}

/** The choice of the current call first, then those of later calls, as far as the player can foresee them. */
export function promptsFor(table: NightTable, seat: Seat): Prompt[] {
  const { night, open } = cardsOf(table);
  const { setup } = night;
  const turns = setup.calls.filter((call) => night.isCalled(seat, call));
  const begun = callsBegun(table);
  const dueCalls = callsDue(table);
  const sleeper = { seat, card: at(night.deal.seats, seat), facts: night.factsOf(seat) };

  // What a copier learns adds turns of her own, so those that a draw gives to her seat are counted apart.
  const drawn = turns.filter(({ variant }) => variant && summons(variant, seat, setup.seats.length));
  const own = turns.filter((call) => !drawn.includes(call));
  const turnOf = (call: Call): string => (own.includes(call) ? `${own.indexOf(call)}` : `d${drawn.indexOf(call)}`);

  return turns.flatMap((call) => {
    const live = call.id === currentStep(table).call;
    if (!live && begun.includes(call.id)) return [];
    const due = dueCalls.includes(call.id);
    const question = live
      ? open.find((each) => each.seat === seat)
      : foreseenQuestion(setup, due ? aboutToWake(sleeper, call, night) : sleeper, call);
    if (!question) return [];
    const choice = choiceAt(call, question);
    return [{ key: `${turnOf(call)}.${choice}`, call: call.id, choice, live, due, question }];
  });
}

/** One whose call takes no time must know beforehand of the tokens that they will find on waking. */
function aboutToWake(sleeper: Sleeper, call: Call, night: Night): Sleeper {
  const found = NOTICED_TOKENS.map((token) => noticing(call, sleeper.seat, token, night.holders(token)));
  return { ...sleeper, facts: [...sleeper.facts, ...found] };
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
