import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, Events, Options } from 'discord.js';
import { pino } from 'pino';
import { afterAll, beforeAll, vi } from 'vitest';
import { createVoiceGateway } from '../../src/discord/voice-gateway.js';
import type { NarratedGame } from '../../src/host/narrator.js';
import type { VoiceGateway } from '../../src/host/voice-gateway.js';
import { Sandbox, type Channel, type Guild, type GuildOptions } from '../../src/sandbox/index.js';
import type { Line } from '../../src/table/lines.js';
import type { Narration } from '../../src/table/narration.js';
import { createNarrator, type NarratorOptions, type VoiceNarrator } from '../../src/voice/narrator.js';
import { createRecogniser } from '../../src/demo/recognise.js';
import { told } from './listening.js';

/** Joins and held lines get long, so that a busy machine fails no scene. The rest is short, so that none waits. */
export const WAITS = {
  joinMs: 40_000,
  moveMs: 1500,
  backoffMs: [200, 400, 1500],
  holdMs: 40_000,
  idleMs: 2000,
  emptyMs: 1000,
};

export const until = <T>(check: () => T) => vi.waitUntil(check, { timeout: 45_000, interval: 25 });

/** One sandbox, one real client and one narrator for a file's scenes, each of which has a server to itself. */
export function voiceWorld() {
  const packsDir = mkdtempSync(join(tmpdir(), 'locutor-packs-'));
  const recogniser = createRecogniser({ packsDir });
  const narrators: VoiceNarrator[] = [];
  let sandbox: Sandbox;
  let client: Client;
  let gateway: VoiceGateway;
  let games = 0;

  async function newNarrator(options: Partial<NarratorOptions> = {}) {
    const log = pino({ level: 'silent' });
    narrators.push(await createNarrator({ gateway, packsDir, log, ...options, waits: { ...WAITS, ...options.waits } }));
    return narrators.at(-1)!;
  }

  beforeAll(async () => {
    sandbox = await Sandbox.start();
    const onlyOurs = { maxSize: 0, keepOverLimit: ({ id }: { id: string }) => id === sandbox.bot.id };
    const makeCache = Options.cacheWithLimits({ GuildMemberManager: onlyOurs, UserManager: onlyOurs });
    client = new Client({ intents: 129, rest: { api: sandbox.apiUrl }, makeCache });
    gateway = createVoiceGateway(client);
    await Promise.all([once(client, Events.ClientReady), client.login(sandbox.token)]);
    await newNarrator();
  });

  afterAll(async () => {
    await Promise.all([recogniser, ...narrators].map((part) => part.close()));
    await client.destroy();
    await sandbox.stop();
    rmSync(packsDir, { recursive: true });
  });

  /** Waits until the bot has heard of all that was done in the server so far. */
  async function caughtUp(guild: Guild) {
    const marker = guild.addTextChannel();
    await until(() => client.channels.cache.has(marker.id));
  }

  const sounds = (room: Channel) => recogniser.recognise(room.heard.map(({ opus }) => opus));

  /** What the room has heard, pauses apart, once the bot falls silent after `last`. */
  async function heardUpTo(room: Channel, last: string) {
    let examined = 0;
    let spoken: string[] = [];
    const hasHeard = async () => {
      if (room.heard.length === examined || !room.heard.at(-1)!.silence) return false;
      examined = room.heard.length;
      spoken = told(await sounds(room)).filter((sound) => sound !== 'silence');
      return spoken.at(-1) === last;
    };
    await until(hasHeard).catch(() => {
      throw new Error(`No ${last} after [${spoken.join(', ')}]. Packets: ${JSON.stringify(room.audio)}`);
    });
    return spoken;
  }

  function gameIn(guild: Guild, options: Partial<NarratedGame['options']> = {}, narrator = narrators[0]) {
    const game: NarratedGame = {
      id: `game-${++games}`,
      guildId: guild.id,
      options: { language: 'en', ambience: false, voicePack: null, ...options },
    };
    const reports: Narration[] = [];
    const states = () => reports.map((report) => (report.kind === 'text' ? report.reason : report.kind));
    const becomes = (state: string) => until(() => states().at(-1) === state);
    return {
      ...game,
      reports,
      states,
      becomes,
      async attend(room: Channel, state = 'speaking') {
        await caughtUp(guild);
        const before = reports.length;
        narrator.attend(game, room.id, (report) => reports.push(report));
        await until(() => reports.length > before && states().at(-1) === state);
      },
      say: (...lines: Line[]) => narrator.say(game, lines),
      lengthMs: (line: Line) => narrator.lengthMs(game, line),
      release: () => narrator.release(game),
    };
  }

  /** A server with Ana in a voice channel, and a game that has yet to ask for the voice. */
  function server(options: GuildOptions & { userLimit?: number; stage?: boolean } = {}) {
    const guild = sandbox.addGuild(options);
    const roomWith = (name: string, shape = {}) => {
      const room = guild.addVoiceChannel(shape);
      const user = guild.addUser({ name });
      user.joinVoice(room);
      return [room, user] as const;
    };
    const [room, ana] = roomWith('Ana', { userLimit: options.userLimit, stage: options.stage });
    const otherRoom = () => roomWith('Bob')[0];
    return { sandbox, guild, voice: guild.voice, room, ana, otherRoom, game: gameIn(guild) };
  }

  return { packsDir, server, gameIn, newNarrator, caughtUp, sounds, heardUpTo };
}
