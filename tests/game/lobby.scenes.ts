import { describe, expect, test } from 'vitest';
import { CLICK_LIMIT } from '../../src/discord/router.js';
import { openBox } from '../../src/demo/build-deck.js';
import { menusFor } from '../../src/demo/screen.js';
import { MAX_GAMES_PER_SERVER } from '../../src/host/game-manager.js';
import { MAX_SAVED_DECKS } from '../../src/host/store.js';
import { messages } from '../../src/i18n/messages.js';
import { BOXES, rolesOfBox } from '../../src/rules/boxes.js';
import { fixedDeck } from '../../src/rules/presets.js';
import { ROLE_IDS, type RoleId } from '../../src/rules/registry.js';
import type { Message } from '../../src/sandbox/index.js';
import type { Party } from '../support/party.js';
import { addComputers, fillIn, privately, refusal, run, suggestions, wordsOf, type Six } from './scene.js';
import { scene } from './shared-bot.js';

const { commands, lobby, refusals, table } = messages('en');
const { plain } = refusals;

async function building(heads: number) {
  const party = await scene.party(heads).gather();
  return { party, builder: await party.openSetUp() };
}

async function saveAs(party: Party, builder: Message, name: string) {
  const opener = party.press(party.host, builder, 'name-deck');
  await opener.acknowledged();
  return privately(party.host.submitModal(opener, { [lobby.setUp.deckName]: name }));
}

describe('seats', () => {
  test('the deck follows the head count, up to a full table', async () => {
    const party = await scene.party(10).gather();
    expect(party.table.text).toContain(wordsOf(party).deck(fixedDeck('classic', 10)!));
    for (const user of party.users.slice(4)) party.press(user, party.table, 'leave');
    await party.waitForTable(wordsOf(party).deck(fixedDeck('first-game', 4)!));
  });

  test('when the host leaves, the next person is host, and the old deck builder goes', async () => {
    const { party, builder } = await building(3);
    const [ana, bia] = party.users as Six;
    party.press(ana, party.table, 'leave');
    await party.waitForTable(`**Bia** (${lobby.host})`);
    await ana.waitFor(() => builder.deleted);
    expect(await refusal(party, () => party.press(ana, party.table, 'start'))).toContain(plain['not-seated']);
    expect(await refusal(party, () => party.press(bia, party.table, 'start'))).toBe(plain['too-few-players']);
  });

  test("a guest cannot use the host's controls, sit twice, or leave without a seat", async () => {
    const party = await scene.party(3).gather();
    const bia = party.users[1]!;
    for (const action of ['start', 'set-up', 'add-computer']) {
      expect(await refusal(party, () => party.press(bia, party.table, action))).toContain(plain['not-host']);
    }
    expect(await refusal(party, () => party.press(bia, party.table, 'join'))).toBe(plain['already-seated']);
    const stranger = party.guild.addUser({ name: 'Zé' });
    expect(await refusal(party, () => party.press(stranger, party.table, 'leave'))).toBe(plain['nothing-to-leave']);
  });

  test('the host removes an absent player or a computer, and a double click adds only one', async () => {
    const { party, builder } = await building(2);
    const before = party.table.current;
    await addComputers(party, 1);
    const again = () => party.host.clickStale(before, lobby.buttons.addComputer);
    expect(await refusal(party, again)).toBe(plain['already-done']);
    party.host.click(builder, party.say.evening.host.players);
    await party.host.waitFor(() => menusFor(builder, 'remove-player')[0]?.options.length === 2);
    for (const { value } of menusFor(builder, 'remove-player')[0]!.options) {
      await fillIn(party, party.host, ['remove-player', value]);
    }
    expect(party.table.text).toContain(lobby.players(1, 10));
    expect(party.table.text).not.toMatch(/Bia|Ada/);
  });

  test('the Locutor comes when the host joins a voice channel', async () => {
    const party = await scene.party(1).gather();
    party.host.joinVoice(party.room);
    await party.waitForTable(table.speaking(`<#${party.room.id}>`));
    expect(party.guild.voice.botChannel?.id).toBe(party.room.id);
  });
});

