import { describe, expect, test } from 'vitest';
import { act } from '../../src/computer/act.js';
import { mindOf, onlookerBelief, ownBelief } from '../../src/computer/reasoning/belief.js';
import { speak } from '../../src/computer/speak.js';
import { truthIn } from '../../src/computer/reasoning/truth.js';
import { vote } from '../../src/computer/vote.js';
import { isTrue, type Claim } from '../../src/rules/day/claims.js';
import { ROLES } from '../../src/rules/roles/registry.js';
import { scene } from '../rules/scene.js';
import { day, knowledgeAt, plain, SEEDS, monsterOdds } from './table.js';

const targets = (knowledge) => [...new Set(SEEDS.map((seed) => vote(knowledge, seed).target))];

describe('belief', () => {
  test('with nothing said, the odds are those of the deal', () => {
    const { night } = scene('villager werewolf seer | werewolf villager hunter');
    expect(monsterOdds(ownBelief(mindOf(knowledgeAt(night, 0), 1), 300), 1)).toBeCloseTo(2 / 5, 6);
  });

  test('two who claim the only Seer card alike are equally suspect, and the others are not', () => {
    const { seat } = day('seer werewolf robber villager | werewolf hunter drunk', [], {
      0: plain('seer'),
      1: plain('seer'),
      2: plain('robber'),
    });
    const belief = ownBelief(mindOf(seat(3), 1), 2000);
    expect(Math.abs(monsterOdds(belief, 0) - monsterOdds(belief, 1))).toBeLessThan(0.06);
    expect(monsterOdds(belief, 0)).toBeGreaterThan(0.35);
  });

  test('a card left face up is known to all', () => {
    const { night } = scene('revealer seer werewolf villager | werewolf hunter tanner', ['0 revealer s1']);
    const belief = ownBelief(mindOf(knowledgeAt(night, 3), 1), 300);
    expect(monsterOdds(belief, 1)).toBeLessThan(0.001);
    expect(monsterOdds(belief, 2)).toBeGreaterThan(0.1);
  });
});

describe('the vote', () => {
  test('a Seer follows the werewolf that she saw to where the Troublemaker put it', () => {
    const { seat } = day(
      'seer werewolf troublemaker villager hunter | werewolf villager drunk',
      ['0 seer s1', '2 troublemaker s1 s3'],
      { 1: plain('villager') },
    );
    expect(targets(seat(0))).toEqual([3]);
    expect(vote(seat(0), 1).reason).toMatchObject({ motive: 'hunt', believedRole: 'seer' });
    expect(monsterOdds(ownBelief(mindOf(seat(0), 1), 300), 3)).toBeGreaterThan(0.8);
  });

  test('a Villager who hears that he was given the werewolf card votes for the wolves', () => {
    const { seat } = day('seer werewolf troublemaker villager hunter | werewolf villager drunk', [
      '0 seer s1',
      '2 troublemaker s1 s3',
    ]);
    expect(vote(seat(3), 1).reason).toMatchObject({ motive: 'frame', believedRole: 'werewolf' });
  });

  test('the Village Idiot moves the suspicion along with the cards', () => {
    const { seat, night } = day(
      'seer werewolf village-idiot villager hunter | werewolf villager drunk',
      ['0 seer s1', '2 village-idiot up'],
      { 1: plain('villager') },
    );
    expect(targets(seat(0))).toEqual([night.roles().indexOf('werewolf')]);
  });

  test('with both werewolves in the center, the village votes in a ring', () => {
    const { seat } = day('seer mason mason hunter | werewolf werewolf villager', ['0 seer c0 c1']);
    expect([0, 1, 2, 3].map((each) => vote(seat(each), 1).target)).toEqual([1, 2, 3, 0]);
    expect(vote(seat(1), 1).reason!.motive).toBe('spare');
  });

  test('a werewolf joins those who suspect a villager, and never turns on its partner', () => {
    const { seat } = day('werewolf werewolf villager villager hunter | villager seer drunk', [], {
      0: plain('villager'),
      1: plain('villager'),
    });
    expect(targets(seat(0, [null, 3, 3, 1, 1]))).toEqual([3]);
  });

  test('between suspects that it cannot tell apart, a villager votes for a tie that kills them all', () => {
    const { seat } = day('mason mason villager villager werewolf villager | werewolf seer drunk', [], {
      4: plain('villager'),
    });
    expect(targets(seat(0, [null, 4, 4, 2, 2, 3]))).toEqual([3]);
  });

  test('a Hunter about to die shoots the likeliest werewolf', () => {
    const { seat } = day('hunter seer werewolf villager villager | werewolf villager drunk', ['1 seer s2'], {
      2: plain('villager'),
    });
    expect(targets(seat(0, [null, 0, 0, 0, 0]))).toEqual([2]);
  });

  test('a Bodyguard protects the innocent in danger, so that the werewolf dies instead', () => {
    const { seat } = day('bodyguard seer werewolf mason mason villager | werewolf hunter drunk', ['1 seer s2'], {
      2: plain('villager'),
    });
    expect(targets(seat(0, [null, 2, 5, 5, 5, 2]))).toEqual([5]);
    expect(vote(seat(0), 1).reason!.motive).toBe('protect');
  });

  test('an artifact decides the team that its holder votes for', () => {
    const held = (artifact) => {
      const { seat } = day('curator villager werewolf seer | werewolf hunter drunk', [`0 curator s1 ${artifact}`]);
      return vote(seat(1), 1).reason!.motive;
    };
    expect(['claw', 'cudgel', 'void'].map(held)).toEqual(['frame', 'court-death', 'hunt']);
  });
});

