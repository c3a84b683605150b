import { expect, test } from 'vitest';
import { tableBody } from '../discord/bodies.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import type { RoleId } from '../../src/rules/roles/registry.js';
import type { DayTable } from '../../src/table/state.js';
import { HostScene } from '../runner/scene.js';
import type { Luck } from '../support/stacked-deck.js';
import { answerKeeping, dealtToPeople, deckAndLuck } from './same-luck.js';

const PEOPLE = 2;

/** All that is shown and said until dawn, with its time, while people and computers make their secret moves. */
async function publicNight(cards: readonly RoleId[], luck: Luck, saveMs: number, seed: number) {
  const random = seededRandom(seed);
  const scene = await HostScene.start(seed);
  scene.luck = luck;
  await scene.nightfall(cards, PEOPLE, { roleSeconds: 3 });
  scene.saveMs = saveMs;
  while (scene.view.phase === 'night') {
    const seat = random(PEOPLE);
    const prompt = scene.own(seat).night!.shown;
    if (prompt)
      void scene.move(seat, { type: 'choose', key: prompt.key, answer: answerKeeping(luck, prompt.question, random) });
    else void scene.move(seat, { type: 'knock' });
    await scene.pass(1 + random(2500));
  }

  const changes = new Map<string, number>();
  for (const { at, view, savedView } of scene.shown) {
    // Every panel tells of the calls, a sleeper's too.
    const onPanels = `panels ${savedView.moment}`;
    if (view.phase === 'night' && !changes.has(onPanels)) changes.set(onPanels, at);
    const body = view.phase === 'night' ? JSON.stringify(tableBody({ ...view, id: 'game' })) : view.phase;
    if (!changes.has(body)) changes.set(body, at);
  }
  const byComputers = (scene.game.table as DayTable).secrets.answers.slice(PEOPLE).flat();
  return { seen: [[...changes], scene.said], computerMoves: byComputers.filter(({ lapsed }) => !lapsed).length };
}

test('two games with computer players and slow saves show and say the same at the same times, whatever the deal', async () => {
  let computerMoves = 0;
  for (let seed = 0; seed < 12; seed++) {
    const { deck, luck } = deckAndLuck(seed);
    const random = seededRandom(seed);
    const saveMs = [150, 600, 1500][seed % 3]!;
    const first = await publicNight(dealtToPeople(deck, PEOPLE, random), luck, saveMs, seed);
    const second = await publicNight(dealtToPeople(deck, PEOPLE, random), luck, saveMs, seed + 100);
    expect(second.seen).toEqual(first.seen);
    computerMoves += first.computerMoves + second.computerMoves;
  }
  expect(computerMoves).toBeGreaterThan(24);
});
