import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { sectionOf, articleOf, menusFor } from '../../src/cli/demo/screen.js';
import { messages } from '../../src/i18n/messages.js';
import { catalogueOf } from '../../src/i18n/language.js';
import { packageFile } from '../../src/lib/package-files.js';
import type { User } from '../../src/sandbox/index.js';
import type { Party } from '../support/party.js';
import {
  addComputers,
  playAgain,
  playGame,
  playOut,
  privately,
  run,
  textOnly,
  WOLF_SEER_VILLAGER,
  wordsOf,
  type Six,
} from './scene.js';
import { scene } from './shared-bot.js';

const { commands, table, lobby } = messages('en');
const { stats, leaderboard, history, forget } = commands;
const { headlines } = catalogueOf('en').telling;
const WOLF_DIES = [1, 0, 0];
const WOLF_LIVES = [1, 2, 1];

async function evening(party: Party, first: number[], ...later: number[][]) {
  await playGame(textOnly(party), WOLF_SEER_VILLAGER, first);
  for (const votes of later) {
    await playAgain(party);
    await playOut(party, WOLF_SEER_VILLAGER, votes);
  }
  return party;
}

const standings = (party: Party) => party.host.command(party.channel, 'werewolf leaderboard').reply();
const ask = (party: Party, user: User, subcommand: string) =>
  user.command(party.channel, `werewolf ${subcommand}`).reply();

async function download(party: Party, index: number) {
  const page = await ask(party, party.host, 'history');
  const { value } = menusFor(page, 'download')[0]!.options[index]!;
  return (await party.pick(party.host, page, 'download', value).reply()).attachments[0]!;
}

function isOnDisk(text: string) {
  const directory = dirname(scene.discord.databaseFile);
  const files = readdirSync(directory).filter((name) => /^locutor\.db(-wal|-journal)?$/.test(name));
  return files.some((name) => readFileSync(join(directory, name)).includes(text));
}

test('a server with no games says so', async () => {
  const party = scene.party(1);
  expect(await run(party, party.host, 'stats')).toContain(stats.none);
  expect(await run(party, party.host, 'history')).toContain(party.say.commands.history.none);
  expect((await standings(party)).text).toContain(leaderboard.none);
});

test('an evening of six games is kept as a score, statistics, a leaderboard and a history', async () => {
  const party = await evening(scene.party(3), WOLF_LIVES, WOLF_DIES, WOLF_DIES, WOLF_DIES, WOLF_LIVES, WOLF_DIES);
  const [ana, bia, caio] = party.users as Six;
  expect(party.table.text).toMatch(/\*\*Bia\*\*\s4 · \*\*Caio\*\*\s4 · \*\*Ana\*\*\s2/);
  expect((await playAgain(party)).text).toContain('**Bia** · 🏆 4');

  const figures = await run(party, ana, 'stats', { player: bia });
  expect(figures).toContain(stats.title('Bia'));
  expect(figures).toContain(stats.streak(1, 3));
  expect(figures).toContain(`Village: ${stats.tally(4, 6)}`);
  expect(figures).toContain(`${wordsOf(party).role('seer')}: ${stats.tally(4, 6)}`);
  expect(await run(party, ana, 'stats')).toContain(`Werewolves: ${stats.tally(2, 6)}`);

  const ranking = await standings(party);
  expect(ranking.ephemeral).toBe(false);
  const ranked = [...ranking.text.matchAll(/<@(\d+)>/g)].map(([, id]) => id);
  expect(ranked).toEqual([expect.toBeOneOf([bia.id, caio.id]), expect.toBeOneOf([bia.id, caio.id]), ana.id]);
  expect(ranking.text.match(/🥇|🥈|🥉/gu)).toEqual(['🥇', '🥇', '🥉']);

  const page = await ask(party, caio, 'history');
  const games = () => articleOf(page)!.sections.map(({ heading, text }) => [heading, text.includes(headlines.village)]);
  const newest = [6, 5, 4, 3, 2].map((number) => [history.game(number), number !== 5]);
  expect(games()).toEqual(newest);
  await party.changing(caio, page, () => caio.click(page, history.older));
  expect(games()).toEqual([[history.game(1), false]]);
  expect(page.buttons.map(({ label }) => label)).toEqual([history.newer]);
  await party.changing(caio, page, () => caio.click(page, history.newer));
  expect(games()).toEqual(newest);
});

