import { describe, expect, test } from 'vitest';
import { dawnSigns } from '../../src/rules/night/night.js';
import { cards, scene } from './scene.js';

const CENTER = '| villager villager villager';

describe("the Sentinel's shield", () => {
  test.each(['robber', 'drunk', 'insomniac'])('stops the %s who is under it', (role) => {
    const game = scene(`sentinel ${role} werewolf ${CENTER}`, ['0 sentinel s1']);
    expect(game.deeds(1)).toEqual([{ kind: 'noticed', token: 'shield', seats: [1] }, { kind: 'blocked' }]);
    expect(game.cards[1]).toBe(role);
  });

  test.each([
    ['doppelganger', 's2'],
    ['mystic-wolf', 's2'],
    ['seer', 's2'],
    ['paranormal-investigator', 's2'],
    ['robber', 's2'],
    ['witch', 'c0 s2'],
    ['troublemaker', 's3 s2'],
    ['revealer', 's2'],
    ['curator', 's2 void'],
  ])('keeps the %s from the card', (role, targets) => {
    const deal = `sentinel ${role} werewolf hunter tanner ${CENTER}`;
    expect(() => scene(deal, ['0 sentinel s2', `1 ${role} ${targets}`])).toThrow('s2 is shielded');
  });

  test('is seen by those who wake, and by no sleeper before dawn', () => {
    const game = scene(`sentinel hunter werewolf ${CENTER}`, ['0 sentinel s1']);
    expect(game.deeds(2)[0]).toEqual({ kind: 'noticed', token: 'shield', seats: [1] });
    expect(game.deeds(1)).toEqual([]);
    expect(dawnSigns(game.night).shields).toEqual([1]);
  });

  test('does not hide a werewolf from the pack, nor stop a Seer who is under it', () => {
    expect(scene(`sentinel werewolf werewolf ${CENTER}`, ['0 sentinel s1']).met[2]).toEqual([1]);
    expect(scene(`sentinel seer werewolf ${CENTER}`, ['0 sentinel s1', '1 seer s2']).saw[1]).toHaveLength(1);
  });

  test('can leave a Troublemaker with no pair to swap', () => {
    expect(scene(`sentinel troublemaker werewolf ${CENTER}`, ['0 sentinel s2']).deeds(1).at(-1)).toEqual({
      kind: 'no-target',
    });
  });
});

describe('the Alpha Wolf', () => {
  test('makes a werewolf whom the Minion is not shown', () => {
    const game = scene(`alpha-wolf seer minion ${CENTER} werewolf`, ['0 alpha-wolf s1', '1 seer c3 c0']);
    expect(game.roles).toEqual(cards('alpha-wolf werewolf minion'));
    expect(game.met[2]).toEqual([0]);
    expect(game.saw[1]?.[0]).toEqual(['c3', 'seer']);
  });

  test('spares the pack, a sleeping Dream Wolf included', () => {
    expect(() => scene(`alpha-wolf dream-wolf seer ${CENTER} werewolf`, ['0 alpha-wolf s1'])).toThrow('in the pack');
  });

  test('does nothing when all outside the pack are shielded', () => {
    const game = scene(`alpha-wolf werewolf doppelganger sentinel ${CENTER} werewolf`, [
      '3 sentinel s2',
      '2 doppelganger s3',
      '2 sentinel s3',
    ]);
    expect(game.deeds(0).at(-1)).toEqual({ kind: 'no-target' });
    expect(game.center[3]).toBe('werewolf');
  });

  test('brings the fourth card also when he lies in the center', () => {
    const game = scene('drunk seer hunter | alpha-wolf villager villager werewolf', ['0 drunk c3']);
    expect(game.roles[0]).toBe('werewolf');
  });
});

describe('the Mystic Wolf', () => {
  test('looks after the Alpha Wolf has struck', () => {
    const game = scene(`mystic-wolf alpha-wolf seer ${CENTER} werewolf`, ['0 mystic-wolf s2', '1 alpha-wolf s2']);
    expect(game.saw[0]).toEqual([['s2', 'werewolf']]);
    expect(game.met[0]).toEqual([1]);
  });

  test('has both looks when alone', () => {
    expect(scene(`mystic-wolf tanner seer ${CENTER}`, ['0 mystic-wolf s1', '0 werewolf c0']).saw[0]).toEqual([
      ['c0', 'villager'],
      ['s1', 'tanner'],
    ]);
  });
});

test('the Dream Wolf learns nothing, is shown to the pack and the Minion, and counts as company', () => {
  const game = scene(`dream-wolf werewolf minion ${CENTER}`);
  expect(game.met).toEqual([[], [0], [0, 1]]);
  expect(game.deeds(0)).toEqual([]);
  expect(game.night.choices).toEqual([]);
});

