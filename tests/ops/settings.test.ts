import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { Failure } from '../../src/lib/failure.js';
import { SETTING_NAMES } from '../../src/ops/settings-schema.js';
import { inspectSettings, readSettings, readSettingsWithoutToken } from '../../src/ops/settings.js';
import { packageFile } from '../../src/lib/package-files.js';
import { folderWith, TOKEN } from './support.js';

const read = (env: Record<string, string>, files = {}) => readSettings({ env, directory: folderWith(files) });
const withToken = (env: Record<string, string>) => read({ DISCORD_TOKEN: TOKEN, ...env });

function refusal(action: () => unknown) {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(Failure);
    expect(error).toHaveProperty('exitStatus', 2);
    return (error as Failure).message;
  }
  throw new Error('The settings were accepted.');
}

describe('settings', () => {
  test('the token is all that is needed', () => {
    expect(withToken({})).toEqual({
      token: TOKEN,
      databaseUrl: 'file:./data/locutor.db',
      logLevel: 'info',
      shards: null,
      requestsPerSecond: 50,
      voicePacksDir: './data/voices',
    });
  });

  test('with no token, the message says how to get one and points to the demo', () => {
    expect(refusal(() => read({}))).toMatch(/developers\/applications.*Reset Token.*npm run demo/s);
  });

  test('a command that never reaches Discord needs no token, and ignores a broken one', () => {
    const settings = readSettingsWithoutToken({ env: { DISCORD_TOKEN: 'not a token' }, directory: folderWith() });
    expect(settings.databaseUrl).toBe('file:./data/locutor.db');
  });

  test('every problem is reported at once, and no value is repeated', () => {
    const free = ['HTTPS_PROXY', 'NO_PROXY', 'VOICE_PACKS_DIR', 'FFMPEG_BIN'];
    const message = refusal(() => read(Object.fromEntries(SETTING_NAMES.map((name) => [name, 'my secret']))));
    const named = [...message.matchAll(/^- (\w+)/gm)].map(([, name]) => name);
    expect(named).toEqual(SETTING_NAMES.filter((name) => !free.includes(name)));
    expect(message).not.toContain('secret');
  });

  test.each([
    [{ DISCORD_TOKEN: '123456789012345678' }, "application's id"],
    [{ DISCORD_API_URL: 'http://127.0.0.1:3000' }, 'ends in /api'],
    [{ DISCORD_API_URL: 'http://api' }, 'ends in /api'],
    [{ DATABASE_URL: 'mysql://localhost/locutor' }, 'postgresql://user'],
    [{ DATABASE_URL: 'postgresql://me:pass#word@localhost/locutor' }, '%23'],
    [{ HTTP_PORT: '65536' }, 'from 1 to 65535'],
    [{ HTTP_HOST: 'localhost:8080' }, 'with no port'],
    [{ DISCORD_REQUESTS_PER_SECOND: '0' }, 'from 1 to'],
    [{ PRIVACY_URL: 'javascript:alert(1)' }, 'a web page'],
    [{ SHARD_IDS: '0' }, 'SHARD_COUNT must be set'],
    [{ SHARD_IDS: '3-1', SHARD_COUNT: '4' }, 'such as 0,1 or 4-7'],
    [{ SHARD_IDS: '1-4', SHARD_COUNT: '4', LOG_LEVEL: 'loud' }, 'from 0 to 3'],
  ])('%o is refused with its fix', (env, fix) => {
    expect(refusal(() => withToken(env))).toContain(fix);
  });

  test.each([
    [{ SHARD_IDS: '6, 0 - 2,1', SHARD_COUNT: '8' }, { shards: { ids: [0, 1, 2, 6], count: 8 } }],
    [{ SHARD_COUNT: '2' }, { shards: { ids: [0, 1], count: 2 } }],
    [{ HTTP_PORT: '8080' }, { http: { host: '127.0.0.1', port: 8080 } }],
    [{ HTTP_PORT: '80', HTTP_HOST: '::' }, { http: { host: '::', port: 80 } }],
    [
      { https_proxy: 'http://a:1', no_proxy: 'b' },
      { proxyUrl: 'http://a:1', noProxy: 'b' },
    ],
    [{ https_proxy: 'http://a:1', HTTPS_PROXY: 'http://b:1' }, { proxyUrl: 'http://b:1' }],
    [{ LOG_LEVEL: 'DEBUG' }, { logLevel: 'debug' }],
    [{ DISCORD_API_URL: 'http://proxy:3000/api/v10/' }, { apiUrl: 'http://proxy:3000/api' }],
    [{ DATABASE_URL: 'postgres://me@/db?host=/run' }, { databaseUrl: 'postgres://me@/db?host=/run' }],
    [{ DISCORD_TOKEN: `"Bot ${TOKEN}"\r` }, { token: TOKEN }],
  ])('%o is understood', (env, expected) => {
    expect(withToken(env)).toMatchObject(expected);
  });
});

