import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { canBeEpic, idleRoles, partnersOf } from '../../src/rules/deck/advice.js';
import { deckFaults } from '../../src/rules/deck/deck.js';
import { HEAD_COUNTS } from '../../src/rules/places.js';
import { presetDeck } from '../../src/rules/deck/presets.js';
import { ROLE_IDS, ROLES } from '../../src/rules/roles/registry.js';
import { cards, forAnyGame } from './scene.js';

describe('a card that does nothing', () => {
  test.each([
    ['insomniac', 'werewolf drunk doppelganger', 'robber troublemaker witch village-idiot alpha-wolf gremlin'],
    ['minion', 'vampire squire', 'werewolf dream-wolf'],
    ['squire', 'vampire minion', 'mystic-wolf'],
    ['renfield', 'werewolf cupid', 'vampire master count'],
    ['apprentice-tanner', 'werewolf assassin', 'tanner'],
    ['beholder', 'werewolf aura-seer', 'seer apprentice-seer'],
    ['priest', 'werewolf gremlin marksman assassin apprentice-assassin', 'vampire master cupid instigator'],
    ['pickpocket', 'werewolf priest', 'count diseased instigator'],
    ['sentinel', 'vampire werewolf apprentice-seer pickpocket', 'seer drunk curator marksman'],
    ['sentinel', 'vampire doppelganger', 'seer'],
    ['sentinel', 'werewolf', 'doppelganger'],
    ['aura-seer', 'dream-wolf mason thing drunk gremlin', 'werewolf seer vampire copycat pickpocket'],
  ])('is the %s among %s, but not with any of %s', (role, useless, partners) => {
    expect(idleRoles(cards(`${role} ${useless}`))).toContain(role);
    for (const partner of cards(partners))
      expect(idleRoles(cards(`${role} ${useless} ${partner}`))).not.toContain(role);
  });

  test('always has some card that would help it', () => {
    for (const role of ROLE_IDS) expect(partnersOf(role, [role])).not.toEqual([]);
  });
});

describe('an epic battle', () => {
  test.each([
    ['werewolf vampire seer', true],
    ['curator count', true],
    ['werewolf renfield seer', false],
    ['minion vampire seer', false],
    ['werewolf vampire tanner', false],
  ])('from %s: %s', (deck, epic) => expect(canBeEpic(cards(deck))).toBe(epic));

  test('comes only from a deck that said so', () => {
    let epics = 0;
    forAnyGame(({ night, outcome }) => {
      if (!outcome.epic) return;
      epics++;
      expect(canBeEpic(night.setup.deck)).toBe(true);
    }, 500);
    expect(epics).toBeGreaterThan(0);
  });
});

test.each([
  ['random', ROLE_IDS.filter((role) => ROLES[role].box === 'base')],
  ['random-all', ROLE_IDS],
] as const)('%s draws playable decks from all of its roles, and no others', (preset, roles) => {
  const random = seededRandom(1);
  const drawn = new Set();
  for (const players of HEAD_COUNTS.flatMap((count) => Array(25).fill(count))) {
    const deck = presetDeck(preset, players, random);
    expect([...deckFaults(deck, players), ...idleRoles(deck)]).toEqual([]);
    for (const card of deck) drawn.add(card);
  }
  expect(drawn).toEqual(new Set(roles));
});
