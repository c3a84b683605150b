import { describe, expect, test } from 'vitest';
import { LANGUAGES, type Language } from '../../src/i18n/language.js';
import { runsOn, sentencesOf } from '../../src/i18n/sentences.js';
import { ALL_LINES, spokenVariants, type Line } from '../../src/i18n/spoken.js';
import { MINUTE } from '../../src/lib/time.js';
import { deckFactsOf } from '../../src/rules/deck/deck.js';
import type { Announced, Draw, Draws } from '../../src/rules/draws/draw.js';
import { callsToDraw, callsWith, drawCalls } from '../../src/rules/draws/drawn-calls.js';
import { propheciesOf } from '../../src/rules/draws/prophecy.js';
import { allDraws } from '../../src/rules/draws/variants.js';
import { variantsOf } from '../../src/rules/night/calls.js';
import { ROLE_IDS } from '../../src/rules/roles/registry.js';
import { linesToTell } from '../../src/script/announcements.js';
import { cueAfterBreak, cuesOf, maySkip, nextCue, repeatedCue } from '../../src/script/cues.js';
import { drawLines } from '../../src/script/draws.js';
import { scriptFor } from '../../src/script/script.js';
import { gameTimeline, nightTimeline } from '../../src/script/timeline.js';
import { DEFAULT_OPTIONS } from '../../src/table/options.js';
import { cards } from '../rules/scene.js';
import { TableScene } from './scene.js';

const read = (lines: readonly Line[], language: Language = 'en') =>
  sentencesOf(lines, (line) => spokenVariants(language, line)[0]).join(' ');
const brief = ({ lines, waitMs }) => [...lines, `${waitMs / 1000}s`].join(' ').replaceAll('real.', '');

function scriptOf(names: string, draws: Draws, { real = false, ...options } = {}) {
  const deck = cards(names);
  const realCards = real ? { nudge: false } : undefined;
  return scriptFor({
    deck,
    nightCalls: callsWith(deck, draws),
    options: { ...DEFAULT_OPTIONS, ...options },
    realCards,
  });
}

describe('every draw and announcement', () => {
  const everyCall = [3, 4, 5, 7, 9, 12].flatMap((players) =>
    callsToDraw(ROLE_IDS).flatMap((call) =>
      allDraws(variantsOf(call)!, { ...deckFactsOf(ROLE_IDS), players }).map((variant) => ({ ...call, variant })),
    ),
  );
  const sayings = everyCall.map(drawLines);

  test('has its lines, and no line is recorded for nothing', () => {
    const oracles = everyCall.filter(({ id }) => id === 'oracle').slice(-10);
    const announced = oracles.flatMap(({ variant }) =>
      linesToTell(scriptOf('oracle nostradamus', { oracle: variant }, { real: true })),
    );
    const prophecies = propheciesOf(deckFactsOf(ROLE_IDS).teams).map((team) => `prophecy.${team}`);
    const ofDraws = (lines) => new Set(lines.filter((line) => /^(draw|lead|number|oracle|prophecy)\./.test(line)));
    expect(ofDraws([...sayings.flat(), ...announced, ...prophecies])).toEqual(ofDraws(ALL_LINES));
  });

  test("sounds like no other of its call's that asks for something else", () => {
    // Two cards of one named seat are one card.
    const meant = (draw: Draw) =>
      JSON.stringify(Array.isArray(draw.group) && draw.group.length === 1 ? { ...draw, count: 1 } : draw, [
        'do',
        'group',
        'count',
        'reach',
        'direction',
        'seats',
        'role',
        'question',
      ]);
    const drawBySaying = new Map<string, string>();
    const clashes = everyCall.filter(({ id, variant }, index) => {
      const saying = `${id} ${sayings[index]!.join()}`;
      const before = drawBySaying.get(saying) ?? meant(variant);
      drawBySaying.set(saying, before);
      return before !== meant(variant);
    });
    expect(clashes).toEqual([]);
  });

  test.each(LANGUAGES)('is made in %s of lines that end their sentence, unless they run on', (language) => {
    expect(sayings.filter((lines) => runsOn(lines.at(-1)!))).toEqual([]);
    for (const line of ALL_LINES) expect(/[\p{L},]$/u.test(spokenVariants(language, line)[0]), line).toBe(runsOn(line));
  });
});

