import { PULSE_MS } from '../../src/runner/health.js';
import { describe, expect, test } from 'vitest';
import { articleOf, menusFor } from '../../src/cli/demo/screen.js';
import { messages } from '../../src/i18n/messages.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import './names.scenes.js';
import './places.scenes.js';
import './monkey.scenes.js';
import './direct-messages.scenes.js';
import {
  addComputers,
  expectPlayersFreed,
  expectResult,
  learns,
  playAgain,
  playGame,
  privately,
  refusal,
  run,
  saw,
  textOnly,
  toTheEnd,
  WOLF_SEER_VILLAGER,
  type Six,
} from './scene.js';
import { scene } from './shared-bot.js';

const { commands, lobby, panel, refusals, table } = messages('en');
const TOO_LATE = refusals.plain['too-late'];
const MINUTE = 60_000;

const trio = () => textOnly(scene.party(3));

describe('a click that comes twice', () => {
  test('acts once, and the second is told what stands', async () => {
    const party = await trio().nightfall(['robber', 'seer', 'werewolf', 'werewolf', 'troublemaker', 'villager']);
    const [ana, bia] = party.users as Six;
    await party.act(bia, 'seer');
    const seers = party.panel(bia).current;
    await party.choose(bia, panel.night.pass);
    expect(await refusal(party, () => bia.clickStale(seers, 'Caio'))).toBe(refusals.stands(`**${panel.night.pass}**`));

    await party.act(ana, 'robber');
    const robbers = party.panel(ana).current;
    const [, second] = [ana.clickStale(robbers, 'Caio'), ana.clickStale(robbers, 'Caio')];
    expect(await privately(second)).toBe(refusals.stands('**Caio**'));
    expect(await refusal(party, () => ana.clickStale(robbers, 'Bia'))).toBe(refusals.stands('**Caio**'));
    await toTheEnd(party);
  });

  test('deals once, and leaves one panel', async () => {
    const party = await trio().gather();
    const [ana, bia] = party.users as Six;
    const open = party.table.current;
    const [, second] = [ana.clickStale(open, lobby.buttons.start), ana.clickStale(open, lobby.buttons.start)];
    expect(await privately(second)).toBe(TOO_LATE);
    await party.settled();
    await party.openPanel(bia);
    const newest = await party.openPanel(bia);
    await bia.waitFor(() => bia.ephemerals(party.channel).length === 1);
    expect(party.panel(bia).id).toBe(newest.id);
  });
});

test("every control of a phase that is past, or of last game's, gets a private 'too late'", async () => {
  const party = await trio().gather();
  const [ana, bia] = party.users as Six;
  const joining = party.table.current;
  await party.deal(WOLF_SEER_VILLAGER);
  await party.openPanel(bia);
  await party.act(bia, 'seer');
  const choosing = party.panel(bia).current;
  await party.untilCall('robber');
  expect(await refusal(party, () => bia.clickStale(choosing, 'Ana'))).toBe(TOO_LATE);
  const talking = (await party.dawn()).current;
  const claiming = (await party.waitForPanel(bia, table.day.title)).current;
  const voting = (await party.callVote()).current;
  const stale = [
    () => ana.clickStale(joining, lobby.buttons.leave),
    () => ana.clickStale(joining, lobby.buttons.setUp),
    () => bia.clickStale(choosing, panel.night.pass),
    () => ana.clickStale(talking, table.day.extend),
    () => bia.selectStale(claiming, 'Seer', panel.day.claim),
  ];
  const reasons = async () => {
    const told = new Set<string>();
    for (const click of stale) told.add(await refusal(party, click));
    return [...told];
  };
  expect(await reasons()).toEqual([TOO_LATE]);
  await party.vote([1, 0, 0]);
  await playAgain(party);
  stale.push(() => bia.selectStale(voting, 'Ana'));
  expect(await reasons()).toEqual([TOO_LATE]);
  expect(party.panel(bia).text).not.toContain('Ana');
});

describe('timers', () => {
  test.for(['finished', 'stopped'])('none outlives a game that is %s', async (ending) => {
    const party = await trio().nightfall(WOLF_SEER_VILLAGER);
    await party.dawn();
    if (ending === 'finished') await toTheEnd(party);
    else await run(party, party.host, 'stop');
    const { clock } = scene.discord;
    await expect.poll(() => scene.discord.bot.games.gamesByPhase(), { timeout: 30_000 }).toEqual({});
    clock.advance(PULSE_MS);
    // The two that are left belong to no game: they delete old data, and end evenings.
    expect(clock.pending).toBe(2);
    expect(party.table.text).not.toContain('<t:');
  });

  test('a lobby with only computers left closes at once, and says so', async () => {
    const party = await scene.party(1).gather();
    await addComputers(party, 2);
    party.press(party.host, party.table, 'leave');
    expect((await party.waitForTable(table.closed.empty)).buttons).toEqual([]);
  });

  test('a lobby closes after 15 idle minutes, and says so', async () => {
    const party = await scene.party(2).gather();
    const { clock } = scene.discord;
    await party.settled();
    clock.advance(14 * MINUTE);
    await addComputers(party, 1);
    clock.advance(14 * MINUTE);
    await party.settled();
    expect(party.table.text).toContain(lobby.invitation(['werewolf']));
    clock.advance(MINUTE);
    await party.waitForTable(table.closed.idle);
    await expectPlayersFreed(party);
  });
});

