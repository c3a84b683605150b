import type { Language } from '../../src/i18n/language.js';
import type { FinishedGame, KeptTable, Tally } from '../../src/runner/ports/store.js';
import type { Guild } from '../../src/sandbox/index.js';
import type { Provider } from '../../src/store/location.js';
import type { Discord } from '../support/discord.js';
import { Party } from '../support/party.js';
import type { readServer } from './database.js';
import { fixture, withIds, withTimesMoved } from './fixture.js';
import type { Step } from './playback.js';

interface Place {
  name: string;
  guildId: string;
  channelId: string;
  roomId: string;
  language: Language;
  inVoice: boolean;
  people: { id: string; name: string }[];
}

export interface Score {
  name: string;
  wins: number;
}

export interface ReleasedGame extends Place {
  gameId: string;
  steps: Step[];
  endedAt: number;
  /** Null with real cards. */
  finished: Omit<FinishedGame, 'finishedAt'> | null;
  /** What it left for the evening's next table. */
  next: Omit<KeptTable, 'savedAt'>;
  /** Each person's, with this game counted. */
  totals: Tally[];
}

interface ReleasedKeptTable extends Place {
  read: KeptTable;
  /** The id of the button that brings it back. */
  button: string;
  pressedBy: number;
  broughtBack: { players: Score[]; queue: Score[] };
}

/** What the release read from its database, and what it did once it was started again on it. */
export interface Evening {
  stoppedAt: number;
  servers: { guildId: string; userIds: string[]; read: Awaited<ReturnType<typeof readServer>> }[];
  kept: ReleasedKeptTable[];
  games: ReleasedGame[];
}

/**
 * Release 1.1.0's database, dumped when its bot was stopped with a table in every phase, in three servers. The name of
 * the lease's holder is all that was changed. Its times are moved so that the bot stopped just now.
 */
export function busyEvening(provider: Provider, edit = (text: string) => text) {
  const [sql, json] = [fixture('1.1.0', `${provider}.sql`), fixture('1.1.0', `${provider}.json`)];
  const sinceMs = Date.now() - JSON.parse(json).stoppedAt;
  const today = (text: string) => edit(withTimesMoved(text, sinceMs));
  return { sql: today(sql), ...(JSON.parse(today(json)) as Evening) };
}

/** The same evening, with its servers, channels and people in today's sandbox. Parties go by their table's name. */
export function busyEveningOn(discord: Discord, provider: Provider) {
  const { games, kept } = busyEvening(provider);
  const guilds = new Map<string, Guild>();
  const parties = new Map<string, Party>();
  const from: string[] = [];
  const to: string[] = [];
  for (const { name, guildId, channelId, roomId, language, inVoice, people } of [...games, ...kept]) {
    const names = people.map((person) => person.name);
    const party = new Party(discord, names.length, { language, names, voice: inVoice, guild: guilds.get(guildId) });
    party.channel.deny(discord.sandbox.bot, 'AttachFiles');
    guilds.set(guildId, party.guild);
    parties.set(name, party);
    from.push(guildId, channelId, roomId, ...people.map(({ id }) => id));
    to.push(party.guild.id, party.channel.id, party.room.id, ...party.users.map(({ id }) => id));
  }
  return { parties, ...busyEvening(provider, (text) => withIds(text, from, to)) };
}
