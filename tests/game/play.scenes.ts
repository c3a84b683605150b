import { describe, expect, test } from 'vitest';
import { sectionOf, articleOf, buttonsFor, captionOf, menusFor } from '../../src/cli/demo/screen.js';
import { gameWords } from '../../src/i18n/game-words.js';
import { messages } from '../../src/i18n/messages.js';
import { spokenText } from '../../src/i18n/spoken.js';
import { centerPlace } from '../../src/rules/places.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import type { Message, User } from '../../src/sandbox/index.js';
import type { Party } from '../support/party.js';
import {
  expectResult,
  fillIn,
  learns,
  playAgain,
  playGame,
  privately,
  refusal,
  saw,
  textOnly,
  WOLF_SEER_VILLAGER,
  wordsOf,
  type Six,
} from './scene.js';
import { scene } from './shared-bot.js';

const { panel, refusals, table, lobby } = messages('en');
const { plain } = refusals;
const SHIELD = /shield.*Caio|Caio.*shield/i;

const nightOf = (cards: RoleId[], options = {}) => textOnly(scene.party(cards.length - 3)).nightfall(cards, options);
const labels = (party: Party, user: User) =>
  ['pick', 'pass']
    .flatMap((action) => buttonsFor(party.panel(user), action))
    .flatMap(({ label, disabled }) => (disabled ? [] : [label]));
const everShown = (messages: Message[]) => messages.flatMap(({ versions }) => versions.map(String)).join('\n');
const secondsLeft = (party: Party) =>
  Number(/<t:(\d+):R>/.exec(party.table.text)![1]) - party.discord.clock.now() / 1000;

async function dayOf(cards: RoleId[]) {
  const party = await nightOf(cards);
  await party.dawn();
  for (const user of party.users) await party.waitForPanel(user, table.day.title);
  return party;
}

describe('the deal', () => {
  test('gives each player their card on a private panel, and with its art by DM', async () => {
    const party = await scene.party(3).gather();
    const bia = party.users[1]!;
    await scene.discord.drawCards(WOLF_SEER_VILLAGER);
    await party.deal(WOLF_SEER_VILLAGER);
    const letter = await bia.waitFor(() => bia.dms()[0]);
    const own = await party.openPanel(bia);
    const { power, tip } = gameWords('en').roles.seer;
    for (const { text } of [letter, own]) expect(text).toContain(power);
    expect(letter.text).toContain(tip);
    expect(own.onlyFor?.id).toBe(bia.id);
    expect(captionOf(letter)).not.toContain('Seer');
    expect(letter.buttons[0]!.url).toContain(party.channel.id);
    await party.waitForTable('**Ana** and **Caio**');
    expect(secondsLeft(party)).toBeCloseTo(45, -0.4);
    expect(letter.attachments.map(({ contentType }) => contentType)).toEqual(['image/png']);
  });
});

