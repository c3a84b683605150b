import { isDeepStrictEqual } from 'node:util';
import { deckFactsOf, inWakeOrder } from '../../src/rules/deck/deck.js';
import type { Announced, Draw, DrawId } from '../../src/rules/draws/draw.js';
import { callsToDraw, drawCalls, drawIdOf, oddsOf } from '../../src/rules/draws/drawn-calls.js';
import { drawVariant, type Lot } from '../../src/rules/draws/variants.js';
import { variantsOf, type Call } from '../../src/rules/night/calls.js';
import { makeUpAnnouncements } from '../../src/rules/night/setup.js';
import type { Random } from '../../src/rules/random.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import { seededRandom } from '../../src/lib/seeded-random.js';

/** What a test fixes of a game besides its cards. The rest is left to the seed. */
export interface Luck {
  /** Written as the rules draw them: a `count` or `reach` of 1 is left out. A null ripple is none. */
  draws?: Partial<Record<DrawId, Draw | null>>;
  /** The narrator's own answers, and the Oracle's twist. */
  madeUp?: Announced;
}

interface Roll {
  bound: number;
  value: number;
}

/** A seeded random source whose next deal can be told what to draw and deal. */
export function stackedDeck(seed = 1) {
  const seeded = seededRandom(seed);
  let rolls: Roll[] = [];
  return {
    random: (bound: number) => (rolls[0]?.bound === bound ? rolls.shift()!.value : seeded(bound)),
    /** `cards` are the seats' in order, then the three of the center. */
    stack(cards: readonly RoleId[], { draws = {}, madeUp = {} }: Luck = {}, isDealt = true) {
      const deck = inWakeOrder(cards);
      const drawing = callsToDraw(deck).flatMap((call) => rollsToDraw(call, deck, draws[drawIdOf(call)!], seeded));
      const again = [...drawing];
      const calls = drawCalls(deck, () => again.shift()!.value);
      rolls = [...drawing, ...(isDealt ? rollsToDeal(cards) : []), ...rollsToMakeUp(deck, calls, madeUp, seeded)];
    },
  };
}

function recorded<T>(random: Random, use: (random: Random) => T) {
  const rolls: Roll[] = [];
  const result = use((bound) => (rolls.push({ bound, value: random(bound) }), rolls.at(-1)!.value));
  return { rolls, result };
}

function rollsToDeal(cards: readonly RoleId[]) {
  const pile = inWakeOrder(cards);
  const rolls: Roll[] = [];
  for (let last = pile.length - 1; last > 0; last--) {
    const value = pile.indexOf(cards[last]!);
    [pile[value], pile[last]] = [pile[last]!, pile[value]!];
    rolls.push({ bound: last + 1, value });
  }
  return rolls;
}

function rollsToDraw(call: Call, deck: RoleId[], wanted: Draw | null | undefined, random: Random): Roll[] {
  const facts = deckFactsOf(deck);
  const [times = 1, outOf = 0] = oddsOf(call) ?? [];
  const chance = outOf > 0 ? [{ bound: outOf, value: wanted === null ? times : wanted ? 0 : random(outOf) }] : [];
  if (chance.some(({ value }) => value >= times)) return chance;
  if (!wanted) return [...chance, ...recorded(random, (each) => drawVariant(variantsOf(call)!, facts, each)).rolls];

  const rows = variantsOf(call)!.filter(({ suits }) => suits?.(facts) ?? true);
  const tickets = rows.flatMap((row) => Array(row.weight).fill(row));
  for (const row of rows) {
    const path = pathTo(row.details?.(facts) ?? {}, (rest) => isDeepStrictEqual({ do: row.do, ...rest }, wanted));
    if (path) return [...chance, { bound: tickets.length, value: tickets.indexOf(row) }, ...path];
  }
  throw new Error(`This deck cannot draw ${JSON.stringify(wanted)} for ${call.id}`);
}

function pathTo(lot: Lot<object>, isWanted: (value: object) => boolean): Roll[] | null {
  if (!Array.isArray(lot)) return isWanted(lot) ? [] : null;
  for (const [value, inner] of lot.entries()) {
    const path = pathTo(inner, isWanted);
    if (path) return [{ bound: lot.length, value }, ...path];
  }
  return null;
}

function rollsToMakeUp(deck: RoleId[], calls: Call[], wanted: Announced, random: Random) {
  for (let tries = 0; tries < 50_000; tries++) {
    const { rolls, result } = recorded(random, (each) => makeUpAnnouncements({ deck, calls }, each));
    if (isDeepStrictEqual({ ...result, ...wanted }, { ...result })) return rolls;
  }
  throw new Error(`The narrator cannot make up ${JSON.stringify(wanted)}`);
}
