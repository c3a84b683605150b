import { expect, test } from 'vitest';
import { connect } from '../sandbox/scene.js';
import type { LiveCheckOptions } from '../../src/cli/doctor/live/live-check.js';
import { liveScene, type LiveScene } from './scene.js';

type Arrange = (scene: LiveScene) => Partial<LiveCheckOptions> | void;
const FAILURES: [step: string, when: string, arrange: Arrange, says: RegExp][] = [
  ['Listener', 'the channel is for text', ({ channel }) => ({ voiceChannelId: channel.id }), /not a voice channel/],
  ['Voice', 'the bot may not connect', ({ room, sandbox }) => room.deny(sandbox.bot, 'Connect'), /Connect/],
  ['Voice', 'DAVE is refused', ({ guild }) => void (guild.voice.refuseWith = 4017), /4017/],
  [
    'Voice',
    'a firewall drops UDP',
    ({ sandbox }) => (sandbox.faults.add({ kind: 'dropUdp' }), { waits: { joinMs: 3000 } }),
    /did not answer over UDP/,
  ],
  ['Sound', 'it is not heard', (scene) => void (scene.answers[2] = 'No'), /did not hear.*deafened/s],
];

test.for(FAILURES)('%s fails when %s, with a fix, and the bot leaves', async ([step, , arrange, says]) => {
  const scene = await liveScene();
  await scene.run({ voiceChannelId: scene.room.id, ...arrange(scene) });
  expect(scene.notOk()).toMatch(new RegExp(`^problem ${step}`));
  expect(scene.row(step)).toMatch(says);
  expect(scene.left()).toEqual([]);
  await scene.guild.waitFor(() => !scene.guild.voice.botChannel);
});

test('the operator is asked into the voice channel, and can have the line again', async () => {
  const scene = await liveScene();
  const { ana, channel, room } = scene;
  ana.leaveVoice();
  scene.answers.pop();
  const running = scene.run({ voiceChannelId: room.id });
  await ana.waitForMessage(channel, /with your sound on/);
  ana.joinVoice(room);
  const message = await ana.waitForButton(channel, 'Play it again');
  const asked = message.current;
  ana.click(message, 'Play it again');
  await ana.waitFor(() => message.current !== asked && room.heard.some(({ silence }) => !silence));
  ana.click(message, 'Yes');
  await running;
  expect(scene.notOk()).toBe('');
});

test('an operator who never joins is waited for only so long', async () => {
  const scene = await liveScene();
  scene.ana.leaveVoice();
  await scene.run({ voiceChannelId: scene.room.id, waits: { personMs: 1500 } });
  expect(scene.notOk()).toBe('problem Listener, skipped Company, skipped Voice, skipped Sound');
});

test('a second person is asked for, so that the bot is welcomed into a group as in a game', async () => {
  const scene = await liveScene();
  const { ana, bob, channel, room } = scene;
  bob.leaveVoice();
  const running = scene.run({ voiceChannelId: room.id });
  await ana.waitForMessage(channel, /second person/);
  bob.joinVoice(room);
  await running;
  expect(scene.notOk()).toBe('');
  expect(scene.row('Voice')).toContain('welcomed into an existing DAVE group');
});

test.for([
  ['says so', ['Go on alone'], {}],
  ['waits in vain', [], { personMs: 3000 }],
] as const)('an operator who is alone and %s is told which path was not tried', async ([, answers, waits]) => {
  const scene = await liveScene();
  scene.bob.leaveVoice();
  scene.answers.push(...answers);
  await scene.run({ voiceChannelId: scene.room.id, waits });
  expect(scene.notOk()).toMatch(/^skipped Company, warning Voice/);
  expect(scene.row('Voice')).toMatch(/new DAVE group.*not tried.*two people/s);
});

test('a call with no DAVE is not passed off as one with it', async () => {
  const scene = await liveScene({ dave: false });
  await scene.run({ voiceChannelId: scene.room.id });
  expect(scene.notOk()).toBe('warning Voice');
  expect(scene.row('Voice')).toContain('without DAVE');
});

test('a running bot keeps its voice', async () => {
  const scene = await liveScene();
  const { guild, room } = scene;
  const { shard } = (await connect(scene.sandbox)).guilds.cache.get(guild.id)!;
  shard.send({ op: 4, d: { guild_id: guild.id, channel_id: room.id, self_mute: false, self_deaf: true } });
  const before = await guild.waitFor(() => guild.voice.botState);
  await scene.run({ voiceChannelId: room.id });
  expect(scene.row('Voice')).toContain('would cut off a game');
  expect(guild.voice.botState).toBe(before);
});
