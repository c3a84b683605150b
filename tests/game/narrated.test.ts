import { describe, expect, test } from 'vitest';
import { gameWords } from '../../src/i18n/game-words.js';
import { spokenText, type Line } from '../../src/i18n/spoken.js';
import { centerPlace } from '../../src/rules/places.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import type { OptionValues } from '../../src/sandbox/index.js';
import { deadlineOf } from '../../src/table/step.js';
import { createNarrator } from '../../src/voice/narrator.js';
import { ManualClock } from '../support/clock.js';
import { Party, type PartyOptions } from '../support/party.js';
import { playFrames } from '../voice/listening.js';
import { ending, night, useListener } from './narration.js';
import { expectResult, learns, playAgain, saw, useDiscord, wordsOf, type Six } from './scene.js';

const voiceClock = new ManualClock();
// Mixing would cost more than all these games. strict-voice.test.ts plays one with it, in the voice's thread.
const scene = useDiscord({
  createNarrator: (options) => createNarrator({ ...options, clock: voiceClock, opusPackage: './not-installed.js' }),
});
const tellSounds = useListener();

/** The players vote in no time, so the dawn and the count may still be to say. */
const LAST_WORDS_MS = 20_000;
const center = (party: Party, index: number) => gameWords(party.language).centerCard(index);

/** Its game's time passes for the voice too, a frame at a time. */
class NarratedParty extends Party {
  constructor(heads: number, options: PartyOptions = {}) {
    super(scene.discord, heads, { voice: true, ...options });
  }

  override async timeRunsOut() {
    await this.settled();
    if (this.state) await playFrames(voiceClock, deadlineOf(this.state)! - this.discord.clock.now());
    await super.timeRunsOut();
  }

  override async passTimeTo(time: number) {
    await playFrames(voiceClock, time - this.discord.clock.now());
    await super.passTimeTo(time);
  }

  override async vote(targets: (number | null)[]) {
    await playFrames(voiceClock, LAST_WORDS_MS);
    return super.vote(targets);
  }
}

async function nightfall(party: Party, cards: RoleId[], options: OptionValues = {}, guests = party.users.slice(1)) {
  await party.gather({ seconds: 3, ...options });
  await party.buildDeck(cards);
  await party.waitForTable(party.say.table.speaking(`<#${party.room.id}>`));
  await party.deal(cards);
  await party.lookAtCards(guests);
  await party.lookAtCards([party.host]);
}

async function finish(party: Party, votes: (number | null)[]) {
  await party.dawn();
  await party.callVote();
  await party.vote(votes);
}

/** All that the voice channel got, once the Locutor has said the outcome. */
async function listen(party: Party) {
  await playFrames(voiceClock, LAST_WORDS_MS);
  return tellSounds(party);
}

