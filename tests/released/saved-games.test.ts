import { pino } from 'pino';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import type { SavedGame } from '../../src/runner/ports/store.js';
import type { Message } from '../../src/sandbox/index.js';
import { openStore } from '../../src/store/open.js';
import type { VoteTable } from '../../src/table/state.js';
import { startDiscord, type Discord } from '../support/discord.js';
import { Party } from '../support/party.js';
import { fixture, withIds } from './fixture.js';
import { Playback, playTogether, type Step } from './playback.js';

interface Tape {
  name: string;
  steps: Step[];
  /** The row that the release had saved before the step of this number. The first two are the lobby and the deal. */
  saves: { name: string; step: number; row: SavedGame }[];
  record: { names: string[]; seats: string[]; center: string[]; night: { as: string }[]; votes: number[] };
  won: boolean[];
}

const [daybreak, circle, computers] = JSON.parse(fixture('1.0.0', 'games.json')) as [Tape, Tape, Tape];
let discord: Discord;
let serial = 0;

/** Without times or the notice of the restart, and without the Locutor's line, whose wording varies from game to game. */
const wordsOf = (message: Message) =>
  message.text.replaceAll(/<t:\d+:\w>|\n> \*.*|\n+🔄 The Locutor restarted.*/gm, '');

class Resumed extends Playback {
  readonly row: SavedGame;
  /** The board and every panel as the ballot opened, unless the save is from later. */
  atBallot: unknown[] | undefined;
  stored: { record: Tape['record']; seats: readonly { won: boolean }[] } | undefined;

  constructor(tape: Tape, { row, step }: Tape['saves'][number]) {
    const id = String(++serial).padStart(12, 'a');
    const party = new Party(discord, row.userIds.length);
    party.channel.deny(discord.sandbox.bot, 'AttachFiles');
    const from = [row.id, row.guildId, row.channelId, ...row.userIds];
    const to = [id, party.guild.id, party.channel.id, ...party.users.map((user) => user.id)];
    const [ownRow, steps] = JSON.parse(withIds(JSON.stringify([row, tape.steps.slice(step)]), from, to));
    super(party, id, steps);
    this.row = ownRow;
  }

  protected override async take(step: Step) {
    if (!('until' in step) || step.until !== 'ballot') return super.take(step);
    const { party } = this;
    const panels = await Promise.all(
      party.users.map((user) => party.openPanel(user).then(() => party.turnTo(user, 'own'))),
    );
    const { claims, suspicions } = (party.state as VoteTable).board;
    this.atBallot = [claims, suspicions, ...panels.map(wordsOf)];
  }
}

const besideTheBot = () =>
  openStore({ url: discord.settings.databaseUrl, shards: null, log: pino({ enabled: false }) });
const resumed = new Map<Tape['saves'][number], Resumed>();

beforeAll(async () => {
  discord = await startDiscord({ sandbox: { answerDeadlineMs: 60_000 } });
  for (const tape of [daybreak, circle, computers])
    for (const save of tape.saves.slice(1)) resumed.set(save, new Resumed(tape, save));
  const games = [...resumed.values()];
  const store = await besideTheBot();
  await discord.restart(async () => {
    for (const { row } of games) await store.saveGame({ ...row, savedAt: discord.clock.now() });
  });
  await playTogether(discord, games);
  for (const game of games) {
    await game.party.result();
    game.stored = await vi.waitUntil(() => store.finishedGame(game.party.guild.id, game.gameId), { timeout: 30_000 });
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

  it('tell why they had voted as they did', async () => {
    expect((await resumed.get(saves.at(-1)!)!.party.story()).text).toContain(
      '**🤖 Dino**: I thought my role was Troublemaker. **Ana** was my best bet for an enemy.',
    );
  });

  it('keep the choices and the votes that they had made', () => {
    expect(atNight!().record.night.slice(0, 3)).toMatchObject(night.slice(0, 3));
    expect(byDay!().record.night).toMatchObject(night);
    expect(atTheVote!().record).toMatchObject({ night, votes });
    expect(atTheVote!().seats.map(({ won }) => won)).toEqual(computers.won);
  });
});
