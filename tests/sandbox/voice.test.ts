import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { VoiceConnectionDisconnectReason } from '@discordjs/voice';
import { expect, test } from 'vitest';
import { FRAMES, speech, until, voiceScene } from './voice-scene.js';

/** The voice events that the bot gets from now on, in order. */
function voiceEvents(client: any) {
  const events: { name: string; at: number; endpoint?: string | null }[] = [];
  client.on('raw', ({ t, d }: any) => {
    if (t?.startsWith('VOICE_')) events.push({ name: t.split('_')[1], at: Date.now(), endpoint: d.endpoint });
  });
  return events;
}

test('counted audio is timed and not kept', async () => {
  const { sandbox, room, join } = await voiceScene({ audio: 'count' });
  await join().play();
  expect(room.heard).toEqual([]);
  expect(sandbox.counters.audioGaps.count).toBeGreaterThanOrEqual(3);
});

test.for(['full', 'forbidden'])('a %s channel gives no answer', async (kind) => {
  const { sandbox, guild, room, join } = await voiceScene({}, { userLimit: kind === 'full' ? 1 : 0 });
  if (kind === 'forbidden') room.deny(sandbox.bot, 'Connect');
  join();
  await guild.waitFor(() => guild.voice.joins.length === 1);
  expect(guild.voice.botChannel).toBeUndefined();
});

test('on a stage the bot is unheard until it lifts its suppression, which needs Mute Members', async () => {
  const { guild, room, botGuild, join } = await voiceScene({}, { stage: true });
  const { keys, play } = join();
  await keys();
  await play();
  expect(speech(room)).toEqual([]);
  await expect(botGuild.members.me!.voice.setSuppressed(false)).rejects.toMatchObject({ code: 50013 });
  guild.grant(guild.botRole, 'MuteMembers');
  await botGuild.members.me!.voice.setSuppressed(false);
  await play();
  expect(speech(room)).toEqual(FRAMES);
});

test('a moved bot is heard in its new channel, and a crashed connection resumes', async () => {
  const { guild, bob, join } = await voiceScene();
  const other = guild.addVoiceChannel();
  bob.joinVoice(other);
  const { connection, keys, play } = join();
  await keys();
  guild.voice.moveBot(other);
  await once(connection, 'ready');
  await keys();
  guild.voice.close(4015);
  await once(connection, 'ready');
  await play(other);
  expect([speech(other), guild.voice.joins.length]).toEqual([FRAMES, 1]);
});

test('a kick disconnects with 4014', async () => {
  const { guild, join } = await voiceScene();
  const { connection, keys } = join();
  await keys();
  guild.voice.kickBot();
  await once(connection, 'disconnected');
  expect(connection.state).toMatchObject({ closeCode: 4014 });
});

test('a deleted channel ends the call, and the rejoin gets nothing', async () => {
  const { guild, room, join } = await voiceScene();
  await join().keys();
  room.delete();
  await guild.waitFor(() => guild.voice.joins.length === 2);
  expect(guild.voice.states.size).toBe(0);
});

test("a constant close code shows the library's rejoin storm", async () => {
  const { guild, join } = await voiceScene();
  const { keys } = join();
  await keys();
  guild.voice.close(4021, { always: true });
  await guild.waitFor(() => guild.voice.joins.length > 4);
  guild.voice.refuseWith = undefined;
  expect(await guild.waitFor(() => guild.voice.ready)).toBe(true);
});

test('a bot without DAVE is turned away', async () => {
  const { guild, join } = await voiceScene();
  join({ daveEncryption: false });
  await guild.waitFor(() => guild.voice.joins.length > 2);
  expect(guild.voice.link?.mode).toBeUndefined();
});

test('the voice server can be named before the voice state, which leaves the library signalling', async () => {
  const { sandbox, guild, client, join } = await voiceScene();
  sandbox.faults.add({ kind: 'voiceServerFirst', guild, times: 1 });
  const events = voiceEvents(client);
  const { connection, keys } = join();
  await until(() => events.length === 2);
  expect(connection.state.status).toBe('signalling');
  connection.rejoin();
  await keys();
  expect(events.map(({ name }) => name)).toEqual(['SERVER', 'STATE', 'STATE', 'SERVER']);
});

test('a move can name the server first too, and a fault of another guild changes nothing', async () => {
  const { sandbox, guild, client, join } = await voiceScene();
  sandbox.faults.add({ kind: 'voiceServerFirst', guild: sandbox.addGuild() });
  const events = voiceEvents(client);
  await join().keys();
  sandbox.faults.add({ kind: 'voiceServerFirst', guild });
  guild.voice.moveBot(guild.addVoiceChannel());
  await until(() => events.length === 4);
  expect(events.map(({ name }) => name)).toEqual(['STATE', 'SERVER', 'SERVER', 'STATE']);
});

