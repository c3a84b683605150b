// What the Locutor tells everyone after the Oracle's call and after Nostradamus's. It is made from what is announced and
// from the draw alone, so neither its words nor its time can tell whether anyone woke.
import { NUMBERS, PROPHECIES } from '../i18n/catalogue/spoken-draws.js';
import type { Line } from '../i18n/spoken.js';
import type { Announced, Draw, OracleAnswer } from '../rules/draws/draw.js';
import { isGranted, isHunt, questionIn } from '../rules/draws/oracle-questions.js';
import { valuesOf } from '../rules/draws/variants.js';
import type { Call } from '../rules/night/calls.js';
import { guessedNumber, isGuess, isSeat } from '../rules/places.js';
import { ROLES } from '../rules/roles/registry.js';
import { MOMENT_MS, numbered, numbersOf, powerLines } from './draws.js';
import { when } from './lines.js';
import type { CallStep, Script } from './script.js';

/** What a step needs to make an announcement, once there is one. */
export interface Telling {
  readonly by: keyof Announced;
  readonly draw?: Draw;
  /** With real cards the Oracle is woken again, if she has something to do: for this long, and to sleep by these words. */
  readonly acts?: Pick<CallStep, 'waitMs' | 'after'>;
}

/** A call's step, and after it that of its announcement, if it has one. A break or a skip can then lose neither. */
export function withAnnouncement(step: CallStep, call: Call, acts?: Telling['acts']): CallStep[] {
  const { role, forCopy, variant: draw } = call;
  if (role === null || forCopy || !ROLES[role].announces) return [step];
  const by = role as keyof Announced;
  const tells = { by, ...(draw && { draw }), ...(acts && { acts }) };
  return [
    { ...step, announces: by },
    { call: null, tells, before: [], waitMs: MOMENT_MS, after: [] },
  ];
}

/** The step, with the words of its announcement. */
export function told<Step extends CallStep>(step: Step, { oracle, nostradamus }: Announced = {}): Step {
  const { by, draw, acts } = step.tells ?? {};
  if (by === 'nostradamus' && nostradamus) return { ...step, before: [`prophecy.${nostradamus}` as Line] };
  if (by !== 'oracle' || !oracle || !draw) return step;
  const before = answerLines(draw, oracle);
  if (!acts) return { ...step, before };
  const orders = oracleOrders(draw, oracle);
  if (orders.length > 0) return { ...step, ...acts, before: [...before, 'real.wake.oracle', ...orders] };
  return { ...step, before: [...before, ...when(draw.role && isGranted(oracle), 'real.night.stays-apart')] };
}

function answerLines({ role }: Draw, oracle: OracleAnswer): Line[] {
  const { answer, seat = answer, number } = oracle;
  if (isSeat(answer) && isSeat(seat)) {
    const outcome: Line[] = seat === answer ? ['oracle.granted'] : numbered('lead.shown', numbersOf([seat]));
    return [...numbered('lead.asked', numbersOf([answer])), ...outcome];
  }
  if (isGuess(answer) && number !== undefined) {
    const outcome: Line[] = isHunt({ oracle }) ? [...numbered('lead.mine', [number]), 'oracle.hunt'] : ['oracle.right'];
    return [...numbered('lead.guessed', [guessedNumber(answer)]), ...outcome];
  }
  const outcome = `oracle.${oracle.refuse ? 'refused' : (role ?? 'granted')}` as Line;
  return [`oracle.${answer}` as Line, ...when(answer === 'yes', outcome)];
}

/** What the Oracle is now to do with the cards. */
function oracleOrders({ do: question, count }: Draw, oracle: OracleAnswer): Line[] {
  if (question === 'peek') return ['real.night.that-seat'];
  if (question === 'number') return when(!isHunt({ oracle }), 'real.night.every-seat');
  if (question === 'join' || !isGranted(oracle)) return [];
  return powerLines({ do: question === 'trade' ? 'trade' : 'look', group: 'center', count });
}

/** All that could be announced after a call with that draw, at a table of any size. */
export function everyAnnouncement({ by, draw }: Telling): Announced[] {
  if (by === 'nostradamus' || !draw) return PROPHECIES.map((nostradamus) => ({ nostradamus }));
  const seats = [...NUMBERS.keys()];
  const { answers, twists } = questionIn(draw);
  return answers(seats).flatMap((answer) =>
    valuesOf(twists?.(seats) ?? {}).map((twist) => ({ oracle: { ...twist, answer } })),
  );
}

/** One of each that the script makes, for telling its length beforehand. */
export const someAnnouncements = (script: Script): Announced =>
  script.reduce<Announced>((all, { tells }) => ({ ...all, ...(tells && everyAnnouncement(tells)[0]) }), {});

/** Every line that this script's announcements may need, at dawn too. */
export function linesToTell(script: Script): Line[] {
  const lines = script.flatMap((step) =>
    (step.tells ? everyAnnouncement(step.tells) : []).flatMap((announced) => {
      const { before, after } = told(step, announced);
      return [...before, ...after, ...huntReminder(announced)];
    }),
  );
  return [...new Set(lines)];
}

/** At dawn, with real cards. */
export const huntReminder = (announced?: Announced): Line[] => when(isHunt(announced), 'real.day.hunt');
