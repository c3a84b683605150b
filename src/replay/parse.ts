import { z } from 'zod';
import { findRole, foldName, gameWords } from '../i18n/game-words.js';
import { LANGUAGES } from '../i18n/language.js';
import { ARTIFACTS, type Artifact } from '../rules/tokens/artifact.js';
import { DIRECTIONS } from '../rules/places.js';
import type { GameRecord } from '../rules/record.js';
import { ROLE_IDS } from '../rules/registry.js';
import { RecordFault } from './fault.js';
import { printable } from './printable.js';

const VERSION = 1;
const MAX_QUOTE_LENGTH = 40;

function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  return `"${printable(value.slice(0, MAX_QUOTE_LENGTH))}${value.length > MAX_QUOTE_LENGTH ? '…' : ''}"`;
}

function complaint(expected: string, found: unknown): string {
  return found === undefined ? `is missing: it must be ${expected}` : `must be ${expected}, not ${quote(found)}`;
}

const expecting = (expected: string): { error: (issue: { input?: unknown }) => string } => ({
  error: ({ input }) => complaint(expected, input),
});

/** A text that stands for a value, however it was typed. */
function word<T>(expected: string, find: (text: string) => T | undefined): z.ZodType<T> {
  return z.string(expecting(expected)).transform((text, context) => {
    const value = find(text);
    if (value === undefined) context.addIssue(complaint(expected, text));
    return value ?? z.NEVER;
  });
}

/** Other programs write null for a field that they leave out. */
function optional<T>(schema: z.ZodType<T>): z.ZodOptional<z.ZodType<T | undefined>> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

function findArtifact(text: string): Artifact | undefined {
  const namesOf = (id: Artifact): string[] => [
    id,
    ...LANGUAGES.map((each) => gameWords(each).artifacts[id]).flatMap(({ name, aliases = [] }) => [name, ...aliases]),
  ];
  return ARTIFACTS.find((id) => namesOf(id).map(foldName).includes(foldName(text)));
}

const role = word(`a role (${ROLE_IDS.join(', ')})`, findRole);
const cards = z.array(role, expecting('a list of roles'));
const place = word(
  'a place such as "s0", "c2" or "m1"',
  (text) => /^[scm]\d{1,2}$/.exec(text.trim().toLowerCase())?.[0],
);

const entry = z.looseObject(
  {
    seat: z.int(expecting('a seat number, counted from 0')),
    as: role,
    targets: optional(z.array(place, expecting('a list of places'))),
    direction: optional(word('"up" or "down"', (text) => DIRECTIONS.find((each) => each === foldName(text)))),
    artifact: optional(word(`an artifact (${ARTIFACTS.join(', ')})`, findArtifact)),
  },
  expecting('an object with "seat" and "as"'),
);

const name = optional(z.string(expecting('text'))).transform((text) => text ?? '');
const vote = z.int(expecting('a seat number, or null for an abstention')).nullable();

/** The one schema of a record, typed by a person or stored by the bot. Fields that it does not know are kept. */
export const recordSchema: z.ZodType<GameRecord> = z.looseObject(
  {
    version: z.literal(VERSION, {
      error: ({ input }) =>
        typeof input === 'number' && input > VERSION
          ? `${input} is newer than this Locutor, which reads version ${VERSION}: update Locutor`
          : complaint(`the number ${VERSION}`, input),
    }),
    names: optional(z.array(name, expecting('a list of names'))),
    seats: cards,
    center: cards,
    night: z.array(entry, expecting('a list of choices, [] if nobody chose anything')),
    votes: z.array(vote, expecting('a list with one vote for each seat')),
    loneWolf: optional(z.boolean(expecting('true or false'))),
  },
  { error: ({ input }) => `a record ${complaint('a JSON object', input)}. For several, write one on each line` },
);

/** Checks the shape of parsed JSON and writes every name as its id. Whether the game is legal is for `replayRecord`. */
export function parseRecord(json: unknown): GameRecord {
  const parsed = recordSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new RecordFault(z.core.toDotPath(issue?.path ?? []), issue?.message ?? parsed.error.message);
}
