import { expect, test } from 'vitest';
import { dawnOf, judge as judgeDawn } from '../../src/rules/vote/judge.js';
import { Night } from '../../src/rules/night/night.js';
import { isMonster, isWerewolf, type RoleId } from '../../src/rules/roles/registry.js';
import { setUp } from '../../src/rules/night/setup.js';
import type { VotePower, Votes } from '../../src/rules/vote/trial.js';
import { breedsIn } from '../../src/rules/teams/registry.js';
import { cards, forAnyGame } from './scene.js';

const _ = null;

/** After a night on which nothing moved. `powers` are by seat, on top of those of the cards. */
function judge(seats: RoleId[], votes: Votes, powers: Record<number, VotePower> = {}) {
  const center = cards('villager villager villager');
  const dawn = dawnOf(new Night(setUp([...seats, ...center]), { seats, center }));
  const added = Object.entries(powers).map(([seat, power]) => ({ seat: Number(seat), power }));
  return judgeDawn({ ...dawn, powers: [...dawn.powers, ...added] }, votes);
}

// prettier-ignore
test.each([
  ['a tie kills all of the tied', 'werewolf seer robber villager', [1, 0, 0, 1], [0, 1], [1, 2, 3], 'village'],
  ['one vote each kills nobody', 'werewolf seer robber', [1, 2, 0], [], [0], 'wolves'],
  ['no werewolf and no death is a win for the village', 'minion seer tanner', [_, _, _], [], [1], 'peace'],
  ['any kind of werewolf will do', 'dream-wolf alpha-wolf seer', [2, 0, 0], [0], [2], 'village'],
  ['a dead Minion wins with the wolves', 'minion mystic-wolf seer', [1, 0, 0], [0], [0, 1], 'wolves'],
  ['with no werewolf, a Minion needs another death', 'minion seer robber', [1, 2, 1], [1], [0], 'minion'],
  ['with no werewolf, one Minion gains nothing by the other', 'minion minion seer', [1, 0, 0], [0], [], 'nobody'],
  ['a dead Tanner defeats a Minion who got his death', 'tanner seer minion robber', [1, 0, 0, 1], [0, 1], [0], 'tanner'],
  ['a Tanner and the village can both win', 'tanner werewolf seer robber', [1, 0, 0, 1], [0, 1], [0, 2, 3], 'tanner-and-village'],
  ['a dead werewolf with no village leaves no winner', 'werewolf minion tanner', [1, 0, 0], [0], [], 'nobody'],
  ['a living Hunter shoots nobody', 'hunter werewolf seer robber', [1, 2, 3, 2], [2], [1], 'wolves'],
  ['a Hunter who abstained shoots nobody', 'hunter werewolf seer', [_, 0, 0], [0], [1], 'wolves'],
  ['a Tanner who is shot wins', 'hunter tanner werewolf', [1, 0, 0], [0, 1], [1], 'tanner'],
  ['two Hunters who aim at each other die once', 'hunter hunter werewolf', [1, 0, 0], [0, 1], [2], 'wolves'],
  ["a Bodyguard's vote counts for nothing", 'bodyguard werewolf seer', [1, 2, 1], [], [1], 'wolves'],
  ['a runner-up with one vote lives', 'bodyguard seer werewolf robber', [1, 2, 1, 1], [], [2], 'wolves'],
  ['protection breaks a tie', 'bodyguard seer werewolf robber villager', [1, 2, 1, 2, 1], [2], [0, 1, 3, 4], 'village'],
  ['protection stops a shot', 'bodyguard werewolf hunter seer', [1, 2, 1, 2], [2], [1], 'wolves'],
  ['a dead Bodyguard still protects', 'bodyguard werewolf seer robber villager', [1, 0, 0, 1, 1], [0], [1], 'wolves'],
  ['two Bodyguards can protect each other', 'bodyguard bodyguard werewolf seer', [1, 0, 0, 0], [], [2], 'wolves'],
])('%s', (_rule, roles, votes, dead, winners, verdict) => {
  expect(judge(cards(roles), votes)).toMatchObject({ dead, winners, verdict });
});

test('in any game, only love kills the protected, and the village wins with a monster only against two others', () => {
  forAnyGame(({ outcome: { deaths, guarded, teams, roles } }) => {
    expect(deaths.filter(({ seat, cause }) => guarded.includes(seat) && cause !== 'love')).toEqual([]);
    if (!teams.includes('village')) return;
    // Of three kinds of monster, the one that lost nobody wins beside the village.
    if (breedsIn(roles).length > 2) return;
    expect(teams).not.toContain('vampires');
    expect(teams).not.toContain('aliens');
    // With no werewolf, a Minion is content with another dead monster.
    if (roles.some(isWerewolf) || !roles.some(isMonster)) expect(teams).not.toContain('wolves');
  });
});

test('each death has its cause, and each team that won is named', () => {
  expect(judge(cards('hunter tanner werewolf hunter seer'), [3, 4, 0, 2, 0])).toMatchObject({
    deaths: [
      { seat: 0, cause: 'vote' },
      { seat: 3, cause: 'shot', by: 0 },
      { seat: 2, cause: 'shot', by: 3 },
    ],
    teams: ['village'],
  });
  expect(judge(cards('tanner werewolf seer robber'), [1, 0, 0, 1]).teams).toEqual(['village', 'tanner']);
});

test('a role that the votes change dies and loses as what it became', () => {
  const turned = judge(cards('villager werewolf seer'), [2, 0, 0], { 0: { becomes: () => 'werewolf' } });
  expect(turned).toMatchObject({ dead: [0], winners: [2], sides: ['wolves', 'wolves', 'village'] });
});

test('a power can decide its holder’s result, another can still bar him, and a team with no winner left has not won', () => {
  const game = (powers: Record<number, VotePower>) => judge(cards('werewolf seer robber'), [1, 0, 0], powers);
  expect(game({ 0: { wins: () => true } })).toMatchObject({ winners: [0, 1, 2], teams: ['village'] });
  expect(game({ 0: { bars: () => [1, 2] }, 1: { wins: () => true } })).toMatchObject({
    winners: [],
    teams: [],
    byTeam: [false, true, true],
  });
});
