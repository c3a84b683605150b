import { expect, test } from 'vitest';
import { act } from '../../src/computer/act.js';
import { mindOf, oddsOf, ownBelief } from '../../src/computer/reasoning/belief.js';
import { isBound } from '../../src/computer/reasoning/ripple.js';
import { stakesIn } from '../../src/computer/reasoning/stakes.js';
import { COMPUTERS, playGame } from '../../src/computer/simulation/game.js';
import { isMonster } from '../../src/rules/roles/registry.js';
import { speak } from '../../src/computer/speak.js';
import { truthIn } from '../../src/computer/reasoning/truth.js';
import { vote } from '../../src/computer/vote.js';
import { isTrue, type Claim } from '../../src/rules/day/claims.js';
import { knownMark, selfImage } from '../../src/rules/day/known-role.js';
import { isLegal } from '../../src/rules/night/question.js';
import { pickOne } from '../../src/rules/random.js';
import { ROLE_IDS } from '../../src/rules/roles/registry.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { anyGame, forAnyGame } from '../rules/scene.js';
import { knowledgeAt } from './table.js';

test('every role, in any deck, gets legal choices, and the truth from whoever has nothing to hide', () => {
  const dealt = new Set<string>();
  for (let seed = 0; seed < 150 && dealt.size < ROLE_IDS.length; seed++) {
    const { setup } = anyGame(seed).night;
    if (setup.deck.every((card) => dealt.has(card))) continue;
    const said: Claim[] = [];
    const { night, votes } = playGame(setup, seededRandom(seed), {
      ...COMPUTERS,
      act(knowledge, question, actSeed) {
        const answer = act(knowledge, question, actSeed);
        expect(isLegal(question, answer)).toBe(true);
        return answer;
      },
      speak(knowledge, round, speakSeed) {
        const move = speak(knowledge, round, speakSeed);
        if (round === 0 && move.claim) said[knowledge.seat] = move.claim;
        expect(move.suspect).not.toBe(knowledge.seat);
        return move;
      },
    });
    for (const seat of setup.seats) {
      const { card, signs, artifact } = knowledgeAt(night, seat);
      dealt.add(card);
      expect(setup.seats.filter((other) => other !== seat)).toContain(votes[seat]);
      const honest = !stakesIn({ setup, signs }).hasSecret(selfImage(seat, truthIn(night, seat), signs, artifact).role);
      const betrays = knownMark(seat, truthIn(night, seat).deeds) === 'traitor';
      if (honest && !betrays && !isBound(knowledgeAt(night, seat), 'mask'))
        expect(isTrue(said[seat]!, seat, night)).toBe(true);
    }
  }
  expect(dealt.size).toBe(ROLE_IDS.length);
});

test('a seat that is told the whole truth mostly finds the card that it holds', () => {
  const odds: number[] = [];
  forAnyGame(({ night }, seed) => {
    const seat = seed % night.setup.seats.length;
    const claims = night.setup.seats.map((each) => truthIn(night, each));
    const belief = ownBelief(mindOf(knowledgeAt(night, seat, { claims }), seed), 150);
    odds.push(oddsOf(belief, (roles) => roles[seat] === night.roleAt(seat)));
  }, 80);
  expect(odds.reduce((sum, each) => sum + each) / odds.length).toBeGreaterThan(0.75);
});

test('partial, absent and nonsense claims still leave a sound vote', () => {
  forAnyGame(({ night }, seed) => {
    const random = seededRandom(seed);
    const { seats } = night.setup;
    const claims = seats.map((seat) => {
      const elsewhere = truthIn(anyGame(seed + seat + 1, 10).night, random(10));
      const borrowed = truthIn(night, pickOne(seats, random));
      return pickOne([null, elsewhere, borrowed, { ...borrowed, deeds: borrowed.deeds.slice(0, 1) }], random);
    });
    const seat = pickOne(seats, random);
    const knowledge = knowledgeAt(night, seat, {
      claims: claims.with(seat, null),
      suspicions: seats.map(() => pickOne([null, ...seats], random)),
    });
    const others = seats.filter((other) => other !== seat);
    const { target } = vote(knowledge, seed);
    expect(others).toContain(target);
    const odds = oddsOf(ownBelief(mindOf(knowledge, seed), 50), (roles) => isMonster(roles[target]!));
    expect(odds).toBeGreaterThanOrEqual(0);
    expect(odds).toBeLessThanOrEqual(1);
    expect([null, 'circle', ...others]).toContain(speak(knowledge, 1, seed).suspect);
  }, 20);
});