test('a slow move looks like a kick until the new server comes', async () => {
  const { sandbox, guild, bob, client, join } = await voiceScene();
  const other = guild.addVoiceChannel();
  bob.joinVoice(other);
  const { connection, keys, play } = join();
  await keys();
  const events = voiceEvents(client);
  sandbox.faults.add({ kind: 'slowVoiceMove', ms: 300 });
  const movedAt = Date.now();
  guild.voice.moveBot(other);
  await once(connection, 'disconnected');
  await keys();
  expect(events.at(-1)!.at - movedAt).toBeGreaterThanOrEqual(295);
  await play(other);
  expect(speech(other)).toEqual(FRAMES);
});

test.for([4014, 4022])('a server that goes away with %i leaves a null endpoint, even for a rejoin', async (code) => {
  const { guild, room, client, join } = await voiceScene();
  const { connection, keys, play } = join();
  await keys();
  const events = voiceEvents(client);
  guild.voice.removeServer(code);
  await until(() => connection.state.status === 'disconnected' && !guild.voice.link);
  connection.rejoin();
  await until(() => (connection.state as any).reason === VoiceConnectionDisconnectReason.EndpointRemoved);
  expect(new Set(events.filter(({ name }) => name === 'SERVER').map(({ endpoint }) => endpoint))).toEqual(
    new Set([null]),
  );
  expect(guild.voice.botChannel).toBe(room);
  guild.voice.restoreServer();
  await keys();
  await play();
  expect(speech(room)).toEqual(FRAMES);
});

test('the server can change by itself as the bot starts to speak', async () => {
  const { sandbox, guild, room, join } = await voiceScene();
  const { connection, keys, play } = join();
  await keys();
  const before = guild.voice.link;
  sandbox.faults.add({ kind: 'changeVoiceServer', ms: 100, times: 1 });
  connection.setSpeaking(true);
  await guild.waitFor(() => guild.voice.link !== before);
  await keys();
  await play();
  expect(speech(room)).toEqual(FRAMES);
});

test('with UDP dropped, a connection never gets past discovery', async () => {
  const { sandbox, guild, join } = await voiceScene();
  sandbox.faults.add({ kind: 'dropUdp' });
  const { connection } = join();
  await until(() => sandbox.counters.faults.dropUdp);
  expect([connection.state.status, guild.voice.link?.mode]).toEqual(['connecting', undefined]);
});

test('the packets after a dropped one are heard', async () => {
  const { sandbox, room, join } = await voiceScene();
  const { connection, keys } = join();
  await keys();
  sandbox.faults.add({ kind: 'dropUdp', times: 2 });
  for (const frame of FRAMES) connection.playOpusPacket(frame);
  await until(() => speech(room).length === 3);
  expect(speech(room)).toEqual(FRAMES.slice(2));
});

test('audio is lost until the bot says Speaking, unless it only just overtook it', async () => {
  const { guild, room, join } = await voiceScene();
  const { connection, keys } = join();
  await keys();
  const { udp, connectionData } = (connection.state as any).networking.state;
  const sendUnannounced = (frame: Buffer) => {
    udp.send(connection.prepareAudioPacket(frame));
    connectionData.sequence = (connectionData.sequence + 1) % 2 ** 16;
    connectionData.timestamp = (connectionData.timestamp + 960) % 2 ** 32;
  };
  sendUnannounced(FRAMES[0]);
  await guild.waitFor(() => room.audio.notSpeaking === 1);
  sendUnannounced(FRAMES[1]);
  await until(() => room.audio.packets === 2);
  connection.setSpeaking(true);
  await guild.waitFor(() => room.heard.length > 0);
  expect(speech(room)).toEqual([FRAMES[1]]);
});

test.for(['sequence', 'timestamp'])('a packet whose RTP %s stands still is lost', async (field) => {
  const { room, join } = await voiceScene();
  const { connection, keys } = join();
  await keys();
  const { connectionData } = (connection.state as any).networking.state;
  const before = connectionData[field];
  connection.playOpusPacket(FRAMES[0]);
  connectionData[field] = before;
  connection.playOpusPacket(FRAMES[1]);
  connection.playOpusPacket(FRAMES[2]);
  await until(() => speech(room).length === 2);
  expect([speech(room), room.audio.badRtp]).toEqual([[FRAMES[0], FRAMES[2]], 1]);
});

test('the library lets RTP time stand still over a pause, which is counted', async () => {
  const { guild, room, join } = await voiceScene();
  const { connection, keys, play } = join();
  await keys();
  await play();
  expect(room.audio.rtpStalls).toBe(0);
  guild.voice.overrides = { rtpStallMs: 100 };
  await sleep(150);
  connection.playOpusPacket(FRAMES[0]);
  await until(() => speech(room).length > FRAMES.length);
  expect(room.audio.rtpStalls).toBe(1);
});