test('a downloaded record is one that `locutor replay` tells, and no other server can have it', async () => {
  const party = await evening(scene.party(3), WOLF_DIES);
  const { filename, bytes } = await download(party, 0);
  const file = join(dirname(scene.discord.databaseFile), filename);
  writeFileSync(file, bytes);
  const cli = packageFile('dist', 'cli', 'locutor.js');
  const { stdout } = await promisify(execFile)(process.execPath, [cli, 'replay', file, '--language', 'en']);
  expect(stdout).toContain(headlines.village);
  expect(stdout).toContain('Winners: Bia and Caio.');

  const [{ id, options } = expect.unreachable()] = menusFor(await ask(party, party.host, 'history'), 'download');
  const other = scene.party(1);
  const page = await ask(other, other.host, 'history');
  expect(await privately(other.host.forge(page, id, [options[0]!.value]))).toBe(history.gone);
});

test('one person plays a whole game against computers, who say why they voted, and is not ranked for it', async () => {
  const party = await textOnly(scene.party(1)).gather();
  await addComputers(party, 2);
  await party.deal(['seer', 'robber', 'werewolf', 'werewolf', 'troublemaker', 'villager']);
  await party.openPanel(party.host);
  await party.act(party.host, 'seer', /Bento/);
  await party.dawn();
  await party.passTimeUntil(/^\*\*🤖 Ada\*\* .[^]*^\*\*🤖 Bento\*\* ./mu);
  await party.callVote();
  await party.vote([2]);
  const story = await party.story();
  const { text } = story;

  const reasons = sectionOf(story, table.result.computers)!.split('\n');
  expect(reasons).toEqual([expect.stringMatching(/🤖 Ada.*\*\*/), expect.stringMatching(/🤖 Bento.*\*\*/)]);
  expect(text).not.toContain(catalogueOf('en').telling.votes.abstained(''));
  expect((await standings(party)).text).toContain(leaderboard.none);
  expect(await run(party, party.host, 'stats')).toContain('in 1 game');
  expect((await playAgain(party)).text).toContain(lobby.players(3, 10));
});

describe('/werewolf forget-me', () => {
  async function answering(party: Party, user: User, label: string) {
    const question = await ask(party, user, 'forget-me');
    expect(question.text).toBe(forget.question);
    await party.changing(user, question, () => user.click(question, label));
    return question.text;
  }

  test("asks first, waits for a game to end, and leaves others' statistics whole", async () => {
    const party = await evening(scene.party(3, { names: ['Ana', 'Berenice', 'Caio'] }), WOLF_DIES);
    const [ana, berenice, caio] = party.users as Six;
    const result = party.table;
    expect(await answering(party, berenice, forget.cancel)).toBe(forget.kept);
    await playAgain(party);
    expect(await answering(party, berenice, forget.confirm)).toBe(forget.seated);
    expect(await run(party, berenice, 'stats')).toContain(stats.tally(1, 1));
    expect(isOnDisk('Berenice')).toBe(true);
    await run(party, ana, 'stop');
    await party.waitForTable(table.closed.stopped);

    await expect.poll(() => answering(party, berenice, forget.confirm), { timeout: 30_000 }).toBe(forget.done);
    expect([isOnDisk('Berenice'), isOnDisk(berenice.id)]).toEqual([false, false]);
    expect(await run(party, berenice, 'stats')).toContain(stats.none);
    expect(await run(party, caio, 'stats')).toContain(stats.tally(1, 1));
    expect((await standings(party)).text).not.toContain(berenice.id);
    expect(await run(party, caio, 'history')).toContain('**Player 2** and **Caio**');
    expect(String((await download(party, 0)).bytes)).not.toContain('Berenice');
    party.press(caio, result, 'again');
    await party.waitForTable(lobby.players(2, 10));
  });
});
