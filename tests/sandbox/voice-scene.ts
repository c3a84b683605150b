import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { createAudioPlayer, createAudioResource, joinVoiceChannel, StreamType } from '@discordjs/voice';
import { onTestFinished, vi } from 'vitest';
import type { Channel, SandboxOptions } from '../../src/sandbox/index.js';
import { scene } from './scene.js';

export const FRAMES = Array.from({ length: 5 }, () => randomBytes(80));
export const speech = (room: Channel) => room.heard.filter(({ silence }) => !silence).map(({ opus }) => opus);
export const until = <T>(check: () => T) => vi.waitUntil(check, { interval: 5, timeout: 10_000 });

export async function voiceScene(options: SandboxOptions = {}, shape = {}) {
  const base = await scene(options);
  const { guild, client, ana } = base;
  const room = guild.addVoiceChannel(shape);
  ana.joinVoice(room);
  await base.next('voiceStateUpdate');
  const botGuild = client.guilds.cache.get(guild.id)!;
  function join(extra = {}) {
    const target = { guildId: guild.id, channelId: room.id, adapterCreator: botGuild.voiceAdapterCreator };
    const connection = joinVoiceChannel({ ...target, ...extra });
    onTestFinished(() => connection.destroy());
    const player = createAudioPlayer();
    connection.subscribe(player);
    const play = async (where = room) => {
      const expected = where.audio.packets + FRAMES.length + 4;
      player.play(createAudioResource(Readable.from(FRAMES), { inputType: StreamType.Opus }));
      await once(player, 'idle');
      await until(() => where.audio.packets >= expected);
    };
    /** Waits until the bot and the people have the same keys. */
    const keys = () =>
      until(() => {
        const code = guild.voice.link?.group?.privacyCode;
        return guild.voice.ready && code === connection.voicePrivacyCode && code;
      });
    return { connection, play, keys };
  }
  return { ...base, room, botGuild, join };
}
