import { expect, test } from 'vitest';
import { idleRoles } from '../../src/rules/deck-advice.js';
import { deckFaults } from '../../src/rules/deck.js';
import { HEAD_COUNTS } from '../../src/rules/places.js';
import { leaningOf, presetLeaning } from '../../src/rules/preset-leanings.js';
import { MEASURED_PRESETS, type Measurement } from '../../src/rules/preset-measurements.js';
import { defaultPreset, fixedDeck, isFixedPreset, PRESET_IDS } from '../../src/rules/presets.js';
import { ROLE_IDS, ROLES } from '../../src/rules/registry.js';
import { measure } from '../../tools/balance/measure.js';

const TABLES = PRESET_IDS.filter(isFixedPreset).flatMap((preset) =>
  HEAD_COUNTS.flatMap((players) => {
    const deck = fixedDeck(preset, players);
    return deck ? [{ preset, players, deck }] : [];
  }),
);

test('the leanings were measured on the decks of today (if not, run npm run balance)', () => {
  expect(MEASURED_PRESETS.map(({ preset, players, deck }) => `${preset} ${players} ${deck}`)).toEqual(
    TABLES.map(({ preset, players, deck }) => `${preset} ${players} ${deck.join()}`),
  );
});

test('every leaning rests on 400 games or more', () => {
  expect(MEASURED_PRESETS.filter(({ games }) => games < 400)).toEqual([]);
});

test('a preset has no leaning where it has no deck', () => {
  expect(presetLeaning('first-game', 6)).toBeNull();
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

test('no preset that is ours to design gives any side more than two games in three', () => {
  const lopsided = MEASURED_PRESETS.filter(
    ({ preset, wins, games }) => preset !== 'first-game' && Math.max(...Object.values(wins)) / games > 2 / 3,
  );
  expect(lopsided).toEqual([]);
});

test('every role is in some preset', () => {
  expect(new Set(TABLES.flatMap(({ deck }) => deck))).toEqual(new Set(ROLE_IDS));
});

test('the default is the first game up to five, then the classic, which is of base roles at any table', () => {
  expect(HEAD_COUNTS.map(defaultPreset)).toEqual([...Array(3).fill('first-game'), ...Array(5).fill('classic')]);
  for (const players of HEAD_COUNTS) {
    expect(fixedDeck('classic', players)!.every((card) => ROLES[card].box === 'base')).toBe(true);
  }
});
