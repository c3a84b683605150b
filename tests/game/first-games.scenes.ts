import { expect, test } from 'vitest';
import { buttonsFor } from '../../src/cli/demo/screen.js';
import { messages } from '../../src/i18n/messages.js';
import type { Party } from '../support/party.js';
import { learns, playAgain, refusal, run, saw, textOnly, WOLF_SEER_VILLAGER, type Six } from './scene.js';
import { scene } from './shared-bot.js';

const { lobby, panel, evening, refusals } = messages('en');
const offers = ({ table }: Party) =>
  ['teach', 'set-options'].flatMap((action) => buttonsFor(table, action)).map(({ label }) => label);

test('newcomers are offered a lesson, and after their first game a night at once', async () => {
  const party = await textOnly(scene.party(3)).gather({ deck: 'Chaos' });
  const [ana, bia] = party.users as Six;
  expect(offers(party)).toEqual([lobby.buttons.teach]);
  expect(await refusal(party, () => party.press(bia, party.table, 'teach'))).toContain(refusals.plain['not-host']);
  party.press(ana, party.table, 'teach');
  await party.waitForTable(lobby.lesson);
  await party.deal(WOLF_SEER_VILLAGER);
  await party.lookAtCards();
  await party.waitForPanel(bia, panel.lesson.title);
  await party.dawn();
  await party.waitForPanel(ana, panel.lesson.hints.monster);
  await party.callVote();
  await party.vote([1, 0, 0]);

  expect((await playAgain(party)).text).toMatch(/Chaos[^]*Normal pace/);
  expect(offers(party)).toEqual([lobby.buttons.atOnce]);
  party.press(ana, party.table, 'set-options');
  await party.waitForTable(evening.options.atOnce);
  expect(offers(party)).toEqual([]);
  party.press(party.guild.addUser({ name: 'Zé' }), party.table, 'join');
  await party.waitForTable(lobby.players(4, 10));
  expect(offers(party)).toEqual([lobby.buttons.teach]);
});

test('a server that plays at once does so in every game but one with real cards', async () => {
  const party = textOnly(scene.party(3));
  const boss = party.guild.addUser({ name: 'Boss', manageServer: true });
  expect(await run(party, boss, 'settings', { 'at-once': true })).toContain('Night at once: **on**');
  await party.nightfall(WOLF_SEER_VILLAGER);
  const bia = party.users[1]!;
  await party.choose(bia, 'Ana');
  await party.nextBeat();
  await learns(party, bia, saw(0, 'werewolf'));
  await party.nextBeat();
  expect(party.state!.phase).toBe('day');

  await run(party, boss, 'stop');
  await run(party, party.host, 'narrate');
  expect(party.table.text).toContain('Normal pace');
});
