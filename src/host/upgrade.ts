import { z } from 'zod';

/** The version of `table/state.ts` that is saved today. */
export const STATE_VERSION = 2;

type Json = z.infer<ReturnType<typeof z.json>>;

const savedState = z.object({ version: z.literal([1, STATE_VERSION]), table: z.json() });

/** The table of a saved game of any version, in today's shape. Throws if the text is no saved game. */
export function upgradedTable(state: string): unknown {
  const { version, table } = savedState.parse(JSON.parse(state));
  return version === 1 ? fromVersion1(table) : table;
}

function fromVersion1(table: Json): Json {
  return tagPlaces(table, false);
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
