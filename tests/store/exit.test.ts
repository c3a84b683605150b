import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Sandbox } from '../../src/sandbox/index.js';
import { locutor } from '../ops/support.js';
import { runSql, scratchFolder } from './scene.js';

it.skipIf(process.platform === 'win32')('exits on SIGTERM while SQLite is in a call that never returns', async () => {
  const sandbox = await Sandbox.start({ waitMs: 30_000, answerDeadlineMs: 30_000 });
  onTestFinished(() => sandbox.stop());
  const guild = sandbox.addGuild();
  const DATABASE_URL = `file:${join(scratchFolder(), 'locutor.db')}`;
  const bot = locutor(['start'], { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl, DATABASE_URL });
  await bot.prints('/oauth2/authorize?');
  await runSql(
    DATABASE_URL,
    `CREATE TRIGGER endless BEFORE INSERT ON "RunningGame" BEGIN
       SELECT COUNT(*) FROM (WITH RECURSIVE forever(n) AS (SELECT 1 UNION ALL SELECT n FROM forever) SELECT n FROM forever);
     END`,
  );
  guild.addUser({ name: 'Ana' }).command(guild.addTextChannel(), 'werewolf start');
  await bot.prints('"fault":"slow"');

  bot.child.kill('SIGTERM');
  const { stderr } = await bot.ended;
  expect([bot.child.signalCode, stderr]).toEqual(['SIGTERM', '']);
});
