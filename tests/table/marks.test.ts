import { describe, expect, test } from 'vitest';
import { refusalText } from '../../src/discord/views/refusals/refusal.js';
import { tableBody } from '../discord/bodies.js';
import { wordingFor } from '../../src/discord/views/wording.js';
import { gameWords, goalOf } from '../../src/i18n/game-words.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { replayRecord } from '../../src/replay/replay.js';
import { randomAction } from '../../src/rules/night/question.js';
import { recordOf } from '../../src/rules/record/record.js';
import { ROLE_IDS } from '../../src/rules/roles/registry.js';
import { cards } from '../rules/scene.js';
import { act, night, panelOf, read, storyOf, textOf } from './reading.js';
import { TableScene } from './scene.js';
import { dayWhim, voteWhim } from './whims.js';

const { roles, teams } = gameWords('en');

test('a Marksman with no card to look at is asked for a mark, and his game replays', () => {
  const scene = act(night('doppelganger sentinel marksman  werewolf seer robber'), 'doppelganger', 0, 1, 1);
  act(scene, 'sentinel', 1, 0).until('marksman');
  expect(read(scene, 2)).toContain(roles.marksman.prompts[1]);
  const { played } = act(scene, 'marksman', 2, 'm0').toResult().view;
  expect(replayRecord(recordOf(played, ['A', 'B', 'C'])).night.factsOf(2)).toEqual(played.night.factsOf(2));
});

test.each([
  ['gremlin', [1, 2], 'Gremlin: P1 and P2'],
  ['gremlin', ['m1', 'm2'], 'Gremlin: the marks of P1 and P2'],
  ['pickpocket', ['m1'], "Pickpocket: P1's mark"],
  ['cupid', ['m1', 'm2'], 'Cupid: P1 and P2'],
])('the early choice of a %s, %j, is saved as "%s"', (role, answer, receipt) => {
  const scene = night(`${role} vampire seer  villager villager robber`);
  expect(scene.move(0, { type: 'choose', key: scene.seat(0).night!.shown!.key, answer })).toBeNull();
  expect(read(scene, 0)).toContain(receipt);
});

test.each([
  ['werewolf', 'who is a werewolf now?'],
  ['vampire', 'who is a vampire now?'],
  ['vampire werewolf', 'who is a werewolf or a vampire now?'],
])('the day asks after the monsters of a deck with %s', (monsters, question) => {
  const scene = night(`${monsters} villager villager villager hunter tanner`).until('day');
  expect(textOf(tableBody(scene.view))).toContain(question);
});

test.each(ROLE_IDS)('names stay text in all that a %s reads', (role) => {
  const random = seededRandom(1);
  const others = cards('werewolf tanner villager villager hunter prince').filter((card) => card !== role);
  const deck = [role, role === 'mason' ? role : 'dream-wolf', ...others];
  const scene = new TableScene(role === 'dream-wolf' ? deck.with(1, 'seer') : deck);
  const players = scene.table.players.map((player, seat) => ({ ...player, name: `[${seat}](https://a.co)` }));
  scene.table = { ...scene.table, players };
  const texts: string[] = [];
  const pages = [[], ['own'], ['stories'], ['details'], ['pin', 's1']];
  scene.onStep = () =>
    texts.push(textOf(tableBody(scene.view)), ...pages.map((page) => textOf(panelOf(scene, 0, ...page))));
  for (scene.nightfall(); scene.table.phase === 'night'; scene.tick()) {
    for (let shown, tries = 0; (shown = scene.seat(0).night!.shown) && tries < 3; tries++) {
      const answer = randomAction(shown.question, random);
      // A menu's choice has no halves.
      if (scene.pick(0, ...answer)) scene.move(0, { type: 'choose', key: shown.key, answer });
      texts.push(refusalText({ kind: 'stands', answer }, wordingFor(scene.view)));
    }
  }
  for (let turn = 0; turn < 12; turn++) scene.move(0, dayWhim(scene, 0, random));
  scene.until('vote').tick();
  for (const seat of players.keys()) scene.move(seat, voteWhim(scene, seat, random));
  texts.push(storyOf(scene.told()));
  expect(texts.at(-1)).toContain(String.raw`\[0\](https\://a.co)`);
  expect(texts.join('\n').match(/.*\[\d\].*/g)).toBeNull();
});

describe('a goal', () => {
  test.each([
    ['seer', 'one of each must die'],
    ['vampire', 'a werewolf must die too'],
    ['werewolf', 'a vampire must die too'],
  ])("of a %s tells of the epic battle that the Curator's Claw can start", (role, need) => {
    expect(goalOf('en', role, cards('vampire count curator seer robber villager'))).toContain(need);
  });

  test('tells of no werewolf and no epic battle where there can be none', () => {
    expect(goalOf('en', 'seer', cards('vampire count seer'))).not.toContain('werewolf');
    expect(goalOf('en', 'vampire', cards('vampire werewolf minion'))).toBe(teams.vampires.goal);
  });

  const betrayed = (role) => act(night(`instigator ${role} werewolf  villager villager robber`), 'instigator', 0, 'm1');

  test("of a traitor is the traitor's, from when they see the mark", () => {
    const scene = betrayed('seer');
    expect(read(scene, 1)).toContain(`🏆 ${teams.village.goal}`);
    expect(read(scene.until('day'), 1, 'own')).toContain(
      `🏆 As a traitor, you win only if another player on your team dies.\nIf you have no teammate: ${teams.village.goal}`,
    );
  });

  test("of a traitor who does not know their role is still the traitor's", () => {
    const text = read(betrayed('drunk').until('day'), 1, 'own');
    expect(text).toContain('🏆 As a traitor');
    expect(text).not.toContain('You win with its team');
  });

  test('of a Tanner is his own, since he has no team to betray', () => {
    expect(read(betrayed('tanner').until('day'), 1, 'own')).toContain(`🏆 ${teams.tanner.goal}`);
  });
});
