import { expect, test } from 'vitest';
import { panelBody } from '../discord/bodies.js';
import { wordingFor } from '../../src/discord/views/wording.js';
import { deckOf } from '../../src/rules/night/setup.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import type { Move } from '../../src/table/input.js';
import { staysWithMover } from '../../src/table/step.js';
import { anyGame } from '../rules/scene.js';
import { TableScene } from './scene.js';
import { dayWhim, nightWhim, voteWhim } from './whims.js';

test("a move that is said to stay with its maker changes nobody else's panel", () => {
  const kinds = new Set<Move['type']>();
  for (let seed = 1; seed <= 20; seed++) {
    const random = seededRandom(seed);
    const scene = new TableScene(deckOf(anyGame(seed).night.deal), { seed }).deal();
    const seats = [...scene.table.players.keys()];
    const whimOf = (seat: number): Move => {
      const { phase } = scene.table;
      if (phase === 'deal') return { type: 'ready' };
      if (phase === 'night') return nightWhim(scene, seat, random);
      if (phase === 'vote') return voteWhim(scene, seat, random);
      const rare: Move[] = [{ type: 'call-vote' }, { type: 'extend', seen: 0 }, { type: 'withdraw-claim' }];
      return rare[random(12)] ?? dayWhim(scene, seat, random);
    };
    const panelsBut = (mover: number) => {
      const { view } = scene;
      const others = seats.filter((seat) => seat !== mover);
      return JSON.stringify(others.map((seat) => panelBody(view, scene.seat(seat), wordingFor(view))));
    };

    while (scene.table.phase !== 'result') {
      const mover = random(seats.length);
      const move = whimOf(mover);
      const [table, panels] = [scene.table, panelsBut(mover)];
      if (scene.move(mover, move) === null && staysWithMover(table, scene.table)) {
        kinds.add(move.type);
        expect(panelsBut(mover), `seed ${seed}, ${move.type}`).toBe(panels);
      }
      if (random(8) === 0 && scene.view.phase !== 'result') scene.tick();
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['ready', 'knock', 'pick', 'focus', 'vote']));
});
