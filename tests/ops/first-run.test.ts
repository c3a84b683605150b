import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { packageFile } from '../../src/lib/package-files.js';
import { saveToken } from '../../src/ops/env-token.js';
import { readSettings } from '../../src/ops/settings.js';
import { freePort } from './free-port.js';
import { discord, folderWith, node, TOKEN, withoutSettings } from './support.js';

const PROMPT = 'It will not be shown';
const ENTER = '\r';
const CTRL_C = '\x03';
const modeOf = (path: string) => statSync(path).mode & 0o777;

/** The bot behind a real pseudo-terminal, which echoes what is typed unless it is told not to. */
function atATerminal(cwd: string, settings: Record<string, string>) {
  const command = `exec '${process.execPath}' '${packageFile('index.js')}'`;
  const child = spawn('script', ['--quiet', '--return', '--echo=always', '--command', command, '/dev/null'], {
    cwd,
    env: { ...withoutSettings(), ...settings },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let [screen, read] = ['', 0];
  child.stdout.setEncoding('utf8').on('data', (text) => (screen += text));
  return {
    screen: () => screen,
    type: (keys: string) => void child.stdin.write(keys),
    status: once(child, 'close').then(([status]) => status),
    async shows(text: string) {
      await expect.poll(() => screen.slice(read)).toContain(text);
      read = screen.indexOf(text, read) + text.length;
    },
  };
}

describe.skipIf(process.platform !== 'linux')('at a terminal', () => {
  test('the first run takes a token unseen, after two slips, saves it, invites, and is not repeated', async () => {
    const { sandbox, guild } = await discord();
    const [folder, env] = [folderWith(), { DISCORD_API_URL: sandbox.apiUrl }];
    const first = atATerminal(folder, env);
    await first.shows('https://discord.com/developers/applications');
    await first.shows(PROMPT);
    first.type(`${ENTER}123456789012345678${ENTER}`);
    await first.shows("holds the application's id");
    first.type(`a-client-secret${ENTER}`);
    await first.shows('Discord rejected it');
    expect(readdirSync(folder)).toEqual([]);
    first.type(` DISCORD_TOKEN="Bot ${sandbox.token}\u200b" ${ENTER}`);
    await first.shows('/oauth2/authorize?');

    const [ana, channel] = [guild.addUser({ name: 'Ana' }), guild.addTextChannel()];
    ana.command(channel, 'werewolf start', { language: 'en' });
    await ana.waitForButton(channel, /Join/);
    first.type(CTRL_C);
    expect(await first.status).toBe(0);
    for (const secret of [sandbox.token, 'a-client-secret']) expect(first.screen()).not.toContain(secret);
    expect(readFileSync(join(folder, '.env'), 'utf8')).toBe(
      readFileSync(packageFile('.env.example'), 'utf8').replace('DISCORD_TOKEN=', `$&${sandbox.token}`),
    );
    expect([modeOf(join(folder, '.env')), readdirSync(folder).sort()]).toEqual([0o600, ['.env', 'data']]);

    const second = atATerminal(folder, env);
    await second.shows('/oauth2/authorize?');
    expect(second.screen()).not.toContain(PROMPT);
  });

  test('a token that cannot be checked is not saved, and Ctrl+C leaves nothing behind', async () => {
    const folder = folderWith();
    const terminal = atATerminal(folder, { DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` });
    await terminal.shows(PROMPT);
    terminal.type(TOKEN + ENTER);
    await terminal.shows('ECONNREFUSED');
    await terminal.shows(PROMPT);
    terminal.type(CTRL_C);
    expect([await terminal.status, readdirSync(folder)]).toEqual([2, []]);
  });

  test('a token that cannot be saved still starts the bot, and a switch that would break it is named', async () => {
    const { sandbox, guild } = await discord();
    guild.world.interactionsEndpoint = 'https://example.com/interactions';
    const folder = folderWith();
    mkdirSync(join(folder, '.env'));
    const terminal = atATerminal(folder, { DISCORD_API_URL: sandbox.apiUrl });
    await terminal.shows(PROMPT);
    terminal.type(sandbox.token + ENTER);
    for (const text of ['for this run only', 'Interactions Endpoint URL', '/oauth2/authorize?'])
      await terminal.shows(text);
  });

  test.each([
    ['a token that Discord rejects', { '.env': 'DISCORD_TOKEN=old\n' }, 3],
    ['a token that is malformed', { '.env': 'DISCORD_TOKEN=two words\n' }, 2],
    ['another setting that is wrong', { '.env': 'LOG_LEVEL=loud\n' }, 2],
    ['a file that Notepad misnamed', { '.env.txt': 'DISCORD_TOKEN=old\n' }, 2],
  ])('with %s, nothing is asked and nothing is changed', async (_, files, status) => {
    const { sandbox } = await discord();
    const folder = folderWith(files);
    const terminal = atATerminal(folder, { DISCORD_API_URL: sandbox.apiUrl });
    expect([await terminal.status, terminal.screen().includes(PROMPT)]).toEqual([status, false]);
    for (const [name, text] of Object.entries(files)) expect(readFileSync(join(folder, name), 'utf8')).toBe(text);
  });
});

test('with no terminal, the start file says what is missing, and exits with 2', async () => {
  const folder = folderWith();
  const { status, stderr } = await node([packageFile('index.js')], {}, folder).ended;
  expect([status, stderr, existsSync(join(folder, '.env'))]).toEqual([2, expect.stringContaining('is not set'), false]);
});

describe('saving the token', () => {
  const others = '# Mine\nVOICE_PACKS_DIR=C:\\narração\nPOSTGRES_PASSWORD="a b"';

  test.each(
    Object.entries({
      'no last line end': others,
      'an empty token': `DISCORD_TOKEN=\n${others}\n`,
      'an empty token in quotes, twice': `export DISCORD_TOKEN = ""\n${others}\nDISCORD_TOKEN= # soon\n`,
      CRLF: `${others}\nDISCORD_TOKEN=\n`.replaceAll('\n', '\r\n'),
      'UTF-16': iconv.encode(`${others}\r\n`, 'utf16'),
      'the Windows code page': iconv.encode(`${others}\n`, 'windows-1252'),
    }),
  )('into a .env with %s keeps all else', (_, content) => {
    const directory = folderWith({ '.env': content });
    const path = join(directory, '.env');
    saveToken(path, TOKEN);
    expect(readSettings({ env: {}, directory })).toMatchObject({ token: TOKEN, voicePacksDir: 'C:\\narração' });
    expect(readFileSync(path, 'utf8').replaceAll('\r', '')).toContain(others);
    if (process.platform !== 'win32') expect(modeOf(path)).toBe(0o600);
  });

  test.each([
    ['a token that was written meanwhile', 'DISCORD_TOKEN=other\n'],
    ['a value of several lines', 'DISCORD_TOKEN=\nNOTE="write\nDISCORD_TOKEN=here\nplease"\n'],
  ])('overwrites no setting, such as %s', (_, content) => {
    const path = join(folderWith({ '.env': content }), '.env');
    expect(() => saveToken(path, TOKEN)).toThrow(/already|misread/);
    expect(readFileSync(path, 'utf8')).toBe(content);
  });

  test.skipIf(process.platform === 'win32')('follows a link', () => {
    const folder = folderWith({ shared: 'LOG_LEVEL=warn\n' });
    symlinkSync('shared', join(folder, '.env'));
    saveToken(join(folder, '.env'), TOKEN);
    expect(lstatSync(join(folder, '.env')).isSymbolicLink()).toBe(true);
    expect(readFileSync(join(folder, 'shared'), 'utf8')).toBe(`LOG_LEVEL=warn\nDISCORD_TOKEN=${TOKEN}\n`);
  });
});
