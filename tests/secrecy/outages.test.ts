import { expect, onTestFinished, test } from 'vitest';
import { tableBody } from '../discord/bodies.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { shuffled } from '../../src/rules/random.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import { HostScene } from '../runner/scene.js';
import type { Luck } from '../support/stacked-deck.js';
import { answerKeeping, deckAndLuck } from './same-luck.js';

const TROUBLES = [{ database: 'locked' }, { database: 'lost' }, { gateway: 'down' }, { gateway: 'silent' }];
const WELL = { database: 'up', gateway: 'up' };
const STEP_MS = 250;

interface Night {
  readonly cards: readonly RoleId[];
  readonly luck: Luck;
  /** For the outages, which both games of a pair meet alike. */
  readonly seed: number;
  /** Null for a table at which nobody clicks. */
  readonly clicks: number | null;
  readonly plant?: (scene: HostScene) => void;
}

/** All that is shown and said until dawn, with its time, through outages short and long. */
async function publicNight({ cards, luck, seed, clicks, plant }: Night) {
  const [world, people] = [seededRandom(seed), seededRandom(clicks ?? 0)];
  const scene = await HostScene.start(clicks ?? 0);
  scene.luck = luck;
  const heads = cards.length - 3;
  await scene.nightfall(cards, heads, { roleSeconds: 3 });
  plant?.(scene);
  let refused = 0;
  for (let troubled = 0; scene.view.phase === 'night'; await scene.pass(STEP_MS)) {
    if (troubled > 0 && --troubled === 0) Object.assign(scene, WELL);
    else if (troubled === 0 && world(40) === 0) {
      Object.assign(scene, TROUBLES[world(TROUBLES.length)]);
      troubled = 1 + world(world(2) ? 3 : 24);
    }
    const seat = people(heads);
    const prompt = clicks === null ? null : scene.own(seat).night?.shown;
    if (!prompt) continue;
    const move = scene.move(seat, {
      type: 'choose',
      key: prompt.key,
      answer: answerKeeping(luck, prompt.question, people),
    });
    void move.then((refusal) => (refused += Number(refusal?.kind === 'not-saved')));
  }

  const changes: [number, string][] = [];
  for (const { at, view } of scene.shown) {
    const body = view.phase === 'night' ? JSON.stringify(tableBody({ ...view, id: 'game' })) : view.phase;
    if (body !== changes.at(-1)?.[1]) changes.push([at, body]);
  }
  return { seen: [changes, scene.said], refused, waits: scene.shown.filter(({ view }) => view.waitsUntil).length };
}

async function checkPairs(plant?: Night['plant']) {
  const met = { refused: 0, waits: 0 };
  for (let seed = 0; seed < 8; seed++) {
    const { deck: cards, luck } = deckAndLuck(seed);
    const busy = await publicNight({ cards, luck, seed, clicks: seed + 1, plant });
    const other = shuffled(cards, seededRandom(seed));
    const second = await publicNight({ cards: other, luck, seed, clicks: seed % 2 ? null : seed + 100, plant });
    expect(second.seen).toEqual(busy.seen);
    met.refused += busy.refused;
    met.waits += second.waits;
  }
  return met;
}

test('two games that meet the same outages wait alike, whatever the deal and whoever clicked', async () => {
  const { refused, waits } = await checkPairs();
  expect(refused).toBeGreaterThan(10);
  expect(waits).toBeGreaterThan(10);
});

test('a planted leak is found: a game that waits because a move could not be saved', async () => {
  const plant = (scene: HostScene) => {
    scene.beforeWrite = () => scene.database !== 'up' && scene.game.wait();
    onTestFinished(() => void (scene.beforeWrite = () => {}));
  };
  await expect(checkPairs(plant)).rejects.toThrow(/to deeply equal/);
});
