import { expect, test } from 'vitest';
import { resultRow } from '../../src/cli/doctor/live/command.js';
import type { LiveCheckOptions } from '../../src/cli/doctor/live/live-check.js';
import { liveScene, type LiveScene } from './scene.js';

const SHORT = { waits: { personMs: 300 } };
const refuse = ({ sandbox }: LiveScene, route: any) => void sandbox.faults.add({ kind: 'serverError', route });
const block = ({ sandbox }: LiveScene, route: any) =>
  void sandbox.faults.add({ kind: 'blockedAddress', ms: 3_600_000, route });

type Arrange = (scene: LiveScene) => Partial<LiveCheckOptions> | void;
const FAILURES: [step: string, when: string, arrange: Arrange, says: RegExp][] = [
  ['Operator', 'the token was reset', ({ sandbox }) => sandbox.revokeToken(), /rejected the token.*DISCORD_TOKEN/s],
  [
    'Operator',
    'clicks go to an HTTP endpoint',
    ({ guild }) => void (guild.world.interactionsEndpoint = 'https://bot.example'),
    /Interactions Endpoint URL.*Clear it/s,
  ],
  [
    'Operator',
    'Discord hangs',
    ({ sandbox }) => (sandbox.faults.add({ kind: 'latency', ms: 2000 }), { waits: { networkMs: 100 } }),
    /did not answer in time/,
  ],
  ['Channel', 'the id is wrong', ({ guild }) => ({ channelId: guild.id }), /10003.*Copy Channel ID/s],
  ['Channel', 'it is a DM', ({ ana }) => ({ channelId: ana.dmChannel.id }), /not a server's text channel/],
  ['Channel', 'it is hidden', ({ channel, sandbox }) => channel.deny(sandbox.bot, 'ViewChannel'), /View Channel/],
  ['Login', 'the token is reset', (s) => void (s.after.Channel = () => s.sandbox.revokeToken()), /Reset Token/],
  ['Rights', 'one is missing', (s) => s.channel.deny(s.sandbox.bot, 'AttachFiles'), /Attach Files/],
  ['Post', 'it is forbidden', (s) => s.channel.deny(s.sandbox.bot, 'SendMessages'), /50013.*Send Messages/s],
  ['Edit', 'the message is deleted', (s) => void (s.after.Post = () => s.channel.messages[0].delete()), /deleted/],
  ['Button', 'nobody presses', (s) => ((s.answers = []), SHORT), /No press of yours.*--operator/s],
  ['Answer', 'Discord fails', (s) => refuse(s, 'callback'), /HTTP 5\d\d/],
  ['Login', 'the address is blocked', (s) => void (s.after.Channel = () => block(s, 'getGateway')), /wait 1 h 0 min/],
  ['Rewrite', 'the address is blocked', (s) => block(s, 'editByToken'), /wait 1 h 0 min.*another address/s],
  ['Rewrite', 'Discord fails', (s) => refuse(s, 'editByToken'), /HTTP 5\d\d/],
  ['DM', 'the bot is quarantined', ({ ana }) => void (ana.dmOpeningError = 'quarantined'), /20026.*Appeal/s],
  ['Upload', 'it is forbidden', (s) => s.channel.deny(s.sandbox.bot, 'AttachFiles'), /50013.*Attach Files/s],
  [
    'Upload',
    'nothing can be drawn',
    () => ({ painter: { card: () => Promise.reject(new Error('no fonts')) } as any }),
    /could not be drawn \(no fonts\)/,
  ],
];

test.for(FAILURES)('%s fails when %s, with a fix, and nothing is left', async ([step, , arrange, says]) => {
  const scene = await liveScene();
  await scene.run(arrange(scene) ?? {});
  expect(scene.row(step)).toMatch(/^PROBLEM/);
  expect(scene.row(step)).toMatch(says);
  expect(scene.left()).toEqual([]);
});

test('closed DMs and a picture that grew are only warnings', async () => {
  const scene = await liveScene();
  scene.ana.dmsClosed = true;
  scene.answers = ['Continue', 'A large card'];
  await scene.run();
  expect(scene.notOk()).toBe('warning DM, warning Picture, skipped Voice');
  expect(scene.row('Picture')).toContain('full size');
});

test('DMs that are closed with the older code, 50007, are a warning too', async () => {
  const scene = await liveScene();
  scene.ana.dmOpeningError = 'dmsClosed';
  await scene.run();
  expect(scene.notOk()).toBe('warning DM, skipped Voice');
});

test('the picture is asked about in an edit that names the file and uploads nothing', async () => {
  const scene = await liveScene();
  await scene.run();
  const [uploaded, asked] = [...scene.channel.posted.values()][0].versions.slice(-2);
  expect(asked.attachments).toEqual(uploaded.attachments);
  const { body } = scene.sandbox.requests.findLast(({ route }) => route === 'editMessage')!;
  expect(JSON.stringify(body)).toContain(`"media":{"url":"attachment://${uploaded.attachments[0].filename}"}`);
  expect(body).not.toHaveProperty('attachments');
  expect(asked.buttons).toHaveLength(3);
});

test("an onlooker's press is turned away, and the steps that need a press are skipped", async () => {
  const scene = await liveScene();
  scene.guild.world.owners = [scene.guild.addUser({ name: 'Bob' })];
  const running = scene.run({ waits: { personMs: 1500 } });
  await scene.ana.waitForMessage(scene.channel, /Only the bot's operator/);
  await running;
  expect(scene.notOk()).toBe(
    'problem Button, skipped Answer, skipped Rewrite, skipped DM, skipped Picture, skipped Voice',
  );
  expect(scene.left()).toEqual([]);
});

test.for(['is in the team', 'is named'])('the press of someone who %s counts', async (how) => {
  const scene = await liveScene();
  const bob = scene.guild.addUser({ name: 'Bob' });
  scene.guild.world.owners = how === 'is named' ? [bob] : [bob, scene.ana];
  await scene.run({ operatorId: how === 'is named' ? scene.ana.id : undefined });
  expect(scene.notOk()).toBe('skipped Voice');
});

test('a press that arrives twice, or late, does not answer the next question', async () => {
  const scene = await liveScene();
  scene.answers = ['Continue'];
  const running = scene.run();
  const message = await scene.ana.waitForButton(scene.channel, 'No card');
  const first = message.versions.find(({ buttons }) => buttons[0]?.label === 'Continue')!;
  await scene.ana.clickStale(first, 'Continue').acknowledged();
  scene.ana.click(message, 'No card');
  await running;
  expect(scene.row('Picture')).toContain('was gone');
});

test('another program that answers the press first is named', async () => {
  const scene = await liveScene({ answerDeadlineMs: 30_000 });
  const { sandbox } = scene;
  const stop = sandbox.subscribe((event) => {
    if (event.type !== 'interaction') return;
    stop();
    const { id, token } = event.interaction;
    void fetch(`${sandbox.apiUrl}/v10/interactions/${id}/${token}/callback`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 4, data: { content: 'That game is over.', flags: 64 } }),
    });
  });
  sandbox.faults.add({ kind: 'reorderInteraction', ms: 2000, times: 1 });
  await scene.run();
  expect(scene.row('Answer')).toContain('another program');
});

