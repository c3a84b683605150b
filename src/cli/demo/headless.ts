import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../../lib/failure.js';
import type { Language } from '../../i18n/language.js';
import type { Message, User } from '../../sandbox/index.js';
import { ROLE_SECONDS } from '../../table/options.js';
import { buildDeck } from './build-deck.js';
import { clipsHeard } from './listener.js';
import type { Plan } from './plan.js';
import { buttonsFor, tableIn } from './screen.js';
import { TestPlayer, USUAL_HABITS } from './test-player.js';
import { Transcript } from './transcript.js';
import { withDemoServer, type DemoServer } from './demo-server.js';
import { demoWords } from './words.js';

const GUESTS = ['Bia', 'Caio', 'Duda', 'Enzo', 'Fabi', 'Gil', 'Hugo', 'Iara', 'Juca'];
/** Long enough for the waking to be heard and for claims to be posted. */
const TALK_MS = 8000;
const GAME_MINUTES = 15;
const LAST_LINE_MS = 20_000;
const WAIT_MS = 60_000;

export async function playHeadless(plan: Plan, language: Language): Promise<void> {
  const words = demoWords(language);
  console.log(`${words.starting}\n${words.legend}\n`);
  await withDemoServer(words, { waitMs: WAIT_MS }, async (server) => {
    const { sandbox, guild, room, closing } = server;
    const transcript = new Transcript(guild, words, console.log);
    sandbox.subscribe((event) => transcript.follow(event));

    let lines = 0;
    const listening = (async (): Promise<void> => {
      for await (const clip of clipsHeard(room, language, closing)) {
        transcript.hear(clip);
        if (clip.kind === 'line') lines++;
        if (clip.kind === 'line' && clip.line.startsWith('outcome.')) return;
      }
    })();
    const overdue = sleep(GAME_MINUTES * 60_000, undefined, { signal: closing }).then(() => {
      throw new Failure(`The game did not finish in ${GAME_MINUTES} minutes.`);
    });
    const playing = playGame(server, plan, language);
    const table = await Promise.race([playing, overdue, listening.then(() => playing)]);
    transcript.flush();
    if (buttonsFor(table, 'again').length === 0) throw new Failure('The game was closed before its result.');
    await Promise.race([listening, sleep(LAST_LINE_MS, undefined, { signal: closing })]);
    transcript.flush();
    if (lines === 0) throw new Failure('The game finished, but no narration was heard in the voice channel.');
    console.log(`\n${words.finished(lines, room.heard.length)}`);
  });
}

async function playGame(
  { guild, channel, room, closing }: DemoServer,
  plan: Plan,
  language: Language,
): Promise<Message> {
  const host = guild.addUser({ name: 'Ana' });
  const guests = GUESTS.slice(0, plan.players - 1).map((name) => guild.addUser({ name }));
  const everyone = [host, ...guests];
  for (const user of everyone) user.joinVoice(room);
  const play = (user: User, company?: readonly User[]): Promise<Message> =>
    new TestPlayer(user, channel, (bound) => randomInt(bound), { ...USUAL_HABITS, talksMs: TALK_MS }).play(
      closing,
      company,
    );

  async function hostGame(): Promise<Message> {
    const isFull = (table: Message): boolean => guests.every(({ name }) => table.text.includes(name));
    const lobby = await host.waitForMessage(channel, (message) => message === tableIn(channel) && isFull(message));
    if (plan.cards) await buildDeck(host, lobby, plan.cards);
    return play(host, everyone);
  }

  host.command(channel, 'werewolf start', { language, seconds: ROLE_SECONDS.min, deck: plan.preset });
  const [table] = await Promise.all([hostGame(), ...guests.map((guest) => play(guest))]);
  return table;
}
