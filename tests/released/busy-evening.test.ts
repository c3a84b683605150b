import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { buttonsFor, sectionOf } from '../../src/cli/demo/screen.js';
import { spokenText, type Line } from '../../src/i18n/spoken.js';
import type { MessageVersion } from '../../src/sandbox/index.js';
import type { Store } from '../../src/store/open.js';
import { SECOND } from '../../src/lib/time.js';
import { onBothDatabases, open } from '../store/scene.js';
import { startDiscord, type Discord } from '../support/discord.js';
import type { Party } from '../support/party.js';
import { busyEvening, busyEveningOn, type ReleasedGame, type Score } from './busy-evening.js';
import { readServer, restore } from './database.js';
import { Playback, playTogether } from './playback.js';

/** Room for a restart to hold a game for a moment. */
const RESTART_LEEWAY_MS = 15 * SECOND;

class Resumed extends Playback {
  /** The table as today's bot first showed it. */
  takenUp!: MessageVersion;
  endedAt: number | undefined;

  constructor(
    party: Party,
    readonly released: ReleasedGame,
  ) {
    super(party, released.gameId, [...released.steps]);
  }

  override async playOn() {
    await super.playOn();
    if (!this.party.state) this.endedAt ??= this.party.discord.clock.now();
  }

  /** Whether the table ever showed this line since it was taken up. */
  said(line: Line) {
    const { channel, language } = this.party;
    const text = spokenText(language, line, this.gameId);
    return channel.messages.some(({ versions }) => versions.some((version) => version.text.includes(text)));
  }
}

/** Today's computer players may say and vote otherwise than the release's. The people's votes settle each result. */
function withoutComputersChoices({ record, ...game }: NonNullable<ReleasedGame['finished']>) {
  const { votes, claims, suspicions, circle: _circle, retracted: _retracted, ...rest } = record;
  if (!game.seats.some(({ computer }) => computer)) return { ...game, record };
  const ofPeople = (list: readonly unknown[] = []) =>
    list.map((each, seat) => (game.seats[seat]!.computer ? expect.toBeOneOf([expect.anything(), null]) : each));
  return {
    ...game,
    record: { ...rest, votes: ofPeople(votes), claims: ofPeople(claims), suspicions: ofPeople(suspicions) },
  };
}

/** The people in a lobby's list of seats or its queue, in order. */
function listed(lobby: MessageVersion, heading: string): Score[] {
  return (sectionOf(lobby, heading)?.split('\n') ?? []).map((line) => ({
    name: /\*\*(.*)\*\*/.exec(line)?.[1] ?? line,
    wins: Number(/🏆 (\d+)/.exec(line)?.[1] ?? 0),
  }));
}

