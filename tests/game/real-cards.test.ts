import { InteractionResponseType as Answered } from 'discord.js';
import { describe, expect, test, vi } from 'vitest';
import { openBox } from '../../src/cli/demo/build-deck.js';
import { spokenText, type Line } from '../../src/i18n/spoken.js';
import type { OptionValues } from '../../src/sandbox/index.js';
import { deadlineOf } from '../../src/table/step.js';
import { createNarrator } from '../../src/voice/narrator.js';
import { ManualClock } from '../support/clock.js';
import { Party } from '../support/party.js';
import { playFrames } from '../voice/listening.js';
import { useListener } from './narration.js';
import { privately, run, useDiscord } from './scene.js';

const voiceClock = new ManualClock();
const scene = useDiscord({
  createNarrator: (options) => createNarrator({ ...options, clock: voiceClock, opusPackage: './not-installed.js' }),
});
const tellSounds = useListener();

/** People round a table with one phone. Their game's time passes for the voice too. */
class RealParty extends Party {
  async layOut(options: OptionValues = {}) {
    await this.host.command(this.channel, 'werewolf narrate', options).reply();
    return this.waitForTable(this.say.realCards.title);
  }

  async tap(action: string) {
    const before = this.state;
    this.press(this.host, this.table, action);
    await vi.waitUntil(() => this.state !== before, { timeout: 30_000 });
    await this.settled();
  }

  async wait(ms: number) {
    if (this.state!.voice.kind === 'speaking') await playFrames(voiceClock, ms);
    this.discord.clock.advance(ms);
    await this.settled();
  }

  async until(line: Line) {
    await this.settled();
    while (!this.table.text.includes(spokenText(this.language, line, this.state!.id))) await this.nextLine();
  }

  nextLine() {
    return this.wait(deadlineOf(this.state!)! - this.discord.clock.now());
  }
}

