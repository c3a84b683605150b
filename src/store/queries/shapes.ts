import { z } from 'zod';
import { LANGUAGES } from '../../i18n/language.js';
import { recordSchema } from '../../replay/parse.js';
import { SAVED } from '../../rules/deck/source.js';
import { VERDICTS } from '../../rules/vote/outcome.js';
import { PRESET_IDS } from '../../rules/deck/presets.js';
import { ROLE_IDS } from '../../rules/roles/registry.js';
import { TEAM_IDS } from '../../rules/teams/registry.js';
import { DAY_MINUTES, DEFAULT_OPTIONS, ROLE_SECONDS } from '../../table/options.js';

/** Told of a row that was left out because it could not be read. */
export type Unreadable = (table: string, id: string) => void;

const role = z.enum(ROLE_IDS);
const team = z.enum(TEAM_IDS);

export const cardsShape = z.array(role);
const namesShape = z.array(z.string());
export const tallyShape = z.object({ dealt: role, team, games: z.int(), wins: z.int() });

const optionsShape = z.object({
  language: z.enum(LANGUAGES),
  roleSeconds: z.number(),
  dayMinutes: z.number(),
  loneWolf: z.boolean(),
  shortCalls: z.boolean(),
  atOnce: z.boolean(),
  ambience: z.boolean(),
  sayClaims: z.boolean().default(DEFAULT_OPTIONS.sayClaims),
  voicePack: z.string().nullable(),
});

export const settingsShape = optionsShape
  .extend({
    roleSeconds: z.number().min(ROLE_SECONDS.min).max(ROLE_SECONDS.max),
    dayMinutes: z.number().min(DAY_MINUTES.min).max(DAY_MINUTES.max),
    sayClaims: z.boolean(),
    deck: z.string(),
    roleDms: z.boolean(),
    hostPauses: z.boolean(),
    pingRole: z.string().regex(/^\d+$/),
  })
  .partial();

// A game from before an option existed was played with its default.
const playedOptions = optionsShape.partial().transform((options) => ({ ...DEFAULT_OPTIONS, ...options }));
const deckSource = z.union([z.enum([...PRESET_IDS, 'default', 'custom']), z.templateLiteral([SAVED, z.string()])]);
const players = z.array(
  z.object({
    id: z.string(),
    name: z.string(),
    language: z.enum(LANGUAGES),
    computer: z.boolean(),
    wins: z.int(),
    seniority: z.int().optional(),
  }),
);

export const keptTableShape = z.object({
  gameId: z.string(),
  guildId: z.string(),
  eveningId: z.string(),
  channelId: z.string().nullable().default(null),
  savedAt: z.number(),
  hostId: z.string(),
  players,
  queue: players,
  removed: players.default([]),
  options: playedOptions,
  serverSettings: settingsShape.nullable(),
  deck: cardsShape,
  deckSource,
  realCards: z.object({ players: z.number(), nudge: z.boolean() }).optional(),
  voiceChannelId: z.string().nullable(),
});

export const finishedGameShape = z
  .object({
    id: z.string(),
    guildId: z.string(),
    eveningId: z.string(),
    finishedAt: z.bigint().transform(Number),
    verdict: z.enum(VERDICTS),
    dead: z.array(z.int()).nullable(),
    seats: z.array(
      z.object({ userId: z.string().nullable(), computer: z.boolean(), dealt: role, role, team, won: z.boolean() }),
    ),
    record: recordSchema,
    options: playedOptions,
    deckSource,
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
