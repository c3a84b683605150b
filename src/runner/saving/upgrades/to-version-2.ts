import { DEFAULT_OPTIONS } from '../../../table/options.js';
import { NO_PAUSES, type Seating } from '../../../table/state.js';
import { timerUntil, type Timer } from '../../../table/time/timer.js';

type Json = string | number | boolean | null | Json[] | { [field: string]: Json };

/** What every table has that version 1 did not. */
export const NEW_IN_VERSION_2 = {
  resumedIn: null,
  queue: [],
  serverSettings: null,
  pauses: NO_PAUSES,
} satisfies Partial<Seating>;

export function toVersion2(table: unknown): unknown {
  const tagged: unknown = tagPlaces(withGeneralDeeds(table as Json), false);
  const old = tagged as Table1;
  return withTimer({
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

function withTimer(table: Table1): unknown {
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
      return { ...rest, position: called, timer: timerOf(allowance), nightDrafts: bedsides };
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
