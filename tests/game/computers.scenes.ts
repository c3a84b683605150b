import { expect, test } from 'vitest';
import { menusFor, pageButton } from '../../src/cli/demo/screen.js';
import { messages } from '../../src/i18n/messages.js';
import { fixedDeck } from '../../src/rules/deck/presets.js';
import { addComputers, textOnly } from './scene.js';
import { scene } from './shared-bot.js';

const { computers } = messages('en');

test('a person asks two computers on their panel, proposes a circle, and the game ends', async () => {
  const party = await textOnly(scene.party(1)).gather();
  const { host } = party;
  await addComputers(party, 2);
  await party.deal(fixedDeck('first-game', 3)!.slice());
  await party.lookAtCards();
  await party.dawn();
  await party.passTimeUntil('💬 “');

  const talk = await party.turnTo(host, ...(pageButton(party.panel(host), 'ask') ? [] : ['stories']), 'ask');
  expect(talk.text).toContain(computers.ask.help);
  await party.changing(host, talk, () => party.pick(host, talk, 'page', 'night'));
  expect(talk.text).toMatch(/What did you do\?\n.*Ada\*\*: “My card was/);
  await party.changing(host, talk, () => host.click(talk, '🤖 Bento'));
  expect(talk.text).toMatch(/What did you do\?\n.*Bento\*\*: “My card was/);
  expect(menusFor(talk, 'page')[0]!.options).toHaveLength(4);

  await party.turnTo(host, 'main');
  await party.changing(host, party.table, () => party.pick(host, party.panel(host), 'suspect', 'circle'));
  expect((await party.turnTo(host, 'stories')).text).toContain(computers.circle.how);
  await party.callVote();
  await party.vote([1]);
});
