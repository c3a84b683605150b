import { describe, expect, test } from 'vitest';
import { parseRecord } from '../../src/replay/parse.js';
import { ascending } from '../../src/rules/night/facts.js';
import { knowledgeOf } from '../../src/rules/day/knowledge.js';
import { knownPower, knownRole } from '../../src/rules/day/known-role.js';
import { isVampire, ROLE_IDS, ROLES } from '../../src/rules/roles/registry.js';
import { playNight } from '../../src/rules/night/play.js';
import { randomAction } from '../../src/rules/night/question.js';
import { drawSetup } from '../../src/rules/night/setup.js';
import { MARKS } from '../../src/rules/tokens/mark.js';
import { breedsIn } from '../../src/rules/teams/registry.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { cards, forAnyGame, record, scene } from './scene.js';

describe('in any game', () => {
  test('the frightened learn nothing after dusk but a tap, and choose nothing', () => {
    let frightened = 0;
    forAnyGame(({ night }) => {
      for (const seat of night.frightened) {
        frightened++;
        const facts = night.factsOf(seat);
        const afterDusk = facts.slice(facts.findIndex(({ deed }) => deed.kind === 'found') + 1);
        expect(afterDusk.filter(({ deed }) => deed.circle !== 'things')).toEqual([]);
      }
    });
    expect(frightened).toBeGreaterThan(30);
  });

  test('the night moves the marks that dusk left, and makes or loses none', () => {
    forAnyGame(({ night }) => {
      const found = night.facts.flatMap(({ deed }) => (deed.kind === 'found' ? [deed.face] : []));
      const atDawn = night.setup.seats.map((seat) => night.faceAt(seat, 'mark'));
      const tally = (faces) => MARKS.map((mark) => faces.filter((face) => face === mark).length);
      expect(tally(atDawn)).toEqual(tally(found.length > 0 ? found : atDawn.map(() => 'clarity')));
    });
  });

  test('the vampires bite once, and all of them know whom', () => {
    forAnyGame(({ night }) => {
      const group = night.setup.seats.filter((seat) => isVampire(night.wakingRole(seat)));
      const bites = night.facts.filter(({ call, deed }) => call === 'vampire' && deed.face === 'vampire');
      if (group.length === night.setup.seats.length) return;
      expect(ascending(bites.map(({ seat }) => seat))).toEqual(group);
      expect(bites.filter(({ deed }) => deed.kind === 'placed')).toHaveLength(Math.min(1, group.length));
      expect(new Set(bites.map(({ deed }) => deed.target)).size).toBeLessThan(2);
    });
  });

  test('lovers die all together or not at all, and second place dies only in an epic battle', () => {
    let epics = 0;
    forAnyGame(({ night, outcome: { dead, deaths, epic, roles } }) => {
      const lovers = night.setup.seats.filter((seat) => night.faceAt(seat, 'mark') === 'love');
      expect(new Set(lovers.map((seat) => dead.includes(seat))).size).toBeLessThan(2);
      if (deaths.some(({ cause }) => cause === 'second-place')) expect(epic).toBe(true);
      if (!epic) return;
      epics++;
      expect(breedsIn(roles).length).toBeGreaterThan(1);
    });
    expect(epics).toBeGreaterThan(30);
  });
});

// The Oracle is called before him.
test.each(ROLE_IDS.filter((role) => role !== 'copycat' && role !== 'oracle'))(
  'the Copycat who sees the %s has the night of one who was dealt it',
  (role) => {
    const others = cards('werewolf tanner seer vampire').map((card) =>
      card === role && card !== 'werewolf' ? 'hunter' : card,
    );
    const nightOf = (dealt, inCenter) => {
      const [seats, center] = [
        [dealt, ...others],
        [inCenter, 'villager', 'villager'],
      ];
      const random = seededRandom(3);
      const setup = drawSetup([...seats, ...center], random);
      const night = playNight(
        setup,
        { seats, center: [...center, ...setup.extraCards] },
        {
          choose: (question) => (question.as === 'copycat' ? ['c0'] : randomAction(question, random)),
          draw: ([first]) => first,
        },
      );
      // Whoever looks at his card, or at the one that he saw, still sees what is printed on it, as may a ripple.
      return night.facts
        .filter(({ call }) => call !== 'copycat' && call !== 'ripple')
        .map(({ seat, call, deed }) => [seat, call, { ...deed, card: 0 }]);
    };
    expect(nightOf('copycat', role)).toEqual(nightOf(role, 'copycat'));
    if (ROLES[role].act)
      expect(nightOf('copycat', role).some(([seat, call]) => seat === 0 && call === role)).toBe(true);
  },
);

test('a bitten Bodyguard knows that he is a vampire, and that he still protects', () => {
  const knowledge = knowledgeOf(
    scene('bodyguard vampire seer | tanner hunter villager', ['1 vampire m0']).night,
    0,
    null,
  );
  expect([knownRole(knowledge), knownPower(knowledge)]).toEqual(['vampire', 'bodyguard']);
});

// prettier-ignore
test.each([
  ['vampire master seer', ['0 vampire m2', '1 vampire m2'], 'the Master bites'],
  ['vampire master seer', ['1 vampire m0'], 'm0 is out of reach: the vampire must choose one of m2'],
  ['vampire seer robber', ['0 vampire s1'], 's1 is a seat: the vampire must choose one of m1, m2'],
  ['count seer robber', ['0 vampire m1', '0 count m2', '2 robber s0'], 'it is frightened'],
  ['marksman werewolf seer', ['0 marksman s1 m1'], 'the marksman may then choose one of m2'],
  ['pickpocket werewolf seer', ['0 pickpocket m0'], "m0 is the player's own mark"],
  ['gremlin werewolf seer', ['0 gremlin s1 m2'], 'not s1 and m2'],
  ['robber werewolf seer', ['0 robber m1'], 'there is no m1'],
])('a record of %s with %j is refused', (seats, choices, why) => {
  expect(() => scene(`${seats} | tanner hunter villager`, choices)).toThrow(why);
});

test.each(['brand', 'Ferrete', 'Marca'])('a record may call the Brand %s', (artifact) => {
  const game = record('curator werewolf seer | tanner hunter villager');
  const night = [{ seat: 0, as: 'curator', targets: ['s1'], artifact }];
  expect(parseRecord({ ...game, night }).night[0].artifact).toBe('brand');
});
