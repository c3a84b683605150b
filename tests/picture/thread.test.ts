import { execFile } from 'node:child_process';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { createCoach } from '../../src/computer/coach/background.js';
import { Background } from '../../src/lib/background.js';
import { packageFile } from '../../src/lib/package-files.js';
import { createPainter } from '../../src/picture/painter.js';
import { NO_WINNER } from './games.js';
import { replayRecord } from '../../src/replay/replay.js';

const DEADLINE_MS = 10_000;
const IDLE_MS = 5000;

beforeEach(
  () =>
    void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'performance'] }),
);
afterEach(() => void vi.useRealTimers());

function unreliablePainter() {
  const workerFile = fileURLToPath(new URL('unreliable-worker.mjs', import.meta.url));
  const painter = createPainter(new Background({ deadlineMs: DEADLINE_MS, idleMs: IDLE_MS }), workerFile);
  onTestFinished(() => painter.close());
  /** The thread that drew it, or why none did. */
  const ask = (mishap = 'none', guildId = 'server') =>
    painter.reveal({ played: replayRecord(NO_WINNER), names: [mishap], language: 'en', guildId }).then(
      ({ alt }) => alt,
      (error: Error) => error.message,
    );
  return { painter, ask };
}

test.each(['exit', 'crash'])(
  'a thread lost to a sudden %s costs one picture, and the next has a new thread',
  async (mishap) => {
    const { ask } = unreliablePainter();
    const [before, lost, after] = await Promise.all([ask(), ask(mishap), ask()]);
    expect(lost).toBe('The background thread died');
    expect(after).toMatch(/^thread/);
    expect(after).not.toBe(before);
  },
);

test('a picture that hangs is given up at its deadline, as is one that waited behind it for too long', async () => {
  const { ask } = unreliablePainter();
  await ask();
  const answers = Promise.all([ask('hang'), ask()]);
  await vi.advanceTimersByTimeAsync(DEADLINE_MS + 1000);
  expect(await answers).toEqual(['The background thread hung', 'The job waited too long for its turn']);
  expect(await ask()).toMatch(/^thread/);
});

test("one server's results do not hold up another's", async () => {
  const { ask } = unreliablePainter();
  const drawn: string[] = [];
  const servers = [...Array(20).fill('busy'), 'quiet'];
  await Promise.all(servers.map((server) => ask('none', server).then(() => drawn.push(server))));
  expect(drawn.indexOf('quiet')).toBe(2);
});

test('the thread is kept between pictures, and let go when idle', async () => {
  const { ask } = unreliablePainter();
  const first = await ask();
  await vi.advanceTimersByTimeAsync(IDLE_MS - 1);
  expect(await ask()).toBe(first);
  await vi.advanceTimersByTimeAsync(IDLE_MS);
  const later = await ask();
  expect(later).toMatch(/^thread/);
  expect(later).not.toBe(first);
});

test('a card is drawn once, but a failure is not remembered', async () => {
  const { painter } = unreliablePainter();
  await expect(painter.card('seer', 'en')).rejects.toThrow('Out of ink');
  const card = await painter.card('seer', 'en');
  expect(await painter.card('seer', 'en')).toBe(card);
  expect(await painter.card('seer', 'pt-BR')).not.toBe(card);
});

test('closing fails the picture under way, those waiting and any later one', async () => {
  const { painter, ask } = unreliablePainter();
  const asked = [ask('hang'), ask()];
  await painter.close();
  expect(await Promise.all([...asked, ask()])).toEqual(Array(3).fill('The background thread is closed'));
});

test('a card, a reveal and a result go ahead of every reading of the coach but the one under way', async () => {
  const background = new Background();
  onTestFinished(() => background.close());
  const [painter, coach] = [createPainter(background), createCoach(background)];
  const done: string[] = [];
  const asked = {
    first: coach.read(NO_WINNER, []),
    second: coach.read(NO_WINNER, []),
    reveal: painter.reveal({ played: replayRecord(NO_WINNER), names: [], language: 'en' }),
    result: painter.result({ played: replayRecord(NO_WINNER), names: [], language: 'en' }),
    card: painter.card('seer', 'en'),
  };
  await Promise.all(Object.entries(asked).map(([name, answer]) => answer.then(() => done.push(name))));
  expect(done).toEqual(['first', 'card', 'reveal', 'result', 'second']);
});

test('the coach answers on a machine where the drawing code cannot load', async () => {
  const background = new Background();
  onTestFinished(() => background.close());
  await expect(createPainter(background, './no-such-file.js').card('seer', 'en')).rejects.toThrow('no-such-file');
  expect(await createCoach(background).read(NO_WINNER, [])).toHaveProperty('enemyOdds');
});

test('a process waits for its picture, and then ends even if the painter was never closed', async () => {
  const painter = JSON.stringify(pathToFileURL(packageFile('dist', 'picture', 'painter.js')));
  const script = `import(${painter}).then((m) => m.createPainter().card('seer', 'en')).then((p) => console.log(p.alt))`;
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', script]);
  expect(stdout).toContain('Seer');
});
