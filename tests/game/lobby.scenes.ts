import { describe, expect, test } from 'vitest';
import { CLICK_LIMIT } from '../../src/discord/router.js';
import { openBox } from '../../src/cli/demo/build-deck.js';
import { menusFor } from '../../src/cli/demo/screen.js';
import { MAX_GAMES_PER_SERVER } from '../../src/runner/game-manager.js';
import { messages } from '../../src/i18n/messages.js';
import { BOXES, rolesOfBox } from '../../src/rules/deck/boxes.js';
import { fixedDeck } from '../../src/rules/deck/presets.js';
import { ROLE_IDS, type RoleId } from '../../src/rules/roles/registry.js';
import { addComputers, fillIn, privately, refusal, run, wordsOf, type Six } from './scene.js';
import { scene } from './shared-bot.js';

const { commands, lobby, refusals, table } = messages('en');
const { plain } = refusals;

async function building(heads: number) {
  const party = await scene.party(heads).gather();
  return { party, builder: await party.openSetUp() };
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
    expect(await refusal(party, unsuited)).toBe(
      lobby.faults.unsuited('Bluffers', [4, 10], 3, 'First game and Classic'),
    );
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

  test('a preset that the table has outgrown names those that would suit it', async () => {
    const party = await scene.party(8).gather({ deck: 'First Vampire game' });
    const advice = /First Vampire game is for 4 to 7 players. The closest decks for 8 are Vampire and /;
    expect(party.table.text).toMatch(advice);
    expect(party.table.text).not.toContain(lobby.faults.tooFew(1));
    expect(await refusal(party, () => party.press(party.host, party.table, 'start'))).toMatch(advice);
  });

  test('takes a whole box at once, and says by how much a deck would overflow', async () => {
    const { party, builder } = await building(3);
    const spare = () => menusFor(builder, 'add-cards')[0]!.options.map(({ value }) => value);
    await fillIn(party, party.host, ['add-cards', ...rolesOfBox('vampire')]);
    expect(party.table.text).toContain(lobby.faults.tooMany(14));
    await openBox(party.host, builder, 'bonus');
    const overflow = () => party.pick(party.host, builder, 'add-cards', ...spare());
    expect(await refusal(party, overflow)).toBe(lobby.faults.overfull(30, 25));
  });

  test('warns of a card that does nothing, and says what an epic battle is', async () => {
    const { party } = await building(3);
    await fillIn(party, party.host, ['add-cards', 'renfield']);
    const warning = lobby.faults.idle('Renfield', ['Vampire', 'Master']);
    expect(party.table.text).toContain(warning);
    expect(party.table.text).not.toContain(lobby.epic);
    await fillIn(party, party.host, ['add-cards', 'count']);
    expect(party.table.text).not.toContain(warning);
    expect(party.table.text).toContain(lobby.epic);
  });

  test("the host's own deck stays as it is when someone joins", async () => {
    const { party } = await building(3);
    await fillIn(party, party.host, ['add-cards', 'hunter', 'tanner']);
    party.press(party.guild.addUser({ name: 'Zé' }), party.table, 'join');
    await party.waitForTable(lobby.faults.tooMany(1));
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
