import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RecordFault } from '../../src/replay/fault.js';
import { parseRecord } from '../../src/replay/parse.js';
import { replayRecord } from '../../src/replay/replay.js';
import { recordOf } from '../../src/rules/record/record.js';
import { anyGame, cards, record } from '../rules/scene.js';

const replay = (json: unknown) => replayRecord(parseRecord(json));
const GAME = record('seer werewolf robber | villager villager tanner', ['0 seer s1']);
const entry = (fields: object) => ({ night: [{ seat: 0, as: 'seer', ...fields }] });

describe('a record is refused', () => {
  test.each([
    [{ version: 2, seats: 'anything' }, 'version: 2 is newer than this Locutor'],
    [{ version: undefined }, 'version: is missing'],
    [{ seats: 'seer' }, 'seats: must be a list of roles, not "seer"'],
    [{ seats: ['seer', 'constructor', 'robber'] }, /^seats\[1\]: must be a role \(.*\), not "constructor"/],
    [{ seats: cards('seer werewolf') }, 'seats: a game has 3 to 10 players, not 2'],
    [{ seats: Array(11).fill('seer') }, 'seats: a game has 3 to 10 players, not 11'],
    [
      { seats: cards('seer hunter robber') },
      'seats and center: a deck needs at least one werewolf, vampire or alien card',
    ],
    [{ seats: cards('seer werewolf mason') }, 'a deck takes mason cards as a pair'],
    [{ seats: cards('seer werewolf seer') }, 'a deck holds at most 1 seer card'],
    [{ center: cards('villager villager') }, 'center: the center holds 3 cards, not 2'],
    [{ center: cards('villager villager tanner werewolf') }, 'center: the center holds 3 cards, not 4'],
    [{ center: cards('alpha-wolf villager tanner') }, 'center: with the alpha-wolf in the deck, the center holds 4'],
    [{ center: cards('alpha-wolf villager tanner minion') }, 'center[3]: the extra center card must be a werewolf'],
    [{ names: ['A', 'B', 'C', 'D'] }, 'names: there are 4 names for 3 seats'],
    [{ names: ['A', {}, 'C'] }, 'names[1]: must be text, not an object'],
    [{ votes: [1, 0] }, 'votes: each of the 3 seats needs a vote'],
    [{ votes: [1, 1, 0] }, 'votes[1]: players cannot vote for themselves'],
    [{ votes: [1, 3, 0] }, 'votes[1]: there is no seat 3'],
    [{ votes: [1, 0.5, 0] }, 'votes[1]: must be a seat number, or null for an abstention, not 0.5'],
    [{ loneWolf: 'no' }, 'loneWolf: must be true or false'],
    [{ calls: ['seer', 'robber'] }, "calls: this deck's calls are werewolf, seer, robber: list each once"],
    [{ calls: ['werewolf', 'seer', 'seer'] }, "calls: this deck's calls are"],
    [{ calls: ['werewolf', 'villager'] }, 'calls[1]: must be a call'],
    [{ night: undefined }, 'night: is missing'],
    [{ night: [7] }, 'night[0]: must be an object'],
    [entry({ seat: -1 }), 'night[0].seat: there is no seat -1'],
    [entry({ target: ['s1'] }), 'night[0].targets: is missing: the seer chooses one of s1, s2, or two of c0, c1, c2'],
    [entry({ targets: ['Bia'] }), 'night[0].targets[0]: must be a place such as "s0", "c2" or "m1", not "Bia"'],
    [entry({ direction: 'left' }), 'night[0].direction: must be "up" or "down"'],
  ])('with %j', (change, message) => {
    expect(() => replay({ ...GAME, ...change })).toThrow(message);
  });

  test.each([
    ['seer werewolf robber', ['0 seer s0'], "night[0].targets: s0 is the player's own seat"],
    ['seer werewolf robber', ['0 seer s3'], 'night[0].targets: there is no s3'],
    ['seer werewolf robber', ['0 seer c3 c0'], 'night[0].targets: there is no c3'],
    ['seer werewolf robber', ['0 seer c0'], 'or two of c0, c1, c2, not c0'],
    ['seer werewolf robber', ['0 seer s1 s2'], 'not s1 and s2'],
    ['seer werewolf robber', ['0 seer s1 c0'], 'not s1 and c0'],
    ['seer werewolf robber', ['0 seer c1 c1'], 'c1 is chosen twice'],
    ['seer werewolf robber', ['0 seer up'], 'night[0].direction: the seer takes "targets" instead'],
    ['seer werewolf robber', ['0 seer s1 claw'], 'night[0].artifact: this choice draws no artifact'],
    ['seer werewolf robber', ['2 robber c0'], 'c0 is a center card'],
    ['seer werewolf robber', ['1 werewolf s0'], 's0 is a seat'],
    ['seer werewolf robber', ['0 seer s1', '0 seer s2'], 'night[1]: seat 0 acts only once as seer'],
    [
      'seer werewolf robber',
      ['2 robber s0', '2 seer s1'],
      'night[1]: seat 2 has no choice to make as seer: it was dealt the robber',
    ],
    ['werewolf werewolf robber', ['0 werewolf c0'], 'only a werewolf who is alone may look'],
    ['insomniac werewolf robber', ['0 insomniac s0'], 'that role chooses nothing'],
    ['drunk werewolf robber', [], 'night: seat 0 must choose as drunk, and has no entry'],
    ['sentinel werewolf robber', ['0 sentinel s2', '2 robber s1'], 'its own card is shielded'],
    ['witch werewolf robber', ['0 witch s1 c0'], 's1 is a seat'],
    ['witch werewolf robber', ['0 witch c0 s1 s2'], 'there are too many: the witch chooses at most 2'],
    ['paranormal-investigator werewolf robber', ['0 paranormal-investigator s2 s2'], 's2 was already chosen'],
    ['village-idiot werewolf robber', ['0 village-idiot s1'], 'night[0].targets: the village-idiot takes "direction"'],
    ['village-idiot werewolf robber', ['0 village-idiot'], 'night[0].direction: is missing'],
    ['curator werewolf robber', ['0 curator s1'], 'night[0].artifact: is missing'],
  ])('where %s play %j', (seats, choices, message) => {
    expect(() => replay(record(`${seats} | villager villager tanner`, choices))).toThrow(message);
  });

  test("with a lone wolf's look that was turned off", () => {
    const game = record('seer werewolf robber | villager villager tanner', ['1 werewolf c0']);
    expect(() => replay({ ...game, loneWolf: false })).toThrow('"loneWolf" is false');
  });
});

