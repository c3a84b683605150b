import { z } from 'zod';
import { LANGUAGES } from '../../i18n/language.js';
import { ARTIFACTS } from '../../rules/artifacts.js';
import { VERDICTS } from '../../rules/outcome.js';
import { PRESET_IDS } from '../../rules/presets.js';
import { DIRECTIONS } from '../../rules/places.js';
import { ROLE_IDS } from '../../rules/registry.js';
import { DAY_MINUTES, DEFAULT_OPTIONS, ROLE_SECONDS } from '../../table/options.js';

/** Told of a row that was left out because it could not be read. */
export type Unreadable = (table: string, id: string) => void;

const role = z.enum(ROLE_IDS);
const team = z.enum(['village', 'wolves', 'tanner']);
const seat = z.int().min(0);

export const cardsShape = z.array(role);
const namesShape = z.array(z.string());
export const tallyShape = z.object({ dealt: role, team, games: z.int(), wins: z.int() });

const optionsShape = z.object({
  language: z.enum(LANGUAGES),
  roleSeconds: z.number(),
  dayMinutes: z.number(),
  loneWolf: z.boolean(),
  shortCalls: z.boolean(),
  ambience: z.boolean(),
  voicePack: z.string().nullable(),
});

export const settingsShape = optionsShape
  .extend({
    roleSeconds: z.number().min(ROLE_SECONDS.min).max(ROLE_SECONDS.max),
    dayMinutes: z.number().min(DAY_MINUTES.min).max(DAY_MINUTES.max),
    deck: z.string(),
    roleDms: z.boolean(),
  })
  .partial();

const recordShape = z.looseObject({
  version: z.literal(1),
  names: namesShape.optional(),
  seats: cardsShape,
  center: cardsShape,
  night: z.array(
    z.looseObject({
      seat,
      as: role,
      targets: z.array(z.string()).optional(),
      direction: z.enum(DIRECTIONS).optional(),
      artifact: z.enum(ARTIFACTS).optional(),
    }),
  ),
  votes: z.array(seat.nullable()),
  loneWolf: z.boolean().optional(),
});

export const finishedGameShape = z
  .object({
    id: z.string(),
    guildId: z.string(),
    eveningId: z.string(),
    finishedAt: z.bigint().transform(Number),
    verdict: z.enum(VERDICTS),
    seats: z.array(
      z.object({ userId: z.string().nullable(), computer: z.boolean(), dealt: role, role, team, won: z.boolean() }),
    ),
    record: recordShape,
    // A game from before an option existed was played with its default.
    options: optionsShape.partial().transform((options) => ({ ...DEFAULT_OPTIONS, ...options })),
    deckSource: z.enum([...PRESET_IDS, 'default', 'custom']),
  })
  .refine(({ seats, record }) => seats.length === record.seats.length);

/** Undefined for text that is not JSON. */
export function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function namesIn(json: string): string[] {
  return namesShape.safeParse(fromJson(json)).data ?? [];
}
