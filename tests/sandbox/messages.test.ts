import { expect, test, vi } from 'vitest';
import { button, COMMAND, open, row, scene } from './scene.js';

const many = (count: number, make: (name: string) => unknown) => Array.from({ length: count }, (_, n) => make(`n${n}`));
const long = (length: number) => 'x'.repeat(length);
const select = (count: number) => ({ type: 3, custom_id: 's', options: many(count, (n) => ({ label: n, value: n })) });
const display = (content: string) => ({ type: 10, content });

test('a message may reach each limit, and not pass it', async () => {
  const { send } = await open();
  const limits: [number, (size: number) => unknown][] = [
    [2000, (n) => ({ content: long(n) })],
    [5, (n) => ({ components: many(n, (name) => row(button(name))) })],
    [5, (n) => ({ components: [row(...many(n, button))] })],
    [25, (n) => ({ components: [row(select(n))] })],
    [80, (n) => ({ components: [row(button(long(n)))] })],
    [100, (n) => ({ components: [row(button('a', { custom_id: long(n) }))] })],
    [10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
    [1024, (n) => ({ embeds: [{ fields: [{ name: 'a', value: long(n) }] }] })],
    [2000, (n) => ({ embeds: [{ description: long(4000) }, { description: long(n) }] })],
    [40, (n) => ({ flags: 32768, components: many(n, display) })],
    [25, (n) => ({ content: 'a', nonce: long(n) })],
  ];
  for (const [limit, body] of limits) {
    const [within, beyond] = [await send(body(limit)), await send(body(limit + 1))];
    expect([within.status, beyond.json.code], String(body)).toEqual([200, 50035]);
  }
});

test('a malformed message is refused with its cause, and counted', async () => {
  const { sandbox, send } = await open();
  const bodies: [string, unknown][] = [
    ['empty message', { content: ' ' }],
    ['contnet', { contnet: 'a' }],
    ['unique', { components: [row(button('a'), button('a'))] }],
    ['alone', { components: [row(button('a'), select(1))] }],
    ['custom_id', { components: [row(button('a', { custom_id: undefined }))] }],
    ['emoji', { components: [row(button('a', { emoji: { name: 'wolf' } }))] }],
    ['V2', { flags: 32768, content: 'a', components: [display('a')] }],
    ['ephemeral', { content: 'a', flags: 64 }],
    ['names no attachment', { embeds: [{ image: { url: 'attachment://a.png' } }] }],
    ['parse', { content: 'a', allowed_mentions: { parse: ['users'], users: [sandbox.bot.id] } }],
  ];
  for (const [cause, body] of bodies) expect((await send(body)).json.message).toContain(cause);
  expect(sandbox.counters.rejectedBodies).toHaveLength(bodies.length);
});

test('commands are checked, and give their translations back only when asked', async () => {
  const { sandbox, http } = await open();
  const path = `/applications/${sandbox.bot.id}/commands`;
  const option = (name: string, extra = {}) => ({ type: 3, name, description: long(100), ...extra });
  const faults = [
    { name: 'Play' },
    { description: undefined },
    { description_localizations: { pt: 'Jogar' } },
    { options: [option('a'), option('b', { required: true })] },
    { options: [option('a'), option('b', { name_localizations: { 'pt-BR': 'a' } })] },
    { options: many(4, (name) => option(name, { type: 1, options: many(25, option) })) },
  ];
  for (const fault of faults) expect((await http('PUT', path, [{ ...COMMAND, ...fault }])).json.code).toBe(50035);
  await http('PUT', path, [COMMAND]);
  expect((await http('GET', path)).json[0]).not.toHaveProperty('description_localizations');
  expect((await http('GET', `${path}?with_localizations=true`)).json).toMatchObject([COMMAND]);
});

test('an upload shows in its embed, survives an edit, and goes when left off the list', async () => {
  const { channel, botChannel } = await scene();
  const bytes = Buffer.from([0, 255, 13, 10]);
  const sent = await botChannel.send({
    embeds: [{ image: { url: 'attachment://a.png' } }],
    files: [{ attachment: bytes, name: 'a.png', description: 'A picture' }],
  });
  await sent.edit('Edited');
  const message = channel.messages[0]!;
  expect(message.attachments).toMatchObject([{ bytes, description: 'A picture', contentType: 'image/png' }]);
  expect(Buffer.from(await (await fetch(message.embeds[0]!.image!.url)).arrayBuffer())).toEqual(bytes);
  await sent.edit({ attachments: [] });
  expect(message.attachments).toEqual([]);
});

test('mentions ping unless silenced, and an edit does not inherit the silence', async () => {
  const { ana, channel, botChannel } = await scene();
  channel.allow(channel.world.bot, 'MentionEveryone');
  const content = `<@${ana.id}> @everyone`;
  await (await botChannel.send({ content, allowedMentions: { parse: [] } })).edit(content);
  expect(channel.messages[0]!.versions.map(({ pinged }) => pinged)).toEqual([[], [ana.id, 'everyone']]);
});

test('without Mention Everyone, a bot pings only the roles that are mentionable', async () => {
  const { channel, botChannel } = await scene();
  const guild = channel.guild!;
  const [open, closed, deleted] = [true, false, true].map((mentionable) =>
    guild.addRole({ name: 'Role', mentionable }),
  );
  guild.deleteRole(deleted!);
  const content = `<@&${open!.id}> <@&${closed!.id}> <@&${deleted!.id}> @everyone`;
  await botChannel.send(content);
  channel.allow(guild.botRole, 'MentionEveryone');
  await botChannel.send(content);
  expect(channel.messages.map(({ pinged }) => pinged)).toEqual([[open!.id], [open!.id, closed!.id, 'everyone']]);
});

test('a retry after a lost answer posts twice, unless its nonce is enforced', async () => {
  const { sandbox, channel, botChannel } = await scene();
  for (const enforceNonce of [true, false]) {
    sandbox.faults.add({ kind: 'serverError', when: 'after', route: 'createMessage', times: 1 });
    await botChannel.send({ content: String(enforceNonce), enforceNonce });
  }
  expect(channel.messages.map(({ text }) => text)).toEqual(['true', 'false', 'false']);
});

test('a DM is refused when closed, or with no server in common', async () => {
  const { guild, ana, bob, client } = await scene();
  await client.users.send(ana.id, 'Card');
  expect([ana.dms().map(String), bob.dms()]).toEqual([['Card'], []]);
  ana.dmsClosed = true;
  await expect(client.users.send(ana.id, 'Card')).rejects.toMatchObject({ code: 50278 });
  guild.removeMember(bob);
  await expect(client.users.send(bob.id, 'Card')).rejects.toMatchObject({ code: 50278 });
});

test('the gateway hides a channel that the bot cannot view, until it can or is in it', async () => {
  const { sandbox, guild, client } = await scene();
  const room = guild.addVoiceChannel({ name: 'Den' });
  const known = () => client.channels.cache.get(room.id) as any;
  const isNamed = (name: string) => expect.poll(() => known()?.name).toBe(name);
  room.deny(guild.everyone, 'Connect');
  guild.revoke(guild.everyone, 'ViewChannel');
  await isNamed('___hidden___');
  expect(known().permissionsFor(sandbox.bot.id).has('Connect')).toBe(true);
  guild.voice.enter(sandbox.bot, room);
  await isNamed('Den');
  guild.voice.kickBot();
  await isNamed('___hidden___');
  guild.grant(guild.botRole, 'ViewChannel');
  await isNamed('Den');
  expect(known().permissionsFor(sandbox.bot.id).has('Connect')).toBe(false);
});

test('a permission taken away shows in discord.js, and refuses the request', async () => {
  const { sandbox, guild, channel, ana, client, botChannel, next } = await scene();
  const cases = [
    ['AttachFiles', { files: [Buffer.from('a')] }, 50013],
    ['EmbedLinks', { embeds: [{ title: 'a' }] }, 50013],
    ['SendMessages', 'a', 50013],
    ['ViewChannel', 'a', 50001],
  ] as const;
  for (const [permission, body, code] of cases) {
    await botChannel.send(body);
    channel.deny(sandbox.bot, permission);
    ana.command(channel, 'play now');
    expect((await next()).appPermissions.has(permission)).toBe(false);
    expect(botChannel.permissionsFor(client.user).has(permission)).toBe(false);
    await expect(botChannel.send(body)).rejects.toMatchObject({ code });
    channel.allow(sandbox.bot, permission);
  }
  guild.addUser({ name: 'Mod', manageServer: true }).command(channel, 'play now');
  expect((await next()).memberPermissions.has('ManageGuild')).toBe(true);
});

test('an archived thread refuses edits and reopens on a post; a locked or deleted one refuses posts', async () => {
  const { guild, channel, next } = await scene();
  const thread = guild.addThread(channel);
  const botThread = await next('threadCreate');
  const sent = await botThread.send('a');
  thread.archive();
  await expect(sent.edit('b')).rejects.toMatchObject({ code: 50083 });
  await botThread.send('c');
  thread.messages[0]!.delete();
  await expect(sent.edit('b')).rejects.toMatchObject({ code: 10008 });
  thread.archive({ locked: true });
  await expect(botThread.send('d')).rejects.toMatchObject({ code: 160005 });
  channel.delete();
  await expect(botThread.send('d')).rejects.toMatchObject({ code: 10003 });
});

test('a bucket gives 429 on the sixth post, and discord.js is told enough to stop at five', async () => {
  const { sandbox, botChannel, send, client } = await scene({ rateLimits: true });
  for (let n = 0; n < 5; n++) await botChannel.send('a');
  client.rest.options.rejectOnRateLimit = () => true;
  await expect(botChannel.send('a')).rejects.toMatchObject({ limit: 5 });
  expect(sandbox.counters.rateLimited).toBe(0);
  const { status, headers } = await send({ content: 'a' });
  expect([status, headers.get('x-ratelimit-scope'), sandbox.counters.rateLimited]).toEqual([429, 'user', 1]);
});

test('the global limit is 50 a second, and token routes are exempt', async ({ onTestFinished }) => {
  const { sandbox, http } = await open({ rateLimits: true });
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  for (let n = 0; n < 50; n++) expect((await http('GET', '/users/@me')).status).toBe(200);
  expect((await http('GET', '/applications/@me')).json.global).toBe(true);
  expect((await http('POST', '/interactions/1/token/callback', { type: 6 })).status).toBe(404);
  expect(sandbox.counters).toMatchObject({ limited: { getUser: 50 }, exempt: { callback: 1 }, errors: { 10062: 1 } });
  vi.advanceTimersByTime(1000);
  expect((await http('GET', '/oauth2/applications/@me')).json.id).toBe(sandbox.bot.id);
});

test('the same seed gives the same faults, which are not counted against the bot', async () => {
  async function statuses(seed: number) {
    const { sandbox, http } = await open({ seed });
    sandbox.faults.add({ kind: 'serverError', chance: 0.3 }, { kind: 'rateLimit', chance: 0.3 });
    const seen = [];
    for (let n = 0; n < 20; n++) seen.push((await http('GET', '/users/@me')).status);
    expect([sandbox.counters.rateLimited, new Set(seen)]).toEqual([0, new Set([200, 429, 500])]);
    return seen;
  }
  expect(await statuses(1)).toEqual(await statuses(1));
  expect(await statuses(1)).not.toEqual(await statuses(2));
});

test('without history only the present is kept, and a dropped guild is gone', async () => {
  const { sandbox, guild, channel, botChannel, send } = await scene({ history: false });
  await (await botChannel.send('a')).edit('b');
  expect([channel.messages[0]!.versions.map(String), sandbox.requests]).toEqual([['b'], []]);
  guild.drop();
  expect([sandbox.guilds, (await send({ content: 'a' })).json.code]).toEqual([[], 10003]);
});

test('a member and their voice state can be fetched until they leave', async () => {
  const { guild, ana, http } = await open();
  const member = async () => (await http('GET', `/guilds/${guild.id}/members/${ana.id}`)).json;
  const voiceState = async () => (await http('GET', `/guilds/${guild.id}/voice-states/${ana.id}`)).json;
  const room = guild.addVoiceChannel();
  ana.joinVoice(room);
  guild.setNickname(ana, 'Aninha');
  expect([(await member()).nick, (await voiceState()).channel_id]).toEqual(['Aninha', room.id]);
  guild.removeMember(ana);
  expect([(await member()).code, (await voiceState()).code]).toEqual([10007, 10065]);
});