describe('the night', () => {
  test('an early choice can be changed, shows nothing until the call, and is then carried out', async () => {
    const party = await nightOf(WOLF_SEER_VILLAGER);
    const bia = party.users[1]!;
    await party.choose(bia, 'Center 1', panel.night.undo, 'Caio', panel.night.pass, 'Ana');
    await party.untilCall('werewolf');
    expect(everShown([party.panel(bia)])).not.toContain(panel.log);
    await party.untilCall('seer');
    await learns(party, bia, saw(0, 'werewolf'));
    expect(party.panel(bia).text).not.toContain('Caio');
    expect(labels(party, bia)).toEqual([]);
  });

  test('the panel offers exactly the legal choices, and keeps showing the card that was dealt', async () => {
    const party = await nightOf(['robber', 'drunk', 'werewolf', 'werewolf', 'seer', 'villager'], {
      'lone-wolf': false,
    });
    const [ana, bia, caio] = party.users as Six;
    await party.untilCall('werewolf');
    await party.waitForPanel(caio, panel.night.nothingToChoose);
    await party.act(ana, 'robber');
    expect(labels(party, ana)).toEqual(['Bia', 'Caio', panel.night.pass]);
    await party.choose(ana, 'Caio');
    await learns(party, ana, saw(0, 'werewolf'));
    expect(party.panel(ana).text).toContain(panel.dealt(wordsOf(party).role('robber')));
    await party.act(bia, 'drunk');
    expect(labels(party, bia)).toEqual(['Center 1', 'Center 2', 'Center 3']);
    const pass = buttonsFor(party.panel(bia), 'pass')[0]!.custom_id!;
    expect(await refusal(party, () => bia.forge(party.panel(bia), pass))).toBe(plain.illegal);
    await party.dawn();
    expect((await party.myNight(bia)).text).toContain(panel.byChance);
  });

  test('a sleeper can knock, with no public effect', async () => {
    const party = await nightOf(WOLF_SEER_VILLAGER);
    await party.untilCall('seer');
    const { versions } = party.table;
    const before = versions.length;
    await party.choose(party.users[2]!, panel.night.knock, panel.night.knock);
    expect(party.panel(party.users[2]!).text).toContain('×2');
    await party.settled();
    expect(versions.length).toBe(before);
  });

  test('two steps get twice the time; a Witch who only looked swaps by chance, and an Investigator stops', async () => {
    const party = await nightOf(['paranormal-investigator', 'witch', 'werewolf', 'tanner', 'hunter', 'villager']);
    const [ana, bia] = party.users as Six;
    await party.untilCall('werewolf');
    const oneStep = secondsLeft(party);
    await party.act(ana, 'paranormal-investigator', 'Bia');
    expect(secondsLeft(party)).toBeCloseTo(oneStep + 10);
    expect(labels(party, ana)).toEqual(['Caio', panel.night.pass]);
    await party.act(bia, 'witch', 'Center 2');
    await learns(party, bia, saw(centerPlace(1), 'hunter'));
    expect(labels(party, bia)).toEqual(['Ana', panel.night.me, 'Caio']);
    await party.dawn();
    expect((await party.myNight(bia)).text).toContain(`${panel.byChance}\nYou swapped Center 2 with`);
    await learns(party, ana, saw(1, 'witch'));
    await party.waitForPanel(ana, 'You ran out of time.');
    expect(party.panel(ana).text).not.toContain(panel.byChance);
  });

  test('a shield shows to a player only as they wake, foils an early choice, and is public at dawn', async () => {
    const party = await nightOf(['sentinel', 'seer', 'werewolf', 'villager', 'werewolf', 'robber', 'villager']);
    const [ana, bia, , duda] = party.users as Six;
    await party.act(ana, 'sentinel', 'Caio');
    await party.untilCall('werewolf');
    await party.choose(bia, 'Caio');
    expect(everShown([party.panel(bia)])).not.toMatch(SHIELD);
    await party.act(bia, 'seer');
    expect(party.panel(bia).text).toContain(panel.night.foiled);
    expect(labels(party, bia)).not.toContain('Caio');
    await party.choose(bia, 'Duda');
    await learns(party, bia, { kind: 'noticed', token: 'shield', seats: [2] }, saw(3, 'villager'));
    await party.untilCall('robber');
    expect(everShown([party.panel(duda)])).not.toMatch(SHIELD);
    expect((await party.dawn()).text).toContain(table.board.shield('**Caio**'));
  });

  test("a panel speaks its player's language, with the names that the Locutor calls", async () => {
    const party = textOnly(scene.party(3, { language: 'pt-BR' }));
    const [, bia, caio] = party.users as Six;
    [bia.locale, caio.locale] = ['en-US', 'ja'];
    await party.nightfall(WOLF_SEER_VILLAGER);
    expect((await party.waitForPanel(bia, panel.night.early)).text).toContain('Seer (Vidente)');
    await party.waitForPanel(caio, party.say.panel.night.asleep);
    expect((await bia.waitFor(() => bia.dms()[0])).text).toContain(gameWords('en').roles.seer.power);
  });
});

