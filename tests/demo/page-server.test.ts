import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import type { Action, Outcome, Screen } from '../../src/sandbox/page/protocol.js';
import { servePage, type Page } from '../../src/sandbox/page/server.js';
import { startDiscord, type Discord } from '../support/discord.js';
import { Party } from '../support/party.js';

let discord: Discord;
let party: Party;
let page: Page;
const PATIENT = { timeout: 30_000 };

beforeAll(async () => {
  discord = await startDiscord();
  party = new Party(discord, 2);
  page = await servePage(discord.sandbox, { guild: party.guild, user: party.host, hint: () => '' });
});
afterAll(async () => {
  page.close();
  await discord.stop();
});

async function fetchPage(path: string, headers: Record<string, string> = {}) {
  const [response] = await once(get(page.url, { path, headers }), 'response');
  return response.resume();
}

const connect = (origin: string | undefined) => new WebSocket(`${page.url.replace('http', 'ws')}socket`, { origin });

async function visit() {
  const socket = connect(new URL(page.url).origin);
  const outcomes: Outcome[] = [];
  const tab = {
    socket,
    screen: undefined as Screen | undefined,
    act(action: Action) {
      const id = outcomes.length;
      socket.send(JSON.stringify({ id, action }));
      return vi.waitUntil(() => outcomes[id], PATIENT);
    },
  };
  socket.on('message', (data: Buffer) => {
    const news = JSON.parse(data.toString());
    if (news.type === 'screen') tab.screen = news.screen;
    else outcomes[news.id] = news.outcome;
  });
  await vi.waitUntil(() => tab.screen, PATIENT);
  return tab;
}

test('the page is served on loopback, and may load nothing from elsewhere', async () => {
  const { statusCode, headers } = await fetchPage('/');
  expect([new URL(page.url).hostname, statusCode]).toEqual(['127.0.0.1', 200]);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'/);
  expect(headers['content-security-policy']).not.toMatch(/unsafe|http|\*/);
});

test('another name for this machine, another site and an unknown file are refused', async () => {
  expect((await fetchPage('/', { host: 'localhost.example' })).statusCode).toBe(403);
  expect((await fetchPage('/', { origin: 'http://site.example' })).statusCode).toBe(403);
  expect((await fetchPage('/../../package.json')).statusCode).toBe(404);
});

test.each(['http://site.example', 'http://127.0.0.1:1', undefined])('no socket opens from %s', async (origin) => {
  await expect(once(connect(origin), 'open')).rejects.toThrow('401');
});

test('an unreadable request closes its own socket and no other', async () => {
  const [bad, good] = [await visit(), await visit()];
  bad.socket.send('{"id":');
  expect((await once(bad.socket, 'close'))[0]).toBe(1008);
  expect(await good.act({ type: 'leave-voice' })).toEqual({});
});

test('a value that a client would not take is refused with the reason', async () => {
  const tab = await visit();
  const start = { type: 'command', channelId: party.channel.id, line: 'werewolf start' } as const;
  expect((await tab.act({ ...start, options: { seconds: 'soon' } })).refused).toContain('does not accept soon');
});

test('a second user of the same name is refused', async () => {
  const outcome = await (await visit()).act({ type: 'add-user', name: ' bia ', locale: 'en-US', dmsClosed: false });
  expect([outcome.refused, party.guild.users.length]).toEqual(['Someone has that name already', 2]);
});

test("a tab holds its own user's private messages, and nobody else's", async () => {
  const tab = await visit();
  const shown = () => tab.screen!.channels[0]!.messages;
  await tab.act({ type: 'command', channelId: party.channel.id, line: 'werewolf stats', options: { player: 'bia' } });
  await vi.waitFor(() => expect(JSON.stringify(shown())).toContain(party.say.commands.stats.title('Bia')), PATIENT);
  const messageId = shown()[0]!.id;

  await tab.act({ type: 'switch-user', userId: party.users[1]!.id });
  expect(shown()).toEqual([]);
  expect((await tab.act({ type: 'dismiss', messageId })).refused).toBeDefined();
  expect(party.host.ephemerals(party.channel)).toHaveLength(1);
});