describe('/werewolf narrate', () => {
  test('speaks a night, a day and the count, through a pause and a restart, and stores nothing', async () => {
    const party = new RealParty(scene.discord, 3, { voice: true });
    await party.layOut({ players: 3, seconds: 3, minutes: 1 });
    await party.waitForTable(party.say.table.speaking(`<#${party.room.id}>`));
    await party.buildDeck(['werewolf', 'werewolf', 'minion', 'seer', 'robber', 'villager']);
    await party.waitForTable('Minion');
    const { id } = party.state!;

    await party.tap('start');
    await party.until('real.wake.minion');
    await party.wait(1000);
    await party.tap('pause');
    await party.wait(5000);
    await party.tap('unpause');
    await party.until('real.wake.robber');
    await party.wait(1000);
    await scene.discord.restart();
    await party.waitForTable(spokenText('en', 'real.night.close-all', id));
    expect(party.table.text).toContain(party.say.realCards.resumed);
    await party.until('real.day.vote');
    await party.nextLine();
    expect(party.table.text).toContain(party.say.realCards.over.title);

    const { said, heard, hasAmbience } = await tellSounds(party);
    expect(hasAmbience).toBe(true);
    expect(said.map((line) => line.replace('real.', '')).join(', ')).toBe(
      [
        'opening',
        'wake.werewolf, do.werewolf, night.lone-wolf, night.close-all',
        'signal.wolves (cut), night.close-all',
        'signal.wolves, wake.minion, do.minion, night.thumbs-away, night.close',
        'wake.seer, do.seer, night.close',
        'wake.robber (cut), night.close-all',
        'night.again, wake.robber, do.robber, night.close',
        'night.nudge, cue dawn, dawn, day.no-looking, warning.half-minute, cue vote, day.vote',
      ].join(', '),
    );
    // The night's stream has no break, so a gap can be counted in packets. Every line is followed by 0.4 s of its own.
    const sounds = heard.filter(({ kind }) => kind === 'line' || kind === 'cue');
    const gaps = sounds
      .slice(1)
      .map(({ start }, index) => (start - sounds[index]!.start - sounds[index]!.packets) / 50);
    const waitsAfter = (pattern: RegExp) =>
      gaps.filter((_, index) => pattern.test(said[index]!)).map((gap) => Math.round((gap - 0.4) * 10) / 10 + 0);
    expect(waitsAfter(/lone-wolf|do\.(minion|seer|robber)/)).toEqual([3, 3, 3, 3]);
    expect(waitsAfter(/opening|close/)).toEqual([2, 2, 2, 2, 2, 2, 2]);
    expect(waitsAfter(/(wake\.\w+|signal\.wolves|thumbs-away)$/)).toEqual([0, 0, 0, 0, 0, 0]);
    expect(waitsAfter(/nudge/)).toEqual([4]);

    await party.tap('stop');
    expect(party.host.dms()).toEqual([]);
    const { commands } = party.say;
    expect(await privately(party.host.command(party.channel, 'werewolf history'))).toContain(commands.history.none);
  });

  test('with no voice channel shows each line to read aloud, and plays the same deck again', async () => {
    const party = new RealParty(scene.discord, 2, { language: 'pt-BR' });
    const say = party.say.realCards;
    await party.layOut({ deck: 'daybreak', nudge: false });
    await party.changing(party.host, party.table, () => party.pick(party.host, party.table, 'set-players', '7'));
    for (const step of [say.layOut.deal(10, 7), say.layOut.tokens.shield, say.layOut.tokens.artifact]) {
      expect(party.table.text).toContain(step);
    }
    const refused = await privately(party.press(party.users[1]!, party.table, 'start'));
    expect(refused).toContain(say.noSeats);

    await party.tap('start');
    const { id, script } = party.state as Extract<typeof party.state, { stage: 'night' }>;
    const night = party.table;
    await party.nextLine();
    await party.tap('skip');
    await party.until('real.day.artifacts');
    const shown = night.versions.map(({ text }) => text).join('\n');
    const lines = script.flatMap(({ before, after }) => [...before, ...after]);
    expect([...shown.matchAll(/^> \*\*(.*)\*\*$/gm)].map(([, text]) => text).slice(0, lines.length)).toEqual(
      lines.map((line) => spokenText('pt-BR', line, id)),
    );
    expect(lines).not.toContain('real.night.nudge');

    await party.tap('extend');
    await party.tap('call-vote');
    await party.nextLine();
    await party.tap('start');
    expect(party.table.text).toContain(spokenText('pt-BR', 'opening', id));
    await party.until('real.day.vote');
    await party.nextLine();
    await party.tap('lay-out');
    expect(party.table.text).toContain(say.layOut.deal(10, 7));

    await party.tap('stop');
    await party.waitForTable(party.say.table.closed.title);
    const friend = party.guild.addUser({ name: 'Zeca' });
    party.press(friend, party.table, 'reopen');
    await party.waitForTable(say.layOut.deal(10, 7));
    expect(party.state).toMatchObject({ hostId: friend.id, players: [{ id: friend.id }] });
  });

  test('keeps a house deck for twelve through a restart and between games, and saves it for real cards only', async () => {
    const party = new RealParty(scene.discord, 2);
    const { lobby, realCards, unusualDeck } = party.say;
    await party.layOut({ players: 12 });
    const builder = await party.openSetUp();
    await openBox(party.host, builder, 'base');
    await party.changing(party.host, builder, () => party.pick(party.host, builder, 'remove-cards', 'mason'));
    await party.changing(party.host, builder, () => party.pick(party.host, builder, 'add-cards', 'werewolf'));
    await party.waitForTable(unusualDeck.extraCopies(['Werewolf ×3']));
    expect(party.table.text).toContain(unusualDeck.single('Mason'));
    const { deck } = party.state!;

    const form = party.press(party.host, builder, 'name-deck');
    await form.acknowledged();
    const saved = await party.host.submitModal(form, { [lobby.setUp.deckName]: 'Ours' }).reply();
    expect(saved.text).toBe(lobby.setUp.savedForRealCards('Ours', 12));
    await party.waitForTable(lobby.deck('Ours', 15));
    expect(await privately(party.press(party.host, party.table, 'cards'))).toContain('Mason');

    await party.tap('start');
    await scene.discord.restart();
    await party.waitForTable(realCards.resumed);
    await run(party, party.host, 'stop');
    party.press(party.host, await party.waitForTable(party.say.table.closed.title), 'reopen');
    await party.waitForTable(realCards.title);
    expect(party.state).toMatchObject({ deck, realCards: { players: 12 } });
    await party.changing(party.host, party.table, () => party.pick(party.host, party.table, 'set-players', '11'));
    expect(party.table.text).toContain(lobby.faults.forMorePlayers(12));
    await run(party, party.host, 'stop');

    const byName = new RealParty(scene.discord, 1, { guild: party.guild });
    await byName.layOut({ deck: 'Ours' });
    expect(byName.state).toMatchObject({ deck, realCards: { players: 12 } });
    const dealt = await new Party(scene.discord, 3, { guild: party.guild }).gather({ deck: 'Ours' });
    expect(await privately(dealt.press(dealt.host, dealt.table, 'start'))).toContain(lobby.faults.realCardsOnly);
    expect(await privately(dealt.press(dealt.host, dealt.table, 'cards'))).toContain('Mason');
  });

  test('whose host has walked away is closed by someone else, who brings it back as their own', async () => {
    const party = new RealParty(scene.discord, 2);
    const bia = party.users[1]!;
    await party.layOut({ minutes: 1 });
    await party.tap('start');
    expect(await run(party, bia, 'stop')).toContain(party.say.realCards.deserted(5));
    await party.until('real.day.vote');
    await party.nextLine();
    await party.wait(5 * 60_000);
    party.press(bia, party.table, 'stop');
    party.press(bia, await party.waitForTable(party.say.table.closed.title), 'reopen');
    await party.waitForTable(party.say.realCards.title);
    expect(party.state!.hostId).toBe(bia.id);
  });

  test('takes an answer with no edit and no reply, and announces it after a restart', async () => {
    const party = new RealParty(scene.discord, 1);
    await party.layOut({ players: 3 });
    await party.buildDeck(['werewolf', 'werewolf', 'nostradamus', 'tanner', 'villager', 'villager']);
    await party.waitForTable('Nostradamus');
    await party.tap('start');
    while (!party.table.text.includes(party.say.realCards.taps.ask.nostradamus)) await party.nextLine();
    const asking = party.table.current;
    const tap = async (card: string) => {
      const click = party.host.click(party.table, ({ label }) => label === card);
      await click.acknowledged();
      await party.settled();
      return click;
    };
    await tap('Werewolf ✋');
    const last = await tap('Tanner ✋');
    expect(last).toMatchObject({ acknowledgement: { type: Answered.DeferredMessageUpdate }, messages: [] });
    expect(party.table.current).toBe(asking);
    // The next edit must not take the tap's own, quicker way.
    await party.nextLine();
    expect(party.table.current).not.toBe(asking);
    expect(scene.discord.sandbox.requests.filter(({ path }) => path.includes(last.token))).toHaveLength(1);

    const { nightCalls } = party.state!;
    await scene.discord.restart();
    await party.waitForTable(party.say.realCards.resumed);
    expect(party.state!.nightCalls).toEqual(nightCalls);
    await party.until('prophecy.tanner');
    await party.until('real.day.no-looking');
    expect(party.table.text).toContain('Nostradamus foretold a win for the Tanner.');
  });

  test('tells a host who starts elsewhere how to close it', async () => {
    const party = new RealParty(scene.discord, 1);
    const startElsewhere = () => privately(party.host.command(party.guild.addTextChannel(), 'werewolf start'));
    await party.layOut();
    const inLobby = await startElsewhere();
    await party.tap('start');
    for (const told of [inLobby, await startElsewhere()]) {
      expect(told).toMatch(new RegExp(`<#${party.channel.id}>.*/werewolf stop`));
    }
    await run(party, party.host, 'stop');
    expect(await startElsewhere()).toBe(party.say.commands.start.opened);
  });

  test('whose host has left the server can be stopped by anyone, at once', async () => {
    const party = new RealParty(scene.discord, 2);
    await party.layOut();
    await party.tap('start');
    party.guild.removeMember(party.host);
    const stop = () => run(party, party.users[1]!, 'stop');
    // The bot waits only a moment for Discord to say who is a member.
    await expect.poll(() => party.state && stop().then(() => party.state), { interval: 1000 }).toBeUndefined();
  });
});
