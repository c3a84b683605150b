import { readFileSync } from 'node:fs';
import { REST } from 'discord.js';
import { expect, test } from 'vitest';
import { packageFile } from '../../src/lib/package-files.js';
import { freePort } from './free-port.js';
import { discord, locutor, node } from './support.js';

async function proxyOfTheManual(UPSTREAM: string) {
  const [, script] = /```js\r?\n(.*?)```/s.exec(readFileSync(packageFile('docs', 'operating.md'), 'utf8'))!;
  const PORT = String(await freePort());
  const settings = { UPSTREAM, PORT, HOST: '127.0.0.1' };
  await node(['--input-type=module', '--eval', script!], settings, packageFile()).prints('Listening');
  return `http://127.0.0.1:${PORT}/api`;
}

test("behind the manual's proxy, the bot prints its link, opens a table, reports it, and exits with 3 once its token is reset", async () => {
  const { sandbox, guild } = await discord();
  const HTTP_PORT = String(await freePort());
  const DISCORD_API_URL = await proxyOfTheManual(sandbox.apiUrl);
  const bot = locutor(['start'], { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL, HTTP_PORT });
  await bot.prints('/oauth2/authorize?');
  const [ana, channel] = [guild.addUser({ name: 'Ana' }), guild.addTextChannel()];
  ana.command(channel, 'werewolf start', { language: 'en' });
  await ana.waitForButton(channel, /Join/);

  expect((await fetch(`http://127.0.0.1:${HTTP_PORT}/readyz`)).status).toBe(200);
  const metrics = await (await fetch(`http://127.0.0.1:${HTTP_PORT}/metrics`)).text();
  expect(metrics.split('\n')).toEqual(
    expect.arrayContaining(['locutor_servers 1', 'locutor_interactions_total 1', 'locutor_games{phase="lobby"} 1']),
  );

  const { token } = sandbox;
  sandbox.revokeToken();
  const { status, stdout, stderr } = await bot.ended;
  expect(status).toBe(3);
  expect(stdout + stderr + metrics).not.toContain(token);
});

test('a rejected token gets one line with the fix, one request and the exit status 3', async () => {
  const { sandbox } = await discord();
  const { status, stderr } = await locutor(['start'], { DISCORD_TOKEN: 'wrong', DISCORD_API_URL: sandbox.apiUrl })
    .ended;
  expect(stderr).toMatch(/^.*DISCORD_TOKEN.*\n$/);
  expect([status, sandbox.requests.length]).toEqual([3, 1]);
});

test("two senders that each take the whole global limit share one, and lose and repeat nothing, behind the manual's proxy", async () => {
  const { sandbox, guild } = await discord();
  const api = await proxyOfTheManual(sandbox.apiUrl);
  const senders = [0, 1].map(() => new REST({ api }).setToken(sandbox.token));
  const channels = Array.from({ length: 100 }, () => guild.addTextChannel());
  const started = performance.now();
  await Promise.all(
    channels.map(({ id }, index) => senders[index % 2]!.post(`/channels/${id}/messages`, { body: { content: id } })),
  );
  expect(channels.map(({ messages }) => messages.map(({ content }) => content))).toEqual(
    channels.map(({ id }) => [id]),
  );
  // A lower bound, which no slow machine can break.
  expect(performance.now() - started).toBeGreaterThanOrEqual((channels.length / 50) * 1000);
});