test.each<[Language, Draws, string]>([
  [
    'en',
    { psychic: { do: 'look', group: 'odd' } },
    "You may look at another player's card. Choose from the odd seats.",
  ],
  ['en', { blob: { do: 'absorb', group: 'previous', reach: 2 } }, 'You absorb the two players before you.'],
  [
    'en',
    { alien: { do: 'look', group: 'next' } },
    "Each of you may look at another player's card. It must be the seat after yours.",
  ],
  [
    'en',
    { ripple: { do: 'look', seats: [0], group: [3], count: 2 } },
    "This one is meant for number one. You may look at another player's card. The player must be number four.",
  ],
  [
    'es',
    { empath: { do: 'point', group: [0, 4, 11], question: 'nicest' } },
    'Esta pregunta es para el número uno, el número cinco y el número doce. ¿Quién es la persona más amable?',
  ],
  [
    'pt-BR',
    { ripple: { do: 'mask', seats: [1, 2] } },
    'Desta vez eu chamo o número dois e o número três. Quem eu chamei não pode falar hoje.',
  ],
])('in %s, %j is said as "%s"', (language, draws, text) => {
  const call = callsWith(cards('alien psychic blob empath'), draws).find(({ variant }) => variant)!;
  expect(read(drawLines(call), language)).toBe(text);
});

describe('a dealt night', () => {
  const DECK = 'doppelganger alien psychic blob villager villager';
  const DRAWS: Draws = {
    alien: { do: 'half-day' },
    psychic: { do: 'look', group: 'neighbours' },
    blob: { do: 'absorb', group: 'next' },
    ripple: { do: 'mask', seats: [2] },
  };

  test("with short calls says each draw, a copy's too, and waits only a moment where nobody chooses", () => {
    expect(
      cuesOf(scriptOf(DECK, DRAWS, { shortCalls: true }))
        .slice(2, -1)
        .map(brief),
    ).toEqual([
      'short.alien draw.half-day 10s',
      'short.psychic draw.look-neighbours 10s',
      'short.doppelganger-psychic draw.look-neighbours 10s',
      'short.blob draw.absorb-next 2s',
      'short.ripple lead.ripple number.three draw.mask 2s',
    ]);
  });

  test('at once says each draw as its window opens, and an announcement as its window closes', () => {
    const script = scriptOf(
      'oracle psychic blob werewolf villager villager',
      { ...DRAWS, oracle: { do: 'trade' } },
      { atOnce: true, loneWolf: false },
    );
    const cues = cuesOf(script, { oracle: { answer: 'no' } }).filter(({ lines }) => lines.length > 0);
    expect(cues.slice(0, 3).map(brief)).toEqual([
      'at-once.open short.oracle draw.oracle-trade 15s',
      'oracle.no 2s',
      'at-once.more short.psychic draw.look-neighbours short.blob draw.absorb-next 10s',
    ]);
  });

  test('at once in which nobody chooses still says its draws', () => {
    const [cue] = cuesOf(
      scriptOf('alien villager villager hunter tanner prince', { alien: { do: 'half-day' } }, { atOnce: true }),
    ).filter(({ lines }) => lines.length > 0);
    expect(brief(cue!)).toBe('short.alien draw.half-day at-once.look 5s');
  });

  test('that has not been drawn yet is about as long as those that have', () => {
    const deck = cards('oracle alien alien cow psychic rascal exposer blob mortician nostradamus');
    const lengthOf = (nightCalls?) =>
      nightTimeline(scriptFor({ deck, nightCalls, options: DEFAULT_OPTIONS }), (lines) => read(lines).length * 70).at(
        -1,
      )!.startMs;
    let seed = 1;
    const random = (bound: number) => (seed = (seed * 48_271) % 2_147_483_647) % bound;
    for (let game = 0; game < 30; game++)
      expect(Math.abs(lengthOf() / lengthOf(drawCalls(deck, random)) - 1)).toBeLessThan(0.2);
  });
});

test.each<[Draws, string[]]>([
  [
    { alien: { do: 'none' } },
    ['0 dawn day.no-looking', '180 warning.minute', '210 warning.half-minute', '240 day.vote'],
  ],
  [
    { alien: { do: 'half-day' } },
    ['0 dawn day.no-looking day.shorter', '60 warning.minute', '90 warning.half-minute', '120 day.vote'],
  ],
  [{ ripple: { do: 'short-day' } }, ['0 dawn day.no-looking day.shorter', '30 warning.half-minute', '60 day.vote']],
  [
    { ripple: { do: 'shroud', seats: [0] } },
    ['0 dawn day.no-looking day.shroud', '180 warning.minute', '210 warning.half-minute', '240 day.vote'],
  ],
])('with real cards, a day of four minutes after %j', (draws, expected) => {
  const timeline = gameTimeline(scriptOf('alien seer', draws, { real: true }), 4 * MINUTE, () => 0);
  const day = timeline.slice(timeline.findIndex(({ opensTalk }) => opensTalk));
  const timed = day.map(({ startMs, lines }) => `${(startMs - day[0]!.startMs) / 1000} ${lines.join(' ')}`);
  expect(timed.map((each) => each.replaceAll('real.', ''))).toEqual(expected);
});

