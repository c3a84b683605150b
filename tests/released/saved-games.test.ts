import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import type { SavedGame } from '../../src/runner/store.js';
import type { Message } from '../../src/sandbox/index.js';
import { openStore } from '../../src/store/open.js';
import { startDiscord, type Discord } from '../support/discord.js';
import { Party } from '../support/party.js';
import { fixture, withIds } from './fixture.js';

/** A click with the id and values that the release put on its control, or a wait. */
type Step =
  | { seat: number; on: 'table' | 'panel'; id: string; values?: string[] }
  | { until: 'night' | 'day' | 'ballot' }
  | { until: 'call'; call: number; of: number };

interface Tape {
  name: string;
  steps: Step[];
  /** The row that the release had saved before the step of this number. The first two are the lobby and the deal. */
  saves: { name: string; step: number; row: SavedGame }[];
  record: { names: string[]; seats: string[]; center: string[]; night: { as: string }[]; votes: number[] };
  won: boolean[];
}

const [daybreak, circle, computers] = JSON.parse(fixture('games.json')) as [Tape, Tape, Tape];
let discord: Discord;
let serial = 0;

/** Without times or the notice of the restart, and without the Locutor's line, whose wording varies from game to game. */
const wordsOf = (message: Message) =>
  message.text.replaceAll(/<t:\d+:\w>|^> \*.*|\n\n🔄 The Locutor restarted.*/gm, '');

/** One save, taken up by today's bot and played on with the rest of the release's clicks. */
class Resumed {
  readonly id = String(++serial).padStart(12, 'a');
  readonly party: Party;
  readonly row: SavedGame;
  readonly steps: Step[];
  /** The board and every panel as the ballot opened, unless the save is from later. */
  atBallot: string[] | undefined;
  stored: { record: Tape['record']; seats: readonly { won: boolean }[] } | undefined;

  constructor(
    tape: Tape,
    readonly save: Tape['saves'][number],
  ) {
    const { row, step } = save;
    const party = (this.party = new Party(discord, row.userIds.length));
    party.channel.deny(discord.sandbox.bot, 'AttachFiles');
    const from = [row.id, row.guildId, row.channelId, ...row.userIds];
    const to = [this.id, party.guild.id, party.channel.id, ...party.users.map(({ id }) => id)];
    [this.row, this.steps] = JSON.parse(withIds(JSON.stringify([row, tape.steps.slice(step)]), from, to));
  }

  /** Takes every step that needs no more time to pass. */
  async playOn() {
    const { party, steps } = this;
    for (await party.settled(); steps[0] && this.isDue(steps[0]); await party.settled()) {
      const step = steps.shift()!;
      if ('id' in step) {
        const user = party.users[step.seat]!;
        const message = step.on === 'table' ? party.table : (party.panel(user) ?? (await party.openPanel(user)));
        await user.forge(message, step.id, step.values).acknowledged();
      } else if (step.until === 'ballot') {
        const panels = await Promise.all(party.users.map((user) => party.openPanel(user)));
        this.atBallot = [party.table, ...panels].map(wordsOf);
      }
    }
  }

  private isDue(step: Step) {
    if ('id' in step) return true;
    const { table, say } = this.party;
    if (step.until === 'ballot') return table?.selects.length > 0;
    if (step.until === 'call') return table?.text.includes(say.table.night.title(step.call, step.of));
    return table?.text.includes(step.until === 'day' ? say.table.day.title : say.table.night.falls);
  }
}

const besideTheBot = () =>
  openStore({ url: discord.settings.databaseUrl, shards: null, log: pino({ enabled: false }) });
const resumed = new Map<Tape['saves'][number], Resumed>();

// The games share a clock, so they all go on together, from one deadline to the next.
beforeAll(async () => {
  discord = await startDiscord({ sandbox: { answerDeadlineMs: 60_000 } });
  for (const tape of [daybreak, circle, computers])
    for (const save of tape.saves.slice(1)) resumed.set(save, new Resumed(tape, save));
  const games = [...resumed.values()];
  const store = await besideTheBot();
  await discord.restart(async () => {
    for (const { row } of games) await store.saveGame({ ...row, savedAt: discord.clock.now() });
  });
  for (let playing = games; playing.length > 0; discord.clock.advanceTo(discord.clock.next)) {
    await Promise.all(playing.map((game) => game.playOn()));
    playing = playing.filter(({ party }) => party.state);
  }
  for (const game of games) {
    await game.party.result();
    game.stored = await vi.waitUntil(() => store.finishedGame(game.party.guild.id, game.id), { timeout: 30_000 });
  }
  await store.close();
});
afterAll(() => discord.stop());

describe.each([daybreak, circle])('$name, saved by the release', (tape) => {
  it.for(tape.saves.slice(1))("at $name, takes the release's clicks and ends as it did there", (save) => {
    const { steps, stored, atBallot, party } = resumed.get(save)!;
    expect(steps).toEqual([]);
    expect(stored!.record).toMatchObject(tape.record);
    expect(stored!.seats.map(({ won }) => won)).toEqual(tape.won);

    // Claims, suspicions and what each seat saw are in no record. They must read as if made by today's bot.
    const fromTheDeal = resumed.get(tape.saves[1]!)!;
    expect(wordsOf(party.table)).toEqual(wordsOf(fromTheDeal.party.table));
    if (atBallot) expect(atBallot).toEqual(fromTheDeal.atBallot);
  });
});

describe('computer players, saved by the release', () => {
  const [, ...saves] = computers.saves;
  const [, atNight, byDay, atTheVote] = saves.map((save) => () => resumed.get(save)!.stored!);
  const { names, seats, center, night, votes } = computers.record;

  it.for(saves)('at $name, play on to a result', (save) => {
    const { record } = resumed.get(save)!.stored!;
    expect(record).toMatchObject({ names, seats, center });
    expect(record.votes).not.toContain(null);
  });

  it('keep the choices and the votes that they had made', () => {
    expect(atNight!().record.night.slice(0, 3)).toMatchObject(night.slice(0, 3));
    expect(byDay!().record.night).toMatchObject(night);
    expect(atTheVote!().record).toMatchObject({ night, votes });
    expect(atTheVote!().seats.map(({ won }) => won)).toEqual(computers.won);
  });
});