test("only the server's own shard logs in", async () => {
  const scene = await liveScene({ recommendedShards: 4 });
  await scene.run();
  expect([scene.notOk(), scene.sandbox.counters.gateway.identifies]).toEqual(['skipped Voice', 1]);
});

test('a message that is on its way at Ctrl+C is removed', async () => {
  const scene = await liveScene();
  scene.sandbox.faults.add({ kind: 'latency', when: 'after', ms: 200, route: 'createMessage' });
  void scene.guild.waitFor(() => scene.channel.messages[0]).then(() => scene.interruption.abort());
  await expect(scene.run()).rejects.toThrow('was stopped');
  expect([scene.channel.posted.size, scene.left()]).toEqual([1, []]);
});

test('a message that cannot be removed is owned up to', async () => {
  const scene = await liveScene();
  refuse(scene, 'deleteMessage');
  await scene.run();
  expect(scene.row('Clean-up')).toMatch(/^PROBLEM.*by hand/s);
});

test("an id or a token in a library's error is not printed", () => {
  const detail = 'No 123456789012345678 for a.b.c at /webhooks/123456789012345678/secret';
  const row = resultRow({ name: 'Post', ms: 1500, finding: { status: 'problem', detail } }, 'a.b.c');
  expect(row).toBe('PROBLEM   Post      1.50 s   No [id] for [hidden] at /webhooks/[id]/[hidden]');
});
