import { z } from 'zod';
import { DEFAULT_DATABASE_URL } from '../store/location.js';

// Each message follows its setting's name. None repeats the value, which may be a secret pasted on the wrong line.

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

const MAX_SHARDS = 65_536;

export const WHERE_TOKENS_COME_FROM =
  'open https://discord.com/developers/applications, choose or create your application, and press Reset Token on its Bot page';

export function unquoted(value: string): string {
  return value
    .trim()
    .replace(/^["'`“‘](.*)["'`”’]$/s, '$1')
    .trim();
}

function wholeNumber(min: number, max: number, example: string): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}, such as ${example}.`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number(error).min(min, error).max(max, error));
}

function webAddress(error: string): z.ZodURL {
  return z.url({ protocol: /^https?$/, error, abort: true });
}

const token = z
  .string()
  .transform((value) => unquoted(value.replace(/^Bot\s+/i, '')))
  .pipe(
    z
      .string()
      .regex(/^[!-~]+$/, {
        error: `holds a space or a character that no token has. Copy it again: ${WHERE_TOKENS_COME_FROM}.`,
        abort: true,
      })
      .refine(
        (value) => !/^(\d{17,20}|[\da-f]{64})$/.test(value),
        `holds the application's id or public key. For the token, ${WHERE_TOKENS_COME_FROM}.`,
      ),
  );

const API_URL_PROBLEM =
  'must be an http or https address that ends in /api, such as http://127.0.0.1:8080/api. Leave it out to reach Discord itself.';

const apiUrl = webAddress(API_URL_PROBLEM)
  .transform((value) => value.replace(/(\/v10)?\/*$/, ''))
  .refine((value) => new URL(value).pathname.endsWith('/api') && value.endsWith('/api'), API_URL_PROBLEM);

const databaseUrl = z
  .string()
  .regex(/^(file:.|postgres(ql)?:\/\/)/, {
    error: `must look like ${DEFAULT_DATABASE_URL} (SQLite) or postgresql://user:password@host:5432/database.`,
    abort: true,
  })
  .refine(
    // PostgreSQL's addresses may leave out the host, to use a Unix socket.
    (value) => value.startsWith('file:') || (URL.canParse(value.replace('@/', '@localhost/')) && !value.includes('#')),
    'is not a whole PostgreSQL address. Check the port, and in the password write # as %23, / as %2F and ? as %3F.',
  );

const SHARD_IDS_PROBLEM = 'must list shard numbers or ranges, from 0, such as 0,1 or 4-7.';

const shardIds = z
  .string()
  .regex(/^\d{1,5}(\s*-\s*\d{1,5})?(\s*,\s*\d{1,5}(\s*-\s*\d{1,5})?)*$/, SHARD_IDS_PROBLEM)
  .transform((value) =>
    value.split(',').map((range) => {
      const [first = 0, last = first] = range.split('-').map(Number);
      return Array.from({ length: last - first + 1 }, (_, step) => first + step);
    }),
  )
  .pipe(z.array(z.array(z.number()).min(1, SHARD_IDS_PROBLEM)))
  .transform((ranges) => [...new Set(ranges.flat())].sort((a, b) => a - b));

export const settingsSchema = z.object({
  DISCORD_TOKEN: token.optional(),
  DISCORD_API_URL: apiUrl.optional(),
  // Other programs read it too, so a kind of proxy that we cannot use is left to them, and does not stop the bot.
  HTTPS_PROXY: z
    .url({ protocol: /^https?$/ })
    .optional()
    .catch(undefined),
  NO_PROXY: z.string().optional(),
  DATABASE_URL: databaseUrl.default(DEFAULT_DATABASE_URL),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}.`))
    .default('info'),
  HTTP_PORT: wholeNumber(1, 65_535, '8080').optional(),
  HTTP_HOST: z
    .union(
      [z.ipv4(), z.ipv6(), z.hostname()],
      'must be an address of this machine with no port, such as 127.0.0.1, or 0.0.0.0 for all of them.',
    )
    .default('127.0.0.1'),
  SHARD_IDS: shardIds.optional(),
  SHARD_COUNT: wholeNumber(1, MAX_SHARDS, '4').optional(),
  DISCORD_REQUESTS_PER_SECOND: wholeNumber(1, 10_000, '50').default(50),
  VOICE_PACKS_DIR: z.string().default('./data/voices'),
  FFMPEG_BIN: z.string().optional(),
  PRIVACY_URL: webAddress('must be the address of a web page, such as https://example.com/privacy.')
    .max(512, 'must be at most 512 characters long, which is all that a link on Discord takes.')
    .optional(),
});

export const SETTING_NAMES = settingsSchema.keyof().options;
