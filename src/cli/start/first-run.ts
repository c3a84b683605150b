import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { Failure } from '../../lib/failure.js';
import { withoutZeroWidth } from '../../ops/env-file.js';
import { saveToken } from '../../ops/env-token.js';
import { settingsSchema, unquoted } from '../../ops/settings-schema.js';
import { EXIT_BAD_SETTINGS, type Settings, type SettingsWithoutToken } from '../../ops/settings.js';
import { checkApplication } from '../doctor/application.js';
import { reasonOf, type Finding } from '../doctor/finding.js';
import { checkToken, REJECTED } from '../doctor/token.js';

const WELCOME = `Locutor needs a Discord bot's token. To get one:

  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token, then Copy.

To try a game with no token, press Ctrl+C and run "npm run demo" (or "locutor demo").`;
const PROMPT = '\nPaste the token and press Enter. It will not be shown: ';

const say = (text: string): void => console.error(text);

function sayIfWrong(finding: Finding): void {
  if ('fix' in finding) say([finding.detail, finding.fix].filter(Boolean).join(' '));
}

/** Asks at the terminal until Discord accepts a token, and saves it. */
export async function firstRun(others: SettingsWithoutToken): Promise<Settings> {
  say(WELCOME);
  const settings = await askForToken(others);
  const path = resolve('.env');
  try {
    saveToken(path, settings.token);
    say(`Saved in ${path}, which only you can read.`);
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code ?? reasonOf(error);
    say(`It could not be saved in ${path} (${reason}), so it serves for this run only. Set DISCORD_TOKEN yourself.`);
  }
  sayIfWrong(await checkApplication(settings));
  say(
    'Starting. Open the link that follows, and pick your server. Then join a voice channel, and type /werewolf start.',
  );
  return settings;
}

async function askForToken(others: SettingsWithoutToken): Promise<Settings> {
  // With no output it echoes nothing. It stays open during a check, so that a second paste is not shown either.
  const terminal = createInterface({ input: process.stdin, terminal: true, historySize: 0 });
  terminal.on('SIGINT', () => {
    terminal.close();
    say('\nNothing was saved.');
    process.exit(EXIT_BAD_SETTINGS);
  });
  try {
    process.stderr.write(PROMPT);
    for await (const line of terminal) {
      if (line.trim() === '') continue;
      say('');
      const token = await accepted(line, others);
      if (token !== null) return { ...others, token };
      process.stderr.write(PROMPT);
    }
  } finally {
    terminal.close();
  }
  throw new Failure('\nNothing was saved.', EXIT_BAD_SETTINGS);
}

/** The token, if Discord accepts it. Otherwise it says why not. */
async function accepted(typed: string, others: SettingsWithoutToken): Promise<string | null> {
  const pasted = unquoted(withoutZeroWidth(typed).replace(/^\s*DISCORD_TOKEN\s*=/, ''));
  const { data: token, error } = settingsSchema.shape.DISCORD_TOKEN.safeParse(pasted);
  if (token === undefined) {
    say(`That ${error?.issues[0]?.message}`);
    return null;
  }
  const finding = await checkToken({ ...others, token });
  if (finding === REJECTED) {
    say('Discord rejected it. Paste it once, whole, from the Bot page: the Client Secret is not the token.');
    return null;
  }
  say(finding.status === 'problem' ? 'It cannot be used yet.' : 'Discord accepts it.');
  sayIfWrong(finding);
  return finding.status === 'problem' ? null : token;
}