describe('.env', () => {
  const clean = `DISCORD_TOKEN=${TOKEN}\nVOICE_PACKS_DIR=C:\\narração\nHTTP_PORT=8080\n`;
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');

  test.each(
    Object.entries({
      'no flaw': clean,
      'a byte-order mark': `\ufeff${clean}`,
      'UTF-16': utf16(`\ufeff${clean.replaceAll('\n', '\r\n')}`),
      'big-endian UTF-16': utf16(`\ufeff${clean}`).swap16(),
      'unmarked UTF-16': utf16(clean),
      'the Windows code page': Buffer.from(clean, 'latin1'),
      CRLF: clean.replaceAll('\n', '\r\n'),
      'double quotes': clean.replace(/=(.*)/g, '="$1"'),
      'single quotes': clean.replace(/=(.*)/g, "='$1'"),
      'curly quotes': clean.replace(/=(.*)/g, '=“$1”'),
      'stray spaces': clean.replace(/(\w+)=(.*)/g, '  $1 =\t$2\u00a0 '),
      'a zero-width space': clean.replace(TOKEN, `${TOKEN}\u200b`),
      export: clean.replace(/^(?=.)/gm, 'export '),
      comments: clean.replaceAll('\n', ' # why\n\n# more\n'),
      '"Bot " before the token': clean.replace(TOKEN, `Bot ${TOKEN}`),
    }),
  )('is read with %s', (_, content) => {
    expect(read({}, { '.env': content })).toMatchObject({
      token: TOKEN,
      voicePacksDir: 'C:\\narração',
      http: { port: 8080 },
    });
  });

  test('loses to the environment, where an empty value means the default', () => {
    const settings = read({ DISCORD_TOKEN: 'other', HTTP_PORT: '' }, { '.env': clean });
    expect(settings).toMatchObject({ token: 'other', http: undefined });
    expect(refusal(() => read({ DISCORD_TOKEN: '' }, { '.env': clean }))).toContain('empty in the environment');
  });

  test("takes the proxy's settings in either case", () => {
    const settings = read({}, { '.env': `${clean}https_proxy=http://a:1\nNO_PROXY=b` });
    expect(settings).toMatchObject({ proxyUrl: 'http://a:1', noProxy: 'b' });
  });

  test.each([
    [{ https_proxy: 'socks5://me:secret@a:1' }, '', [/^HTTPS_PROXY is ignored(?!.*secret)/]],
    [{ HTTPS_PROXY: 'proxy:3128' }, '', [/^HTTPS_PROXY is ignored/]],
    [{ log_level: 'debug', HTTP_PROXY: 'http://a:1' }, '', [/^log_level .* LOG_LEVEL/]],
    [{}, 'DATABSE_URL=file:a.db\nPOSTGRES_PASSWORD=b\nhttps_proxy=http://a:1', [/^DATABSE_URL .* DATABASE_URL/]],
  ])('what has no effect in %o and %j is named, and stops nothing', (env, lines, expected) => {
    const { ignored, problems } = inspectSettings({ env, directory: folderWith({ '.env': clean + lines }) });
    expect([ignored, problems]).toEqual([expected.map((pattern) => expect.stringMatching(pattern)), []]);
  });

  test('a line that would be skipped is named', () => {
    const message = refusal(() => read({}, { '.env': `${clean}SHARD_COUNT 4\nlog_level=debug` }));
    expect(message).toMatch(/Line 4 .* SHARD_COUNT=value.*Line 5 .* LOG_LEVEL=value/s);
  });

  test.each(['João', 'Inês', 'D’Ávila', 'É'])('a single %s in a long English file is read in each encoding', (name) => {
    const text = `${'# This is the place where the voices of the game are kept.\n'.repeat(40)}VOICE_PACKS_DIR=${name}`;
    for (const encoding of ['utf8', 'windows-1252', 'utf16']) {
      const settings = read({ DISCORD_TOKEN: TOKEN }, { '.env': iconv.encode(text, encoding) });
      expect(settings.voicePacksDir).toBe(name);
    }
  });

  test.each(['João', 'José', 'Música'])('%s in a short Windows path is read in each encoding', (name) => {
    const path = `C:\\${name}\\ffmpeg.exe`;
    for (const encoding of ['utf8', 'windows-1252', 'utf16']) {
      const file = iconv.encode(`DISCORD_TOKEN=${TOKEN}\nFFMPEG_BIN=${path}`, encoding);
      expect(read({}, { '.env': file }).ffmpegBin).toBe(path);
    }
  });

  test('an empty file sets nothing', () => {
    expect(read({ DISCORD_TOKEN: TOKEN }, { '.env': '' })).toEqual(withToken({}));
  });

  test.each(['C:\\new\\recordings\\n', '\\\\nas\\voices\\', '/music/C#/take #2'])(
    'keeps the path "%s" whole',
    (path) => {
      expect(read({}, { '.env': `VOICE_PACKS_DIR="${path}"\nDISCORD_TOKEN="${TOKEN}"` }).voicePacksDir).toBe(path);
    },
  );

  test.each([
    'postgresql://me:2024#wolf@db/locutor',
    '"postgresql://me:2024#wolf@db/locutor"',
    'postgresql://me:2024 #wolf@db/locutor',
    'postgresql://me:2024@x#wolf@db/locutor',
    'postgresql://me@db/locutor?password=2024#wolf',
  ])('%s is refused with the fix, and with no part of the password', (url) => {
    const message = refusal(() => read({}, { '.env': `${clean}DATABASE_URL=${url}` }));
    expect(message).toContain('%23');
    expect(message).not.toMatch(/2024|wolf/);
  });

  test('a comment after a PostgreSQL address is only a comment', () => {
    const { databaseUrl } = read({}, { '.env': `${clean}DATABASE_URL=postgres://db/locutor # ask ana@example.com` });
    expect(databaseUrl).toBe('postgres://db/locutor');
  });

  test.each([
    ['larger than 128 KiB', clean.padEnd(128 * 1024 + 1, '#')],
    ['not text in one encoding', Buffer.concat([Buffer.from(clean), utf16('LOG_LEVEL=debug\r\n')])],
    ['not text in one encoding', Buffer.concat([utf16(`\ufeff${clean}`), Buffer.from('LOG_LEVEL=debug\r\n')])],
    ['not text in one encoding', iconv.encode(clean, 'utf32')],
  ])('a file that is %s is refused', (reason, content) => {
    expect(refusal(() => read({}, { '.env': content }))).toContain(reason);
  });

  test('saved as .env.txt, it is pointed out', () => {
    expect(refusal(() => read({}, { '.env.txt': clean }))).toContain('rename it to .env');
  });
});

