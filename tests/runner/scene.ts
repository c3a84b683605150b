import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pino } from 'pino';
import { afterAll } from 'vitest';
import { act } from '../../src/computer/act.js';
import { speak } from '../../src/computer/speak.js';
import { vote } from '../../src/computer/vote.js';
import { GameManager } from '../../src/runner/game-manager.js';
import { PULSE_MS } from '../../src/runner/health.js';
import type { Ports } from '../../src/runner/ports/ports.js';
import { StoreError } from '../../src/runner/ports/store.js';
import { ALL_SERVERS } from '../../src/lib/shards.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import { openStore } from '../../src/store/open.js';
import type { Move } from '../../src/table/input.js';
import { computerPlayer } from '../../src/table/lobby/lobby.js';
import { DEFAULT_OPTIONS, type GameOptions } from '../../src/table/options.js';
import type { PublicView } from '../../src/table/views/public-view.js';
import type { Table } from '../../src/table/state.js';
import { ManualClock } from '../support/clock.js';
import { stackedDeck, type Luck } from '../support/stacked-deck.js';
import { person } from '../table/scene.js';

export const SERVER = '1';
export const CHANNEL = '2';
export const voteFor = (target: number) => ({ type: 'vote', ballot: { target, reason: null } }) as const;
const log = pino({ enabled: false });

const directory = mkdtempSync(join(tmpdir(), 'locutor-test-'));
const store = await openStore({ url: `file:${join(directory, 'locutor.db')}`, shards: ALL_SERVERS, log });
afterAll(() => store.close().then(() => rmSync(directory, { recursive: true, force: true })));

/** The runner on a real database, whose answers can be made late or lost by the game's own clock. */
export class HostScene {
  /** The draws and made-up answers of the next deal. */
  luck: Luck = {};
  readonly store = store;
  games: GameManager;
  clock = new ManualClock();
  /** `lost`: a write lands, and is said to have failed. */
  database: 'up' | 'locked' | 'lost' = 'up';
  /** `silent`: the connection is dead, which only a check finds. */
  gateway: 'up' | 'down' | 'silent' = 'up';
  /** `blind`: they find nothing wrong, as in the moments before a real one times out. */
  probes: 'true' | 'blind' = 'true';
  saveMs = 0;
  saves = 0;
  /** Runs before each write reaches the database. */
  beforeWrite: () => unknown = () => {};
  readonly shown: { at: number; view: PublicView; savedView: PublicView }[] = [];
  readonly said: { at: number; lines: readonly string[] }[] = [];
  readonly computers = {
    act: async (...args: Parameters<typeof act>) => act(...args),
    speak: async (...args: Parameters<typeof speak>) => speak(...args),
    vote: async (...args: Parameters<typeof vote>) => vote(...args),
  };
  private readonly deck;
  private readonly queries = new Set<Promise<unknown>>();

  private constructor(seed: number) {
    this.deck = stackedDeck(seed);
    this.games = new GameManager(this.ports());
  }

  /** The tests of a file share a database, which this empties. */
  static async start(seed = 1) {
    for (const server of await store.serverIds()) await store.forgetServer(server);
    return new HostScene(seed);
  }

  get view() {
    return this.shown.at(-1)!.view as PublicView & { endsAt: number; called: number };
  }

  get game() {
    return this.games.game(SERVER, this.view.id)!;
  }

  own(seat: number) {
    return this.game.views.seatViewOf(`u${seat}`)!;
  }

  open(change: object = {}) {
    const table = { guildId: SERVER, channelId: CHANNEL, hostId: 'u0', players: [person(0)], voiceChannelId: null };
    return this.games.open({ ...table, options: DEFAULT_OPTIONS, deck: null, deckSource: 'default', ...change });
  }

  move(seat: number, move: Move) {
    return this.games.play(this.game, `u${seat}`, move);
  }

  /** The first seats are people's, and the rest computers'. */
  async deal(cards: readonly RoleId[], people: number, given: Partial<GameOptions> = {}) {
    const options = { ...DEFAULT_OPTIONS, ...given };
    const players = cards
      .slice(3)
      .map((_, seat) => (seat < people ? person(seat) : computerPlayer(`C${seat}`, options)));
    await this.open({ players, options, deck: cards, deckSource: 'custom' });
    this.deck.stack(cards, this.luck);
    await this.move(0, { type: 'start', voiceChannelId: null });
  }

