import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tableBody } from '../discord/bodies.js';
import { dawnSigns } from '../../src/rules/night/night.js';
import { ROLE_IDS } from '../../src/rules/roles/registry.js';
import { cardsOf } from '../../src/table/night/cards.js';
import { endCue } from '../../src/table/night/night.js';
import type { DealtTable, NightTable } from '../../src/table/state.js';
import { step } from '../../src/table/step.js';
import { anyGame, cards } from '../rules/scene.js';
import { TableScene } from '../table/scene.js';
import type { Announced } from '../../src/rules/draws/draw.js';
import { HONEST, pairOfGames, WATCHED, type Bot } from './pairs.js';

const RUNS = { seed: 31, numRuns: 120, endOnFailure: true };
const ANNOUNCERS = ['oracle', 'nostradamus'] as const;
const anySeed = fc.noBias(fc.nat(2 ** 29));

function checkPublic(bot: Bot) {
  const roles = new Set<string>();
  const spokenInOne = new Set<string>();
  const property = fc.property(anySeed, (seed) => {
    const { deck, first, second } = pairOfGames(seed, bot, false);
    for (const card of deck) roles.add(card);
    for (const role of first.spoken) if (!second.spoken.includes(role)) spokenInOne.add(role);
    expect(second.public).toEqual(first.public);
  });
  fc.assert(property, RUNS);
  return { roles, spokenInOne };
}

function checkPrivate(bot: Bot) {
  const reached = { compared: 0, withFacts: 0, toTheEnd: 0, ids: new Set<string>() };
  const property = fc.property(anySeed, (seed) => {
    const { first, second } = pairOfGames(seed, bot, true);
    for (const id of first.controlIds) reached.ids.add(id);
    for (const [index, moment] of first.private.entries()) {
      if (second.private[index]!.seen !== moment.seen) return;
      expect(second.private[index]!.panel).toBe(moment.panel);
      reached.compared++;
      if (moment.seen.includes('deed')) reached.withFacts++;
    }
    reached.toTheEnd++;
  });
  fc.assert(property, RUNS);
  return reached;
}

function checkUnannounced(bot: Bot, role: keyof Announced) {
  const seeds = anySeed.filter((seed) => anyGame(seed).night.setup.deck.includes(role));
  const property = fc.property(seeds, (seed) => {
    const { first, second } = pairOfGames(seed, bot, true, role);
    expect(second.public).toEqual(first.public);
    for (const [index, moment] of first.private.entries()) {
      if (second.private[index]!.seen !== moment.seen) return;
      expect(second.private[index]!.panel).toBe(moment.panel);
    }
  });
  fc.assert(property, { ...RUNS, numRuns: 25 });
}

/** A bot that ends the current call whenever `when` says so. */
function endingCalls(when: (table: NightTable, moved: boolean) => boolean): Bot {
  return {
    ...HONEST,
    step(table, input, context) {
      const next = step(table, input, context);
      return 'table' in next && next.table.phase === 'night' && when(next.table, 'move' in input)
        ? endCue(next.table, context)
        : next;
    },
  };
}

describe.each([
  ['call by call', HONEST],
  ['at once', { ...HONEST, atOnce: true }],
])('two games with the same players and deck, played %s,', (_how, bot) => {
  test('show and say the same at the same times until the result, whatever the deal and the choices', () => {
    const { roles, spokenInOne } = checkPublic(bot);
    expect([roles, spokenInOne]).toEqual([new Set(ROLE_IDS), new Set(ANNOUNCERS)]);
  });

  test.each(ANNOUNCERS)('tell nobody else of what the %s will announce until the call is over', (role) => {
    checkUnannounced(bot, role);
  });

  test("give a player the same DM and panel for as long as that seat has seen the same, with no card in a control's id", () => {
    const reached = checkPrivate(bot);
    expect(reached.withFacts).toBeGreaterThan(150);
    expect(reached.toTheEnd).toBeGreaterThan(15);
    expect([...reached.ids].filter((id) => ROLE_IDS.some((role) => id.includes(role)))).toEqual([]);
  });
});

