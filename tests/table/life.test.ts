import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replayRecord } from '../../src/replay/replay.js';
import { recordOf } from '../../src/rules/record/record.js';
import { deckOf } from '../../src/rules/night/setup.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { playedGame } from '../../src/table/night/cards.js';
import { openLobby } from '../../src/table/lobby/lobby.js';
import { isOver } from '../../src/table/state.js';
import { tableBody } from '../discord/bodies.js';
import { messages } from '../../src/i18n/messages.js';
import { deadlineOf, step } from '../../src/table/step.js';
import { anyGame, cards } from '../rules/scene.js';
import { textOf } from './reading.js';
import { person, TableScene } from './scene.js';
import { dayWhim, nightWhim, voteWhim } from './whims.js';

const FIRST_GAME = cards('werewolf seer robber  troublemaker werewolf villager');

describe('any game', () => {
  test('goes the same way as a twin that is rebuilt from JSON after every input, and replays from its record', () => {
    const rebuilt: typeof step = (table, input, context) => step(JSON.parse(JSON.stringify(table)), input, context);
    const property = fc.property(fc.nat(), (seed) => {
      const deck = deckOf(anyGame(seed).night.deal);
      const twins = [step, rebuilt].map((stepping) => new TableScene(deck, { seed, step: stepping }).nightfall());
      const [scene, twin] = twins as [TableScene, TableScene];
      const random = seededRandom(seed);
      while (!isOver(scene.table)) {
        const seat = random(scene.table.players.length);
        const whim = { night: nightWhim, day: dayWhim, vote: voteWhim }[scene.table.phase as 'night'];
        const roll = random(40);
        if (roll === 0) for (const each of twins) each.send({ type: 'resume' });
        else if (roll < 6) for (const each of twins) each.tick();
        else {
          const move = whim(scene, seat, random);
          expect(twin.move(seat, move)).toEqual(scene.move(seat, move));
        }
        expect(JSON.stringify(twin.table)).toBe(JSON.stringify(scene.table));
      }
      expect(twin.effects).toEqual(scene.effects);
      if (scene.table.phase === 'closed') return scene.table.closing.reason === 'no-votes';
      const played = playedGame(scene.as('result'));
      expect(replayRecord(recordOf(played, [])).outcome).toEqual(played.outcome);
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
  });

  test('is void, and not played unseen, if Discord shows nothing', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const scene = new TableScene(deckOf(anyGame(seed).night.deal), { seed });
      scene.showsAtOnce = false;
      scene.deal().until('closed');
      expect(scene.table).toMatchObject({ closing: { reason: 'void' } });
      expect(scene.now).toBeLessThan(12 * 60_000);
      expect(deadlineOf(scene.table)).toBeNull();
    });
    fc.assert(property, { seed: 5, numRuns: 60 });
  });

  test('ends though nobody clicks, with its cards shown and no winners', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const { deal, setup } = anyGame(seed).night;
      const scene = new TableScene(deckOf(deal), { seed }).deal().until('closed');
      expect(scene.now).toBeLessThan((setup.calls.some(({ dusk }) => dusk) ? 30 : 20) * 60_000);
      const { table } = messages('en');
      const text = textOf(tableBody(scene.view));
      for (const words of [table.closed['no-votes'], table.result.cards, 'P0: ']) expect(text).toContain(words);
      expect(text).not.toContain('🏆');
      expect(scene.said.filter((line) => line.startsWith('outcome.'))).toEqual([]);
    });
    fc.assert(property, { seed: 5, numRuns: 60 });
  });
});

test('a lobby reopened for fewer players fits its standard deck to them', () => {
  const { table, context } = new TableScene(FIRST_GAME);
  const deck = [...FIRST_GAME, 'villager' as const];
  expect(openLobby({ ...table, deck, deckSource: 'default', voiceChannelId: null }, context).table.deck).toHaveLength(
    6,
  );
  expect(openLobby({ ...table, deck, deckSource: 'custom', voiceChannelId: null }, context).table.deck).toHaveLength(7);
});

