import { pino } from 'pino';
import { expect, test } from 'vitest';
import { Hindsight } from '../../src/discord/clicks/hindsight.js';

/** Notes whose turn comes, and who is turned away. The store has no game, so each answer ends there. */
function coachRequests() {
  const [served, refused]: string[][] = [[], []];
  const requests = new Hindsight({} as never, {} as never, pino({ level: 'silent' }));
  const finishedGame = (guildId: string) => (served.push(guildId), new Promise((resolve) => setImmediate(resolve)));
  let users = 0;
  const ask = (guildId: string) => {
    const click = {
      interaction: { guildId, user: { id: String(++users) } },
      app: { games: { game: () => undefined }, store: { finishedGame } },
      reader: {},
      words: { language: 'en' },
      tell: async () => void refused.push(guildId),
      rewrite: async () => undefined,
    };
    return requests.answer(click as never, 'game');
  };
  return { served, refused, ask, crowd: (length: number) => Array.from({ length }, () => ask('crowded')) };
}

test('thirty people in one server do not make a player elsewhere wait for them', async () => {
  const { served, ask, crowd } = coachRequests();
  await Promise.all([...crowd(30), ask('quiet')]);
  expect([served.length, served.indexOf('quiet')]).toEqual([31, 2]);
});

test('a server that fills the queue is turned away, and another is not', async () => {
  const { served, refused, ask } = coachRequests();
  const asked = [];
  for (let press = 0; press < 120; press++) {
    asked.push(ask('crowded'));
    await Promise.resolve();
  }
  await Promise.all([...asked, ask('quiet')]);
  expect(new Set(refused)).toEqual(new Set(['crowded']));
  expect(served).toContain('quiet');
});