describe('the day', () => {
  test('claims and suspicions go on the board, one too many is marked, and the result tells the lie', async () => {
    const party = await nightOf(WOLF_SEER_VILLAGER);
    const [ana, bia, caio] = party.users as Six;
    const words = wordsOf(party);
    await party.act(bia, 'seer', 'Ana');
    await party.dawn();
    await fillIn(party, bia, ['draft-claim', 'seer'], ['tell', 's0']);
    expect(party.table.text).toContain(`**Bia** ${words.role('seer')}\n`);
    await fillIn(party, bia, ['tell', 'werewolf'], ['suspect', 's0']);
    const story = words.story({ role: 'seer', deeds: [saw(0, 'werewolf')] }, 1);
    expect(party.table.text).toContain(`**Bia** ${words.role('seer')} 👉Ana\n${story}`);

    await fillIn(party, ana, ['draft-claim', 'seer']);
    await party.waitForTable(table.board.overclaimed('Seer', 2, 1));
    await fillIn(party, caio, ['draft-claim', 'villager']);
    await party.waitForPanel(ana, `**Caio** ${words.role('villager')}`);
    await fillIn(party, caio, ['draft-claim', 'none']);
    await fillIn(party, bia, ['suspect', 'none']);
    expect(party.table.text).not.toContain('👉');

    await party.callVote();
    await party.vote([1, 0, 0]);
    const claims = sectionOf(await party.story(), table.result.claims)!.split('\n');
    expect(claims).toEqual([expect.stringMatching(/^❌ \*\*Ana/), expect.stringMatching(/^✅ \*\*Bia/)]);
  });

  test('the controls are the same whatever the card', async () => {
    const party = await dayOf(WOLF_SEER_VILLAGER);
    const [wolf, ...others] = party.users.map((user) => menusFor(party.panel(user), 'draft-claim'));
    expect(wolf![0]!.options).toHaveLength(5);
    expect(others).toEqual([wolf, wolf]);
  });

  test('everyone sees who holds an artifact and a face-up card, and only the holder sees which artifact', async () => {
    const party = await nightOf(['curator', 'revealer', 'werewolf', 'villager', 'villager', 'villager']);
    const [ana, bia, caio] = party.users as Six;
    await party.choose(ana, 'Caio');
    await party.choose(bia, 'Ana');
    await party.untilCall('curator');
    expect(everShown([party.panel(caio)])).not.toContain(panel.artifact(''));
    const { text } = await party.dawn();
    expect(text).toContain(table.board.artifact('**Caio**'));
    expect(text).toContain(table.board.faceUp('**Ana**', wordsOf(party).role('curator')));
    const own = await party.waitForPanel(caio, panel.artifact(''));
    const { name } = Object.values(gameWords('en').artifacts).find(({ effect }) => own.text.includes(effect))!;
    expect(everShown([...ana.sees(party.channel), ...bia.sees(party.channel)])).not.toContain(name);
  });

  test('the host adds a minute, once a click, and the warnings come at a minute and at thirty seconds', async () => {
    const party = await dayOf(WOLF_SEER_VILLAGER);
    const [ana, bia] = party.users as Six;
    const [before, shown, id] = [secondsLeft(party), party.table.current, party.state!.id];
    expect(await refusal(party, () => party.press(bia, party.table, 'extend'))).toBe(plain['not-host']);
    await party.changing(ana, party.table, () => party.press(ana, party.table, 'extend'));
    expect(await refusal(party, () => ana.clickStale(shown, table.day.extend))).toBe(plain['already-done']);
    expect(secondsLeft(party)).toBeCloseTo(before + 60);
    await party.passTimeUntil(spokenText('en', 'warning.minute', id));
    expect(secondsLeft(party)).toBeCloseTo(60, -0.4);
    await party.passTimeUntil(spokenText('en', 'warning.half-minute', id));
    expect(secondsLeft(party)).toBeCloseTo(30, -0.4);
    await party.nextBeat();
    expect(party.table.text).toContain(table.vote.title);
  });

  test('it takes a majority to vote early, and asking twice counts once', async () => {
    const party = await dayOf(WOLF_SEER_VILLAGER);
    const [ana, bia] = party.users as Six;
    party.press(ana, party.table, 'call-vote');
    await ana.waitForButton(party.channel, `${table.day.voteNow} (1/2)`);
    expect(await refusal(party, () => party.press(ana, party.table, 'call-vote'))).toBe(plain['asked-to-vote']);
    party.press(bia, party.table, 'call-vote');
    expect((await party.waitForTable(table.vote.title)).selects).toEqual([]);
  });
});

