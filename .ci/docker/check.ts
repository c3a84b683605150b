// Builds the Dockerfile's stages in the folder given, and runs the result as Docker would, against the sandbox.
import assert from 'node:assert/strict';
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LATE, within } from '../../src/lib/deadline.js';
import { packageFile } from '../../src/lib/package-files.js';
import { Sandbox } from '../../src/sandbox/index.js';
import { freePort } from '../../tests/ops/free-port.js';
import { buildStages } from './stages.js';

const [scratch = assert.fail('Give an empty folder.')] = process.argv.slice(2);
const image = buildStages(packageFile(), scratch);

function declared(keyword: string): string {
  return image.declared.get(keyword) ?? assert.fail(`The Dockerfile has no ${keyword}.`);
}

function command(keyword: string): string[] {
  return JSON.parse(declared(keyword).replace(/^(--\S+\s+)*CMD\s+/, '')) as string[];
}

const [uid, gid] = declared('USER').split(':').map(Number);
assert.ok(uid, 'The image must not run as root.');
assert.ok(!existsSync(join(image.cwd, 'node_modules', 'esbuild')), 'Development packages are left in the image.');
assert.ok(!image.declared.has('VOLUME'), 'Railway refuses a Dockerfile with VOLUME.');

const sandbox = await Sandbox.start();
const guild = sandbox.addGuild();
const env = {
  ...image.env,
  PATH: process.env.PATH,
  DISCORD_TOKEN: sandbox.token,
  DISCORD_API_URL: sandbox.apiUrl,
  // This machine's network stands for the container's own.
  HTTP_HOST: '127.0.0.1',
  HTTP_PORT: String(await freePort()),
};

function launch([program = '', ...args]: string[], stdio: 'inherit' | 'ignore'): ChildProcess {
  return spawn(program, args, { cwd: image.cwd, env, uid, gid, stdio });
}

async function statusOf(child: ChildProcess): Promise<unknown> {
  return ((await once(child, 'exit')) as unknown[])[0];
}

async function isHealthy(): Promise<boolean> {
  return (await statusOf(launch(command('HEALTHCHECK'), 'ignore'))) === 0;
}

assert.equal(await statusOf(launch([...command('ENTRYPOINT'), 'doctor'], 'inherit')), 0, 'The doctor found a problem.');
assert.ok(!(await isHealthy()), 'The health check passes with no bot.');

const bot = launch([...command('ENTRYPOINT'), ...command('CMD')], 'inherit');
const exited = statusOf(bot);
try {
  for (let tries = 0; !(await isHealthy()); tries++) {
    assert.ok(tries < 60, 'The health check never passed.');
    await sleep(500);
  }
  const [host, channel] = [guild.addUser({ name: 'Ana' }), guild.addTextChannel()];
  host.command(channel, 'werewolf start', { language: 'en' });
  await host.waitForButton(channel, /Join/);
  assert.ok(
    existsSync(join(image.root, 'app/data/locutor.db')),
    'The database is not where the manual mounts a volume.',
  );

  bot.kill('SIGTERM');
  const status = await within(5000, exited);
  assert.equal(status, 0, status === LATE ? 'SIGTERM took over 5 s.' : 'SIGTERM did not end in status 0.');
  console.log('The image starts, turns healthy, opens a table and stops.');
} finally {
  bot.kill('SIGKILL');
  await sandbox.stop();
}
