import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_ALT_LENGTH } from '../../src/runner/ports/painter.js';
import { LANGUAGES, type Language } from '../../src/i18n/language.js';
import { revealAlt } from '../../src/picture/reveal/alt-text.js';
import { layOut } from '../../src/picture/reveal/layout.js';
import { badgeNotes, moveNotes } from '../../src/picture/reveal/legend-notes.js';
import { revealDataOf, withWords } from '../../src/picture/reveal/data.js';
import { replayRecord } from '../../src/replay/replay.js';
import type { GameRecord } from '../../src/rules/record/record.js';
import { record } from '../rules/scene.js';
import { anyGame } from './any-game.js';
import { BUSIEST, EPIC, LIVELY, NAMES, NO_WINNER, TOKENS, TWO_TEAMS } from './games.js';

const revealFor = (record: GameRecord, language: Language = 'en', names = NAMES) =>
  withWords(revealDataOf(replayRecord(record), names), language);

test('following the arrows in order takes every card and mark to where it lies at dawn', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      const { players, center, moves } = withWords(revealDataOf(game, NAMES), 'en');
      const spots = [...players, ...center];
      const cards = new Map(spots.map(({ place, dealt }) => [place, dealt]));
      const marks = new Map(players.map(({ place, firstMark }) => [place, firstMark?.face]));
      for (const { ring, token } of moves) {
        const things: Map<unknown, unknown> = token ? marks : cards;
        ring
          .map((place) => things.get(place))
          .forEach((thing, index) => things.set(ring[(index + 1) % ring.length], thing));
      }
      expect([...marks.values()]).toEqual(
        players.map(({ tokens }) => tokens.find(({ token }) => token === 'mark')?.face),
      );
      expect([...cards.values()]).toEqual(spots.map(({ card }) => card));
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('on the busiest night each arrow has a lane of its own, between the names and the cards', () => {
  const { lanes, night } = layOut(revealFor(BUSIEST));
  const edges = [night.left, ...lanes, night.right];
  expect(lanes).toHaveLength(7);
  edges.slice(1).forEach((x, index) => expect(x - edges[index]!).toBeGreaterThan(28));
});

test('the legend names who made each move, a Doppelgänger as what she copied', () => {
  expect(moveNotes(revealFor(BUSIEST)).map(({ text }) => text)).toEqual([
    'Doppelgänger as Village Idiot',
    'Alpha Wolf',
    'Robber',
    'Witch',
    'Troublemaker',
    'Village Idiot',
    'Drunk',
  ]);
  expect(moveNotes(revealFor(NO_WINNER))).toMatchObject([{ text: 'No card moved tonight' }]);
});

test('the legend explains each token on the table, and no other', () => {
  const told = (record: GameRecord) =>
    badgeNotes(revealFor(record)).map(({ text, seat }) => (seat === undefined ? text : `${text} ${NAMES[seat]}`));
  expect(told(NO_WINNER)).toEqual(['Voted for', 'Died']);
  expect(told(TOKENS)).toEqual([
    'Won',
    'Voted for',
    'Died',
    'Shielded',
    'Left face up',
    'Shot by 🤖 Otto',
    'Shot by Duda',
    'Protected by Fernanda',
    'Doppelgänger became Hunter',
    'Claw: Revealer became Werewolf',
  ]);
});

test('the legend and the alt text explain the marks, their moves, and deaths that no vote brought', () => {
  const reveal = revealFor(EPIC);
  expect(moveNotes(reveal).map(({ text }) => text)).toEqual(['Robber', 'Pickpocket (marks)', 'Gremlin (marks)']);
  const notes = badgeNotes(reveal).map(({ text }) => text);
  expect(notes.filter((text) => text === 'Mark of Love')).toHaveLength(1);
  expect(notes).toEqual(
    expect.arrayContaining(['Died of love for', 'Cursed became Werewolf', 'Second place, in an epic battle']),
  );
  expect(revealAlt(reveal)).toContain('Otto: Instigator; Mark of Love; voted for Ana; died of love; won.');
  expect(revealAlt(reveal)).toContain('The marks of Guilherme and Helô were swapped.');
});

test("the legend and the alt text tell of passed cards, a ripple's move and turned-up center cards", () => {
  const reveal = revealFor(
    record('groob zerb exposer | seer robber drunk', ['2 exposer c1', '0 ripple c0'], [1, 0, 0], {
      draws: {
        alien: { do: 'pass', direction: 'up' },
        exposer: { do: 'expose' },
        ripple: { do: 'trade', seats: [0], group: 'center' },
      },
    }),
  );
  expect(moveNotes(reveal)).toEqual([
    { sign: 0, text: 'Aliens' },
    { sign: 1, text: 'Ripple:', seat: 0 },
  ]);
  expect(badgeNotes(reveal).map(({ text }) => text)).toContain('Left face up');
  expect(revealAlt(reveal)).toContain('Center: Zerb, Robber (face up), Drunk.');
});

test('a double vote is marked, and a Cloak protects as a Prince whatever the card', () => {
  const reveal = revealFor(
    record('curator alien villager | seer robber drunk', ['0 curator s1 cloak'], [1, 0, 1], {
      draws: { alien: { do: 'none' }, ripple: { do: 'double-vote', seats: [2] } },
    }),
  );
  expect(badgeNotes(reveal).map(({ text }) => text)).toEqual(
    expect.arrayContaining(['Vote counted twice', 'Protected as Prince', 'Cloak: Alien became Prince']),
  );
  expect(revealAlt(reveal)).toContain('Caio: Villager; voted for Bia; double vote; won.');
});

test('a death by the vote is told from a death by a shot', () => {
  expect(revealFor(LIVELY).players.map(({ death }) => death)).toEqual(['vote', 'shot', null, null, null, null]);
});

test('the alt text tells the verdict, every seat and the center', () => {
  expect(revealAlt(revealFor(TWO_TEAMS, 'pt-BR', ['Ana', 'Ana', '\u200b', 'Duda', 'Edu']))).toBe(
    'As cartas reveladas. O Curtidor e a vila venceram. Ana (1): Ladrão, depois Lobisomem; votou em Edu; morreu. ' +
      'Ana (2): Lobisomem, depois Ladrão; votou em Ana (1); venceu. Jogador 3: Curtidor, depois Vidente; votou em Ana (1); venceu. ' +
      'Duda: Encrenqueiro; votou em Edu; venceu. Edu: Vidente, depois Curtidor; votou em Ana (2); morreu; venceu. ' +
      'Centro: Lobisomem, Aldeão, Bêbado.',
  );
});

test('whatever the names, the alt text fits and leaves nobody out', () => {
  const anyName = fc.constantFrom('Bia', 'W'.repeat(32), '👨‍👩‍👧‍👦'.repeat(32), '');
  const anyNames = fc.array(anyName, { minLength: 10, maxLength: 10 });
  fc.assert(
    fc.property(anyGame, anyNames, fc.constantFrom(...LANGUAGES), (game, names, language) => {
      const alt = revealAlt(withWords(revealDataOf(game, names), language));
      expect(alt.length).toBeLessThanOrEqual(MAX_ALT_LENGTH);
      expect(alt.match(/: [^.…]+[.…]/g)).toHaveLength(game.votes.length + 1);
    }),
    { seed: 5 },
  );
});
