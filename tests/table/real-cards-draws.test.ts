import { describe, expect, test } from 'vitest';
import { render } from '../../src/discord/render.js';
import { moveOf } from '../../src/discord/clicks/moves.js';
import { parseControl } from '../../src/discord/controls.js';
import { roomBeside } from '../../src/discord/views/room.js';
import type { Button } from '../../src/discord/views/screen.js';
import { tableBody } from '../../src/discord/views/table/table.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { drawsOf } from '../../src/rules/draws/drawn-calls.js';
import { deadlineOf } from '../../src/table/step.js';
import { cards } from '../rules/scene.js';
import { textOf } from './reading.js';
import { RealTable, SPEAKING, START } from './real-table.js';
import type { SceneOptions } from './scene.js';

const DECK = cards('oracle alien alien nostradamus psychic tanner villager');
const GUESS = {
  oracle: { do: 'number' },
  alien: { do: 'none' },
  psychic: { do: 'look', group: 'odd' },
  ripple: null,
} as const;

const begun = (options: SceneOptions, deck = DECK) => new RealTable(deck, SPEAKING, options).deal();
const shown = (scene: RealTable) => textOf(render(tableBody(scene.view)));
const answersOn = (scene: RealTable) =>
  (tableBody(scene.view).rows ?? []).flat().filter((each): each is Button => !!each && each['id'].includes(':answer:'));
const moveFor = (scene: RealTable, label: string) =>
  moveOf(parseControl(answersOn(scene).find((each) => each.label === label)!.id), [])!;

function untilAsked(scene: RealTable, announcer: string) {
  while (scene.view['asked'] !== announcer) scene.next();
  return scene;
}

describe('a table with real cards and the Alien box', () => {
  test('numbers the seats, names the artifacts, and says who will need the phone', () => {
    const layOut = shown(new RealTable([...DECK, 'curator']));
    expect(layOut).toContain('from 1 to 5, clockwise');
    expect(layOut).toMatch(/Oracle or .*Nostradamus taps/);
    expect(layOut).toContain('Alien Artifact');
    expect(layOut).not.toContain('Mist');
    expect(shown(new RealTable(cards('werewolf curator seer robber villager villager')))).not.toMatch(
      /clockwise|Claw|taps/,
    );
  });

  test('draws anew for each game, and keeps no draw for the lobby', () => {
    const scene = begun({});
    const nights = Array.from({ length: 4 }, () => {
      const draws = JSON.stringify(drawsOf(scene.table.nightCalls!));
      while (scene.stage !== 'over') scene.next();
      scene.press(START);
      return draws;
    });
    expect(new Set(nights).size).toBe(4);
    while (scene.stage !== 'over') scene.next();
    scene.press({ type: 'lay-out' });
    expect(scene.table.nightCalls).toBeUndefined();
  });

  test('is the same in public whether the answers were tapped or made up', () => {
    function play(madeUp, taps: Record<string, string[]>) {
      const scene = begun({ draws: GUESS, madeUp });
      const seen: unknown[] = [];
      for (; scene.stage !== 'over'; scene.next()) {
        for (const label of taps[scene.view['asked']] ?? []) expect(scene.press(moveFor(scene, label))).toBeNull();
        seen.push([scene.view, scene.effects.splice(0), deadlineOf(scene.table)]);
      }
      return seen;
    }
    const untapped = play({ oracle: { answer: 'n3', number: 7 }, nostradamus: 'tanner' }, {});
    const otherwise = { oracle: { answer: 'n7', number: 7 }, nostradamus: 'aliens' };
    expect(play(otherwise, { oracle: ['9', '3'], nostradamus: ['Tanner ✋'] })).toEqual(untapped);
    expect(play(otherwise, {})).not.toEqual(untapped);
  });

  test('keeps the draws and a tap through a restart, and shows them all day', () => {
    const scene = begun({ draws: GUESS, madeUp: { oracle: { answer: 'n7', number: 7 }, nostradamus: 'aliens' } });
    scene.press(moveFor(untilAsked(scene, 'oracle'), '3'));
    scene.table = JSON.parse(JSON.stringify(scene.table));
    scene.send({ type: 'resume' });
    scene.voice(SPEAKING);
    scene.press(moveFor(untilAsked(scene, 'nostradamus'), 'Psychic'));
    scene.atDay();
    for (const stage of ['day', 'over']) {
      while (scene.stage !== stage) scene.next();
      expect(shown(scene)).toMatch(/guessed 3, but the number was 7[^]*win for the village[^]*Psychic: .*odd/);
    }
  });

  test('lets no late tap, repeat or pause change what was announced', () => {
    const scene = begun({ draws: GUESS, madeUp: { oracle: { answer: 'n7', number: 7 } } });
    const late = moveFor(untilAsked(scene, 'oracle'), '3');
    scene.until('lead.guessed');
    for (const type of ['repeat', 'pause', 'unpause'] as const) {
      scene.press({ type });
      expect(scene.press(late)).toBeNull();
    }
    scene.next();
    expect(scene.heard().filter((said) => said.includes('lead.guessed number.seven oracle.right'))).toHaveLength(2);
    scene.atDay();
    expect(shown(scene)).toContain('The Oracle guessed the number, 7');
  });

  test('has a day of one minute after that ripple', () => {
    const scene = begun({ draws: { ripple: { do: 'short-day' } } }).atDay();
    expect(scene.as('narrating').timer.endsAt - scene.now).toBe(60_000);
  });

  test.each(LANGUAGES)('in %s, has a button for each of twelve seats and fifteen cards, on one screen', (language) => {
    const deck = cards(
      'oracle alien synthetic-alien cow groob zerb body-snatcher leader nostradamus psychic rascal exposer empath blob mortician',
    );
    const scene = begun({ options: { language }, draws: { oracle: { do: 'peek' } } }, deck);
    for (const [announcer, count] of [
      ['oracle', 12],
      ['nostradamus', 15],
    ] as const) {
      const screen = tableBody(untilAsked(scene, announcer).view);
      expect(JSON.stringify(render(screen)).match(/:answer:/g)).toHaveLength(count);
      expect(roomBeside(screen)).toBeGreaterThanOrEqual(0);
    }
  });
});
