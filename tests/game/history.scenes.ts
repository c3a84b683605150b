import Database from 'libsql';
import { describe, expect, test, vi } from 'vitest';
import { articleOf, menusFor } from '../../src/cli/demo/screen.js';
import { catalogueOf } from '../../src/i18n/language.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import type { Party } from '../support/party.js';
import { playAgain, playGame, playOut, run, textOnly, WOLF_SEER_VILLAGER } from './scene.js';
import { scene } from './shared-bot.js';

const { telling, coach } = catalogueOf('en');

/** Two games that the village won. The later one is changed behind the bot's back, as if the rules had changed. */
async function historyAfter(change: string) {
  const party = textOnly(scene.party(3));
  await playGame(party, WOLF_SEER_VILLAGER, [1, 0, 0]);
  await playAgain(party);
  const { id } = party.state!;
  await playOut(party, WOLF_SEER_VILLAGER, [1, 0, 0]);
  await vi.waitUntil(() => !scene.discord.bot.games.game(party.guild.id, id), 30_000);
  const database = new Database(scene.discord.databaseFile, { timeout: 5000 });
  database.exec(`UPDATE "Game" SET ${change} WHERE "id" = '${id}'`);
  database.close();
  return { party, id, page: await party.host.command(party.channel, 'werewolf history').reply() };
}

const lines = (page: Party['table']) =>
  articleOf(page)!.sections.map(({ heading, text }) => [heading, text.replace(/<t:.*\n/, '')]);
const AS_JUDGED = `${telling.headlines.village}\n${telling.winners('**Bia** and **Caio**', 2)}`;

describe('history', () => {
  test.for([
    ['would end otherwise', `"record" = replace("record", '"votes":[1,0,0]', '"votes":[1,2,1]')`],
    ['would kill someone else too', `"dead" = '[0,1]'`],
    [
      'has become illegal',
      `"record" = replace("record", '"night":[]', '"night":[{"seat":2,"as":"seer","targets":["s0"]}]')`,
    ],
  ])("shows a game as it was judged then, where by today's rules it %s", async ([, change]) => {
    const { party, id, page } = await historyAfter(change!);
    const { history } = party.say.commands;
    expect(lines(page)).toEqual([2, 1].map((number) => [history.game(number), AS_JUDGED]));
    const opened = await party.pick(party.host, page, 'download', id).reply();
    for (const text of [...AS_JUDGED.split('\n'), history.judgedThen]) expect(opened.text).toContain(text);
    expect(opened.attachments).toHaveLength(1);
    expect((await party.press(party.host, party.table, 'coach').reply()).text).toBe(coach.otherRules);
  });

  test('stores a game with the Alien box, tells it again from its record, and counts it for the new teams', async () => {
    const party = textOnly(scene.party(3));
    party.luck = {
      draws: { oracle: { do: 'number' }, alien: { do: 'none' }, ripple: { do: 'double-vote', seats: [1] } },
      madeUp: { oracle: { answer: 'n3', number: 7 } },
    };
    const cards: RoleId[] = ['oracle', 'alien', 'cow', 'seer', 'robber', 'villager'];
    await party.gather();
    await party.buildDeck(cards);
    const { id } = party.state!;
    await playOut(party, cards, [1, 0, null]);
    await vi.waitUntil(() => !scene.discord.bot.games.game(party.guild.id, id), 30_000);

    const page = await party.host.command(party.channel, 'werewolf history').reply();
    expect(page.text).toContain(telling.headlines.posse);
    const { text } = await party.pick(party.host, page, 'download', id).reply();
    expect(text).toContain('The Oracle guessed 3, but the number was 7.');
    expect(text).toContain('2 votes for **Ana**: **Bia** (×2)');
    expect(text).toContain(telling.night.madeUp.oracle);
    expect(await run(party, party.users[1]!, 'stats')).toMatch(/Posse: 1 win in 1 game.*Alien: 1 win in 1 game/s);
  });

  test('loses only the line of a record that cannot be read', async () => {
    const { party, page } = await historyAfter(`"record" = '{"version":'`);
    const { history } = party.say.commands;
    expect(lines(page)).toEqual([
      [history.game(2), history.unreadable],
      [history.game(1), AS_JUDGED],
    ]);
    expect(menusFor(page, 'download')[0]!.options.map(({ label }) => label)).toEqual([history.game(1)]);
  });
});
