import { expect, test } from 'vitest';
import { parseRecord } from '../../src/replay/parse.js';
import { replayRecord } from '../../src/replay/replay.js';
import { recordOf } from '../../src/rules/record/record.js';
import { cardsOf, playedGame } from '../../src/table/night/cards.js';
import { cards } from '../rules/scene.js';
import { TableScene } from './scene.js';

const CARDS = cards('werewolf seer robber  villager werewolf villager');

test('a game that was dealt with another wake order plays, and replays, in that order', () => {
  const scene = new TableScene(CARDS).deal();
  scene.table = { ...scene.table, nightCalls: scene.table.nightCalls!.toReversed() };
  scene.until('robber').pick(2, 0);
  scene.until('seer').pick(1, 0);
  const played = playedGame(scene.toResult().as('result'));
  expect(scene.said.filter((line) => line.startsWith('call.'))).toEqual(['call.robber', 'call.seer', 'call.werewolf']);
  expect(played.night.factsOf(1)).toMatchObject([{ deed: { kind: 'looked', place: 0, card: 'robber' } }]);

  const record = { ...recordOf(played, []), calls: ['Ladrão', 'SEER', 'werewolf'] };
  expect(recordOf(played, []).calls).toEqual(['robber', 'seer', 'werewolf']);
  expect(replayRecord(parseRecord(record)).night.factsOf(1)).toEqual(played.night.factsOf(1));
});

test('an answer belongs to its call, whatever else its player has answered', () => {
  const scene = new TableScene(cards('doppelganger seer werewolf  villager werewolf villager')).nightfall();
  scene.until('doppelganger').pick(0, 1);
  scene.pick(0, 2);
  const day = scene.until('day').as('day');
  const [own, ...others] = day.secrets.answers;
  const stray = { ...own![0]!, call: 'robber' as const, answer: [2] };
  const mixedUp = { ...day, secrets: { ...day.secrets, answers: [[stray, ...own!.toReversed()], ...others] } };
  expect(cardsOf(mixedUp).night.facts).toEqual(cardsOf(day).night.facts);
});
