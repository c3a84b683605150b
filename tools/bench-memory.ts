// The bot's peak memory over voiced games with computer players, each followed by its story and the coach.
import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { BotProcess } from '../src/cli/demo/bot-process.js';
import { buttonsFor } from '../src/cli/demo/screen.js';
import { TestPlayer, USUAL_HABITS } from '../src/cli/demo/test-player.js';
import { wholeNumber } from '../src/cli/shared/options.js';
import { seededRandom } from '../src/lib/seeded-random.js';
import { isCoached } from '../src/rules/deck/coached-decks.js';
import { fixedDeck, isFixedPreset } from '../src/rules/deck/presets.js';
import { tellSilence } from '../src/telling/coaching.js';
import { Sandbox, type Interaction, type Message, type User } from '../src/sandbox/index.js';
import { Meter, PROBED } from './bench/meter.js';

const GOAL_MIB = 230;
/** Long enough for every computer to claim. */
const TALK_MS = 15_000;
const GAME_MS = 10 * 60_000;

const flags = new Command('bench:memory')
  .option('--computers <number>', 'how many play beside one person', wholeNumber(2, 9), 6)
  .option('--deck <preset>', 'the deck', 'classic')
  .option('--games <number>', 'how many, one after another', wholeNumber(1, 100), 1)
  .option('--start-file <path>', 'the index.js of another installation')
  .parse()
  .opts<{ computers: number; deck: string; games: number; startFile?: string }>();

function press(user: User, message: Message, action: string): Interaction {
  const [button] = buttonsFor(message, action);
  return user.click(message, (each) => each === button);
}

async function playGame(sandbox: Sandbox, seed: number): Promise<void> {
  const guild = sandbox.addGuild({ locale: 'pt-BR' });
  const [host, channel, room] = [guild.addUser({ name: 'Ana' }), guild.addTextChannel(), guild.addVoiceChannel()];
  host.joinVoice(room);
  host.command(channel, 'werewolf start', { seconds: 5, 'at-once': true, deck: flags.deck });
  const lobby = await host.waitForMessage(channel, (message) => buttonsFor(message, 'add-computer').length > 0);
  for (let added = 0; added < flags.computers; added++) await press(host, lobby, 'add-computer').settled;
  const player = new TestPlayer(host, channel, seededRandom(seed), { ...USUAL_HABITS, talksMs: TALK_MS });
  const result = await player.play(AbortSignal.timeout(GAME_MS), [host]);
  assert.ok(room.heard.length > 0, 'Nothing was heard.');
  const story = await press(host, result, 'story').reply();
  assert.ok(story.attachments.length > 0, 'The story has no picture.');
  const coach = await press(host, result, 'coach').reply();
  const deck = isFixedPreset(flags.deck) && fixedDeck(flags.deck, flags.computers + 1);
  if (deck && !isCoached(deck)) assert.equal(coach.text, tellSilence('pt-BR'));
  else assert.match(coach.text, /Ana|Ada|Bento/);
  host.leaveVoice();
}

const sandbox = await Sandbox.start({ waitMs: 60_000 });
const directory = await mkdtemp(join(tmpdir(), 'locutor-bench-'));
const meter = new Meter();
const bot = new BotProcess(sandbox, {
  directory,
  onLine: meter.read,
  nodeArguments: PROBED,
  startFile: flags.startFile && resolve(flags.startFile),
});
try {
  await bot.ready;
  console.log(`At the start: ${(await meter.next()).peakRssMb.toFixed(0)} MiB`);
  for (let game = 1; game <= flags.games; game++) {
    await playGame(sandbox, game);
    const { peakRssMb } = await meter.next();
    console.log(`After game ${game}: ${peakRssMb.toFixed(0)} MiB at the peak`);
    if (game === 1 && peakRssMb >= GOAL_MIB) process.exitCode = 1;
  }
} finally {
  await bot.stop();
  await sandbox.stop();
  await rm(directory, { recursive: true });
}
