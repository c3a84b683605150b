import { describe, expect, test } from 'vitest';
import type { Party } from '../support/party.js';
import { run, WOLF_SEER_VILLAGER } from './scene.js';
import { scene } from './shared-bot.js';

const MINUTE = 60_000;

const openings = (party: Party) =>
  scene.discord.sandbox.requests.filter(
    ({ route, body }) => route === 'openDm' && party.users.some(({ id }) => JSON.stringify(body).includes(id)),
  );

async function dealt(party: Party) {
  await party.gather();
  await party.deal(WOLF_SEER_VILLAGER);
  return party;
}

const cardsArrive = ({ host, users }: Party, count: number) =>
  host.waitFor(() => users.flatMap((user) => user.dms()).length === count, { what: `${count} cards by DM` });

describe('direct messages', () => {
  test.for([
    ['openingDmsTooFast', 'too fast', 10],
    ['quarantined', 'quarantined', 24 * 60],
  ] as const)('when Discord answers %s, no server opens a new one for a time', async ([error, warning, minutes]) => {
    const { clock, logged } = scene.discord;
    const first = scene.party(3);
    first.users[1]!.dmOpeningError = error;
    await dealt(first);
    await expect.poll(() => logged.find((line) => line.includes(warning))).toContain('"level":"warn"');
    await cardsArrive(first, 1);
    await run(first, first.host, 'stop');

    const second = await dealt(scene.party(3));
    expect((await second.openPanel(second.host)).text).toContain('Werewolf');
    await run(second, second.host, 'stop');
    // A DM that is open already still gets its card.
    first.users[1]!.dmOpeningError = undefined;
    await first.waitForTable(first.say.table.closed.stopped);
    await cardsArrive(await dealt(first), 2);
    expect([openings(first).length, openings(second).length]).toEqual([2, 0]);
    await run(first, first.host, 'stop');
    await first.waitForTable(first.say.table.closed.stopped);

    clock.advance(minutes * MINUTE);
    await cardsArrive(await dealt(first), 5);
  });

  test('a server can turn them off, and back on', async () => {
    const party = scene.party(3);
    const manager = party.guild.addUser({ name: 'Mara', manageServer: true });
    const { labels, on, off } = party.say.commands.settings;
    expect(await run(party, manager, 'settings', { 'role-dms': false })).toContain(`${labels['role-dms']}: **${off}**`);
    await dealt(party);
    expect((await party.openPanel(party.host)).text).toContain('Werewolf');
    await run(party, party.host, 'stop');
    await party.waitForTable(party.say.table.closed.stopped);
    expect(openings(party)).toEqual([]);

    expect(await run(party, manager, 'settings', { reset: true })).toContain(`${labels['role-dms']}: **${on}**`);
    await cardsArrive(await dealt(party), 3);
  });

  test('a closed inbox is not tried again in the next game', async () => {
    const { sandbox } = scene.discord;
    const party = scene.party(3);
    const closed = party.users[1]!;
    closed.dmsClosed = true;
    const tries = () => sandbox.requests.filter(({ path }) => path.includes(closed.dmChannel.id)).length;
    await cardsArrive(await dealt(party), 2);
    await sandbox.waitFor(() => tries() === 1);
    await run(party, party.host, 'stop');
    await party.waitForTable(party.say.table.closed.stopped);
    await cardsArrive(await dealt(party), 4);
    expect(tries()).toBe(1);
  });
});
