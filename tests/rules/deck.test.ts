import { describe, expect, test } from 'vitest';
import { callsFor } from '../../src/rules/night/calls.js';
import { deckFaults } from '../../src/rules/deck/deck.js';
import { ROLE_IDS, ROLES } from '../../src/rules/roles/registry.js';
import { cards } from './scene.js';

describe('a deck for three', () => {
  test.each([
    ['werewolf werewolf seer robber troublemaker villager', []],
    ['dream-wolf mason mason villager villager villager', []],
    ['werewolf seer robber villager', [{ kind: 'too-few-cards', count: 2 }]],
    ['werewolf seer robber villager drunk tanner hunter', [{ kind: 'too-many-cards', count: 1 }]],
    ['minion seer robber villager drunk doppelganger', [{ kind: 'no-werewolf' }]],
    ['werewolf mason robber villager drunk tanner', [{ kind: 'separated', role: 'mason' }]],
    ['werewolf werewolf werewolf seer robber drunk', [{ kind: 'too-many-copies', role: 'werewolf', limit: 2 }]],
  ])('of %s has the faults %j', (deck, faults) => {
    expect(deckFaults(cards(deck), 3)).toEqual(faults);
  });
});

describe('the calls', () => {
  const calls = (deck: string) => callsFor(cards(deck)).map((call) => call.id);

  test('come in wake order', () => {
    expect(
      calls(
        ROLE_IDS.filter((role) => /base|daybreak/.test(ROLES[role].box))
          .toReversed()
          .join(' '),
      ),
    ).toEqual(
      cards(`sentinel doppelganger doppelganger-minion werewolf alpha-wolf mystic-wolf minion mason seer
        apprentice-seer paranormal-investigator robber witch troublemaker village-idiot drunk insomniac
        doppelganger-insomniac revealer doppelganger-revealer curator doppelganger-curator`),
    );
  });

  test('begin with a dusk, which takes in the Doppelgänger, when the deck has a card of the Vampire box', () => {
    const all = callsFor(ROLE_IDS.toReversed());
    const named = (dusk: boolean) =>
      all
        .filter((call) => call.dusk === dusk)
        .map(({ id, forCopy }) => (forCopy ? id.replace('doppelganger-', '+') : id));
    expect(named(true)).toEqual(
      cards(`oracle copycat doppelganger +minion vampire count +count renfield +renfield diseased cupid instigator priest
        +priest assassin apprentice-assassin +apprentice-assassin +assassin marks`),
    );
    expect(named(false)).toEqual(
      cards(`lovers sentinel alien cow rivals body-snatcher +body-snatcher werewolf alpha-wolf mystic-wolf minion
        apprentice-tanner +apprentice-tanner leader +leader mason thing seer apprentice-seer paranormal-investigator
        marksman +marksman nostradamus +nostradamus psychic +psychic robber witch pickpocket +pickpocket troublemaker
        village-idiot aura-seer +aura-seer gremlin +gremlin rascal +rascal drunk insomniac +insomniac squire +squire
        beholder +beholder revealer +revealer exposer +exposer empath curator +curator blob mortician +mortician ripple`),
    );
  });

  test('show marks only if a card gives one, and wake lovers only with Cupid', () => {
    expect(calls('werewolf gremlin sentinel doppelganger')).toEqual(
      cards('doppelganger sentinel werewolf gremlin doppelganger-gremlin'),
    );
    expect(calls('master villager')).toEqual(['vampire', 'marks']);
    expect(calls('werewolf cupid')).toEqual(['cupid', 'marks', 'lovers', 'werewolf']);
  });

  test("are only for the deck's roles, and a copy's only with both cards", () => {
    expect(calls('werewolf minion insomniac villager')).toEqual(['werewolf', 'minion', 'insomniac']);
    expect(calls('werewolf doppelganger hunter')).toEqual(['doppelganger', 'werewolf']);
  });

  test('wake the pack for any wolf but the one who sleeps', () => {
    expect(calls('mystic-wolf villager')).toEqual(['werewolf', 'mystic-wolf']);
    expect(calls('dream-wolf villager')).toEqual([]);
  });
});
