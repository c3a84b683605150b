import { expect, test } from 'vitest';
import { buttonsFor, menusFor, pageButton } from '../../src/cli/demo/screen.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import type { Message, User } from '../../src/sandbox/index.js';
import type { Party } from '../support/party.js';
import { addComputers, fillIn, run, textOnly } from './scene.js';
import { scene } from './shared-bot.js';

const AWKWARD = [
  '\u3164\u200b\u2800',
  '👨‍👩‍👧‍👦🐺'.repeat(4),
  '\u202eمحمد بن عبد الله',
  '**_~~||`# [x](http://a.bc)',
  '@everyone @here',
  '<@1234567890123456789> <t:1:R>',
  'Ana',
  'ana',
  '🤖 Ada',
  `Z${'\u0351\u036b'.repeat(15)}`,
];
/** Each of these characters takes three once it is escaped. */
const LONGEST = Array<string>(10).fill('@'.repeat(32));

const WOLVES: RoleId[] = ['alpha-wolf', 'mystic-wolf', 'werewolf', 'werewolf', 'dream-wolf', 'minion'];
const BUSY_DECK: RoleId[] = ['doppelganger', ...WOLVES, 'troublemaker', 'witch', 'curator', 'robber', 'seer', 'drunk'];

/** A Doppelgänger who copied the Alpha Wolf and met the whole pack names seven players. */
async function tellLongestStory(party: Party, user: User) {
  await fillIn(party, user, ['draft-claim', 'doppelganger']);
  const panel = await party.turnTo(user, 'details');
  while (!pageButton(panel, 'pin')) {
    const [menu] = menusFor(panel, 'tell');
    const replies = buttonsFor(panel, 'tell').map(({ custom_id: id }) => id!.split(':').at(-1)!);
    const all = menu?.options.map(({ value }) => value).slice(0, panel.selects[0]!.max_values);
    await fillIn(party, user, ['tell', ...(all ?? [replies.includes('alpha-wolf') ? 'alpha-wolf' : replies[0]!])]);
  }
}

function expectDistinctLabels({ buttons, selects }: Message['current']) {
  const menus = selects.map((select) => ('options' in select ? select.options : []));
  for (const controls of [buttons, ...menus]) {
    const labels = controls.map(({ label = '' }) => label.toLowerCase());
    expect(new Set(labels).size).toBe(labels.length);
    for (const label of labels) expect(label.replace(/\p{Default_Ignorable_Code_Point}|\s/gu, '')).not.toBe('');
  }
}

async function wholeStory(party: Party) {
  const pages = [await party.story()];
  while (pages.at(-1)!.buttons.length > 0) pages.push(await party.press(party.host, pages.at(-1)!, 'story').reply());
  return pages.map(({ text }) => text).join('\n');
}

function expectNamesStayText(party: Party) {
  for (const version of [...party.channel.posted.values()].flatMap(({ versions }) => versions)) {
    expectDistinctLabels(version);
    const markdown = version.text.replace(/\\./g, '');
    expect(markdown).not.toMatch(/@everyone|@here|<@\d|<t:1:|\]\(|\|\||~~|\u202e/);
    for (const line of markdown.split('\n')) expect(line.split('**').length % 2, line).toBe(1);
  }
}

test.for([
  ['awkward', AWKWARD],
  ['longest', LONGEST],
] as const)('the ten %s names, with the longest claims, stay distinct and break no limit', async ([, names]) => {
  const party = scene.party(10, { names: [...names], language: 'pt-BR' });
  await party.nightfall(BUSY_DECK);
  for (const user of party.users) {
    await party.waitForPanel(user, /\n/);
    const first = () =>
      party.panel(user).buttons.find(({ custom_id, disabled }) => /:pick:/.test(custom_id!) && !disabled);
    for (let picks = 0; picks < 2 && first(); picks++) await party.choose(user, first()!.label!);
  }
  await party.dawn();
  for (const [seat, user] of party.users.entries()) {
    await party.myNight(user);
    await party.turnTo(user, 'main');
    await tellLongestStory(party, user);
    await fillIn(party, user, ['suspect', `s${(seat + 1) % 10}`]);
  }
  const panel = await party.turnTo(party.host, 'stories');
  const stories = [panel.text, pageButton(panel, 'stories:1') && (await party.turnTo(party.host, 'stories:1')).text];
  expect(stories.join('\n').match(/”$/gm)).toHaveLength(10);
  const ballot = await party.callVote();
  expect(menusFor(ballot, 'vote')[0]!.options.filter(({ label }) => label.includes('🤖'))).toEqual([]);
  const result = await party.vote([1, 2, 3, 4, 5, 6, 7, 8, 9, 0]);

  // Chance can leave the Doppelgänger's card with one of those who claimed it.
  expect((await wholeStory(party)).match(/^(❌|🟡)/gmu)).toHaveLength(10);
  expect(result.attachments).toHaveLength(1);
  for (const player of party.users.slice(0, 6)) await run(party, player, 'stats', { player });
  await run(party, party.host, 'history');
  expectNamesStayText(party);
});

test('nine computers, with their claims and reasons, break no limit', async () => {
  const party = await textOnly(scene.party(1, { names: LONGEST, language: 'pt-BR' })).gather({ minutes: 1 });
  await addComputers(party, 9);
  const builder = await party.openSetUp();
  await party.changing(party.host, party.table, () => party.pick(party.host, builder, 'choose-deck', 'chaos'));
  party.press(party.host, party.table, 'start');
  await party.waitForTable(party.say.table.deal.title);
  await party.passTimeUntil(party.say.table.vote.waiting);
  await party.vote([1]);
  const text = await wholeStory(party);

  const reasons = text.slice(text.indexOf(party.say.table.result.computers));
  expect(reasons.match(/^\*\*🤖 .*([.!]|…\*\*)$/gm)).toHaveLength(9);
  expectNamesStayText(party);
});
