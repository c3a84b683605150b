import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { REST } from 'discord.js';
import type { Logger } from 'pino';
import { expect, test } from 'vitest';
import { openLog } from '../../src/ops/log.js';
import { folderWith, listening, TOKEN } from './support.js';

async function logged(write: (log: Logger) => void, isTTY = false) {
  const path = join(folderWith(), 'log');
  const fd = openSync(path, 'w');
  const { log, output } = openLog({ logLevel: 'info', token: TOKEN }, { fd, isTTY });
  write(log);
  await output.finish(30_000);
  closeSync(fd);
  return readFileSync(path, 'utf8');
}

test('the log is JSON in a file, and a plain line on a terminal', async () => {
  const write = (log: Logger) => log.info('Ready.');
  expect(JSON.parse(await logged(write))).toMatchObject({ level: 'info', msg: 'Ready.' });
  expect(stripVTControlCharacters(await logged(write, true))).toMatch(/^\[\d\d:\d\d:\d\d\] INFO: Ready\.\s*$/);
});

test("a refused request is logged with its cause, and without its card or the interaction's token", async () => {
  const { port } = await listening((_, response) => {
    response.writeHead(404, { 'content-type': 'application/json' }).end('{"code":10015,"message":"Unknown Webhook"}');
  });
  const error = await new REST({ api: `http://127.0.0.1:${port}/api` })
    .post('/webhooks/123456789012345678/clickToken', { auth: false, body: { content: 'You are the Seer' } })
    .catch((error) => error);
  expect(JSON.stringify(error)).toMatch(/clickToken.*Seer/);

  const text = await logged((log) => {
    log.error(error);
    log.error({ err: error }, 'Failed.');
    log.error({ error }, 'Failed.');
    log.error({ attempt: { errors: [error] } }, 'Failed.');
    log.error('Failed: %o', error);
    log.child({ game: 1 }).error(new Error('Failed.', { cause: error }));
    log.error(new AggregateError([error], 'Failed.'));
  });
  expect(text).not.toMatch(/Seer|clickToken/);
  expect(text.split('\n').filter((line) => line.includes('10015'))).toHaveLength(7);
});

test('tokens and passwords are hidden wherever they are written', async () => {
  const text = await logged((log) => {
    log.info({ header: `Bot ${TOKEN}`, url: 'postgresql://me:p@ss-secret@db/locutor?password=secret' }, TOKEN);
    log.info('postgresql://me:a/secret#"\\secret@db/locutor');
    log.error(new Error('POST /interactions/123456789012345678/secret/callback timed out'));
  });
  expect(text).not.toMatch(/made-up|secret/);
  expect(text).toContain('postgresql://me:[hidden]@db/locutor');
  expect(text).toContain('/[hidden]/callback timed out');
});

test('a saved game that does not parse is not quoted', async () => {
  const text = await logged((log) => {
    try {
      JSON.parse('{"card":seer}');
    } catch (err) {
      log.error({ err });
    }
  });
  expect(text).toContain('not valid JSON');
  expect(text).not.toContain('seer');
});

test('an error that is its own cause is still logged', async () => {
  const error = new Error('Round and round.');
  error.cause = error;
  expect(JSON.parse(await logged((log) => log.error(error))).err.cause.message).toBe('Round and round.');
});
