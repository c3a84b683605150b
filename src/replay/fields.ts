// The pieces that a record's schema is built from. Each says what it expected, and takes a name however it was typed.
import { z } from 'zod';
import { faceWords, findRole, foldName } from '../i18n/game-words.js';
import { LANGUAGES } from '../i18n/language.js';
import { DIRECTIONS } from '../rules/places.js';
import { ROLE_IDS } from '../rules/roles/registry.js';
import type { FaceId } from '../rules/tokens/registry.js';
import { printable } from './printable.js';

const MAX_QUOTE_LENGTH = 40;

function quote(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'object' && value !== null) return 'an object';
  if (typeof value !== 'string') return String(value);
  return `"${printable(value.slice(0, MAX_QUOTE_LENGTH))}${value.length > MAX_QUOTE_LENGTH ? '…' : ''}"`;
}

export function complaint(expected: string, found: unknown): string {
  return found === undefined ? `is missing: it must be ${expected}` : `must be ${expected}, not ${quote(found)}`;
}

export const expecting = (expected: string): { error: (issue: { input?: unknown }) => string } => ({
  error: ({ input }) => complaint(expected, input),
});

/** A text that stands for a value, however it was typed. */
export function word<T>(expected: string, find: (text: string) => T | undefined): z.ZodType<T> {
  return z.string(expecting(expected)).transform((text, context) => {
    const value = find(text);
    if (value === undefined) context.addIssue(complaint(expected, text));
    return value ?? z.NEVER;
  });
}

/** Other programs write null for a field that they leave out. */
export function optional<T>(schema: z.ZodType<T>): z.ZodOptional<z.ZodType<T | undefined>> {
  return schema
    .nullable()
    .transform((value) => value ?? undefined)
    .optional();
}

export function oneOf<Id extends string>(
  what: string,
  ids: readonly Id[],
  namesOf: (id: Id) => string[] = () => [],
): z.ZodType<Id> {
  return word(`${what} (${ids.join(', ')})`, (text) =>
    ids.find((id) => [id, ...namesOf(id)].map(foldName).includes(foldName(text))),
  );
}

export function namesOfFace(face: FaceId): string[] {
  return LANGUAGES.map((language) => faceWords(language, face)).flatMap(({ name, aliases = [] }) => [name, ...aliases]);
}

export const role = word(`a role (${ROLE_IDS.join(', ')})`, findRole);
export const seat = z.int(expecting('a seat number, counted from 0'));
export const direction = word('"up" or "down"', (text) => DIRECTIONS.find((each) => each === foldName(text)));
