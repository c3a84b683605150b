import { Failure } from '../../lib/failure.js';
import { languageOf, type Language } from '../../i18n/language.js';
import type { User } from '../../sandbox/index.js';
import { servePage } from '../../sandbox/page/server.js';
import { Interrupted, withDemoServer, type DemoServer } from './demo-server.js';
import { demoWords } from './words.js';

const VISITOR = 'Alex';

/** Serves the page until Ctrl+C, which is this command's ordinary end. */
export async function playInBrowser(language: Language, port: number | undefined): Promise<void> {
  const words = demoWords(language);
  async function serve({ sandbox, guild, room, closing }: DemoServer): Promise<void> {
    const user = guild.addUser({ name: VISITOR, manageServer: true });
    user.joinVoice(room);
    const hint = ({ id, locale }: User): string =>
      demoWords(languageOf(locale) ?? language).hint(guild.voice.states.has(id));
    const page = await servePage(sandbox, { guild, user, hint, port }).catch((error: unknown) => {
      throw portFailure(error as NodeJS.ErrnoException, port);
    });
    console.log(words.open(page.url));
    if (!closing.aborted) await new Promise((resolve) => closing.addEventListener('abort', resolve));
    page.close();
  }

  console.log(words.starting);
  await withDemoServer(words, { audio: 'live', history: false }, serve).catch((error: unknown) => {
    if (!(error instanceof Interrupted)) throw error;
  });
}

function portFailure(error: NodeJS.ErrnoException, port: number | undefined): Error {
  if (error.syscall !== 'listen') return error;
  const reason = error.code === 'EADDRINUSE' ? 'another program is using it' : error.message;
  return new Failure(`Cannot listen on port ${port}: ${reason}. Pick another, or leave --port out for any free one.`);
}
