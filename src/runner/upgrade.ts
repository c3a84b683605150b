import { z } from 'zod';
import { callsFor } from '../rules/calls.js';
import type { Deck } from '../rules/deck.js';
import { DEFAULT_OPTIONS } from '../table/options.js';
import { scriptFor } from '../table/script.js';
import { NO_PAUSES, type Seating } from '../table/state.js';
import { timerUntil, type Timer } from '../table/timer.js';

/** The version of `table/state.ts` that is saved today. */
export const STATE_VERSION = 3;

type Json = z.infer<ReturnType<typeof z.json>>;

const savedState = z.object({ version: z.literal([1, 2, STATE_VERSION]), table: z.json() });

/** The table of a saved game of any version, in today's shape. Throws if the text is no saved game. */
export function upgradedTable(state: string): unknown {
  const { version, table } = savedState.parse(JSON.parse(state));
  if (version === STATE_VERSION) return table;
  return fromVersion2((version === 1 ? fromVersion1(table) : table) as Table2);
}

/** What version 3 changes. */
interface Table2 {
  readonly deck?: Deck;
  readonly secrets?: Secrets2;
}

interface Secrets2 {
  readonly answers: readonly (readonly { readonly key?: string }[])[];
}

function fromVersion2(table: Table2): unknown {
  const { deck, secrets } = table;
  return {
    ...table,
    ...(deck && secrets && { nightCalls: callsFor(deck) }),
    ...(secrets && { secrets: withChoices(secrets) }),
  };
}

/** An answer's key ends in which choice of its call it was. */
function withChoices(secrets: Secrets2): Secrets2 {
  const answers = secrets.answers.map((given) =>
    given.map((each) => ({ ...each, choice: Number(each.key?.split('.')[1]) })),
  );
  return { ...secrets, answers };
}

/** What every table has that version 1 did not. */
export const NEW_IN_VERSION_2 = {
  resumedIn: null,
  queue: [],
  serverSettings: null,
  pauses: NO_PAUSES,
} satisfies Partial<Seating>;

function fromVersion1(table: Json): unknown {
  const tagged: unknown = tagPlaces(withGeneralDeeds(table), false);
  const old = tagged as Table1;
  return withTimerAndScript({
    ...old,
    options: { ...old.options, sayClaims: DEFAULT_OPTIONS.sayClaims },
    ...NEW_IN_VERSION_2,
  });
}

interface Allowance1 {
  readonly endsAt: number;
  readonly lengthMs: number;
  readonly seen: boolean;
}

/** How version 1 kept time. */
type Table1 = Seating &
  (
    | { phase: 'lobby' | 'deal'; endsAt: number }
    | { phase: 'night'; called: number; held: boolean; allowance: Allowance1; bedsides: unknown }
    | { phase: 'day'; endsAt: number; computerTurns: readonly { at: number }[] }
    | { phase: 'vote'; allowance: Allowance1 }
    | { phase: 'result' | 'closed' }
  );

function withTimerAndScript(table: Table1): unknown {
  switch (table.phase) {
    case 'lobby':
    case 'deal': {
      const { endsAt, ...rest } = table;
      // A lobby works out the first two when it resumes.
      const added = table.phase === 'lobby' && { hostIdleAt: null, nightMs: 0, removed: null };
      return { ...rest, ...added, timer: timerUntil(endsAt) };
    }
    case 'night': {
      // Every night is paused when it resumes, so whether it was held already does not matter.
      const { called, held: _held, allowance, bedsides, ...rest } = table;
      const script = scriptFor(table.deck, table.options);
      return { ...rest, script, position: called, timer: timerOf(allowance), nightDrafts: bedsides };
    }
    case 'day': {
      const { endsAt, ...rest } = table;
      const computerTurns = table.computerTurns.map(({ at, ...turn }) => ({ ...turn, leftMs: endsAt - at }));
      return { ...rest, timer: timerUntil(endsAt), computerTurns };
    }
    case 'vote': {
      const { allowance, ...rest } = table;
      return { ...rest, timer: timerOf(allowance) };
    }
    default:
      return table;
  }
}

function timerOf({ endsAt, lengthMs, seen }: Allowance1): Timer {
  return { kind: 'running', endsAt, owedMs: seen ? 0 : lengthMs };
}

/** Version 1 numbered the center's cards from here. */
const FIRST_CENTER_CARD = 10;
/** The fields of version 1 under which every number is a place: in answers, early choices, claims and their drafts. */
const PLACE_FIELDS = new Set(['answer', 'plans', 'target', 'replies', 'place', 'places']);

function tagPlaces(value: Json, isPlace: boolean): Json {
  if (isPlace && typeof value === 'number' && value >= FIRST_CENTER_CARD) return `c${value - FIRST_CENTER_CARD}`;
  if (Array.isArray(value)) return value.map((item) => tagPlaces(item, isPlace));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([field, item]) => [field, tagPlaces(item, isPlace || PLACE_FIELDS.has(field))]),
  );
}

/** Version 1 had a kind of deed for each token. Claims are the only deeds that are saved. */
const TOKEN_DEEDS = new Map<Json | undefined, Record<string, string>>([
  ['shielded', { kind: 'placed', token: 'shield' }],
  ['left-face-up', { kind: 'placed', token: 'face-up' }],
  ['gave-artifact', { kind: 'placed', token: 'artifact' }],
  ['saw-shields', { kind: 'noticed', token: 'shield' }],
]);

function withGeneralDeeds(value: Json): Json {
  if (Array.isArray(value)) return value.map(withGeneralDeeds);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([field, item]): [string, Json] => [field, withGeneralDeeds(item)]);
  return { ...Object.fromEntries(fields), ...TOKEN_DEEDS.get(value['kind']) };
}