  async nightfall(cards: readonly RoleId[], people: number, given: Partial<GameOptions> = {}) {
    await this.deal(cards, people, given);
    for (let seat = 0; seat < people; seat++) await this.move(seat, { type: 'ready' });
    await this.until(({ phase }) => phase === 'night');
    return this;
  }

  /** Until nothing waits but for the clock. */
  async settled() {
    do await Promise.allSettled(this.queries);
    while ((await nextTurn(), this.queries.size > 0));
  }

  async pass(ms: number) {
    const end = this.clock.now() + ms;
    for (await this.settled(); this.clock.now() < end; await this.settled())
      this.clock.advanceTo(Math.min(end, this.clock.next));
  }

  async until(reached: (view: HostScene['view']) => boolean) {
    for (await this.settled(); !reached(this.view); await this.settled()) {
      if (this.clock.pending === 0) throw new Error(`The game stopped at ${this.view.moment}`);
      this.clock.advanceTo(this.clock.next);
    }
  }

  /** With a single vote, which kills nobody. A game with none has no result. */
  async toResult() {
    await this.until(({ moment }) => moment.startsWith('vote'));
    await this.move(0, voteFor(1));
    await this.until(({ moment }) => moment === 'result');
  }

  /** The answer to a move that cannot be saved comes once the bot has noticed the outage. */
  async answerTo<T>(asking: Promise<T>) {
    await this.pass(PULSE_MS);
    return asking;
  }

  async rows() {
    return (await this.store.runningGames()).map(({ state }) => JSON.parse(state).table as Table);
  }

  /** As after a crash: the old process never runs again. */
  async restart(clock = new ManualClock(this.clock.wallTime())) {
    this.clock = clock;
    this.database = 'up';
    this.games = new GameManager(this.ports());
    await this.games.resume();
    await this.settled();
  }

  private ports() {
    const { clock } = this;
    const tracked =
      (query: (...args: any[]) => Promise<unknown>) =>
      (...args: unknown[]) => {
        const answer = query(...args).finally(() => this.queries.delete(answer));
        this.queries.add(answer);
        return answer;
      };
    const write =
      (name: 'saveGame' | 'finishGame' | 'deleteGame' | 'keepTable') =>
      async (...args: unknown[]) => {
        const { database, saveMs } = this;
        this.saves++;
        await tracked(async () => this.beforeWrite())();
        if (database !== 'locked') await tracked(store[name].bind(store))(...args);
        if (saveMs > 0) await new Promise<void>((resolve) => clock.after(saveMs, resolve));
        if (database !== 'up') throw new StoreError('slow', 'The database is too slow.');
      };
    const show: Ports['display']['show'] = ({ view, savedView }, report) => {
      const isNew = this.shown.at(-1)?.view.moment !== view.moment;
      this.shown.push({ at: clock.now(), view, savedView });
      if (isNew) void report({ type: 'shown', moment: view.moment });
    };
    return {
      clock,
      log,
      random: this.deck.random,
      computers: this.computers,
      gateway: {
        hasServer: () => true,
        takesClicks: () => this.gateway !== 'down',
        check: async () => {
          if (this.gateway === 'silent') this.gateway = 'down';
        },
        onChange() {},
      },
      display: { show, sendCard() {}, forget() {} },
      narrator: {
        say: (_: unknown, lines: string[]) => this.said.push({ at: clock.now(), lines }),
        lengthMs: () => 1000,
        hush() {},
        release() {},
      },
      store: {
        probe: async () => {
          if (this.database !== 'up' && this.probes === 'true')
            throw new StoreError('slow', 'The database is too slow.');
        },
        saveGame: write('saveGame'),
        finishGame: write('finishGame'),
        deleteGame: write('deleteGame'),
        runningGames: () => store.runningGames(),
        finishedGame: tracked(store.finishedGame.bind(store)),
        keepTable: write('keepTable'),
        leaveKeptTable: tracked(store.leaveKeptTable.bind(store)),
        keptTable: tracked(store.keptTable.bind(store)),
        lastTableIn: tracked(store.lastTableIn.bind(store)),
        eveningsOver: tracked(store.eveningsOver.bind(store)),
        endEvening: tracked(store.endEvening.bind(store)),
        newcomers: tracked(store.newcomers.bind(store)),
        eveningWins: tracked(store.eveningWins.bind(store)),
      },
    } as unknown as Ports;
  }
}
