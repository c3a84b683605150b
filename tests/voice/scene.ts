import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client, Events, Options } from 'discord.js';
import { pino } from 'pino';
import { afterAll, expect, vi } from 'vitest';
import { createRecogniser } from '../../src/cli/demo/recognise.js';
import { createVoiceGateway } from '../../src/discord/gateway/voice.js';
import type { NarratedGame } from '../../src/runner/ports/narrator.js';
import type { Language } from '../../src/i18n/language.js';
import { Sandbox, type Channel, type GuildOptions } from '../../src/sandbox/index.js';
import type { Line } from '../../src/i18n/spoken.js';
import type { VoiceStatus } from '../../src/table/voice/status.js';
import { createNarrator, type NarratorOptions, type VoiceNarrator } from '../../src/voice/narrator.js';
import { FRAME_MS } from '../../src/voice/playback/opus.js';
import { ManualClock } from '../support/clock.js';
import { playFrames, told } from './listening.js';

/** Longer than the pause between two lines. */
const QUIET_FRAMES = 30;

export const until = <T>(check: () => T) => vi.waitUntil(check, { timeout: 60_000, interval: 10 });

interface SceneOptions extends GuildOptions {
  userLimit?: number;
  stage?: boolean;
  narrator?: (options: NarratorOptions) => VoiceNarrator;
}

export type Scene = Awaited<ReturnType<ReturnType<typeof voiceScenes>>>;

/**
 * Each scene has a sandbox, a real client and a narrator of its own, and a server with Ana in a voice channel.
 * The voice's clock stands still until the scene moves it, so no wait runs out because the machine is busy.
 */
export function voiceScenes(languages: Language[] = ['en']) {
  const packsDir = mkdtempSync(join(tmpdir(), 'locutor-packs-'));
  const recogniser = createRecogniser({ packsDir, languages });
  const endings: (() => Promise<void>)[] = [];
  afterAll(async () => {
    await Promise.all([recogniser.close(), ...endings.map((end) => end())]);
    rmSync(packsDir, { recursive: true });
  });

  return async function scene({ narrator: newNarrator = createNarrator, ...options }: SceneOptions = {}) {
    const sandbox = await Sandbox.start({ identifyWindowMs: 0, daveTransitionMs: 60_000 });
    const guild = sandbox.addGuild(options);
    const { voice } = guild;
    const roomWith = (name: string, shape = {}) => {
      const room = guild.addVoiceChannel(shape);
      const user = guild.addUser({ name });
      user.joinVoice(room);
      return [room, user] as const;
    };
    const [room, ana] = roomWith('Ana', { userLimit: options.userLimit, stage: options.stage });

    const onlyOurs = { maxSize: 0, keepOverLimit: ({ id }: { id: string }) => id === sandbox.bot.id };
    const makeCache = Options.cacheWithLimits({ GuildMemberManager: onlyOurs, UserManager: onlyOurs });
    const client = new Client({ intents: 129, rest: { api: sandbox.apiUrl }, makeCache });
    const gateway = createVoiceGateway(client);
    const clock = new ManualClock();
    const logged: string[] = [];
    const log = pino({}, { write: (entry) => void logged.push(entry) });
    const narrator = newNarrator({ gateway, packsDir, log, clock });
    endings.push(async () => {
      await narrator.close();
      await client.destroy();
      await sandbox.stop();
    });
    await Promise.all([once(client, Events.ClientReady), client.login(sandbox.token)]);

    /** Waits until the bot has heard of all that was done so far. */
    async function caughtUp() {
      const marker = guild.addTextChannel();
      await until(() => client.channels.cache.has(marker.id));
    }

    const play = (ms: number) => playFrames(clock, ms);
    const sounds = (where: Channel = room) => recogniser.recognise(where.heard.map(({ opus }) => opus));

    /** Waits until the bot has left after a drop, and checks that it joins again after just that long. */
    async function rejoinsAfter(ms: number) {
      await hasLeft();
      clock.advance(ms - 1);
      expect(narrator.connections()).toBe(0);
      const joins = voice.joins.length;
      clock.advance(1);
      await until(() => voice.joins.length > joins);
    }

    async function hasLeft() {
      await until(() => narrator.connections() === 0 && !voice.botChannel);
      await caughtUp();
    }

    let games = 0;
    function newGame(gameOptions: Partial<NarratedGame['options']> = {}, guildId = guild.id) {
      const game: NarratedGame = {
        id: `game-${++games}`,
        guildId,
        options: { language: 'en', ambience: false, voicePack: null, ...gameOptions },
      };
      const reports: VoiceStatus[] = [];
      const states = () => reports.map((report) => (report.kind === 'text' ? report.reason : report.kind));
      const becomes = (state: string) =>
        until(() => states().at(-1) === state).catch(() => {
          throw new Error(`Never ${state}, after ${states().join(', ')}.\n${logged.join('')}`);
        });
      const ask = (where: Channel = room) => narrator.attend(game, where.id, (report) => reports.push(report));
      return {
        ...game,
        reports,
        states,
        becomes,
        ask,
        async attend(where: Channel = room, state = 'speaking') {
          await caughtUp();
          const before = reports.length;
          ask(where);
          await until(() => reports.length > before);
          await becomes(state);
        },
        /** Once the game has the voice, plays until it falls silent. Returns all that the room heard, pauses apart. */
        async heard(where: Channel = room) {
          await becomes('speaking');
          await playUntilQuiet(where);
          return told(await sounds(where)).filter((sound) => sound !== 'silence');
        },
        say: (...lines: Line[]) => narrator.say(game, lines),
        hush: () => narrator.hush(game),
        lengthMs: (line: Line) => narrator.lengthMs(game, line),
        release: () => narrator.release(game),
      };
    }

    async function playUntilQuiet(where: Channel = room) {
      for (let quiet = 0; quiet < QUIET_FRAMES; quiet++) {
        const before = where.heard.length;
        await play(FRAME_MS);
        if (where.heard.slice(before).some(({ silence }) => !silence)) quiet = 0;
      }
    }

    return {
      sandbox,
      guild,
      voice,
      room,
      ana,
      otherRoom: () => roomWith('Bob')[0],
      gateway,
      narrator,
      packsDir,
      clock,
      logged,
      game: newGame(),
      newGame,
      caughtUp,
      play,
      playUntilQuiet,
      sounds,
      hasLeft,
      rejoinsAfter,
    };
  };
}
