import { afterAll, expect, test, vi } from 'vitest';
import type { Votes } from '../../src/rules/vote/trial.js';

const MONSTER_TEAMS = '../../src/rules/teams/monster-teams.js';
const GREMLIN = '../../src/rules/roles/vampire/gremlin.js';

// A made-up team, added as a real one would be: its rules, its entry among the monsters' teams, and a card.
vi.resetModules();
vi.doMock(GREMLIN, () => ({ gremlin: { box: 'vampire', team: 'gremlins', circle: 'gremlins', copies: 1 } }));
vi.doMock(MONSTER_TEAMS, async (original) => {
  const { monstersWin } = await import('../../src/rules/teams/monster-goal.js');
  const gremlins = {
    breed: 'gremlin',
    defeat: 'village-gremlin',
    wins: (trial) => monstersWin(trial, 'gremlins'),
    victory: () => 'gremlins',
    emblems: { gremlins: 'gremlin' },
  };
  return { MONSTER_TEAMS: { ...(await original()).MONSTER_TEAMS, gremlins } };
});
const { judge } = await import('../../src/rules/vote/judge.js');
const { canBeEpic } = await import('../../src/rules/deck/advice.js');
const { cards } = await import('./scene.js');

afterAll(() => {
  vi.doUnmock(GREMLIN);
  vi.doUnmock(MONSTER_TEAMS);
  vi.resetModules();
});

const _ = null;

// prettier-ignore
test.each<[string, string, Votes, number[], string[]]>([
  ['alone, it wins if it lives', 'gremlin seer robber', [1, 2, 1], [1], ['gremlins']],
  ['it keeps the village from peace', 'gremlin seer robber', [_, _, _], [], ['gremlins']],
  ['the village wins by its death', 'gremlin seer robber', [1, 0, 0], [0], ['village-gremlin']],
  ['a dead Tanner defeats it', 'gremlin tanner seer', [1, 2, 1], [1], ['tanner']],
  ['with wolves the battle is epic, and the village needs one of each', 'gremlin werewolf seer robber', [1, 0, 0, 0], [0, 1], ['village-epic']],
  ['the wolves win an epic battle by its death', 'gremlin werewolf seer robber', [2, 0, 0, 0], [0, 2], ['wolves']],
  ['it wins one by a dead vampire', 'gremlin vampire seer robber', [1, 2, 1, 1], [1, 2], ['gremlins']],
  ['nobody wins one in which no monster dies', 'gremlin vampire seer robber', [2, 2, 3, 2], [2, 3], ['nobody']],
  ['three kinds of monster are epic with no village', 'gremlin werewolf vampire', [1, 0, 0], [0, 1], ['vampires']],
  ['of three kinds, two dead are enough for the village, and for the third', 'gremlin werewolf vampire seer', [1, 0, 0, 0], [0, 1], ['village-epic', 'vampires']],
  ['a Minion with no werewolf needs only a death, even in an epic battle', 'gremlin vampire minion seer', [3, 3, 3, 2], [2, 3], ['henchmen']],
])('a third team of monsters: %s', (_rule, roles, votes, dead, verdicts) => {
  expect(judge({ roles: cards(roles), tokens: [], powers: [] }, votes)).toMatchObject({ dead, verdicts });
});

test('a deck with a third team of monsters says that it can be epic', () => {
  expect(canBeEpic(cards('gremlin werewolf seer'))).toBe(true);
  expect(canBeEpic(cards('gremlin werewolf vampire tanner'))).toBe(true);
  expect(canBeEpic(cards('gremlin seer'))).toBe(false);
});