describe('a planted leak is found', () => {
  const found = /Property failed/;

  test('a call that ends once its player has chosen', () => {
    const hasActed = (table: NightTable) => cardsOf(table).open.length === 0 && cardsOf(table).night.choices.length > 0;
    expect(() => checkPublic(endingCalls((table, moved) => moved && hasActed(table)))).toThrow(found);
  });

  test('a call that is skipped when its card lies in the center', () => {
    const nobodyWakes = (table: NightTable) => {
      const { night } = cardsOf(table);
      const call = night.setup.calls[table.position - 1];
      return call !== undefined && !night.setup.seats.some((seat) => night.wakes(seat, call));
    };
    expect(() => checkPublic(endingCalls(nobodyWakes))).toThrow(found);
  });

  test('a shield that the table shows before dawn', () => {
    const showShields: Bot['tableBody'] = (view, table) => ({
      ...tableBody(view),
      content: view.phase === 'night' ? cardsOf(table).night.holders('shield').join() : '',
    });
    expect(() => checkPublic({ ...HONEST, tableBody: showShields })).toThrow(found);
  });

  test('an announcement that comes as soon as a player has made it', () => {
    const hasAnswered = (table: NightTable) => cardsOf(table).night.facts.at(-1)?.deed.kind === 'answered';
    expect(() => checkPublic(endingCalls((table, moved) => moved && hasAnswered(table)))).toThrow(found);
  });

  test.each(ANNOUNCERS)('a table that shows what the %s will announce while the call is open', (role) => {
    const showEarly: Bot['tableBody'] = (view, table) => ({
      ...tableBody(view),
      content: JSON.stringify(cardsOf(table).night.announced?.[role]),
    });
    expect(() => checkUnannounced({ ...HONEST, tableBody: showEarly }, role)).toThrow(found);
  });

  test('a center card that the table shows before dawn', () => {
    const showExposed: Bot['tableBody'] = (view, table) => ({
      ...tableBody(view),
      content: view.phase === 'night' ? cardsOf(table).night.exposed.join() : '',
    });
    expect(() => checkPublic({ ...HONEST, tableBody: showExposed })).toThrow(found);
  });

  test('a table that shows who has done nothing so far', () => {
    const showIdlers: Bot['tableBody'] = (view, table) => ({ ...tableBody(view), content: table.idle.join() });
    expect(() => checkPublic({ ...HONEST, tableBody: showIdlers })).toThrow(found);
  });

  test('a panel that shows the card held, not the card dealt', () => {
    const panelOf = (scene: TableScene) => {
      const own = scene.seat(WATCHED);
      return {
        ...own,
        knowledge: { ...own.knowledge, card: cardsOf(scene.table as DealtTable).night.cardAt(WATCHED) },
      };
    };
    expect(() => checkPrivate({ ...HONEST, panelOf })).toThrow(found);
  });
});

test('at dawn the table shows shields, a face-up card and who holds an artifact, and only the holder sees which', () => {
  const scene = new TableScene(cards('sentinel revealer curator seer werewolf  robber villager villager')).nightfall();
  scene.pick(0, 4);
  scene.pick(1, 3);
  scene.pick(2, 1);
  scene.until('curator');
  const signs = { shields: [4], faceUp: [{ seat: 3, card: 'seer' }], artifactHolders: [1] };
  expect(dawnSigns(cardsOf(scene.as('night')).night)).toEqual(signs);
  expect(scene.seat(1).knowledge).toMatchObject({ artifact: null, signs: { faceUp: [], artifactHolders: [] } });

  scene.until('day');
  const [artifact] = scene.as('day').secrets.artifactPile;
  expect(scene.view).toMatchObject({ signs });
  expect(JSON.stringify(scene.view)).not.toContain(artifact);
  expect([0, 1, 2].map((seat) => scene.seat(seat).knowledge.artifact)).toEqual([null, artifact, null]);
});
