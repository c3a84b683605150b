import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { act } from '../../src/computer/act.js';
import { createCoach } from '../../src/computer/coach/background.js';
import { createComputerPlayers } from '../../src/computer/players.js';
import { takeTurn } from '../../src/computer/turn.js';
import { vote } from '../../src/computer/vote.js';
import { Background } from '../../src/lib/background.js';
import { hangThread } from '../lib/hang.js';
import { NO_WINNER } from '../picture/games.js';
import { day } from './table.js';

const { night, seat } = day('seer werewolf villager | werewolf robber drunk', ['0 seer s1'], { 1: null });

function hire(background = new Background(), workerFile?: string) {
  const players = createComputerPlayers(background, workerFile);
  onTestFinished(() => players.close());
  return { players, background };
}

test('the thread decides as the code here does', async () => {
  const { players } = hire();
  const { question } = night.choices[0]!;
  expect(await players.act(seat(0), question, 1)).toEqual(act(seat(0), question, 1));
  expect(await players.speak(seat(1), 0, 2)).toEqual(takeTurn(seat(1), 0, 2));
  expect(await players.vote(seat(2), 3)).toEqual(vote(seat(2), 3));
});

test('a decision outlives the end of its thread', async () => {
  const { players } = hire();
  const started = once(process, 'worker');
  const ballot = players.vote(seat(0), 1);
  await (await started)[0].terminate();
  expect(await ballot).toEqual(vote(seat(0), 1));
});

test('a decision is still made when its thread has hung', async () => {
  const error = vi.fn();
  const { players } = hire(new Background({ log: { error } }));
  const [[worker]] = await Promise.all([once(process, 'worker'), players.vote(seat(0), 1, 'server')]);
  await hangThread(worker);
  expect(await players.vote(seat(0), 1, 'server')).toEqual(vote(seat(0), 1));
  expect(error.mock.calls).toEqual([[expect.anything(), 'The background thread hung, and is replaced']]);
});

test("one server's computers do not keep another's waiting", async () => {
  const { players } = hire();
  const decided: string[] = [];
  const servers = [...Array(20).fill('busy'), 'quiet'];
  await Promise.all(servers.map((server) => players.vote(seat(0), 1, server).then(() => decided.push(server))));
  expect(decided.indexOf('quiet')).toBe(2);
});

test('decisions go ahead of every reading of the coach but the one under way', async () => {
  const { players, background } = hire();
  const done: string[] = [];
  const readings = Array.from({ length: 3 }, () => createCoach(background).read(NO_WINNER, []));
  const votes = [0, 1].map((voter) => players.vote(seat(voter), 1));
  await Promise.all(
    [...readings, ...votes].map((job, index) => job.then(() => done.push(index < 3 ? 'read' : 'vote'))),
  );
  expect(done).toEqual(['read', 'vote', 'vote', 'read', 'read']);
});

test('a thread that keeps dying gives an error, not a wait', async () => {
  const { players } = hire(undefined, fileURLToPath(new URL('dying-worker.mjs', import.meta.url)));
  await expect(players.vote(seat(0), 1)).rejects.toThrow('died');
});

test('closing ends what was asked', async () => {
  const { players } = hire();
  const refused = expect(players.vote(seat(0), 1)).rejects.toThrow('closed');
  await players.close();
  await refused;
});
