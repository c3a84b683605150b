import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/i18n/language.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { usesAlienRules } from '../../src/rules/deck/boxes.js';
import { defaultPreset, fixedDeck, isFixedPreset, PRESET_IDS, presetDeck } from '../../src/rules/deck/presets.js';
import { deedKey, type Fact } from '../../src/rules/night/facts.js';
import { PASS, randomAction, type Question } from '../../src/rules/night/question.js';
import { deckOf, setUp } from '../../src/rules/night/setup.js';
import { windowsOf } from '../../src/rules/night/windows.js';
import { HEAD_COUNTS } from '../../src/rules/places.js';
import { ROLE_IDS, type RoleId } from '../../src/rules/roles/registry.js';
import { nightLengthMs } from '../../src/table/lobby/pace.js';
import { cardsOf, setupOf } from '../../src/table/night/cards.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { ClipLibrary } from '../../src/voice/playback/clip-library.js';
import { lineLengthMs } from '../../src/voice/playback/utterance.js';
import { ComputerDay } from '../computer/day.js';
import { anyGame, cards } from '../rules/scene.js';
import { night, read } from './reading.js';
import { TableScene } from './scene.js';

const AT_ONCE = { options: { atOnce: true } };

/** What a player could go by. Left out are the tokens that show in the choices, their own, and the Thing's tap. */
const seenIn = (facts: readonly Fact[]) =>
  facts.flatMap(({ deed, as }) => (['noticed', 'placed'].includes(deed.kind) || as === 'thing' ? [] : deedKey(deed)));

/** Each player answers at the last moment. An answer follows from the question alone, so both nights get the same. */
function play(deal: readonly RoleId[], seed: number, atOnce: boolean) {
  const scene = new TableScene(deal, { seed, options: { atOnce, loneWolf: seed % 4 > 0 } }).nightfall();
  const asked = new Map<string, { question: Question; seen: string[] }>();
  for (; scene.table.phase === 'night'; scene.tick()) {
    for (const seat of scene.table.players.keys()) {
      const next = () => scene.seat(seat).night!.prompts.find(({ due, plan }) => due && !plan);
      for (let prompt; (prompt = next());) {
        const { key, call, question } = prompt;
        const random = seededRandom(seed + 1000 * seat + parseInt(key.replace('.', ''), 36));
        asked.set(`${seat} ${call} ${key}`, { question, seen: seenIn(scene.seat(seat).knowledge.facts) });
        const answer = !question.required && random(6) === 0 ? PASS : randomAction(question, random);
        expect(scene.move(seat, { type: 'choose', key, answer })).toBeNull();
      }
    }
  }
  const { night: played } = cardsOf(scene.as('day'));
  return { asked: Object.fromEntries(asked), facts: played.facts, cards: played.cards(), tokens: played.tokens };
}

