import { afterAll, beforeAll, expect, test } from 'vitest';
import { Wording } from '../../src/discord/views/wording.js';
import { startDiscord, type Discord } from '../support/discord.js';
import { Party } from '../support/party.js';

const words = new Wording('en');
const { panel } = words.say;
let discord: Discord;
beforeAll(async () => void (discord = await startDiscord()));
afterAll(() => discord.stop());

test('a newcomer is told where the cards would move, and whose side they are last known to be on', async () => {
  const party = new Party(discord, 5);
  const [copier, wolf, robber, idiot, drunk] = party.users;
  await party.nightfall(['doppelganger', 'werewolf', 'robber', 'village-idiot', 'drunk', 'seer', 'tanner', 'hunter']);
  expect((await copier!.waitFor(() => copier!.dms()[0])).text).toContain(panel.team(panel.teamOfCopy));
  const asked = await party.waitForPanel(idiot!, panel.night.early);
  expect(asked.text.replaceAll(/\*|\u00a0/g, '')).toContain('To the next seat: Ana→ Bia→ Caio→ Edu→ Ana');

  await party.choose(copier!, 'Bia');
  await party.choose(robber!, 'Bia');
  await party.dawn();
  for (const user of [copier!, wolf!, robber!]) {
    const { text } = await party.myNight(user);
    expect(text).toContain(panel.team('Werewolves'));
    expect(text).toContain('You win if no werewolf dies.');
  }
  expect((await party.myNight(drunk!)).text).toContain(panel.unknown.text);
}, 120_000);

test('a name that reads like a control is quoted', () => {
  const named = new Wording('en', ['pass', 'Center 1', 'Ana']);
  expect([0, 1, 2].map((seat) => named.targetLabel(seat))).toEqual(['“pass”', '“Center 1”', 'Ana']);
});

test('the circle that the Village Idiot is shown skips a shielded card', async () => {
  const party = new Party(discord, 4);
  const [sentinel, idiot] = party.users;
  await party.nightfall(['sentinel', 'village-idiot', 'werewolf', 'villager', 'villager', 'villager', 'seer']);
  await party.choose(sentinel!, 'Caio');
  await party.untilCall('village-idiot');
  const { text } = await party.waitForPanel(idiot!, panel.night.yourTurn);
  expect(text).toContain('**Ana**\u00a0→ **Duda**\u00a0→ **Ana**');
}, 120_000);
