import { describe, expect, test } from 'vitest';
import { dawnSigns } from '../../src/rules/night/night.js';
import { ROLE_IDS, type RoleId } from '../../src/rules/roles/registry.js';
import type { RecordedDraws } from '../../src/rules/record/recorded-draws.js';
import { cards, scene } from './scene.js';

/** She sits at s0 and copies s1. A werewolf sits at s2, and a Villager at s3. */
function copying(role: RoleId, choices: string[] = [], votes?: (number | null)[], drawn?: RecordedDraws) {
  const spare = role === 'mason' ? cards('mason hunter') : cards('seer hunter tanner').filter((card) => card !== role);
  const extra = role === 'alpha-wolf' ? 'werewolf' : '';
  return scene(
    `doppelganger ${role} werewolf villager | villager ${spare[0]} ${spare[1]} ${extra}`,
    ['0 doppelganger s1', ...choices],
    votes,
    drawn,
  );
}

/** What she sees and ends as, and the calls at which she wakes after her own. */
type Copy = { choices?: string[]; later?: string[]; saw?: string[]; met?: number[]; roles?: string } & RecordedDraws;

const STARE = { alien: { do: 'none' } } as const;

const COPIES: Record<Exclude<RoleId, 'doppelganger'>, Copy> = {
  werewolf: { later: ['werewolf'], met: [1, 2] },
  minion: { later: ['doppelganger-minion'], met: [2] },
  mason: { later: ['mason'], met: [1] },
  seer: { choices: ['0 seer s2'], saw: ['s2', 'werewolf'] },
  robber: { choices: ['0 robber s2'], saw: ['s0', 'werewolf'], roles: 'werewolf robber robber villager' },
  troublemaker: { choices: ['0 troublemaker s2 s3'], roles: 'troublemaker troublemaker villager werewolf' },
  drunk: { choices: ['0 drunk c0', '1 drunk c0'], roles: 'villager drunk werewolf villager' },
  insomniac: { later: ['doppelganger-insomniac'], saw: ['s0', 'doppelganger'] },
  villager: {},
  hunter: {},
  tanner: {},
  sentinel: { choices: ['0 sentinel s2'] },
  'alpha-wolf': {
    choices: ['0 alpha-wolf s3', '1 alpha-wolf s3'],
    later: ['werewolf'],
    met: [1, 2],
    roles: 'alpha-wolf alpha-wolf werewolf villager',
  },
  'mystic-wolf': { choices: ['0 mystic-wolf s3'], later: ['werewolf'], met: [1, 2], saw: ['s3', 'villager'] },
  'dream-wolf': {},
  'apprentice-seer': { choices: ['0 apprentice-seer c0'], saw: ['c0', 'villager'] },
  'paranormal-investigator': {
    choices: ['0 paranormal-investigator s2'],
    saw: ['s2', 'werewolf'],
    roles: 'werewolf paranormal-investigator werewolf villager',
  },
  witch: { choices: ['0 witch c2 s2'], saw: ['c2', 'hunter'], roles: 'witch witch hunter villager' },
  'village-idiot': { choices: ['0 village-idiot up'], roles: 'village-idiot villager village-idiot werewolf' },
  revealer: { choices: ['0 revealer s3'], later: ['doppelganger-revealer'], saw: ['s3', 'villager'] },
  curator: {
    choices: ['0 curator s3 cudgel'],
    later: ['doppelganger-curator'],
    roles: 'curator curator werewolf tanner',
  },
  bodyguard: {},
  copycat: { choices: ['1 copycat c2'], roles: 'hunter hunter werewolf villager' },
  vampire: {
    choices: ['0 vampire m3'],
    later: ['vampire', 'marks'],
    met: [1],
    roles: 'vampire vampire werewolf vampire',
  },
  master: { choices: ['0 vampire m2'], later: ['vampire', 'marks'], met: [1], roles: 'master master vampire villager' },
  count: {
    choices: ['0 vampire m3', '1 count m2', '0 count m2'],
    later: ['vampire', 'doppelganger-count', 'marks'],
    met: [1],
    roles: 'count count werewolf vampire',
  },
  renfield: { later: ['doppelganger-renfield', 'marks'] },
  diseased: { choices: ['0 diseased m3', '1 diseased m2'], later: ['marks'] },
  cupid: { choices: ['0 cupid m0 m3'], later: ['marks', 'lovers'], met: [3] },
  instigator: { choices: ['0 instigator m2'], later: ['marks'] },
  priest: { later: ['doppelganger-priest', 'marks'] },
  assassin: { choices: ['0 assassin m2', '1 assassin m3'], later: ['doppelganger-assassin', 'marks'] },
  'apprentice-assassin': {
    choices: ['0 apprentice-assassin m2', '1 apprentice-assassin m3'],
    later: ['doppelganger-apprentice-assassin', 'marks'],
  },
  marksman: { choices: ['0 marksman m2'], later: ['doppelganger-marksman'], saw: ['m2', 'clarity'] },
  pickpocket: { choices: ['0 pickpocket m2'], later: ['doppelganger-pickpocket'], saw: ['m0', 'clarity'] },
  gremlin: {
    choices: ['0 gremlin s2 s3'],
    later: ['doppelganger-gremlin'],
    roles: 'gremlin gremlin villager werewolf',
  },
  'apprentice-tanner': { later: ['doppelganger-apprentice-tanner'] },
  thing: { choices: ['0 thing s3'] },
  'aura-seer': { choices: ['2 werewolf c0'], later: ['doppelganger-aura-seer'], met: [2] },
  squire: { later: ['doppelganger-squire'], met: [2], saw: ['s2', 'werewolf'] },
  beholder: { later: ['doppelganger-beholder'] },
  cursed: {},
  prince: {},
  oracle: {
    draws: { oracle: { do: 'join', role: 'werewolf' } },
    announced: { oracle: 'yes' },
    roles: 'werewolf werewolf werewolf villager',
  },
  alien: {
    draws: { alien: { do: 'look', group: 'even' } },
    choices: ['0 alien s3'],
    later: ['alien'],
    met: [1],
    saw: ['s3', 'villager'],
  },
  'synthetic-alien': { draws: STARE, later: ['alien'], met: [1] },
  groob: { draws: STARE, later: ['alien'], met: [1] },
  zerb: { draws: STARE, later: ['alien'], met: [1] },
  cow: { later: ['cow'], saw: ['tap', 'no'] },
  leader: { later: ['doppelganger-leader'] },
  psychic: {
    draws: { psychic: { do: 'look', group: 'odd' } },
    choices: ['0 psychic s2'],
    later: ['doppelganger-psychic'],
    saw: ['s2', 'werewolf'],
  },
  rascal: {
    draws: { rascal: { do: 'swap', group: 'higher' } },
    choices: ['0 rascal s2 s3'],
    later: ['doppelganger-rascal'],
    roles: 'rascal rascal villager werewolf',
  },
  exposer: {
    draws: { exposer: { do: 'expose' } },
    choices: ['0 exposer c0'],
    later: ['doppelganger-exposer'],
    saw: ['c0', 'villager'],
  },
  blob: { draws: { blob: { do: 'absorb', group: 'next' } } },
  mortician: {
    draws: { mortician: { do: 'look', group: 'previous' } },
    choices: ['0 mortician s3'],
    later: ['doppelganger-mortician'],
    saw: ['s3', 'villager'],
  },
  'body-snatcher': {
    draws: { ...STARE, 'body-snatcher': { do: 'rob', group: 'previous' } },
    choices: ['0 body-snatcher s3'],
    later: ['alien', 'doppelganger-body-snatcher'],
    met: [1],
    saw: ['s0', 'villager'],
    roles: 'alien body-snatcher werewolf body-snatcher',
  },
  empath: {
    draws: { empath: { do: 'point', group: 'odd', question: 'winner' } },
    choices: ['2 empath s3'],
    later: ['empath'],
    saw: ['p2', 's3'],
  },
  nostradamus: {
    announced: { nostradamus: 'village' },
    choices: ['0 nostradamus s2'],
    later: ['doppelganger-nostradamus'],
    saw: ['s2', 'werewolf'],
  },
};