describe('the vote and the result', () => {
  test('a vote is private, can be changed from the table or the panel, and is never for oneself', async () => {
    const party = await dayOf(WOLF_SEER_VILLAGER);
    const [ana, bia] = party.users as Six;
    const ballot = await party.callVote();
    const vote = (user: User, seat: string) => party.pick(user, ballot, 'vote', seat);
    expect(await refusal(party, () => vote(ana, 's0'))).toBe(plain['self-vote']);
    expect(await privately(vote(bia, 's2'))).toContain(table.vote.confirmed('**Caio**'));
    await party.waitForTable('**Ana** and **Caio**');
    expect(await refusal(party, () => vote(bia, 's2'))).toBe(refusals.stands('**Caio**'));
    const edits = ballot.versions.length;
    await party.waitForPanel(bia, table.vote.confirmed('**Caio**'));
    await fillIn(party, bia, ['vote', 's0']);
    expect(party.panel(bia).text).toContain(table.vote.confirmed('**Ana**'));
    expect(ballot.versions.length).toBe(edits);

    await party.vote([null, null, 0]);
    expectResult(party, 'village', [1, 2]);
    await party.waitForPanel(bia, panel.won);
    await party.waitForPanel(ana, panel.lost);
  });

  test('the result carries a picture with alt text, and says the same without Attach Files', async () => {
    const drawn = await playGame(scene.party(3), WOLF_SEER_VILLAGER, [1, 0, 0]);
    const picture = await drawn.channel.guild!.waitFor(() => drawn.attachments[0]);
    expect(picture.bytes.subarray(1, 4).toString()).toBe('PNG');
    expect(picture.description).toMatch(/Ana.*Werewolf/s);
    const bare = await playGame(textOnly(scene.party(3)), WOLF_SEER_VILLAGER, [1, 0, 0]);
    expect(bare.attachments).toEqual([]);
    expect(articleOf(bare)!.sections).toEqual(articleOf(drawn)!.sections);
  });

  test('Play again opens one lobby with the same players and deck, and the same host', async () => {
    const party = textOnly(scene.party(3));
    const cards: RoleId[] = ['tanner', 'hunter', 'werewolf', 'villager', 'villager', 'villager'];
    const result = await playGame(party, cards, [1, 0, 0]);
    const { text } = await playAgain(party, party.users[1]);
    for (const words of [`**Ana** (${lobby.host}) · 🏆 1`, '**Bia**', '**Caio**', wordsOf(party).deck(cards)]) {
      expect(text).toContain(words);
    }
    expect(await refusal(party, () => party.press(party.host, result, 'again'))).toBe(plain['already-seated']);
  });

  test('a spectator follows the table, and every control tells them that they have no seat', async () => {
    const party = await nightOf(WOLF_SEER_VILLAGER);
    const spectator = party.guild.addUser({ name: 'Zé' });
    const reasons = [await refusal(party, () => party.press(spectator, party.table, 'panel'))];
    await party.dawn();
    for (const action of ['panel', 'call-vote', 'extend']) {
      reasons.push(await refusal(party, () => party.press(spectator, party.table, action)));
    }
    await party.callVote();
    reasons.push(await refusal(party, () => party.pick(spectator, party.table, 'vote', 's0')));
    expect(reasons).toEqual(Array(5).fill(`${plain['not-seated']}\n${party.say.evening.advice.queue('Next game')}`));
    expect(spectator.ephemerals(party.channel).map(String)).toHaveLength(5);
  });
});

test('the last player to look, whose press brings the night, can still read the goal and the tip', async () => {
  const party = await nightOf(WOLF_SEER_VILLAGER);
  const { teams, roles } = gameWords('en');
  const shown = await party.waitForPanel(party.users[2]!, panel.night.asleep);
  expect(shown.text).toContain(teams.village.goal);
  expect((await party.turnTo(party.users[2]!, 'own', 'tips')).text).toContain(roles.villager.tip);
});
