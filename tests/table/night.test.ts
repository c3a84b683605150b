import { describe, expect, test } from 'vitest';
import { tableBody } from '../discord/bodies.js';
import { messages } from '../../src/i18n/messages.js';
import { fixedDeck } from '../../src/rules/deck/presets.js';
import { centerPlace } from '../../src/rules/places.js';
import { deadlineOf, momentOf } from '../../src/table/step.js';
import { cards } from '../rules/scene.js';
import { TableScene } from './scene.js';

const night = (deal: string, options = {}) => new TableScene(cards(deal), { options }).nightfall();
const deeds = (scene: TableScene, seat: number) => scene.seat(seat).knowledge.facts.map(({ deed }) => deed);
const offered = (scene: TableScene, seat: number) =>
  scene.seat(seat).night!.shown?.question.options.flatMap(({ from }) => from);
const FIRST_GAME = 'werewolf seer robber  troublemaker werewolf villager';

describe('the calls', () => {
  test('name every role of the deck in wake order, those in the center too, and send each back to sleep', () => {
    expect(night(FIRST_GAME).until('day').said.join(' ')).toBe(
      'opening call.werewolf sleep.werewolf call.seer sleep.seer call.robber sleep.robber call.troublemaker sleep.troublemaker dawn',
    );
  });

  test('are the names alone for a practised group', () => {
    expect(night(FIRST_GAME, { shortCalls: true }).until('day').said.join(' ')).toBe(
      'opening short.werewolf short.seer short.robber short.troublemaker dawn',
    );
  });

  test.each([
    ['seer', FIRST_GAME, 10],
    ['doppelganger', 'werewolf seer robber  doppelganger werewolf villager', 20],
    ['witch', 'werewolf seer robber  witch werewolf villager', 20],
    ['doppelganger', 'werewolf seer robber  doppelganger witch villager', 30],
  ] as const)('give the %s of "%s" %i seconds from the end of the line', (call, deal, seconds) => {
    const scene = night(deal).until(call);
    const speech = scene.as('night').lines.reduce((sum, line) => sum + scene.context.speechMs(line), 0);
    expect(deadlineOf(scene.table)! - scene.now - speech).toBe(seconds * 1000);
  });

  test('keep their whole time when Discord shows them late', () => {
    const scene = night(FIRST_GAME).until('werewolf');
    scene.showsAtOnce = false;
    scene.until('seer');
    scene.now += 250_000;
    scene.send({ type: 'tick' });
    scene.send({ type: 'shown', moment: momentOf(scene.table) });
    expect([scene.as('night').position, deadlineOf(scene.table)! - scene.now]).toEqual([2, 10_000]);
  });

  test('are given again in full after a restart, and what was chosen stands', () => {
    const scene = night(FIRST_GAME).until('seer');
    scene.pick(1, 0);
    scene.send({ type: 'resume' });
    scene.tick();
    expect(scene.said.slice(-2)).toEqual(['call.seer', 'call.seer']);
    expect(deeds(scene, 1)).toEqual([{ kind: 'looked', place: 0, card: 'werewolf' }]);
    expect(scene.seat(1).night!.shown).toBeNull();
  });
});