test('the Apprentice Seer looks before the Witch moves the card', () => {
  const game = scene('apprentice-seer witch werewolf | tanner seer hunter', ['1 witch c0 s2', '0 apprentice-seer c0']);
  expect(game.saw[0]).toEqual([['c0', 'tanner']]);
});

describe('the Paranormal Investigator', () => {
  const investigate = (others: string, targets: string, ...more: string[]) =>
    scene(`paranormal-investigator ${others} | werewolf villager villager`, [
      `0 paranormal-investigator ${targets}`,
      ...more,
    ]);

  test('stays himself after a Minion and a Seer', () => {
    const game = investigate('minion seer', 's1 s2');
    expect(game.saw[0]).toHaveLength(2);
    expect(game.roles[0]).toBe('paranormal-investigator');
  });

  test.each([
    ['werewolf', 'werewolf'],
    ['mystic-wolf', 'werewolf'],
    ['dream-wolf', 'werewolf'],
    ['tanner', 'tanner'],
  ])('who finds the %s must stop, and becomes a %s', (card, role) => {
    expect(investigate(`${card} seer`, 's2 s1').roles[0]).toBe(role);
    expect(() => investigate(`${card} seer`, 's1 s2')).toThrow('must stop');
  });

  test('is not turned by a Doppelgänger who copied a werewolf', () => {
    expect(investigate('doppelganger werewolf', 's1', '1 doppelganger s2').roles[0]).toBe('paranormal-investigator');
  });

  test('leaves the stamp on his card, for a Robber to take unawares', () => {
    const game = investigate('werewolf robber', 's1', '2 robber s0');
    expect(game.roles).toEqual(cards('robber werewolf werewolf'));
    expect(game.saw[2]).toEqual([['s2', 'paranormal-investigator']]);
  });

  test('stamps the card he was dealt, also when it has left his seat', () => {
    const game = investigate('werewolf robber doppelganger', 's1', '3 doppelganger s2', '3 robber s0');
    expect(game.cards).toEqual(cards('doppelganger werewolf robber paranormal-investigator'));
    expect(game.roles).toEqual(cards('robber werewolf robber werewolf'));
  });
});

test('the Witch who looks must swap, and sees only the center card', () => {
  const deal = 'witch seer werewolf | tanner hunter villager';
  const game = scene(deal, ['0 witch c0 s2']);
  expect([game.cards[2], game.center[0]]).toEqual(['tanner', 'werewolf']);
  expect(game.saw[0]).toEqual([['c0', 'tanner']]);
  expect(() => scene(deal, ['0 witch c0'])).toThrow('the witch must then choose');
});

test.each([
  ['up', 'werewolf village-idiot seer hunter'],
  ['down', 'hunter village-idiot werewolf seer'],
])('the Village Idiot moves the other cards %s, round the table', (direction, after) => {
  const game = scene(`seer village-idiot hunter werewolf ${CENTER}`, [`1 village-idiot ${direction}`]);
  expect(game.cards).toEqual(cards(after));
});

test.each([
  ['seer', true],
  ['minion', true],
  ['werewolf', false],
  ['dream-wolf', false],
  ['tanner', false],
])('the Revealer turns up the %s, and it stays up: %s', (card, stays) => {
  const game = scene(`revealer ${card} werewolf ${CENTER}`, ['0 revealer s1']);
  expect(game.saw[0]).toEqual([['s1', card]]);
  expect(dawnSigns(game.night).faceUp).toEqual(stays ? [{ seat: 1, card }] : []);
});

describe("the Curator's artifact", () => {
  test.each([
    ['claw', 'werewolf', [1]],
    ['brand', 'villager', [1]],
    ['cudgel', 'tanner', [1]],
    ['void', 'hunter', [0, 1]],
    ['mask', 'hunter', [0, 1]],
    ['shroud', 'hunter', [0, 1]],
  ])('%s leaves a Hunter as a %s, with a shot only if he is still one', (artifact, role, dead) => {
    const game = scene(`curator hunter werewolf ${CENTER}`, [`0 curator s1 ${artifact}`], [1, 0, 1]);
    expect([game.cards[1], game.roles[1], game.dead]).toEqual(['hunter', role, dead]);
  });

  test('may go to himself, and the night tells nobody which it is', () => {
    const game = scene(`curator hunter werewolf ${CENTER}`, ['0 curator s0 claw']);
    expect(dawnSigns(game.night).artifactHolders).toEqual([0]);
    expect(JSON.stringify([game.night.facts, dawnSigns(game.night)])).not.toContain('claw');
  });

  test('overrides a stamp', () => {
    const game = scene(`curator doppelganger werewolf ${CENTER}`, ['1 doppelganger s2', '0 curator s1 brand']);
    expect(game.roles[1]).toBe('villager');
  });
});
