import { describe, expect, test } from 'vitest';
import { articleOf } from '../../src/cli/demo/screen.js';
import { roomBeside } from '../../src/discord/views/room.js';
import { panelBody } from '../../src/discord/views/panel/panel.js';
import { read, textOf } from '../table/reading.js';
import { askBody, type Topic, tableBody } from '../discord/bodies.js';
import { wordingFor } from '../../src/discord/views/wording.js';
import { LANGUAGES } from '../../src/i18n/language.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { changedStory, nextInCircle, standOf } from '../../src/rules/day/board.js';
import { fixedDeck } from '../../src/rules/deck/presets.js';
import { shuffled } from '../../src/rules/random.js';
import type { ViewOf } from '../../src/table/views/public-view.js';
import { MINUTE, SECOND } from '../../src/lib/time.js';
import { cards } from '../rules/scene.js';
import { ComputerDay } from './day.js';

const shown = (day: ComputerDay) => textOf(tableBody(day.view)).replaceAll('🤖 ', '');
const dealOf = (deck: string, seed: number) => shuffled(cards(deck), seededRandom(seed));
const FIVE = 'werewolf werewolf seer robber troublemaker villager villager villager';
/** The person is a werewolf, and the three computers have nothing to hide. */
const lateLiar = () => new ComputerDay(cards('werewolf mason mason hunter  villager werewolf villager'), 1);

describe('computer players', () => {
  test('challenge a late claim within ten seconds, and say why', () => {
    const day = lateLiar().pass(3 * MINUTE);
    day.claim(0, 'hunter').pass(10 * SECOND);
    expect(day.board.suspicions[3]).toBe(0);
    expect(shown(day)).toContain('2 of us claim 🏹 Hunter, and I am telling the truth. I doubt P0.');
  });

  test('challenge a claim before it is their turn to name a suspect', () => {
    const day = new ComputerDay(cards('werewolf mason mason hunter villager villager  villager werewolf drunk'), 1);
    while (!day.board.claims[3]) day.tick();
    day.claim(0, 'hunter').pass(10 * SECOND);
    expect(day.board.remarks![3]!.reason).toMatchObject({ kind: 'rival' });
  });

  test('hold a changed story against its teller, but not one that was only told again', () => {
    const day = lateLiar().pass(MINUTE).claim(0, 'villager');
    day.move(0, { type: 'withdraw-claim' });
    expect(changedStory(day.claim(0, 'villager').board, 0)).toBe(false);
    day.claim(0, 'hunter').claim(0, 'villager');
    expect(shown(day.pass(10 * SECOND))).toContain('P0 took back a story.');
  });

  test('settle down, and vote as they said', () => {
    for (let seed = 1; seed <= 8; seed++) {
      const day = new ComputerDay(dealOf(FIVE, seed), 1, { seed }).pass(90 * SECOND);
      expect(day.as('day').computerTurns).toEqual([]);
      expect(day.changes.length).toBeLessThanOrEqual(4 * 4);
      const { board } = day;
      const { ballots } = day.until('result').as('result');
      for (const seat of [1, 2, 3, 4]) {
        const stand = standOf(board, seat);
        expect(ballots[seat]!.target).toBe(stand === 'circle' ? nextInCircle(board, seat) : stand);
      }
    }
  });

  test('answer a flurry of taps with one look each', () => {
    const day = lateLiar().pass(2 * MINUTE);
    const before = day.turns.length;
    for (let tap = 0; tap < 15; tap++) day.pass(100).move(0, { type: 'suspect', target: 1 + (tap % 3) });
    expect(day.as('day').computerTurns).toHaveLength(3);
    expect(day.turns).toHaveLength(before);
  });

  test('say nothing during a pause, and then what it cut off', () => {
    const day = lateLiar();
    while (day.turns.length === 0) day.tick();
    day.move(0, { type: 'pause' });
    expect(day.pass(2 * MINUTE).changes).toEqual([]);
    day.move(0, { type: 'unpause' });
    expect(day.pass(MINUTE).board.claims.slice(1)).not.toContain(null);
  });

  test('vote for two silent villagers about as often as chance would', () => {
    let [hits, votes] = [0, 0];
    for (let seed = 1; seed <= 300; seed++) {
      const deal = [
        ...cards('villager villager'),
        ...dealOf('werewolf werewolf seer robber troublemaker villager', seed),
      ];
      const { ballots, board } = new ComputerDay(deal, 2, { seed }).until('result').as('result');
      const accusers = [2, 3, 4].filter((seat) => standOf(board, seat) !== 'circle');
      votes += accusers.length;
      hits += accusers.filter((seat) => ballots[seat]!.target < 2).length;
    }
    expect(hits / votes).toBeGreaterThan(0.38);
    expect(hits / votes).toBeLessThan(0.55);
  });
});

describe('the table', () => {
  test('shows a circle vote as one, which a person can join and win with', () => {
    const day = new ComputerDay(cards('villager mason mason hunter  werewolf werewolf villager'), 1);
    day.claim(0, 'villager').pass(MINUTE).move(0, { type: 'suspect', target: 'circle' });
    expect(day.pass(MINUTE).board.circle).toHaveLength(4);
    expect(read(day, 0, 'stories').replaceAll('🤖 ', '')).toContain('P0 → Ada → Bento → Cora → P0');
    expect(shown(day).match(/^(P0|Ada|Bento|Cora) .*🔄$/gm)).toHaveLength(4);
    expect(shown(day)).not.toContain('👉');
    day.until('vote').tick();
    day.move(0, { type: 'vote', ballot: { target: 1, reason: null } });
    expect(day.until('result').view).toMatchObject({ played: { outcome: { verdict: 'peace' } } });
  });

  test('says that computers read only the board, until everyone has claimed there', () => {
    const day = lateLiar();
    expect(shown(day)).toContain('read only this board');
    expect(shown(day.claim(0, 'villager'))).not.toContain('read only this board');
  });

  test('does not let its only person end the day before the computers have spoken', () => {
    const day = lateLiar();
    expect(day.move(0, { type: 'call-vote' })).toEqual({ kind: 'computers-speaking' });
    expect(day.pass(40 * SECOND).move(0, { type: 'call-vote' })).toBeNull();
    expect(day.table.phase).toBe('vote');
  });

  test.each(LANGUAGES)('fits nine talking computers, who have an answer to every question, in %s', (language) => {
    const day = new ComputerDay(fixedDeck('mixed', 10)!, 1, { options: { language } }).pass(2 * MINUTE);
    const view = day.view as ViewOf<'day'>;
    expect(roomBeside(panelBody(view, day.seat(0), wordingFor(view)))).toBeGreaterThanOrEqual(0);
    expect(read(day, 0, 'stories').match(/^> 💬/gm)).toHaveLength(9);
    for (const topic of ['night', 'vote', 0, 2, 9] as Topic[]) {
      expect(articleOf(askBody(view, 1, topic, wordingFor(view)))!.body).toMatch(/^> .+\?\n.+Ada\*\*: “.{20,}\.”$/);
    }
  });
});