test.each(ROLE_IDS.filter((role) => role !== 'doppelganger'))('the Doppelgänger copies the %s', (role) => {
  const { choices, later = [], saw, met = [], roles = `${role} ${role} werewolf villager` } = COPIES[role];
  const game = copying(role, choices, undefined, { draws: COPIES[role].draws, announced: COPIES[role].announced });
  expect(game.calls(0)).toEqual(['doppelganger', ...later]);
  expect(game.saw[0]).toEqual([['s1', role], ...(saw ? [saw] : [])]);
  expect(game.met[0]).toEqual(met);
  expect(game.roles).toEqual(cards(roles));
});

describe('the Doppelgänger', () => {
  test('must copy, and as a Drunk must trade', () => {
    expect(() => scene('doppelganger seer werewolf | villager villager villager')).toThrow('must choose');
    expect(() => copying('drunk', ['1 drunk c0'])).toThrow('seat 0 must choose as drunk');
  });

  test('leaves the original to act at its own call, on the cards as she left them', () => {
    expect(copying('robber', ['0 robber s2', '1 robber s0']).roles).toEqual(cards('robber werewolf robber villager'));
  });

  test('who robs a werewolf does not wake with the pack, and the robbed one still does', () => {
    const game = copying('robber', ['0 robber s2', '2 werewolf c0']);
    expect([game.calls(0), game.calls(2)]).toEqual([['doppelganger'], ['werewolf']]);
  });

  test('as an Insomniac sees what was swapped to her', () => {
    const deal = 'doppelganger insomniac troublemaker werewolf | villager villager villager';
    expect(scene(deal, ['0 doppelganger s1', '2 troublemaker s0 s3']).saw[0]?.at(-1)).toEqual(['s0', 'werewolf']);
  });

  test('as a Minion is not shown to the pack or to the other Minion', () => {
    expect(copying('minion').met).toEqual([[2], [2], [], []]);
  });

  test('as a Dream Wolf sleeps, and is shown to the pack', () => {
    expect(copying('dream-wolf').met).toEqual([[], [], [0, 1], []]);
  });

  test('turned wolf as an Investigator is not of the pack', () => {
    expect(copying('paranormal-investigator', ['0 paranormal-investigator s2']).met[2]).toEqual([]);
  });

  test('as an Alpha Wolf may strike a wolf she has not met, but not the one she copied', () => {
    expect(copying('alpha-wolf', ['0 alpha-wolf s2', '1 alpha-wolf s3']).cards[3]).toBe('werewolf');
    expect(() => copying('alpha-wolf', ['0 alpha-wolf s1', '1 alpha-wolf s3'])).toThrow('s1 is in the pack');
    expect(() => copying('alpha-wolf', ['0 alpha-wolf s3', '1 alpha-wolf s0'])).toThrow('s0 is in the pack');
  });

  test('as a Sentinel adds a second shield, on another card', () => {
    expect(dawnSigns(copying('sentinel', ['1 sentinel s3', '0 sentinel s2']).night).shields).toEqual([2, 3]);
    expect(() => copying('sentinel', ['1 sentinel s3', '0 sentinel s3'])).toThrow('s3 is shielded');
  });

  test('under a shield still copies, but as a Robber does not trade', () => {
    const deal = 'doppelganger robber sentinel werewolf | villager villager villager';
    expect(scene(deal, ['2 sentinel s0', '0 doppelganger s1']).deeds(0).slice(-2)).toEqual([
      { kind: 'copied', role: 'robber' },
      { kind: 'blocked' },
    ]);
  });

  test('as a Revealer cannot turn up a card that is already up', () => {
    expect(() => copying('revealer', ['1 revealer s3', '0 revealer s3'])).toThrow('already face up');
  });

  test('as a Curator gives another artifact, to another card', () => {
    expect(() => copying('curator', ['1 curator s3 void', '0 curator s3 mask'])).toThrow('already has an artifact');
    expect(() => copying('curator', ['1 curator s3 void', '0 curator s2 void'])).toThrow('already drawn');
  });

  test('shoots as a Hunter, protects as a Bodyguard, and wins by dying as a Tanner', () => {
    expect(copying('hunter', [], [2, 0, 0, 0]).dead).toEqual([0, 2]);
    expect(copying('bodyguard', [], [3, null, 3, 2]).outcome.guarded).toEqual([3]);
    expect(copying('tanner', [], [2, 0, 0, 0]).winners).toEqual([0]);
  });

  test('keeps her stamp through the center', () => {
    const deal = 'doppelganger werewolf witch drunk | villager villager villager';
    const game = scene(deal, ['0 doppelganger s1', '2 witch c0 s0', '3 drunk c0']);
    expect(game.roles).toEqual(cards('villager werewolf witch werewolf'));
  });
});
