// Says a call's draw, in the same words for a dealt game and for real cards.
import { DRAW_KEYS, NUMBERS, type DrawKey } from '../i18n/catalogue/spoken-draws.js';
import type { Line } from '../i18n/spoken.js';
import { SECOND } from '../lib/time.js';
import { deckFactsOf, type Deck } from '../rules/deck/deck.js';
import type { Draw } from '../rules/draws/draw.js';
import { drawVariant } from '../rules/draws/variants.js';
import { stepsOf, variantsOf, type Call } from '../rules/night/calls.js';
import { at, MIN_PLAYERS, type Seat } from '../rules/places.js';
import { when } from './lines.js';

/** To take in what was said, where there is nothing to choose. */
export const MOMENT_MS = 2 * SECOND;

export const waitAt = (call: Call, deck: Deck, choiceMs: number): number => stepsOf(call, deck) * choiceMs || MOMENT_MS;

/** A call that has not been drawn yet takes its table's first draw, so that a night's length can be told beforehand. */
export function withSomeDraw(call: Call, deck: Deck): Call {
  const table = variantsOf(call);
  if (!table || call.variant) return call;
  // The smallest table has the fewest draws to list.
  return { ...call, variant: drawVariant(table, { ...deckFactsOf(deck), players: MIN_PLAYERS }, () => 0) };
}

/** A sentence that ends in one number, or in a list of them. */
export function numbered(lead: Line, numbers: readonly number[]): Line[] {
  const names = numbers.map((number) => at(NUMBERS, number - 1));
  const last = at(names, names.length - 1);
  const others = names.slice(0, -1).map((name): Line => `number.${name}-then`);
  return [lead, ...others, others.length > 0 ? `number.and-${last}` : `number.${last}`];
}

export const numbersOf = (seats: readonly Seat[]): number[] => seats.map((seat) => seat + 1);

/** Whom a ripple names. */
export const namingLines = ({ variant }: Call): Line[] =>
  variant?.seats ? numbered('lead.ripple', numbersOf(variant.seats)) : [];

/** What the draw asks of those who follow it. */
export function orderLines({ id, role, variant: draw }: Call): Line[] {
  if (!draw) return [];
  const { group, question } = draw;
  if (question) {
    const asked = typeof group === 'object' ? numbered('lead.point', numbersOf(group)) : powerLines(draw, role ?? id);
    return [...asked, `draw.ask-${question}`];
  }
  // It begins as a plain look does.
  if (draw.do === 'witch') return [...powerLines({ ...draw, do: 'look' }), 'draw.witch'];
  return powerLines(draw, role ?? id);
}

export const drawLines = (call: Call): Line[] => [...namingLines(call), ...orderLines(call)];

/** One sentence if the draw has its own, and otherwise its power's and then its group's. */
export function powerLines(draw: Draw, caller?: string): Line[] {
  const { group = 'any', reach, role, direction } = draw;
  const named = typeof group === 'object' ? group : undefined;
  const count = Math.min(draw.count ?? 1, named?.length ?? Infinity);
  const power = [draw.do, count > 1 && count];
  const place = [typeof group === 'object' ? 'named' : group !== 'any' && group, reach, role, direction];
  for (const prefix of [caller, undefined]) {
    const whole = keyOf([prefix, ...power, ...place]);
    if (whole) return [`draw.${whole}`];
    const part = keyOf([prefix, ...power]);
    if (part)
      return [
        `draw.${part}`,
        ...(typeof group === 'object' ? choiceAmong(group, count) : [`draw.among-${group}` as Line]),
      ];
  }
  throw new Error(`Give ${JSON.stringify(draw)} a sentence: see DRAW_KEYS`);
}

function keyOf(values: readonly (string | number | false | undefined)[]): DrawKey | undefined {
  const wanted = values.filter(Boolean).join('-');
  return DRAW_KEYS.find((key) => key === wanted);
}

const choiceAmong = (seats: readonly Seat[], count: number): Line[] =>
  numbered(seats.length > count ? 'lead.among' : count > 1 ? 'lead.both' : 'lead.only', numbersOf(seats));

/** For a night played at once, in which no call is made. A copy's call has nothing new to tell. */
export const namedDrawLines = (call: Call): Line[] =>
  when(call.variant && !call.forCopy, `short.${call.id}`, ...drawLines(call));
