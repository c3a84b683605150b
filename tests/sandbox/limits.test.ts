import { expect, test, vi, beforeEach } from 'vitest';
import { open, scene } from './scene.js';

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date'] });
  return () => void vi.useRealTimers();
});

const later = (ms: number) => vi.setSystemTime(Date.now() + ms);

test("a channel's follow-ups share 30 a minute, whoever they are for", async () => {
  const { sandbox, guild, channel, ana, bob, http } = await scene({ rateLimits: true });
  async function followUp(user: typeof ana, where = channel) {
    const { id, token } = user.command(where, 'play now');
    await http('POST', `/interactions/${id}/${token}/callback`, { type: 4, data: { content: 'a' } });
    return http('POST', `/webhooks/${sandbox.bot.id}/${token}`, { content: 'b', flags: 64 });
  }
  for (let n = 0; n < 30; n++) expect((await followUp(ana)).status).toBe(200);
  const { status, headers } = await followUp(bob);
  expect([status, headers.get('x-ratelimit-scope'), headers.get('retry-after')]).toEqual([429, 'shared', '60']);
  expect((await followUp(bob, guild.addTextChannel())).status).toBe(200);
  later(60_000);
  expect((await followUp(bob)).status).toBe(200);
});

test('opening DMs too fast is refused, and going on ends in quarantine', async () => {
  const { guild, http } = await open({ rateLimits: true });
  const openDm = async () =>
    (await http('POST', '/users/@me/channels', { recipient_id: guild.addUser({ name: 'Zé' }).id })).json.code ?? 'open';
  const answers = [];
  for (let n = 0; n < 9; n++) answers.push(await openDm());
  expect(answers).toEqual([...Array(5).fill('open'), 40003, 40003, 40003, 20026]);
  later(60 * 60_000);
  expect(await openDm()).toBe(20026);
});

test('too many edits of a message over an hour old are a 429 with code 30046', async () => {
  const { channel, http, send } = await open();
  const { id } = (await send({ content: 'a' })).json;
  const edit = () => http('PATCH', `/channels/${channel.id}/messages/${id}`, { content: 'b' });
  for (let n = 0; n < 5; n++) expect((await edit()).status).toBe(200);
  later(60 * 60_000);
  for (let n = 0; n < 3; n++) expect((await edit()).status).toBe(200);
  expect(await edit()).toMatchObject({ status: 429, json: { code: 30046 } });
});

test('too many invalid requests ban the bot for an hour, on every route', async () => {
  const { sandbox, ana, http, send } = await open({ invalidRequestLimit: 3 });
  ana.dmsClosed = true;
  const refused = () => http('POST', `/channels/${ana.dmChannel.id}/messages`, { content: 'a' });
  await refused();
  later(10 * 60_000);
  await refused();
  await refused();
  sandbox.faults.add({ kind: 'rateLimit', times: 1 });
  expect([(await send({ content: 'shared' })).status, (await send({ content: 'a' })).status]).toEqual([429, 200]);

  await refused();
  const { status, headers } = await fetch(`${sandbox.apiUrl}/v10/interactions/1/token/callback`, { method: 'POST' });
  expect([status, headers.get('retry-after'), headers.get('content-type')]).toEqual([429, '3600', null]);
  later(60 * 60_000);
  expect((await send({ content: 'a' })).status).toBe(200);
});

test('an edit that names a file without uploading it again leaves the file outside the embed', async () => {
  const { channel, botChannel } = await scene();
  const embeds = [{ title: 'Card', thumbnail: { url: 'attachment://a.png' } }];
  const files = [{ attachment: Buffer.from('a'), name: 'a.png' }];
  const sent = await botChannel.send({ embeds, files });
  const message = channel.messages[0]!;
  await sent.edit({ embeds });
  expect([message.embeds[0]!.thumbnail, message.attachments.length]).toEqual([undefined, 1]);
  await sent.edit({ embeds, files, attachments: [] });
  expect(message.embeds[0]!.thumbnail?.url).toBe(message.attachments[0]!.url);
});
