// A voice bot of the bare libraries, with no game: it joins every voice channel and plays one night over and over.
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  AudioPlayerStatus,
  createAudioPlayer,
  createAudioResource,
  entersState,
  joinVoiceChannel,
  StreamType,
  VoiceConnectionStatus,
  type AudioResource,
} from '@discordjs/voice';
import { Client, Events, GatewayIntentBits, type Guild } from 'discord.js';
import { at } from '../../src/rules/places.js';
import { readClip } from '../../src/voice/playback/ogg.js';
import type { Orders } from './baseline.js';

const JOIN_EVERY_MS = 75;
const JOIN_DEADLINE_MS = 60_000;

const [{ way, apiUrl, token, nights }] = (await once(process, 'message')) as [Orders];
process.on('disconnect', () => process.exit());

const clips = new Map(nights.flat().map((file) => [file, readClip(file)]));

function resourceOf(file: string): AudioResource {
  if (way === 'usual') return createAudioResource(file);
  return createAudioResource(Readable.from(clips.get(file) ?? []), { inputType: StreamType.Opus });
}

async function narrate(guild: Guild, index: number): Promise<void> {
  await sleep(index * JOIN_EVERY_MS);
  const channelId = guild.channels.cache.find((channel) => channel.isVoiceBased())?.id ?? '';
  const connection = joinVoiceChannel({ guildId: guild.id, channelId, adapterCreator: guild.voiceAdapterCreator });
  await entersState(connection, VoiceConnectionStatus.Ready, JOIN_DEADLINE_MS);
  const night = at(nights, index % nights.length);
  const player = createAudioPlayer();
  connection.subscribe(player);
  // Each starts at another clip, so that a short window holds all of the night.
  let place = Math.floor(index / nights.length);
  const playNext = (): void => player.play(resourceOf(at(night, place++ % night.length)));
  player.on(AudioPlayerStatus.Idle, playNext);
  playNext();
}

const client = new Client({
  shards: 'auto',
  intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildVoiceStates],
  rest: { api: apiUrl },
});
await Promise.all([once(client, Events.ClientReady), client.login(token)]);
await Promise.all([...client.guilds.cache.values()].map(narrate));
process.send?.('playing');