describe('a narrated game', () => {
  test('for three, one with closed DMs, runs a one-minute day to its end', async () => {
    const party = new NarratedParty(3);
    const [ana, bia, caio] = party.users as Six;
    bia.dmsClosed = true;
    const cards: RoleId[] = ['werewolf', 'seer', 'robber', 'werewolf', 'villager', 'villager'];
    await nightfall(party, cards, { minutes: 1 });
    // A card is no longer sent once the night is over, and on this clock a night takes no time.
    for (const user of [ana, caio]) await user.waitFor(() => user.dms()[0]);
    const gameId = party.state!.id;
    await party.act(ana, 'werewolf', center(party, 0));
    await learns(party, ana, saw(centerPlace(0), 'werewolf'));
    await party.act(bia, 'seer', 'Ana');
    await learns(party, bia, saw(0, 'werewolf'));
    await party.act(caio, 'robber', 'Ana');
    await learns(party, caio, saw(2, 'werewolf'));
    await party.passTimeUntil(spokenText('en', 'warning.half-minute', gameId));
    await party.passTimeUntil(party.say.table.vote.waiting);
    await party.vote([1, 0, 0]);

    expectResult(party, 'wolves', [2]);
    expect(party.users.map((user) => user.dms().length)).toEqual([1, 0, 1]);
    expect(caio.dms()[0]!.text).toContain(party.say.panel.dealt(wordsOf(party).role('robber')));
    expect(await listen(party)).toMatchObject({
      said: [...night('werewolf', 'seer', 'robber'), ...ending('wolves', 'warning.half-minute')],
      hasAmbience: true,
    });
    const shown = party.channel.messages.flatMap(({ versions }) => versions.map(({ text }) => text)).join();
    for (const line of night('werewolf', 'seer', 'robber'))
      expect(shown).toContain(spokenText('en', line as Line, gameId));
  });

  test('with short calls and no ambience outlasts a player who never clicks', async () => {
    const party = new NarratedParty(3, { language: 'pt-BR' });
    const cards: RoleId[] = ['werewolf', 'villager', 'drunk', 'villager', 'villager', 'hunter'];
    await nightfall(party, cards, { 'short-calls': true, ambience: false }, [party.users[1]!]);
    await finish(party, [1, 0, null]);

    expectResult(party, 'wolves', [0]);
    expect((await party.story()).text).toContain(`**Caio**: ${wordsOf(party).role('drunk')} →`);
    expect(await listen(party)).toMatchObject({
      said: ['opening', 'short.werewolf', 'short.drunk', ...ending('wolves')],
      hasAmbience: false,
    });
  });

  test('for five in Portuguese carries out a copied power and an early choice', async () => {
    const party = new NarratedParty(5, { language: 'pt-BR' });
    const [ana, bia, caio, duda, edu] = party.users as Six;
    await nightfall(party, [
      'doppelganger',
      'troublemaker',
      'drunk',
      'insomniac',
      'werewolf',
      'tanner',
      'villager',
      'villager',
    ]);
    await party.choose(bia, 'Duda', 'Caio');
    await party.act(ana, 'doppelganger', 'Bia', 'Caio', 'Edu');
    await party.act(edu, 'werewolf', party.say.panel.night.pass);
    await party.act(caio, 'drunk', center(party, 0));
    await party.untilCall('insomniac');
    await learns(party, duda, saw(3, 'werewolf'));
    await finish(party, [2, 2, 3, 4, 3]);

    expectResult(party, 'tanner-and-village', [0, 1, 2, 4]);
    expect((await listen(party)).said).toEqual([
      ...night('doppelganger', 'werewolf', 'troublemaker', 'drunk', 'insomniac', 'doppelganger-insomniac'),
      ...ending('tanner-and-village'),
    ]);
  });

  test('for five calls a Doppelgänger-Revealer after the Revealer', async () => {
    const party = new NarratedParty(5);
    const [ana, bia, caio, duda] = party.users as Six;
    await nightfall(party, [
      'doppelganger',
      'revealer',
      'curator',
      'village-idiot',
      'werewolf',
      'villager',
      'villager',
      'villager',
    ]);
    await party.choose(ana, 'Bia');
    await party.act(duda, 'village-idiot', gameWords('en').directions.up);
    await party.act(bia, 'revealer', 'Ana');
    await learns(party, bia, saw(0, 'werewolf'));
    await party.act(ana, 'doppelganger-revealer', 'Edu');
    await party.act(caio, 'curator', 'Duda');
    await party.dawn();
    const { board } = party.say.table;
    expect(party.table.text).toContain(board.faceUp('**Edu**', wordsOf(party).role('curator')));
    expect(party.table.text).toContain(board.artifact('**Duda**'));
    await party.waitForPanel(duda, party.say.panel.artifact(''));
    const { claw, cudgel } = gameWords('en').artifacts;
    const isTurned = [claw, cudgel].some(({ effect }) => party.panel(duda).text.includes(effect));
    await finish(party, [1, 0, 0, 0, 0]);

    expectResult(party, 'village', isTurned ? [1, 2, 4] : [1, 2, 3, 4]);
    const calls = ['village-idiot', 'revealer', 'doppelganger-revealer', 'curator', 'doppelganger-curator'] as const;
    expect((await listen(party)).said).toEqual([...night('doppelganger', 'werewolf', ...calls), ...ending('village')]);
  });

  test('for ten calls the roles in the center too', async () => {
    const party = new NarratedParty(10);
    const [ana, bia, , duda, edu, fabi] = party.users as Six;
    const wolves: RoleId[] = ['werewolf', 'werewolf', 'minion'];
    const village: RoleId[] = ['mason', 'mason', 'seer', 'hunter', 'tanner', 'villager'];
    await nightfall(party, ['doppelganger', ...wolves, ...village, 'robber', 'villager', 'villager']);
    const gil = party.users[6]!;
    await party.choose(gil, center(party, 0), center(party, 2));
    await party.act(ana, 'doppelganger', 'Edu');
    await party.untilCall('mason');
    await learns(party, bia, { kind: 'met', circle: 'wolves', seats: [2] });
    await learns(party, duda, { kind: 'met', circle: 'wolves', seats: [1, 2] });
    await learns(party, edu, { kind: 'met', circle: 'masons', seats: [0, 5] });
    await learns(party, fabi, { kind: 'met', circle: 'masons', seats: [0, 4] });
    await party.untilCall('seer');
    await learns(party, gil, saw(centerPlace(0), 'robber'), saw(centerPlace(2), 'villager'));
    await finish(party, [7, 7, 7, 7, 1, 2, 8, 2, 7, 0]);

    expectResult(party, 'village', [0, 4, 5, 6, 7, 9]);
    expect((await listen(party)).said).toEqual([
      ...night('doppelganger', 'doppelganger-minion', 'werewolf', 'minion', 'mason', 'seer', 'robber'),
      ...ending('village'),
    ]);
  });

  test('for ten in Portuguese plays Daybreak', async () => {
    const party = new NarratedParty(10, { language: 'pt-BR' });
    const [ana, bia, caio, , edu, fabi] = party.users as Six;
    const wolves: RoleId[] = ['alpha-wolf', 'mystic-wolf', 'dream-wolf'];
    const village: RoleId[] = [
      'apprentice-seer',
      'paranormal-investigator',
      'witch',
      'bodyguard',
      'hunter',
      'villager',
    ];
    await nightfall(party, ['sentinel', ...wolves, ...village, 'tanner', 'villager', 'villager']);
    const gil = party.users[6]!;
    await party.act(ana, 'sentinel', 'Heitor');
    await party.act(bia, 'alpha-wolf', 'Juca');
    await learns(party, bia, { kind: 'met', circle: 'wolves', seats: [2, 3] });
    await party.act(caio, 'mystic-wolf', 'Isa');
    await learns(party, caio, saw(8, 'hunter'));
    await party.act(edu, 'apprentice-seer', center(party, 3));
    await learns(party, edu, saw(centerPlace(3), 'villager'));
    await party.act(fabi, 'paranormal-investigator', 'Ana', 'Juca');
    await learns(party, fabi, saw(0, 'sentinel'), { kind: 'became', role: 'werewolf' });
    await party.act(gil, 'witch', center(party, 0), 'Edu');
    await finish(party, [1, 0, 0, 0, 1, 6, 1, 1, 1, 6]);

    expectResult(party, 'wolves', [1, 2, 3, 5, 9]);
    const seers = ['apprentice-seer', 'paranormal-investigator'] as const;
    expect((await listen(party)).said).toEqual([
      ...night('sentinel', 'werewolf', 'alpha-wolf', 'mystic-wolf', ...seers, 'witch'),
      ...ending('wolves'),
    ]);
  });

  test('keeps the voice for Play again, and a second game of the server runs in text', async () => {
    const party = new NarratedParty(3);
    const cards: RoleId[] = ['villager', 'villager', 'villager', 'werewolf', 'werewolf', 'hunter'];
    await nightfall(party, cards);
    await party.untilCall('werewolf');
    const second = await scene.party(1, { voice: true, guild: party.guild }).gather();
    await second.waitForTable(party.say.table.silences.busy(''));
    second.press(second.host, second.table, 'leave');
    await finish(party, [1, 2, 0]);
    expectResult(party, 'peace', [0, 1, 2]);
    await listen(party);

    await playAgain(party);
    await party.deal(['werewolf', 'villager', 'villager', 'villager', 'werewolf', 'hunter']);
    await party.waitForTable(party.say.table.speaking(`<#${party.room.id}>`));
    await party.lookAtCards();
    await finish(party, [1, 0, 0]);

    const game = (verdict: string) => [...night('werewolf'), ...ending(verdict)];
    expect((await listen(party)).said).toEqual([...game('peace'), ...game('village')]);
    expect(party.guild.voice.joins).toHaveLength(1);
    expect(second.room.heard).toEqual([]);
  });
});