onBothDatabases((provider) => {
  describe("release 1.1.0's database", () => {
    it('reads as the release read it', async () => {
      const { sql, servers, kept } = busyEvening(provider);
      const store = await open(await restore(provider, sql));
      for (const { guildId, userIds, read } of servers) {
        expect(await readServer(store, guildId, userIds)).toMatchObject(read);
      }
      for (const { read } of kept) expect(await store.keptTable(read.guildId, read.eveningId)).toMatchObject(read);
    });

    it("lets a player be forgotten from its history, its decks and a kept table's seats", async () => {
      const { sql, kept } = busyEvening(provider);
      const { guildId, people, read } = kept.find(({ name }) => name === 'after a result')!;
      const [ana, ...others] = people.map(({ id }) => id);
      const store = await open(await restore(provider, sql));

      expect(await store.forgetUser(ana!)).toBe('forgotten');
      const after = await readServer(store, guildId, [ana!]);
      expect(after).toMatchObject({ deckSavers: [[], []], stats: [{ games: 0 }] });
      expect(JSON.stringify(after)).not.toContain(ana);
      expect((await store.keptTable(guildId, read.eveningId))!.players.map(({ id }) => id)).toEqual(others);
    });
  });

  describe("today's bot, started on release 1.1.0's database", () => {
    const tables = busyEvening(provider);
    const resumed = new Map<string, Resumed>();
    let discord: Discord;
    let evening: ReturnType<typeof busyEveningOn>;
    let store: Store;

    const game = (name: string) => resumed.get(name)!;
    const storedGame = (name: string) => store.finishedGame(game(name).party.guild.id, game(name).gameId);

    beforeAll(async () => {
      discord = await startDiscord({ sandbox: { answerDeadlineMs: 60_000 } });
      evening = busyEveningOn(discord, provider);
      const databaseUrl = await restore(provider, evening.sql);
      await discord.restart(() => {
        Object.assign(discord.settings, { databaseUrl });
        discord.clock.advance(evening.stoppedAt - discord.clock.now());
      });
      store = await open(databaseUrl, { shards: null });

      for (const released of evening.games) {
        const party = evening.parties.get(released.name)!;
        const { guild, room, host } = party;
        const each = new Resumed(party, released);
        if (released.inVoice) await host.waitFor(() => guild.voice.botChannel === room, { what: 'the voice' });
        await party.settled();
        each.takenUp = (await host.waitFor(() => party.table, { what: `the table of ${released.name}` })).current;
        resumed.set(released.name, each);
      }
      // Alone, so that no other game draws from its stacked deck.
      await game('lobby').playOn();
      await playTogether(discord, [...resumed.values()]);
    });
    afterAll(() => discord.stop());

    it.for(tables.games.map(({ name }) => name))('plays on from %s, and ends as the release did', async (name) => {
      const { party, steps, released } = game(name);
      const { guildId, finished, next, totals } = released;
      expect(steps).toEqual([]);
      await expect.poll(() => store.keptTable(guildId, next.eveningId)).toMatchObject(next);
      if (finished) {
        await party.result();
        await expect.poll(() => storedGame(name)).toMatchObject(withoutComputersChoices(finished));
      }
      expect(await Promise.all(party.users.map(({ id }) => store.stats(guildId, id)))).toMatchObject(totals);
    });

    it("keeps a lobby's seats, host and score", () => {
      const { takenUp, party } = game('lobby');
      expect(listed(takenUp, party.say.lobby.players(5, 10)).map(({ wins }) => wins)).toEqual([0, 1, 1, 0, 0]);
      expect(takenUp.text).toContain(`**Ana** (${party.say.lobby.host})`);
    });

    it('waits only for those who had not seen their card, or had not voted', () => {
      const [deal, vote] = [game('deal'), game('vote')];
      expect(sectionOf(deal.takenUp, deal.party.say.table.deal.waiting)).toBe('**Bia**');
      expect(sectionOf(vote.takenUp, vote.party.say.table.vote.waiting)).toBe('**Caio**');
    });

    it.for(['night', 'dusk', 'paused night'])('takes up %s at the call that it had reached', (name) => {
      const { takenUp, party, released } = game(name);
      const { call, of, dusk } = released.steps.find((step) => 'call' in step)!;
      expect(takenUp.text).toContain(party.say.table[dusk ? 'dusk' : 'night'].title(call, of));
    });

    it('keeps a pause, who took it, and who had asked to resume', () => {
      const [night, day] = [game('paused night'), game('paused day')];
      expect(night.takenUp.text).toContain(night.party.say.evening.pause.pausedBy('**Bia**'));
      expect(night.takenUp.buttons.map(({ label }) => label)).toContainEqual(expect.stringContaining('1/3'));
      expect(day.takenUp.text).toContain(day.party.say.evening.pause.pausedBy('**Caio**'));
      expect(game('real-cards pause').takenUp.buttons.map(({ custom_id }) => custom_id)).toContainEqual(
        expect.stringContaining(':unpause'),
      );
    });

    it.for(['dawn', 'day', 'paused day', 'real-cards day'])('gives %s the time that it had left', (name) => {
      const { endedAt, released } = game(name);
      expect(Math.abs(endedAt! - released.endedAt)).toBeLessThanOrEqual(RESTART_LEEWAY_MS);
    });

    it('keeps what computer players had claimed and voted, and lets the silent ones speak', async () => {
      const releasedRecord = (name: string) => game(name).released.finished!.record;
      const { claims, retracted } = releasedRecord('day');
      await expect.poll(() => storedGame('day')).toMatchObject({ record: { claims, retracted } });
      expect((await storedGame('day'))!.record.circle).toContain(4);
      await expect.poll(() => storedGame('vote')).toMatchObject({ record: releasedRecord('vote') });
      await expect
        .poll(async () => (await storedGame('dawn'))?.record.claims?.slice(5).filter(Boolean))
        .toHaveLength(2);
    });

    it('shows the score, and seats the queue at the next game', async () => {
      const { party } = game('queue');
      const result = await party.result();
      expect(result.text).toContain('**Bia**\u00a02');
      party.press(party.host, result, 'again');
      await party.waitForTable(party.say.lobby.title);
      expect(listed(party.table, party.say.lobby.players(5, 10))).toEqual([
        { name: 'Ana', wins: 1 },
        { name: 'Bia', wins: 2 },
        { name: 'Caio', wins: 1 },
        { name: 'Edu', wins: 0 },
        { name: 'Duda', wins: 0 },
      ]);
    });

    it('with real cards, wakes nobody who had had their turn, and keeps the nudge off', () => {
      expect(game('real-cards night').said('real.wake.minion')).toBe(false);
      expect(game('real-cards pause').said('real.wake.werewolf')).toBe(false);
      expect(game('real-cards lobby').said('real.wake.werewolf')).toBe(true);
      expect(game('real-cards lobby').said('real.night.nudge')).toBe(false);
    });

    it.for(tables.kept.map(({ name }) => name))('brings back the table that was kept %s', async (name) => {
      const { button, pressedBy, broughtBack, read } = evening.kept.find((each) => each.name === name)!;
      const party = evening.parties.get(name)!;
      const { say, channel } = party;
      const user = party.users[pressedBy]!;
      // The release's own message is not in this sandbox, so another carries its button.
      user.forge(await user.command(channel, 'werewolf help').reply(), button);
      await user.waitFor(() => buttonsFor(party.table, 'start').length > 0, { what: 'the lobby' });

      const { table } = party;
      const text = table.text.replaceAll('\u00a0', ' ');
      for (const card of read.deck) expect(text).toContain(party.roleName(card));
      if (read.realCards) {
        expect(table.text).toContain(say.realCards.layOut.deal(10, 7));
      } else {
        const players = listed(table, say.lobby.players(broughtBack.players.length, 10));
        expect({ players, queue: listed(table, say.evening.queue.title) }).toEqual(broughtBack);
        expect(table.text).toContain(`**Ana** (${say.lobby.host})`);
      }
    });

    it('logs no error', () => {
      expect(discord.logged.filter((line) => /"level":"(error|fatal)"/.test(line))).toEqual([]);
    });
  });
});
