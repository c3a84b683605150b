import { once } from 'node:events';
import { Client, Events, GatewayOpcodes } from 'discord.js';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { GatewayHealth } from '../../src/discord/gateway/health.js';
import { createVoiceGateway } from '../../src/discord/gateway/voice.js';
import { Sandbox } from '../../src/sandbox/index.js';
import { until } from '../sandbox/voice-scene.js';
import { ManualClock } from '../support/clock.js';

const ignore = () => undefined;

test('more joins than a shard may send wait their turn, and clicks still reach the games', async () => {
  const sandbox = await Sandbox.start({ identifyWindowMs: 0 });
  const guilds = Array.from({ length: 70 }, () => sandbox.addGuild());
  const rooms = guilds.map((guild) => guild.addVoiceChannel());
  const client = new Client({ intents: 129, rest: { api: sandbox.apiUrl } });
  const clock = new ManualClock();
  const gateway = createVoiceGateway(client, clock);
  const health = new GatewayHealth(client, pino({ enabled: false }));
  onTestFinished(async () => {
    await client.destroy();
    await sandbox.stop();
  });
  await Promise.all([once(client, Events.ClientReady), client.login(sandbox.token)]);
  const joined = () => guilds.filter((guild) => guild.voice.botChannel).length;

  for (const [index, { id }] of guilds.entries()) {
    gateway.leave(id);
    gateway.adapter(id)!({ onVoiceServerUpdate: ignore, onVoiceStateUpdate: ignore, destroy: ignore }).sendPayload({
      op: GatewayOpcodes.VoiceStateUpdate,
      d: { guild_id: id, channel_id: rooms[index]!.id, self_deaf: true, self_mute: false },
    });
  }
  let answered = false;
  client.once(Events.GuildMembersChunk, () => (answered = true));
  await health.check(guilds[0]!.id);
  await until(() => answered);
  expect(joined()).toBe(40);

  // Each server's leave was replaced by its join. One that gives up meanwhile stays out.
  gateway.leave(guilds[40]!.id);
  clock.advance(60_000);
  await until(() => guilds.at(-1)!.voice.botChannel);
  expect(joined()).toBe(69);
  expect(guilds[40]!.voice.joins).toHaveLength(0);
  expect(sandbox.counters.gateway.rateLimited).toBe(0);
});