test('an entry that says no more than the rules do is accepted', () => {
  const night = [
    { seat: 0, as: 'seer', targets: [], direction: null },
    { seat: 2, as: 'insomniac' },
  ];
  const game = record('seer werewolf insomniac | villager villager tanner');
  expect(replay({ ...game, night, names: null }).night.facts).toEqual(replay(game).night.facts);
});

test('any value in any field gives a game or a fault, never a crash', () => {
  const nearMiss = fc.constantFrom(0, 1, 2, 9, null, 's0', 's1', 'c0', 'c3', 'up', 'claw', 'witch', 'werewolf', []);
  const slots = (value: unknown): [Record<string, unknown>, string][] =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([key, inner]) => [[value as Record<string, unknown>, key], ...slots(inner)])
      : [];
  const property = fc.property(
    fc.nat(),
    fc.nat(),
    fc.oneof(nearMiss, fc.jsonValue({ maxDepth: 1, stringUnit: 'grapheme-ascii' })),
    (seed, slot, value) => {
      const json = structuredClone(recordOf(anyGame(seed), []));
      const all = slots(json);
      const [owner, key] = all[slot % all.length]!;
      owner[key] = value;
      let fault: unknown;
      try {
        replay(json);
      } catch (error) {
        fault = error;
      }
      expect(fault === undefined || (fault instanceof RecordFault && !/undefined|\[object/.test(fault.message))).toBe(
        true,
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
