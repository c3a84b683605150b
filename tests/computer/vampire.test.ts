import { describe, expect, test } from 'vitest';
import { mindOf, onlookerBelief, ownBelief } from '../../src/computer/reasoning/belief.js';
import { withHarmlessMark } from '../../src/computer/reasoning/secrets.js';
import { playGame } from '../../src/computer/simulation/game.js';
import { randomWolfClaims } from '../../src/computer/simulation/random-wolves.js';
import { speak } from '../../src/computer/speak.js';
import { truthIn } from '../../src/computer/reasoning/truth.js';
import { vote } from '../../src/computer/vote.js';
import { seededRandom } from '../../src/lib/seeded-random.js';
import { isTrue, type Claim } from '../../src/rules/day/claims.js';
import { judge, dawnOf } from '../../src/rules/vote/judge.js';
import { knownMark } from '../../src/rules/day/known-role.js';
import { ROLES } from '../../src/rules/roles/registry.js';
import { Night } from '../../src/rules/night/night.js';
import { dealCards, setUp } from '../../src/rules/night/setup.js';
import { ROUNDS } from '../../src/table/day/rounds.js';
import { cards, scene } from '../rules/scene.js';
import { day, knowledgeAt, SEEDS, monsterOdds } from './table.js';

const clear = (role: Claim['role']): Claim => ({ role, deeds: [{ kind: 'found', token: 'mark', face: 'clarity' }] });

describe.each(SEEDS)('with seed %i', (seed) => {
  const firstClaim = (night: Parameters<typeof knowledgeAt>[0], seat: number) =>
    speak(knowledgeAt(night, seat), ROUNDS.claim, seed).claim!;

  test('a bitten Seer tells her true night, but not her mark, and a vampire claims a village role', () => {
    const { night } = scene('vampire seer villager villager | robber priest villager', [
      '0 vampire m1',
      '1 seer c0 c1',
    ]);
    const truth = truthIn(night, 1);
    expect(firstClaim(night, 1)).toEqual({ role: 'seer', deeds: [...clear('seer').deeds, ...truth.deeds.slice(1)] });
    expect(ROLES[firstClaim(night, 0).role].team).toBe('village');
  });

  test('the frightened, the cured and a Pickpocket who passed a bite on tell the truth', () => {
    const { night } = scene('count seer pickpocket villager priest | robber villager villager', [
      '0 vampire m2',
      '0 count m1',
      '4 priest m3',
      '2 pickpocket m3',
    ]);
    for (const seat of [1, 2, 4]) expect(firstClaim(night, seat)).toEqual(truthIn(night, seat));
    expect(knownMark(1, firstClaim(night, 1).deeds)).toBe('fear');
  });

  test('a Copycat who saw a vampire lies, and Renfield without vampires does not', () => {
    const copied = scene('copycat seer villager | vampire robber villager', ['0 copycat c0', '0 vampire m2']).night;
    expect(isTrue(firstClaim(copied, 0), 0, copied)).toBe(false);
    const alone = scene('renfield seer villager | vampire robber villager').night;
    expect(firstClaim(alone, 0)).toEqual(truthIn(alone, 0));
  });

  test('a Marksman who saw the bite believes his eyes over a true story', () => {
    const deal = 'vampire marksman villager villager seer | robber villager troublemaker';
    const choices = ['0 vampire m2', '1 marksman s3 m2', '4 seer c0 c1'];
    const marksman = day(deal, choices, { 0: clear('villager'), 2: clear('villager') }).seat(1);
    expect(monsterOdds(ownBelief(mindOf(marksman, seed), 150), 2)).toBeGreaterThan(0.95);
    expect([0, 2]).toContain(vote(marksman, seed).target);
  });

  test('an onlooker infers who was bitten from the marks that others account for', () => {
    const deal = 'vampire priest cupid villager villager seer | robber villager troublemaker';
    const choices = ['0 vampire m5', '2 cupid m2 m3', '1 priest m4', '5 seer s0'];
    const { night } = scene(deal, choices);
    const told = { 0: clear('seer'), 5: withHarmlessMark(truthIn(night, 5), 5) };
    const belief = onlookerBelief(mindOf(day(deal, choices, told).seat(1), seed), 300);
    for (const cleared of [1, 2, 3, 4]) expect(monsterOdds(belief, cleared)).toBeLessThan(0.2);
    expect(monsterOdds(belief, 0) + monsterOdds(belief, 5)).toBeGreaterThan(0.9);
  });

  test('a Seer spares the diseased werewolf, since that vote cannot win, and takes his fellow', () => {
    const deal = 'werewolf diseased seer werewolf mason mason | villager villager villager';
    const table = day(deal, ['1 diseased m0', '2 seer s0'], { 0: clear('villager'), 3: clear('seer') });
    expect(vote(table.seat(2), seed).target).toBe(3);
  });

  test('Cupid votes for a vampire or for the lover who dies with him', () => {
    const deal = 'prince cupid vampire marksman | villager villager seer';
    const choices = ['2 vampire m3', '1 cupid m2 m3', '3 marksman s2'];
    const table = day(deal, choices, { 2: null });
    expect([2, 3]).toContain(vote(table.seat(1), seed).target);
  });

  test('an Assassin votes for his mark', () => {
    const table = day(
      'assassin villager seer werewolf | villager robber troublemaker',
      ['0 assassin m1', '2 seer c0 c1'],
      { 0: clear('villager'), 3: clear('villager') },
    );
    expect(vote(table.seat(0), seed).target).toBe(1);
  });

  test('a traitor hides his mark, and votes for a villager though he saw the werewolf', () => {
    const deal = 'instigator seer werewolf villager | villager robber troublemaker';
    const choices = ['0 instigator m1', '1 seer s2'];
    const table = day(deal, choices, { 1: null, 2: clear('villager') });
    expect(knownMark(1, firstClaim(table.night, 1).deeds)).not.toBe('traitor');
    const { target, reason } = vote(table.seat(1), seed);
    expect([[0, 3].includes(target), reason.motive]).toEqual([true, 'frame']);
  });

  test('in an epic battle a villager votes for the kind of monster that the others leave out', () => {
    const deal = 'werewolf vampire seer priest mason mason marksman | villager villager villager';
    const choices = ['1 vampire m4', '3 priest m4', '2 seer s0', '6 marksman s1 m5'];
    const table = day(deal, choices, { 0: clear('seer'), 1: clear('marksman') });
    expect(vote(table.seat(6, [2, 0, 0, 0, 0, 0, null]), seed).target).toBe(1);
  });
});