describe('a night played at once', () => {
  test('asks what call by call asks, of players who have seen the same, and the same choices give the same night', () => {
    const roles = new Set<RoleId>();
    const property = fc.property(fc.noBias(fc.nat(2 ** 29)), (seed) => {
      const deal = deckOf(anyGame(seed).night.deal);
      for (const card of deal) roles.add(card);
      expect(play(deal, seed, true)).toEqual(play(deal, seed, false));
    });
    fc.assert(property, { seed: 25, numRuns: 400 });
    expect(roles).toEqual(new Set(ROLE_IDS));
  });

  test.each([
    ['werewolf seer robber troublemaker drunk insomniac', 'werewolf'],
    ['doppelganger werewolf seer robber troublemaker drunk', 'doppelganger werewolf'],
    ['sentinel seer robber apprentice-seer hunter dream-wolf', 'sentinel seer'],
    ['werewolf alpha-wolf mystic-wolf witch robber curator', 'werewolf witch'],
    ['vampire count cupid priest seer pickpocket', 'vampire count seer'],
    ['villager villager villager hunter tanner dream-wolf', ''],
  ])('of %s has a further window only where a choice rests on something seen', (deck, windows) => {
    expect(windowsOf(setUp(cards(deck))).map(({ id }) => id)).toEqual(windows.split(' ').filter(Boolean));
  });

  test.each([
    ['oracle werewolf seer villager  robber tanner hunter', { oracle: { do: 'parity' } }, 'oracle werewolf'],
    [
      'body-snatcher alien seer  robber tanner hunter',
      { alien: { do: 'look', group: 'any' }, ripple: { do: 'short-day' } },
      'alien',
    ],
    [
      'body-snatcher alien seer  robber tanner hunter',
      { alien: { do: 'share', group: 'any' }, ripple: null },
      'alien body-snatcher',
    ],
    [
      'alien seer robber  villager tanner hunter',
      { alien: { do: 'none' }, ripple: { do: 'rob', seats: [1], group: 'any' } },
      'seer ripple',
    ],
    ['werewolf exposer mortician  villager tanner hunter', { mortician: { do: 'look', group: 'next' } }, 'werewolf'],
    [
      'werewolf revealer mortician  villager tanner hunter',
      { mortician: { do: 'look', group: 'next' } },
      'werewolf mortician',
    ],
  ] as const)('of %s with the draws %j has the windows %s', (deck, draws, windows) => {
    expect(windowsOf(setupOf(night(deck, { draws }).table)).map(({ id }) => id)).toEqual(windows.split(' '));
  });

  test('lets everyone choose in its first window, and shows what they saw before dawn', () => {
    const scene = night('seer robber troublemaker  werewolf werewolf villager', AT_ONCE);
    expect(scene.pick(2, 0, 1) ?? scene.pick(1, 2) ?? scene.pick(0, 1)).toBeNull();
    expect(read(scene, 0)).not.toContain('You saw');
    scene.tick();
    expect(read(scene, 0)).toContain("You saw that P1's card was the 💰 Robber.");
    expect(scene.until('day').said).toEqual(['at-once.open', 'at-once.look', 'dawn']);
    expect(cardsOf(scene.as('day')).night.cards().seats).toEqual(['troublemaker', 'seer', 'robber']);
  });

  test('asks again when a shield has covered an early choice', () => {
    const scene = night('sentinel robber villager villager  dream-wolf hunter tanner', AT_ONCE);
    scene.pick(1, 2);
    scene.pick(0, 2);
    scene.tick();
    expect(read(scene, 1)).toContain('Your early choice is no longer possible.');
    expect(scene.pick(1, 3)).toBeNull();
  });

  test('is played by computers too', () => {
    const deck = fixedDeck('vampire', 10)!;
    for (let seed = 1; seed <= 5; seed++) {
      const deal = [...deck.slice(seed), ...deck.slice(0, seed)];
      const { night: played } = cardsOf(new ComputerDay(deal, 0, { seed, ...AT_ONCE }).as('day'));
      expect(played.choices.length).toBeGreaterThan(4);
      expect(played.choices.filter(({ lapsed }) => lapsed)).toEqual([]);
    }
  });
});

describe.each(LANGUAGES)('with the real clips in %s, a night played at once', (language) => {
  const library = new ClipLibrary('no-packs', () => {});
  const secondsOf = (deck: readonly RoleId[], atOnce: boolean) => {
    const { table: lobby, context } = new TableScene(deck);
    const table = { ...lobby, options: { ...DEFAULT_OPTIONS, language, atOnce } };
    return nightLengthMs(table, { ...context, speechMs: (line) => lineLengthMs(library, table, line) }) / 1000;
  };

  test('takes 40 s or less with the Standard deck', () => {
    for (const heads of HEAD_COUNTS)
      expect(secondsOf(fixedDeck(defaultPreset(heads), heads)!, true)).toBeLessThanOrEqual(40);
  });

  const decks = PRESET_IDS.flatMap((preset) =>
    [7, 8, 9, 10].flatMap((heads) =>
      isFixedPreset(preset)
        ? [fixedDeck(preset, heads) ?? []].filter(({ length }) => length)
        : Array.from({ length: 200 }, (_, seed) => presetDeck(preset, heads, seededRandom(seed))),
    ),
  );
  const longerThan = (share: number) => (deck: readonly RoleId[]) =>
    secondsOf(deck, true) > share * secondsOf(deck, false);

  test('takes half of the normal night or less, with any preset for seven or more', () => {
    expect(decks.filter((deck) => !usesAlienRules(deck)).filter(longerThan(0.5))).toEqual([]);
  });

  // Every draw must still be told, and a window follows each announcement.
  test("takes two thirds or less with the Alien box's presets", () => {
    const alien = (['first-alien', 'alien'] as const).flatMap((preset) =>
      [7, 8, 9, 10].flatMap((heads) => [fixedDeck(preset, heads) ?? []].filter(({ length }) => length)),
    );
    expect(alien.filter(longerThan(2 / 3))).toEqual([]);
  });
});