describe('an announcement', () => {
  const cueFor = (oracle: Draw, announced: Announced, real: boolean) =>
    cuesOf(scriptOf('oracle alien seer villager villager villager', { oracle }, { real }), announced).find(
      ({ script, position, beat }) => script[position]!.tells && beat === 'call',
    )!;

  test.each<[Draw, Announced['oracle'], string, string]>([
    [
      { do: 'join', role: 'alien' },
      { answer: 'yes' },
      'The Oracle said yes. Her card now counts as an alien.',
      'night.stays-apart 2s',
    ],
    [{ do: 'join', role: 'alien' }, { answer: 'no', refuse: true }, 'The Oracle said no, so nothing changes.', '2s'],
    [
      { do: 'trade' },
      { answer: 'yes', refuse: true },
      'The Oracle said yes. But I have changed my mind, and nothing happens.',
      '2s',
    ],
    [
      { do: 'center', count: 3 },
      { answer: 'yes' },
      'The Oracle said yes. Her wish is granted.',
      'wake.oracle draw.look-3-center 10s',
    ],
    [
      { do: 'peek' },
      { answer: 1, seat: 1 },
      'The Oracle asked to see number two. Her wish is granted.',
      'wake.oracle night.that-seat 10s',
    ],
    [
      { do: 'peek' },
      { answer: 1, seat: 0 },
      'The Oracle asked to see number two. But instead, I am showing her number one.',
      'wake.oracle night.that-seat 10s',
    ],
    [
      { do: 'number' },
      { answer: 'n4', number: 4 },
      "The Oracle has guessed number four. That is right! She gets to see every other player's card.",
      'wake.oracle night.every-seat 10s',
    ],
    [
      { do: 'number' },
      { answer: 'n4', number: 9 },
      'The Oracle has guessed number four. But I was thinking of number nine. The hunt is on! The Oracle wins if she lives, and everyone else wins if she dies.',
      '2s',
    ],
  ])('of %j and %j is "%s", and with real cards then "%s"', (draw, oracle, text, orders) => {
    const lines = cueFor(draw, { oracle }, false).lines.slice(1);
    expect(read(lines)).toBe(text);
    expect(brief(cueFor(draw, { oracle }, true))).toBe(`${lines.join(' ')} ${orders}`);
  });

  test('cannot be skipped, and after a break or Say again comes again without the question', () => {
    const announced: Announced = { oracle: { answer: 'yes' } };
    const cue = cueFor({ do: 'trade' }, announced, true);
    const again = 'night.again oracle.yes oracle.granted wake.oracle draw.trade-center 10s';
    expect(maySkip(cue)).toBe(false);
    expect(brief(repeatedCue(cue, announced))).toBe(again);
    expect(brief(nextCue(cueAfterBreak(cue, announced), announced))).toBe(again);
    expect(brief(nextCue(cue, announced))).toBe('night.close 2s');
  });

  test('of a hunt is recalled at dawn with real cards', () => {
    const script = scriptOf('oracle alien', { oracle: { do: 'number' } }, { real: true });
    const dawnAfter = (number: number) => cuesOf(script, { oracle: { answer: 'n1', number } }).at(-1)!.lines;
    expect([1, 2].map((number) => dawnAfter(number).includes('real.day.hunt'))).toEqual([false, true]);
  });

  test('of the prophecy follows his call and not his copy, whose card is not tapped', () => {
    const cues = cuesOf(scriptOf('doppelganger nostradamus', {}, { real: true }), { nostradamus: 'blob' });
    expect(cues.slice(3, -1).map(brief)).toEqual([
      'wake.nostradamus do.nostradamus night.tap-prophecy 30s',
      'night.close 2s',
      'prophecy.blob 2s',
      'wake.doppelganger-nostradamus do.nostradamus 30s',
      'night.close 2s',
    ]);
  });

  test('that a restart cuts short is given again', () => {
    const luck = { draws: { oracle: { do: 'parity' } }, madeUp: { oracle: { answer: 'odd' } } } as const;
    const scene = new TableScene(cards('oracle werewolf seer villager  villager villager robber'), luck).nightfall();
    scene.until('oracle').pick(0, 'even');
    scene.tick();
    scene.send({ type: 'resume' });
    expect(scene.until('werewolf').said.filter((line) => line.startsWith('oracle.'))).toEqual([
      'oracle.even',
      'oracle.even',
    ]);
  });
});