describe('the deal', () => {
  test('night waits for a voice that is still joining, but no longer than 45 seconds', () => {
    const scene = new TableScene(FIRST_GAME);
    scene.send({ type: 'host-in-voice', channelId: '4' });
    scene.move(0, { type: 'start', voiceChannelId: '4' });
    for (const seat of [0, 1, 2]) scene.move(seat, { type: 'ready' });
    expect(scene.table.phase).toBe('deal');
    scene.tick();
    expect([scene.table.phase, scene.now]).toEqual(['night', 45_000]);
  });

  test('a Locutor who was kicked is not asked back, by Start or by a restart', () => {
    const scene = new TableScene(FIRST_GAME);
    scene.send({ type: 'voice', voice: { kind: 'text', reason: 'kicked', channelId: '3' } });
    scene.deal().send({ type: 'resume' });
    expect(scene.effects.filter(({ type }) => type === 'attend')).toEqual([]);
  });

  test('the next player is host when the host leaves, and a computer never is', () => {
    const scene = new TableScene(FIRST_GAME);
    scene.move(0, { type: 'add-computer', seen: 0 });
    scene.send({ by: 'u3', move: { type: 'join', player: person(3) } });
    for (const seat of [0, 1, 2]) scene.move(seat, { type: 'leave' });
    expect(scene.table.hostId).toBe('u3');
    scene.move(3, { type: 'leave' });
    expect(scene.as('closed').closing.reason).toBe('empty');
  });
});

test('the Locutor stays when the host alone changes channel, and follows when everyone does', () => {
  const scene = new TableScene(FIRST_GAME).nightfall();
  const invitations = () => scene.effects.filter(({ type }) => type === 'attend');
  scene.send({ type: 'host-in-voice', channelId: '4' });
  expect(invitations()).toEqual([]);
  scene.until('day').send({ type: 'voice', voice: { kind: 'text', reason: 'channel-empty', channelId: '3' } });
  scene.send({ type: 'voice', voice: { kind: 'text', reason: 'channel-empty', channelId: '4' } });
  expect(invitations()).toEqual([{ type: 'attend', channelId: '4' }]);
  expect(scene.table.voice).toMatchObject({ kind: 'text', channelId: '4' });
});

describe('the day', () => {
  test('warns at one minute and at thirty seconds, and again after the host adds a minute', () => {
    const scene = new TableScene(FIRST_GAME).nightfall().until('day');
    const { endsAt } = scene.as('day').timer;
    scene.tick();
    expect([scene.said.at(-1), endsAt - scene.now]).toEqual(['warning.minute', 60_000]);
    scene.tick();
    expect([scene.said.at(-1), endsAt - scene.now]).toEqual(['warning.half-minute', 30_000]);
    expect(scene.move(0, { type: 'extend', seen: 0 })).toBeNull();
    expect(scene.move(0, { type: 'extend', seen: 0 })).toEqual({ kind: 'already-done' });
    scene.until('vote');
    expect(scene.said.slice(-3)).toEqual(['warning.minute', 'warning.half-minute', 'vote']);
    expect(scene.now).toBe(endsAt + 60_000);
  });

  test('cannot be stretched for ever', () => {
    const scene = new TableScene(FIRST_GAME).nightfall().until('day');
    const answers = Array.from({ length: 11 }, (_, seen) => scene.move(0, { type: 'extend', seen }));
    expect(answers).toEqual([...Array(10).fill(null), { kind: 'day-too-long' }]);
  });

  test('offers every card the same claims', () => {
    const drafts = [FIRST_GAME, FIRST_GAME.toReversed()].map((deck) => {
      const scene = new TableScene(deck).nightfall().until('day');
      scene.move(0, { type: 'draft-claim', role: 'seer' });
      return scene.seat(0).draft;
    });
    expect(drafts[0]?.next?.kind).toBe('choice');
    expect(drafts[1]).toEqual(drafts[0]);
  });
});