describe('claims', () => {
  const lies = (knowledge) => SEEDS.map((seed) => speak(knowledge, 0, seed).claim!);

  test('a villager tells its whole night, and does not repeat it', () => {
    const { night, seat } = day('seer werewolf villager | werewolf robber drunk', ['0 seer s1']);
    expect(speak(knowledgeAt(night, 0), 0, 1)).toEqual({ claim: truthIn(night, 0), suspect: null });
    expect(speak(seat(0), 1, 1)).toEqual({ claim: null, suspect: 1 });
  });

  test('a lone werewolf claims no card that others have used up', () => {
    const { seat } = day(
      'werewolf seer mason mason hunter | insomniac werewolf villager',
      ['0 werewolf c2', '1 seer s4'],
      {
        0: null,
      },
    );
    for (const { role } of lies(seat(0))) expect(role).toBeOneOf(['villager', 'insomniac']);
  });

  test('a werewolf backs the story of its partner', () => {
    const mason = (other): Claim => ({ role: 'mason', deeds: [{ kind: 'met', circle: 'masons', seats: [other] }] });
    const { seat } = day('werewolf werewolf hunter villager seer | mason mason villager', ['4 seer s2'], {
      0: mason(1),
      1: null,
    });
    for (const lie of lies(seat(1))) expect(lie).toEqual(mason(0));
  });

  test('a Robber who took a werewolf card hides it, and votes as a wolf', () => {
    const { night, seat } = day(
      'robber werewolf villager seer | werewolf hunter villager',
      ['0 robber s1', '3 seer s2'],
      {
        0: null,
        1: plain('villager'),
      },
    );
    for (const lie of lies(seat(0))) expect(isTrue(lie, 0, night)).toBe(false);
    expect(vote(seat(0), 1).reason).toMatchObject({ motive: 'frame', believedRole: 'werewolf' });
  });

  test.each(['tanner', 'minion'])('a %s draws more suspicion than a werewolf in the same chair', (role) => {
    const suspicion = (deal: string) => {
      const { seat } = day(deal, ['2 seer s3'], { 0: null, 1: plain('villager') });
      const odds = lies(seat(0)).map((lie) => {
        const { board, ...rest } = seat(0);
        const heard = { ...rest, board: { ...board, claims: board.claims.with(0, lie) } };
        return monsterOdds(onlookerBelief(mindOf(heard, 1), 300), 0);
      });
      return odds.reduce((sum, each) => sum + each) / odds.length;
    };
    const own = suspicion(`${role} werewolf seer mason mason hunter | werewolf villager villager`);
    const wolf = suspicion(`werewolf werewolf seer mason mason hunter | ${role} villager villager`);
    expect(own).toBeGreaterThan(wolf + 0.1);
  });

  test('a werewolf who hears that its card was swapped away owns up', () => {
    const { seat, night } = day(
      'werewolf troublemaker villager seer hunter | werewolf drunk villager',
      ['0 werewolf c0', '1 troublemaker s0 s2'],
      { 0: plain('villager') },
    );
    expect(speak(seat(0), 1, 1)).toEqual({ claim: truthIn(night, 0), suspect: 2 });
  });

  test('a first lie names a village role of the deck', () => {
    const { night } = scene('werewolf seer villager | werewolf hunter tanner');
    for (const { role } of lies(knowledgeAt(night, 0))) {
      expect(night.setup.deck).toContain(role);
      expect(ROLES[role].team).toBe('village');
    }
  });

  test('the mask makes no claim, and the shroud names no suspect', () => {
    const move = (artifact) => {
      const { night } = scene('curator villager werewolf | werewolf hunter seer', [`0 curator s1 ${artifact}`]);
      return speak(knowledgeAt(night, 1), 1, 1);
    };
    expect(move('mask')).toEqual({ claim: null, suspect: expect.anything() });
    expect(move('shroud')).toEqual({ claim: plain('villager'), suspect: null });
  });
});

test('a Mystic Wolf wastes no look on its partner', () => {
  const { night } = scene('mystic-wolf werewolf villager | seer hunter drunk', ['0 mystic-wolf s1']);
  const knowledge = { ...knowledgeAt(night, 0), facts: night.factsOf(0).slice(0, 1) };
  for (const seed of SEEDS) expect(act(knowledge, night.choices[0]!.question, seed)).toEqual([2]);
});
