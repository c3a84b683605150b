import { expect, test } from 'vitest';
import { knowledgeOf } from '../../src/rules/day/knowledge.js';
import { knownRole } from '../../src/rules/day/known-role.js';
import { breedOf } from '../../src/rules/teams/registry.js';
import { forAnyGame, scene } from './scene.js';

const DAY = { claims: [], suspicions: [] };

// prettier-ignore
test.each([
  ['a Robber is what he took', 'robber werewolf seer', ['0 robber s1'], 'werewolf'],
  ['a Witch is the center card that she took', 'witch seer robber', ['0 witch c0 s0'], 'werewolf'],
  ['a Witch who gave it away is still the Witch', 'witch seer robber', ['0 witch c0 s1'], 'witch'],
  ['a Drunk does not know', 'drunk seer robber', ['0 drunk c1'], null],
  ['a Drunk whose card is turned up does', 'drunk revealer robber', ['0 drunk c1', '1 revealer s0'], 'hunter'],
  ['a Werewolf whose card lies face up as another is that one', 'werewolf robber revealer', ['1 robber s0', '2 revealer s0'], 'robber'],
  ['a Seer whose card lies face up elsewhere has lost it', 'seer robber revealer', ['1 robber s0', '2 revealer s1'], null],
  ['the Claw makes a werewolf, even of a Drunk', 'drunk curator seer', ['0 drunk c1', '1 curator s0 claw'], 'werewolf'],
  ['the Void changes nothing', 'seer curator robber', ['1 curator s0 void'], 'seer'],
  ['a Doppelgänger is her copy', 'doppelganger bodyguard seer', ['0 doppelganger s1'], 'bodyguard'],
  ['she still is when she sees her own card', 'doppelganger insomniac seer', ['0 doppelganger s1'], 'insomniac'],
  ['whoever robs her does not know what she copied', 'robber doppelganger tanner', ['1 doppelganger s2', '0 robber s1'], null],
  ['a bitten Drunk is a vampire', 'drunk vampire seer', ['1 vampire m0', '0 drunk c1'], 'vampire'],
  ['a Pickpocket who passed the bite on is not', 'pickpocket vampire seer', ['1 vampire m0', '0 pickpocket m2'], 'pickpocket'],
  ['a Copycat is what he saw', 'copycat seer robber', ['0 copycat c1'], 'hunter'],
  ['a Doppelgänger who copied him does not know', 'doppelganger copycat seer', ['1 copycat c1', '0 doppelganger s1'], null],
  ['an Investigator is what turned him', 'paranormal-investigator tanner seer', ['0 paranormal-investigator s1'], 'tanner'],
])('%s', (_rule, seats, choices, role) => {
  const { night } = scene(`${seats} | werewolf hunter villager`, choices);
  expect(knownRole(knowledgeOf(night, 0, DAY))).toBe(role);
});

test('a seat is right about itself unless someone else moved its card or mark', () => {
  forAnyGame(({ night }) => {
    for (const seat of night.setup.seats) {
      const moved = night.facts.some(
        ({ seat: actor, deed }) =>
          actor !== seat &&
          (deed.kind === 'shifted' ||
            (deed.kind === 'swapped' && deed.places.includes(seat)) ||
            (deed.kind === 'moved' && deed.seats.includes(seat))),
      );
      const swappedOwnMark = night.factsOf(seat).some(({ as, deed }) => as === 'gremlin' && deed.kind === 'moved');
      const role = knownRole(knowledgeOf(night, seat, DAY));
      // The stamp on an Investigator's card, or on a snatched one, does not show to whoever takes it.
      const isSnatchers =
        night.stampAt(seat) === 'alien' &&
        night.facts.some((fact) => fact.seat !== seat && fact.deed.kind === 'stamped');
      if (moved || swappedOwnMark || isSnatchers || !role || role === 'paranormal-investigator') continue;
      // One who is bitten and then takes a card unseen knows that he is a vampire, but not which.
      const held = night.roleAt(seat);
      expect(role === 'vampire' && night.faceAt(seat, 'mark') === 'vampire' ? breedOf(held) : held).toBe(role);
    }
  }, 6000);
});
