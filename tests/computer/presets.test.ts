import { describe, expect, test } from 'vitest';
import { gamesOf } from '../../src/computer/simulation/series.js';
import { idleRoles } from '../../src/rules/deck/advice.js';
import { deckFaults } from '../../src/rules/deck/deck.js';
import { HEAD_COUNTS } from '../../src/rules/places.js';
import { leaningOf, presetLeaning } from '../../src/rules/deck/preset-leanings.js';
import { MEASURED_PRESETS, type Measurement } from '../../src/rules/deck/preset-measurements.js';
import { defaultPreset, fixedDeck, isFixedPreset, PRESET_IDS } from '../../src/rules/deck/presets.js';
import { ROLE_IDS, ROLES } from '../../src/rules/roles/registry.js';
import { measure } from '../../tools/balance/measure.js';

const TABLES = PRESET_IDS.filter(isFixedPreset).flatMap((preset) =>
  HEAD_COUNTS.flatMap((players) => {
    const deck = fixedDeck(preset, players);
    return deck ? [{ preset, players, deck }] : [];
  }),
);
/** Each preset with the fewest players that it takes, where a game is quickest. */
const SMALLEST = TABLES.filter((table) => table === TABLES.find(({ preset }) => preset === table.preset));
const measurementOf = ({ preset, players }) =>
  MEASURED_PRESETS.find((row) => row.preset === preset && row.players === players)!;

describe('the leanings that Set up shows (if these fail, run npm run balance)', () => {
  test('were measured on the decks of today, in 400 games or more', () => {
    expect(MEASURED_PRESETS.map(({ preset, players, deck, games }) => [preset, players, deck, games >= 400])).toEqual(
      TABLES.map(({ preset, players, deck }) => [preset, players, deck.join(), true]),
    );
  });

  test.each(SMALLEST)('come from computers that play $preset as they do today', (table) => {
    const [today] = measure(table.preset, table.deck, 0);
    expect(today.play).toBe(measurementOf(table).play);
  });

  test('give no side more than two games in three, in any preset', () => {
    const lopsided = MEASURED_PRESETS.filter(({ wins, games }) => Math.max(...Object.values(wins)) / games > 2 / 3);
    expect(lopsided).toEqual([]);
  });
});

test.each(SMALLEST)('every team in $preset can win a game of $players computers', ({ deck }) => {
  const yetToWin = new Set(deck.map((card) => ROLES[card].team));
  for (const { outcome } of gamesOf({ deck, games: 60, seed: 1, wolves: 'best' })) {
    for (const team of outcome.teams) yetToWin.delete(team);
    if (yetToWin.size === 0) break;
  }
  expect([...yetToWin]).toEqual([]);
});

test('a preset has no leaning where it has no deck', () => {
  expect(presetLeaning('first-vampire', 8)).toBeNull();
  expect(presetLeaning('first-game', 5)?.map(([team]) => team)).toEqual(['village', 'wolves']);
});

test('a measurement goes on where it stopped, and starts again if the deck is played differently', () => {
  const deck = fixedDeck('first-game', 3)!;
  const upTo = (games: number, earlier?: Measurement) => [...measure('first-game', deck, games, earlier)].at(-1)!;
  const half = upTo(5);
  const whole = upTo(8);
  expect(upTo(8, half)).toEqual(whole);
  expect(leaningOf(upTo(8, { ...half, wins: { tanner: 4 } }))).toContainEqual(['tanner', 50]);
  expect(upTo(8, { ...half, wins: { tanner: 4 }, play: 'older' })).toEqual(whole);
});

test('every preset is legal, with no idle role', () => {
  for (const { deck, players } of TABLES) expect([...deckFaults(deck, players), ...idleRoles(deck)]).toEqual([]);
});

test('every role is in some preset', () => {
  expect(new Set(TABLES.flatMap(({ deck }) => deck))).toEqual(new Set(ROLE_IDS));
});

test('the first game suits any table, with only the roles that are easiest to teach', () => {
  const simple = ['werewolf', 'seer', 'robber', 'troublemaker', 'villager', 'insomniac', 'mason', 'minion', 'hunter'];
  for (const players of HEAD_COUNTS) {
    expect(fixedDeck('first-game', players)?.filter((card) => !simple.includes(card))).toEqual([]);
  }
});

test('the default is the first game up to five, then the classic, which is of base roles at any table', () => {
  expect(HEAD_COUNTS.map(defaultPreset)).toEqual([...Array(3).fill('first-game'), ...Array(5).fill('classic')]);
  for (const players of HEAD_COUNTS) {
    expect(fixedDeck('classic', players)!.every((card) => ROLES[card].box === 'base')).toBe(true);
  }
});
