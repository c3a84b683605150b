import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Failure } from '../lib/failure.js';
import type { Proxying } from '../lib/http-agent.js';
import type { Shards } from '../lib/shards.js';
import { givenSettings } from './given-settings.js';
import { type LogLevel, settingsSchema, WHERE_TOKENS_COME_FROM } from './settings-schema.js';

export const EXIT_BAD_SETTINGS = 2;

const UNUSABLE_PROXY =
  'HTTPS_PROXY is ignored, and Discord is reached directly. Locutor can use only a proxy such as http://host:3128.';

export interface HttpAddress {
  readonly host: string;
  readonly port: number;
}

export interface Settings extends Proxying {
  readonly token: string;
  /** Ends in `/api`. */
  readonly apiUrl?: string;
  readonly databaseUrl: string;
  readonly logLevel: LogLevel;
  readonly http?: HttpAddress;
  /** Null when this process serves every server, with as many shards as Discord recommends. */
  readonly shards: Shards | null;
  /** This process's share of the bot's global rate limit. */
  readonly requestsPerSecond: number;
  readonly voicePacksDir: string;
  readonly ffmpegBin?: string;
  readonly privacyUrl?: string;
}

export type SettingsWithoutToken = Omit<Settings, 'token'>;

export interface SettingsSource {
  readonly env?: NodeJS.ProcessEnv;
  /** Where `.env` is looked for. */
  readonly directory?: string;
}

export interface Inspection {
  /** A bad setting has its default value here. */
  readonly settings: SettingsWithoutToken;
  readonly token?: string;
  /** Why there is no token. */
  readonly tokenProblem?: string;
  readonly problems: readonly { readonly setting?: string; readonly message: string }[];
  /** What was given and has no effect, which stops nothing. */
  readonly ignored: readonly string[];
  /** Nothing is wrong, but that no token was given anywhere. */
  readonly lacksOnlyToken: boolean;
}

/** As Notepad saves it. */
const hasMisnamedFile = (directory: string): boolean => existsSync(resolve(directory, '.env.txt'));

function missingToken(directory: string, hiddenByEnvironment: boolean): string {
  if (hiddenByEnvironment) return 'DISCORD_TOKEN is empty in the environment, which wins over .env. Unset it there.';
  const path = resolve(directory, '.env');
  return [
    `DISCORD_TOKEN is not set. To get a token, ${WHERE_TOKENS_COME_FROM}.`,
    `Then write DISCORD_TOKEN=your-token in ${path}, or set it in the environment.`,
    ...(hasMisnamedFile(directory) ? ['There is a .env.txt in that folder: rename it to .env.'] : []),
    'To see a game with no token, run "npm run demo" (or "locutor demo").',
  ].join('\n');
}

/** Returns the valid settings and the problems with the others. It never throws. */
export function inspectSettings({ env = process.env, directory = '.' }: SettingsSource = {}): Inspection {
  const { values: given, problems: unreadable, ignored, fileHasToken } = givenSettings(env, directory);
  const issues = settingsSchema.safeParse(Object.fromEntries(given)).error?.issues ?? [];
  const messages = new Map(issues.map(({ path, message }) => [String(path[0]), message]));
  const values = settingsSchema.parse(Object.fromEntries([...given].filter(([name]) => !messages.has(name))));

  const { SHARD_IDS: ids, SHARD_COUNT: count, HTTP_PORT: port } = values;
  if (given.get('SHARD_IDS') && !given.get('SHARD_COUNT')) {
    messages.set('SHARD_COUNT', 'must be set beside SHARD_IDS, to the number of shards of all processes together.');
  } else if (count !== undefined && ids?.some((id) => id >= count)) {
    messages.set('SHARD_IDS', `must lie from 0 to ${count - 1}, since SHARD_COUNT is ${count}.`);
  }

  const problems = [...messages].map(([setting, message]) => ({ setting, message: `${setting} ${message}` }));
  const tokenProblem = given.get('DISCORD_TOKEN')
    ? problems.find(({ setting }) => setting === 'DISCORD_TOKEN')?.message
    : missingToken(directory, fileHasToken);
  return {
    token: values.DISCORD_TOKEN,
    tokenProblem,
    ignored: [...ignored, ...(given.has('HTTPS_PROXY') && !values.HTTPS_PROXY ? [UNUSABLE_PROXY] : [])],
    lacksOnlyToken:
      env.DISCORD_TOKEN === undefined &&
      !fileHasToken &&
      !hasMisnamedFile(directory) &&
      unreadable.length + problems.length === 0,
    problems: [
      ...unreadable.map((message) => ({ message })),
      ...problems.filter(({ setting }) => setting !== 'DISCORD_TOKEN'),
    ],
    settings: {
      apiUrl: values.DISCORD_API_URL,
      proxyUrl: values.HTTPS_PROXY,
      noProxy: values.NO_PROXY,
      databaseUrl: values.DATABASE_URL,
      logLevel: values.LOG_LEVEL,
      http: port === undefined ? undefined : { host: values.HTTP_HOST, port },
      shards: count === undefined ? null : { ids: ids ?? Array.from({ length: count }, (_, id) => id), count },
      requestsPerSecond: values.DISCORD_REQUESTS_PER_SECOND,
      voicePacksDir: values.VOICE_PACKS_DIR,
      ffmpegBin: values.FFMPEG_BIN,
      privacyUrl: values.PRIVACY_URL,
    },
  };
}

function badSettings({ problems }: Inspection, tokenProblem?: string): Failure {
  const messages = [...(tokenProblem ? [tokenProblem] : []), ...problems.map(({ message }) => message)];
  const list = messages.map((message) => `- ${message.replaceAll('\n', '\n  ')}`);
  return new Failure(['Check the settings:', ...list].join('\n'), EXIT_BAD_SETTINGS);
}

/** Throws a Failure that lists every problem. */
export function settingsFrom(inspection: Inspection): Settings {
  const { settings, token, tokenProblem, problems } = inspection;
  if (token === undefined || problems.length > 0) throw badSettings(inspection, tokenProblem);
  return { ...settings, token };
}

export const readSettings = (source?: SettingsSource): Settings => settingsFrom(inspectSettings(source));

/** For the commands that never reach Discord. */
export function readSettingsWithoutToken(source?: SettingsSource): SettingsWithoutToken {
  const inspection = inspectSettings(source);
  if (inspection.problems.length > 0) throw badSettings(inspection);
  return inspection.settings;
}