describe('the deck builder', () => {
  test('offers the presets that suit the head count, and a chosen one follows it', async () => {
    const { party, builder } = await building(4);
    await fillIn(party, party.host, ['choose-deck', 'daybreak']);
    expect(party.table.text).toContain(wordsOf(party).deck(fixedDeck('daybreak', 4)!));
    const forFour = builder.current;
    await party.changing(party.host, builder, () => party.press(party.users[3]!, party.table, 'leave'));
    await party.waitForTable(wordsOf(party).deck(fixedDeck('daybreak', 3)!));
    expect(menusFor(builder, 'choose-deck')[0]!.options.map(({ value }) => value)).not.toContain('bluffers');
    const unsuited = () => party.host.selectStale(forFour, lobby.decks.bluffers.name, lobby.setUp.preset);
    expect(await refusal(party, unsuited)).toBe(plain['preset-unsuited']);
  });

  test('offers every card in the menu of its box, and stays on that box as cards come and go', async () => {
    const { party, builder } = await building(3);
    const offered = () => menusFor(builder, 'add-cards')[0]!.options.map(({ value }) => value);
    const seen = fixedDeck('first-game', 3)!.slice();
    for (const box of BOXES) {
      await openBox(party.host, builder, box);
      expect(rolesOfBox(box)).toEqual(expect.arrayContaining(offered()));
      seen.push(...(offered() as RoleId[]));
    }
    expect(new Set(seen)).toEqual(new Set(ROLE_IDS));

    await fillIn(party, party.host, ['add-cards', 'witch']);
    await party.changing(party.host, builder, () => party.pick(party.host, builder, 'remove-cards', 'seer'));
    expect(offered()).toEqual(rolesOfBox('daybreak').filter((role) => role !== 'witch'));
  });

  test('adds and removes single cards, says in words what is wrong, and starts only on a legal deck', async () => {
    const { party } = await building(3);
    const start = () => party.press(party.host, party.table, 'start');
    await fillIn(party, party.host, ['remove-cards', 'werewolf'], ['remove-cards', 'werewolf', 'villager']);
    const faults = [lobby.faults.tooFew(3), lobby.faults.noWerewolf];
    for (const fault of faults) expect(party.table.text).toContain(fault);
    expect(await refusal(party, start)).toBe(faults.join('\n'));

    await fillIn(party, party.host, ['add-cards', 'mason', 'tanner'], ['add-cards', 'alpha-wolf']);
    expect(party.table.text).toContain(`${wordsOf(party).role('mason')}\u00a0×2`);
    expect(await refusal(party, start)).toBe(lobby.faults.tooMany(1));
    await fillIn(party, party.host, ['remove-cards', 'tanner']);
    start();
    await party.waitForTable(table.deal.title);
  });

  test("the host's own deck stays as it is when someone joins", async () => {
    const { party } = await building(3);
    await fillIn(party, party.host, ['add-cards', 'hunter', 'tanner']);
    party.press(party.guild.addUser({ name: 'Zé' }), party.table, 'join');
    await party.waitForTable(lobby.faults.tooMany(1));
  });
});