describe('people', () => {
  test('one who renames, blocks the bot or leaves the server keeps their card in play', async () => {
    const party = await trio().nightfall(WOLF_SEER_VILLAGER);
    const [ana, bia, caio] = party.users as Six;
    party.guild.removeMember(ana);
    party.guild.setNickname(caio, 'Ana');
    bia.dmsClosed = true;
    await party.act(bia, 'seer', 'Ana');
    await learns(party, bia, saw(0, 'werewolf'));
    await party.dawn();
    await party.callVote([bia, caio]);
    await party.vote([null, 0, 0]);
    expectResult(party, 'village', [1, 2]);
  });

  test('closed DMs cost nothing: the panel has the card, and the bot tries once', async () => {
    const party = trio();
    const [ana, bia, caio] = party.users as Six;
    [ana.dmsClosed, bia.dmOpeningError, caio.dmsClosed] = [true, 'dmsClosed', true];
    const { requests } = scene.discord.sandbox;
    const since = requests.length;
    const refused = () => requests.slice(since).filter(({ status }) => status >= 400).length;
    await party.nightfall(WOLF_SEER_VILLAGER);
    await scene.discord.sandbox.waitFor(() => refused() === 3);
    expect(party.panel(bia).text).toContain('Seer');
    await toTheEnd(party);
    expect(refused()).toBe(3);
  });
});

describe('panels', () => {
  test.for(['dismissed', 'expired'])("the table's button replaces one that was %s, whole", async (loss) => {
    const party = await trio().nightfall(WOLF_SEER_VILLAGER);
    const bia = party.users[1]!;
    await party.act(bia, 'seer', 'Ana');
    const old = party.panel(bia);
    if (loss === 'dismissed') bia.dismiss(old);
    else scene.discord.sandbox.expireTokens();
    await party.dawn();

    const fresh = await party.openPanel(bia);
    expect(fresh.id).not.toBe(old.id);
    expect(menusFor(fresh, 'draft-claim')).toHaveLength(1);
    await learns(party, bia, saw(0, 'werewolf'));
    await toTheEnd(party);
    await party.waitForPanel(bia, panel.won);
  });

  test('a click on one whose token is dead brings it back to life', async () => {
    const party = await trio().nightfall(WOLF_SEER_VILLAGER);
    const bia = party.users[1]!;
    await party.waitForPanel(bia, panel.night.early);
    scene.discord.sandbox.expireTokens();
    await party.untilCall('seer');
    bia.click(party.panel(bia), 'Ana');
    await learns(party, bia, saw(0, 'werewolf'));
  });
});

test('a vote that was counted is not said to have failed when only its confirmation did', async () => {
  const party = await trio().nightfall(WOLF_SEER_VILLAGER);
  const { sandbox, logged } = scene.discord;
  await party.dawn();
  const ballot = await party.callVote();
  const lift = sandbox.faults.add({ kind: 'serverError', when: 'before', route: 'callback' });
  const vote = party.pick(party.host, ballot, 'vote', 's1');
  await expect.poll(() => logged.join(), { timeout: 30_000 }).toContain('An answer could not be delivered');
  lift();
  await party.vote([null, 0, 0]);
  expect((await party.story()).text).toContain('1 vote for **Bia**');
  expect(vote.messages.map(String)).toEqual([]);
});

describe('odd results', () => {
  test.for<[Parameters<typeof expectResult>[1], RoleId[], (number | null)[], number[]]>([
    ['no-wolf-to-kill', ['villager', 'villager', 'seer', 'werewolf', 'werewolf', 'robber'], [1, 0, 0], []],
    [
      'tanner-and-village',
      ['hunter', 'tanner', 'werewolf', 'seer', 'werewolf', 'robber', 'villager'],
      [1, 2, 1, 2],
      [0, 1, 3],
    ],
    ['wolves', WOLF_SEER_VILLAGER, [null, 0, null], [0]],
  ])('%s is told, and counted, like any other', async ([headline, cards, votes, winners]) => {
    const party = textOnly(scene.party(votes.length));
    await playGame(party, cards, votes);
    expectResult(party, headline, winners);
    for (const [seat, user] of party.users.entries()) {
      expect(await run(party, user, 'stats')).toContain(commands.stats.tally(Number(winners.includes(seat)), 1));
    }
    expect(await run(party, party.host, 'history')).toContain(articleOf(party.table)!.title);
  });
});
