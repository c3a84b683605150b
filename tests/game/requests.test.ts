import { expect, test } from 'vitest';
import { defaultPreset, fixedDeck } from '../../src/rules/presets.js';
import { privately, textOnly, useDiscord, WOLF_SEER_VILLAGER, fillIn } from './scene.js';

const scene = useDiscord();

const sum = (counts: object) => Object.values(counts).reduce((total: number, count: number) => total + count, 0);

test('a game of eight new players sends no follow-up, and at most 35 requests that count toward the global limit', async () => {
  const { sandbox } = scene.discord;
  const party = scene.party(8);
  sandbox.resetCounters();
  await party.nightfall([...fixedDeck(defaultPreset(8), 8)!]);
  await party.host.waitFor(() => party.users.every((user) => user.dms().length === 1));
  await party.dawn();
  for (const user of party.users.slice(0, 3)) await fillIn(party, user, ['suspect', 's7']);
  const day = party.table;
  for (const user of party.users.slice(0, 5)) await party.press(user, day, 'call-vote').acknowledged();
  await party.timeRunsOut();
  await party.vote([1, 0, 0, 0, 0, 0, 0, 0]);
  await party.waitForPanel(party.host, party.say.panel.endedAs('').slice(0, 8));

  const { limited, exempt } = sandbox.counters;
  const messages = [...party.channel.posted.values(), ...party.users.flatMap((user) => user.dms())];
  expect(exempt.followUp).toBeUndefined();
  expect(sum(limited)).toBeLessThanOrEqual(35);
  expect(exempt.editByToken).toBeLessThanOrEqual(75);
  expect(messages.filter(({ attachments }) => attachments.length > 0)).toHaveLength(9);
});

test('onlookers who press all they can keep no player from their card', async ({ onTestFinished }) => {
  const { sandbox } = scene.discord;
  const party = await textOnly(scene.party(3)).gather();
  await party.deal(WOLF_SEER_VILLAGER);
  sandbox.settings.rateLimits = true;
  onTestFinished(() => void (sandbox.settings.rateLimits = false));
  const onlookers = ['Zé', 'Zoe'].map((name) => party.guild.addUser({ name }));
  const presses = onlookers.flatMap((user) =>
    Array.from({ length: 25 }, () => party.press(user, party.table, 'panel')),
  );
  await Promise.all(presses.map((press) => press.acknowledged()));

  expect((await party.openPanel(party.host)).text).toContain(party.roleName('werewolf'));
  expect(new Set(await Promise.all(presses.map(privately)))).toEqual(new Set([party.say.refusals.plain['not-seated']]));
});
