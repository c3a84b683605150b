import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import { expect, test } from 'vitest';
import { COMPUTERS } from '../../src/computer/simulation/game.js';
import { GameManager } from '../../src/runner/game-manager.js';
import type { Ports } from '../../src/runner/ports/ports.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { cards } from '../rules/scene.js';
import { ManualClock } from '../support/clock.js';
import { stackedDeck } from '../support/stacked-deck.js';
import { person } from '../table/scene.js';

const PEOPLE = [1, 2, 3, 4];
const done = async () => {};

/**
 * A whole game on the real GameManager, with a computer at seat 0. The people all claim to be Villagers, and make the same
 * early choice if their card offers it. It gives what the computer was handed and what it did, each with its time.
 */
async function behaviour(deal: string, seed: number, decidingMs = 1) {
  const clock = new ManualClock();
  const deck = stackedDeck(seed);
  const decisions: { at: number; kind: string; given: unknown; did: unknown }[] = [];
  const watched =
    (kind: 'act' | 'speak' | 'vote') =>
    async (...given: unknown[]) => {
      const did = (COMPUTERS[kind] as (...all: unknown[]) => unknown)(...given);
      decisions.push({ at: clock.now(), kind, given: structuredClone(given), did });
      if (kind !== 'act') await new Promise<void>((resolve) => clock.after(decidingMs, resolve));
      return did;
    };
  let shown = '';
  const seen: string[] = [];
  const show: Ports['display']['show'] = ({ view }, report) => {
    const { moment } = view;
    if (view.phase === 'day' || view.phase === 'vote')
      seen.push(JSON.stringify([clock.now(), view.board, 'waiting' in view && view.waiting]));
    if (moment === shown) return;
    shown = moment;
    void report({ type: 'shown', moment });
  };
  const games = new GameManager({
    clock,
    random: deck.random,
    computers: { act: watched('act'), speak: watched('speak'), vote: watched('vote') },
    gateway: { takesClicks: () => true, check: done, onChange() {} },
    store: {
      probe: done,
      saveGame: done,
      finishGame: done,
      keepTable: done,
      deleteGame: done,
      newcomers: async () => [],
      lastTableIn: async () => null,
    },
    display: { show, sendCard() {}, forget() {} },
    narrator: { attend() {}, say() {}, release() {}, lengthMs: () => 1000 },
    log: pino({ enabled: false }),
  } as unknown as Ports);

  const players = [{ ...person(0), computer: true }, ...PEOPLE.map(person)];
  const place = { guildId: '1', channelId: '2', voiceChannelId: null };
  await games.open({
    ...place,
    hostId: 'u1',
    players,
    options: DEFAULT_OPTIONS,
    deck: cards(deal),
    deckSource: 'custom',
  });
  const game = games.inChannel('1', '2')!;
  const everyone = async (move: Parameters<typeof game.play>[1]) => {
    for (const seat of PEOPLE) await game.play(`u${seat}`, move);
  };
  const until = async (phase: string) => {
    for (await setImmediate(); game.table.phase !== phase; await setImmediate()) {
      if (clock.pending === 0) throw new Error(`The game stopped at ${game.table.phase}`);
      clock.advanceTo(clock.next);
    }
  };

  deck.stack(cards(deal));
  await game.play('u1', { type: 'start', voiceChannelId: null });
  await everyone({ type: 'ready' });
  await until('night');
  await everyone({ type: 'choose', key: '0.0', answer: [0, 4] });
  await until('day');
  await everyone({ type: 'draft-claim', role: 'villager' });
  await until('result');

  const { view } = game.views;
  if (view.phase !== 'result') throw new Error('No result');
  const { night, votes } = view.played;
  expect(night.deal.seats).toEqual(cards(deal).slice(0, players.length));
  expect(votes[0]).not.toBeNull();
  return { decisions, seen, roles: night.roles() };
}

// prettier-ignore
test.each([
  ['a Villager, whether or not anyone is a werewolf', 'villager werewolf werewolf seer robber  villager tanner minion', 'villager minion tanner villager seer  werewolf werewolf robber'],
  ['a Werewolf, whether or not his card was swapped away', 'werewolf werewolf troublemaker seer villager  villager robber tanner', 'werewolf werewolf tanner robber villager  troublemaker seer villager'],
  ['a Minion, whoever the others are', 'minion villager werewolf tanner seer  werewolf robber villager', 'minion robber werewolf villager villager  seer tanner werewolf'],
  ['a Troublemaker, whatever she moved', 'troublemaker werewolf tanner seer villager  werewolf robber villager', 'troublemaker villager robber werewolf werewolf  tanner seer villager'],
  ['a Drunk, whatever he took', 'drunk villager seer robber villager  werewolf werewolf tanner', 'drunk werewolf werewolf tanner robber  villager villager seer'],
])('a computer is told the same and does the same, at the same times, as %s', async (_seat, deal, other) => {
  for (const seed of [1, 2]) {
    const [first, second] = [await behaviour(deal, seed), await behaviour(other, seed)];
    expect(first.roles).not.toEqual(second.roles);
    expect(first.decisions.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['speak', 'vote']));
    expect(second.decisions).toEqual(first.decisions);
    expect(second.seen).toEqual(first.seen);
  }
});

test('how long a computer takes to decide does not show at the table', async () => {
  const deal = 'werewolf werewolf troublemaker seer villager  villager robber tanner';
  expect((await behaviour(deal, 1, 400)).seen).toEqual((await behaviour(deal, 1)).seen);
});

test('a computer that can tell two deals apart behaves differently in them', async () => {
  const movesIn = async (deal: string) => (await behaviour(deal, 1)).decisions.map(({ did }) => did);
  const first = await movesIn('mason mason werewolf villager villager  werewolf villager tanner');
  const second = await movesIn('mason werewolf mason villager villager  werewolf villager tanner');
  expect(second).not.toEqual(first);
});
