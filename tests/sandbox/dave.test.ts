import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { AES, XCHACHA } from '../../src/sandbox/index.js';
import { FRAMES, speech, until, voiceScene } from './voice-scene.js';

const times = (count: number) => Array.from({ length: count }, () => FRAMES).flat();

test.for([AES, XCHACHA] as const)('a listener decrypts every frame under DAVE and %s', async (mode) => {
  const { guild, room, join } = await voiceScene({ transportModes: [mode] });
  const { keys, play } = join();
  expect(await keys()).toBe(guild.voice.link?.group?.privacyCode);
  await play();
  expect(speech(room)).toEqual(FRAMES);
  expect(guild.voice.link?.mode).toBe(mode);
});

test('frames sent before the group exists are lost', async () => {
  const { ana, room, join } = await voiceScene();
  ana.leaveVoice();
  const { keys, play } = join();
  await play();
  expect([speech(room), room.audio.noKeys]).toEqual([[], 5]);
  ana.joinVoice(room);
  await keys();
  await play();
  expect(speech(room)).toEqual(FRAMES);
});

test('late keys come no sooner than asked', async () => {
  const { guild, join } = await voiceScene({ daveDelayMs: 200 });
  await join().keys();
  expect(Date.now() - guild.voice.joins[0]!).toBeGreaterThanOrEqual(195);
});

test('two people have a group already, and the bot is welcomed into its next epoch', async () => {
  const { guild, room, bob, join } = await voiceScene();
  bob.joinVoice(room);
  const { connection, keys, play } = join({ debug: true });
  const log: string[] = [];
  connection.on('debug', (line) => log.push(line));
  await keys();
  await play();
  expect(log).toContain('[NW] [DAVE] MLS welcome processed (transition id: 1)');
  expect([guild.voice.link?.group?.epoch, speech(room)]).toEqual([2, FRAMES]);
});

describe.for(['a person', 'the bot'])('when %s commits first', (committer) => {
  async function joined() {
    const scene = await voiceScene();
    if (committer === 'the bot') scene.sandbox.faults.add({ kind: 'botCommitsFirst' });
    const bot = scene.join({ debug: true });
    const log: string[] = [];
    bot.connection.on('debug', (line) => log.push(line));
    await bot.keys();
    return { ...scene, ...bot, log, group: scene.guild.voice.link!.group! };
  }

  test('each join and leave makes a new epoch, in which the bot is heard', async () => {
    const { room, ana, bob, group, keys, play, log } = await joined();
    expect(log.some((line) => line.includes('MLS welcome processed'))).toBe(committer === 'a person');
    const epochs = [group.epoch];
    for (const change of [() => bob.joinVoice(room), () => ana.leaveVoice()]) {
      change();
      await keys();
      await play();
      epochs.push(group.epoch);
    }
    expect([epochs, speech(room)]).toEqual([[1, 2, 3], times(2)]);
  });

  test('a crowd that comes and goes in the middle of a line costs no frame', async () => {
    const { guild, room, ana, keys, play } = await joined();
    const crowd = ['Cy', 'Di', 'Ed', 'Flo'].map((name) => guild.addUser({ name }));
    const playing = play();
    await guild.waitFor(() => room.heard.length > 0);
    for (const user of crowd) user.joinVoice(room);
    for (const user of [ana, crowd[1]]) user.leaveVoice();
    await playing;
    await keys();
    await play();
    expect(speech(room)).toEqual(times(2));
  });

  test('the group is reset when the last person leaves, and formed again for the next', async () => {
    const { guild, room, ana, bob, connection, keys, play } = await joined();
    ana.leaveVoice();
    await until(() => !connection.voicePrivacyCode);
    expect(guild.voice.ready).toBe(false);
    bob.joinVoice(room);
    await keys();
    await play();
    expect(speech(room)).toEqual(FRAMES);
  });
});

test('a downgrade lets plain frames through, and a reset brings new keys', async () => {
  const { guild, room, join } = await voiceScene();
  const { connection, keys, play } = join();
  const before = await keys();
  guild.voice.downgradeDave();
  await until(() => guild.voice.ready && !connection.voicePrivacyCode);
  await play();
  guild.voice.resetDave();
  expect(await keys()).not.toBe(before);
  await play();
  expect(speech(room)).toEqual(times(2));
});

test('a bot that reports an invalid commit is welcomed again', async () => {
  const { room, bob, join } = await voiceScene();
  bob.joinVoice(room);
  const { connection, keys, play } = join();
  const before = await keys();
  (connection.state as any).networking.state.dave.recoverFromInvalidTransition(1);
  expect(await keys()).not.toBe(before);
  await play();
  expect(speech(room)).toEqual(FRAMES);
});

test('a resume replays the commit that the bot missed', async () => {
  const { guild, room, bob, join } = await voiceScene();
  const { keys, play } = join();
  await keys();
  guild.voice.close(4015);
  bob.joinVoice(room);
  await keys();
  await play();
  expect([guild.voice.link?.group?.epoch, speech(room), guild.voice.joins.length]).toEqual([2, FRAMES, 1]);
});

test('the library drops a commit that is replayed before Resumed, and is heard no more', async () => {
  const { sandbox, guild, room, bob, join } = await voiceScene({ daveTransitionMs: 10 });
  sandbox.faults.add({ kind: 'replayBeforeResumed' });
  const { connection, keys, play } = join();
  const before = await keys();
  guild.voice.close(4015);
  bob.joinVoice(room);
  await once(connection, 'ready');
  await play();
  expect([connection.voicePrivacyCode, guild.voice.ready]).toEqual([before, false]);
  expect(room.audio.undecryptable).toBeGreaterThanOrEqual(FRAMES.length - 1);
});

test('a proposal for an unannounced user makes the library throw', async () => {
  const { guild, join } = await voiceScene();
  const { connection, keys } = join();
  await keys();
  const { dave } = (connection.state as any).networking.state;
  const process = dave.processProposals.bind(dave);
  const thrown = new Promise((resolve) => {
    dave.processProposals = (...args: unknown[]) => {
      try {
        resolve(process(...args));
      } catch (error) {
        resolve(error);
      }
    };
  });
  guild.voice.proposeStranger();
  expect(String(await thrown)).toMatch(/UnexpectedUser/);
});