test.each([
  ['vampires', 'vampire count cupid priest marksman pickpocket copycat diseased'],
  ['an epic battle', 'vampire werewolf seer priest marksman robber gremlin mason mason'],
  ['bonus roles', 'werewolf werewolf squire seer beholder aura-seer thing prince cursed'],
])('with %s, a computer wins more often than a player in its seat who votes at random', (_, deck) => {
  const setup = setUp(cards(deck));
  let [wins, winsByChance] = [0, 0];
  for (let seed = 0; seed < 15; seed++) {
    const { night, votes, outcome } = playGame(setup, seededRandom(seed));
    wins += outcome.winners.length;
    for (const seat of setup.seats) {
      const others = setup.seats.filter((other) => other !== seat);
      const won = others.filter((target) => judge(dawnOf(night), votes.with(seat, target)).winners.includes(seat));
      winsByChance += won.length / others.length;
    }
  }
  expect(wins).toBeGreaterThan(winsByChance);
});

test('random wolves find a claim in a deck that has millions', () => {
  const setup = setUp(
    cards(
      'doppelganger copycat werewolf werewolf alpha-wolf mystic-wolf squire beholder seer apprentice-seer aura-seer thing marksman',
    ),
  );
  const knowledge = knowledgeAt(new Night(setup, dealCards(setup, seededRandom(1))), 0);
  expect(ROLES[randomWolfClaims(seededRandom(1))(knowledge)!.role].team).toBe('village');
});