describe('saved decks', () => {
  test('one is saved by name, suggested, played from `start`, made the default, and deleted', async () => {
    const { party, builder } = await building(3);
    const admin = party.guild.addUser({ name: 'Mod', manageServer: true });
    await fillIn(party, party.host, ['add-cards', 'tanner']);
    expect(await saveAs(party, builder, '  Sexta  à noite ')).toBe(lobby.setUp.saved('Sexta à noite'));
    await party.changing(party.host, builder, () => party.host.click(builder, lobby.setUp.back));
    await fillIn(party, party.host, ['choose-deck', 'default'], ['choose-deck', 'saved:Sexta à noite']);
    const deck = wordsOf(party).deck([...fixedDeck('first-game', 3)!, 'tanner']);
    expect(party.table.text).toContain(deck);

    expect(await suggestions(party, party.host, 'start', 'deck', 'a noi')).toEqual(['💾 Sexta à noite']);
    const abroad = scene.party(1);
    expect(await suggestions(abroad, abroad.host, 'start', 'deck', 'noite')).toEqual([]);
    const nextTable = async (options = {}) => (await scene.party(1, { guild: party.guild }).gather(options)).table.text;
    expect(await nextTable({ deck: 'sexta a noite' })).toContain(deck);
    await run(party, admin, 'settings', { deck: 'saved:Sexta à noite' });
    expect(await nextTable()).toContain(deck);

    expect(await run(party, admin, 'settings', { 'delete-deck': 'Sexta à noite' })).not.toContain('Sexta');
    const gone = commands.start.unknownDeck('Sexta à noite');
    expect(await run(party, admin, 'settings', { 'delete-deck': 'saved:Sexta à noite' })).toBe(gone);
    // Any host may save a deck, but only a manager chooses the server's default.
    await saveAs(party, builder, 'Sexta à noite');
    expect(await nextTable()).toContain(lobby.decks.default.name);
  });

  test('a name must be readable, only a manager replaces a deck, and an illegal deck is not saved', async () => {
    const { party, builder } = await building(3);
    expect(await saveAs(party, builder, '***')).toBe(lobby.setUp.badName);
    await saveAs(party, builder, 'Ours');
    expect(await saveAs(party, builder, 'OURS')).toBe(lobby.setUp.nameTaken('Ours'));
    party.guild.addMember(party.host, { manageServer: true });
    expect(await saveAs(party, builder, 'OURS')).toBe(lobby.setUp.saved('Ours'));
    await fillIn(party, party.host, ['remove-cards', 'seer']);
    expect(await saveAs(party, builder, 'Short')).toBe(lobby.faults.tooFew(1));
  });

  test('one named like a preset is the one that its name picks', async () => {
    const { party, builder } = await building(3);
    await fillIn(party, party.host, ['add-cards', 'tanner']);
    await saveAs(party, builder, 'Classic');
    const next = async (deck: string) => (await scene.party(1, { guild: party.guild }).gather({ deck })).table.text;
    expect(await next('saved:Classic')).toContain('Tanner');
    expect(await next('classic')).not.toContain('Tanner');
  });

  test('a full shelf of awkward names still fits every menu', async () => {
    const { party, builder } = await building(4);
    const admin = party.guild.addUser({ name: 'Mod', manageServer: true });
    const names = Array.from({ length: MAX_SAVED_DECKS }, (_, index) => `@everyone ${index}`.padEnd(32, '*'));
    const next = await scene.party(1, { guild: party.guild }).gather();
    for (const name of names.slice(0, 8)) await saveAs(party, builder, name);
    const nextBuilder = await next.openSetUp();
    for (const name of names.slice(8)) await saveAs(next, nextBuilder, name);
    expect(await saveAs(party, builder, 'One more')).toBe(lobby.setUp.shelfFull(MAX_SAVED_DECKS));
    expect(menusFor(await party.openSetUp(), 'choose-deck')[1]!.options.map(({ label }) => label)).toEqual(
      expect.arrayContaining(names),
    );
    expect(await suggestions(party, admin, 'start', 'deck', '')).toHaveLength(MAX_SAVED_DECKS + 8);
    expect((await run(party, admin, 'settings')).match(/everyone/g)).toHaveLength(MAX_SAVED_DECKS);
  });
});

describe('limits', () => {
  test('a server runs only so many games, and may open another once one ends', async () => {
    const first = await scene.party(1).gather();
    const others = Array.from({ length: MAX_GAMES_PER_SERVER }, () => scene.party(1, { guild: first.guild }));
    const answers = await Promise.all(others.map((party) => run(party, party.host, 'start')));
    expect(answers.filter((text) => text !== commands.start.opened)).toEqual([plain['too-many-games']]);
    await run(first, first.host, 'stop');
    const refused = others[answers.indexOf(plain['too-many-games'])]!;
    expect(await run(refused, refused.host, 'start')).toBe(commands.start.opened);
  });

  test('a user who hammers a button is told to slow down, and nobody else is', async () => {
    const party = await scene.party(1).gather();
    const pest = party.guild.addUser({ name: 'Pest' });
    const clicks = Array.from({ length: CLICK_LIMIT.count + 2 }, () => party.press(pest, party.table, 'leave'));
    const answers = await Promise.all(clicks.map(privately));
    expect(answers.filter((text) => text === refusals.tooFast)).toHaveLength(2);
    await addComputers(party, 1);
  });
});