describe('a comment that docker --env-file passes on', () => {
  test('is dropped from a setting, unless it is part of a real path', () => {
    const real = join(folderWith({ 'ffmpeg #2': '' }), 'ffmpeg #2');
    const settings = withToken({ LOG_LEVEL: '"warn" # quiet', VOICE_PACKS_DIR: './voices #ours', FFMPEG_BIN: real });
    expect(settings).toMatchObject({ logLevel: 'warn', voicePacksDir: './voices', ffmpegBin: real });
  });

  test('never opens a second database, and never loses one that has the comment in its name', () => {
    const urlAmong = (...files: string[]) =>
      `file:${join(folderWith(Object.fromEntries(files.map((file) => [file, '']))), 'a.db # the default')}`;
    for (const DATABASE_URL of [urlAmong(), urlAmong('a.db'), urlAmong('a.db', 'a.db # the default')]) {
      expect(refusal(() => withToken({ DATABASE_URL }))).toContain('DATABASE_URL ends in a comment');
    }
    const DATABASE_URL = urlAmong('a.db # the default');
    expect(withToken({ DATABASE_URL }).databaseUrl).toBe(DATABASE_URL);
  });
});

describe('what operators read', () => {
  const example = readFileSync(packageFile('.env.example'), 'utf8');
  const uncommented = example.replace(/^# (?=[A-Z_]+=)/gm, '');

  test('.env.example lists every setting and no other, each with a legal value', () => {
    expect(Object.keys(parse(uncommented)).sort()).toEqual(SETTING_NAMES.toSorted());
    expect(read({ DISCORD_TOKEN: TOKEN }, { '.env': uncommented }).shards).toEqual({ ids: [0, 1], count: 4 });
  });

  test('.env.example, copied as it is, changes no default', () => {
    expect(read({ DISCORD_TOKEN: TOKEN }, { '.env': example })).toEqual(withToken({}));
  });

  test('the manual has a row for every setting', () => {
    const manual = readFileSync(packageFile('docs', 'operating.md'), 'utf8');
    expect(SETTING_NAMES.filter((name) => !manual.includes(`\n| \`${name}\``))).toEqual([]);
  });
});