describe('an early choice', () => {
  test('can be changed, and shows nothing until the call', () => {
    const scene = night(FIRST_GAME);
    scene.pick(1, 0);
    scene.pick(1, centerPlace(0), centerPlace(2));
    expect(deeds(scene.until('werewolf'), 1)).toEqual([]);
    expect(deeds(scene.until('seer'), 1)).toMatchObject([{ card: 'troublemaker' }, { card: 'villager' }]);
  });

  test('stands when a second one is only half made', () => {
    const scene = night(FIRST_GAME);
    scene.pick(1, 0);
    scene.pick(1, centerPlace(0));
    expect(deeds(scene.until('seer'), 1)).toMatchObject([{ card: 'werewolf' }]);
  });

  test('is offered to a wolf who cannot know whether he is alone, and dropped when he is not', () => {
    const scene = night('werewolf werewolf robber  troublemaker seer villager');
    expect(scene.pick(0, centerPlace(1))).toBeNull();
    expect(deeds(scene.until('day'), 0)).toEqual([{ kind: 'met', circle: 'wolves', seats: [1] }]);
  });

  test('is not offered to a Doppelgänger who copied a wolf, and so knows that she has company', () => {
    const scene = night('doppelganger werewolf robber  troublemaker seer villager').until('doppelganger');
    scene.pick(0, 1);
    expect(scene.seat(0).night!.prompts).toEqual([]);
  });

  test('of the Alpha Wolf leaves out his pack once he has met it', () => {
    const scene = night('alpha-wolf werewolf robber seer  troublemaker werewolf villager');
    scene.pick(0, centerPlace(0));
    expect(offered(scene, 0)).toEqual([1, 2, 3]);
    scene.pick(0, 1);
    scene.until('werewolf');
    expect(offered(scene, 0)).toEqual([2, 3]);
    expect(scene.seat(0).night!.shown).toMatchObject({ live: false, plan: null, foiled: true });
  });

  test('that a shield has made illegal is asked again, and the shield is not seen before the call', () => {
    const scene = night('sentinel werewolf robber seer  troublemaker werewolf villager');
    scene.pick(0, 1);
    scene.pick(2, 1);
    expect(offered(scene.until('seer'), 2)).toEqual([0, 1, 3]);
    expect(offered(scene.until('robber'), 2)).toEqual([0, 3]);
    expect(scene.seat(2).night!.shown).toMatchObject({ live: true, foiled: true });
  });
});

describe('a choice at the call', () => {
  test('is final: a second click is told what stands', () => {
    const scene = night(FIRST_GAME).until('robber');
    const { key } = scene.seat(2).night!.shown!;
    scene.move(2, { type: 'choose', key, answer: [] });
    expect(scene.move(2, { type: 'pick', key, target: 0 })).toEqual({ kind: 'stands', answer: [] });
    expect(deeds(scene, 2)).toEqual([{ kind: 'declined' }]);
  });

  test("of a Doppelgänger's copy is not made by a double click on whom she copies", () => {
    const scene = night('doppelganger robber werewolf  troublemaker seer villager').until('doppelganger');
    expect(scene.pick(0, 1, 1)).toEqual({ kind: 'stands', answer: [1] });
    expect(scene.seat(0).night!.shown).toMatchObject({ live: true, question: { as: 'robber' } });
  });

  test('that is missed is declined if it may be, and made by chance if it must', () => {
    const scene = night('witch drunk seer  werewolf werewolf villager').until('witch');
    scene.pick(0, centerPlace(0));
    scene.until('day');
    expect([0, 1, 2].map((seat) => deeds(scene, seat).at(-1)!.kind)).toEqual(['swapped', 'swapped', 'declined']);
    const lapsesOf = (seat: number) =>
      scene.seat(seat).knowledge.facts.flatMap(({ deed, lapsed }) => (lapsed ? [deed.kind] : []));
    expect([0, 1, 2].map((seat) => lapsesOf(seat))).toEqual([['swapped'], ['swapped'], ['declined']]);
  });
});

test('the table warns before any panel can freeze, though the night itself has used the time', () => {
  const scene = new TableScene(fixedDeck('vampire', 10)!, { options: { roleSeconds: 60 } }).nightfall();
  const { table } = messages('en');
  const warnings = [];
  for (; scene.table.phase === 'night'; scene.tick()) {
    const warns = JSON.stringify(tableBody(scene.view)).includes(table.stalePanel(table.openPanel));
    warnings.push({ endsAtMinute: Math.floor(deadlineOf(scene.table)! / 60_000), warns });
  }
  expect(warnings.at(-1)!.endsAtMinute).toBeGreaterThan(14);
  expect(warnings.filter(({ endsAtMinute, warns }) => warns !== endsAtMinute >= 14)).toEqual([]);
});
