// Holds a record's draws and announcements to what the tables of its deck could give.
import { deckFactsOf, type Deck } from '../rules/deck/deck.js';
import type { Announced, Draw, DrawId, Draws, OracleAnswer, Twist } from '../rules/draws/draw.js';
import { callsToDraw, drawIdOf, oddsOf } from '../rules/draws/drawn-calls.js';
import { questionIn } from '../rules/draws/oracle-questions.js';
import { propheciesOf } from '../rules/draws/prophecy.js';
import { allDraws, seatsOf, valuesOf } from '../rules/draws/variants.js';
import { variantsOf } from '../rules/night/calls.js';
import { ascending } from '../rules/night/facts.js';
import type { Night } from '../rules/night/night.js';
import { answerCode, type RecordedDraws } from '../rules/record/recorded-draws.js';
import { RecordFault } from './fault.js';

type Field = keyof (Draw & Twist);
const DRAW_FIELDS = ['do', 'role', 'seats', 'group', 'count', 'reach', 'direction', 'question'] as const;
const TWIST_FIELDS = ['refuse', 'seat', 'number'] as const;
const MOST_LISTED = 12;

/** Equal for two ways of writing one value. */
function written(draw: Partial<Draw & Twist>, field: Field): string {
  const value = draw[field];
  if (value === undefined || ((field === 'count' || field === 'reach') && value === 1)) return 'left out';
  return JSON.stringify(typeof value === 'object' ? ascending(value) : value);
}

/** The one of `possible` that the record means. It is narrowed field by field, so that the error names the first that is wrong. */
function matching<T extends Partial<Draw & Twist>>(
  possible: readonly T[],
  given: Draw & Twist,
  fields: readonly Field[],
  path: string,
): T {
  let left = possible;
  for (const field of fields) {
    const wanted = written(given, field);
    const fitting = left.filter((each) => written(each, field) === wanted);
    if (fitting.length === 0) {
      const values = [...new Set(left.map((each) => written(each, field)))];
      const listed = values.slice(0, MOST_LISTED).join(' or ') + (values.length > MOST_LISTED ? ', and so on' : '');
      throw new RecordFault(`${path}.${field}`, `in this game it can only be ${listed}, and it is ${wanted}`);
    }
    left = fitting;
  }
  return left[0] as T;
}

export function checkedDraws(deck: Deck, { draws = {} }: RecordedDraws): Draws {
  const checked: Partial<Record<DrawId, Draw>> = {};
  for (const call of callsToDraw(deck)) {
    const id = drawIdOf(call) as DrawId;
    const given = draws[id];
    if (!given && oddsOf(call)) continue;
    if (!given) throw new RecordFault(`draws.${id}`, `is missing: this deck's ${id} call is drawn anew in each game`);
    const fields = id === 'oracle' ? DRAW_FIELDS : [...DRAW_FIELDS, ...TWIST_FIELDS];
    checked[id] = matching(allDraws(variantsOf(call) ?? [], deckFactsOf(deck)), given, fields, `draws.${id}`);
  }
  const [surplus] = Object.entries(draws).find(([id, draw]) => draw && !(id in checked)) ?? [];
  if (surplus) throw new RecordFault(`draws.${surplus}`, 'this deck has no such call');
  return checked;
}

/** Undefined for a deck in which nothing is announced. */
export function checkedAnnouncements(deck: Deck, { draws = {}, announced = {} }: RecordedDraws): Announced | undefined {
  for (const role of ['oracle', 'nostradamus'] as const) {
    if (deck.includes(role) === (announced[role] !== undefined)) continue;
    const rule = deck.includes(role)
      ? 'is missing: say what was announced, real or made up'
      : `the deck has no ${role}`;
    throw new RecordFault(`announced.${role}`, rule);
  }
  const { nostradamus } = announced;
  const prophecies = propheciesOf(deckFactsOf(deck).teams);
  if (nostradamus && !prophecies.includes(nostradamus)) {
    throw new RecordFault(
      'announced.nostradamus',
      `this deck's cards foretell ${prophecies.join(' or ')}, not ${nostradamus}`,
    );
  }
  const oracle = draws.oracle && oracleAnswer(deck, draws.oracle, announced.oracle);
  return (oracle ?? nostradamus) && { ...(oracle && { oracle }), ...(nostradamus && { nostradamus }) };
}

function oracleAnswer(deck: Deck, draw: Draw & Twist, code: string | number | undefined): OracleAnswer {
  const seats = seatsOf(deckFactsOf(deck));
  const { answers, twists } = questionIn(draw);
  const twist = matching(valuesOf(twists?.(seats) ?? {}), draw, TWIST_FIELDS, 'draws.oracle');
  const answer = answers(seats).find((each) => answerCode(each) === code);
  if (answer !== undefined) return { ...twist, answer };
  const possible = answers(seats).map((each) => JSON.stringify(answerCode(each)));
  throw new RecordFault('announced.oracle', `the answer to "${draw.do}" is one of ${possible.join(', ')}`);
}

export function checkProphecy({ announced, deal }: Night): void {
  if (announced?.nostradamus === deal.madeUp?.nostradamus) return;
  const rule = `the last card that he saw foretells ${announced?.nostradamus}, not ${deal.madeUp?.nostradamus}`;
  throw new RecordFault('announced.nostradamus', rule);
}
