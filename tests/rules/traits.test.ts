import { expect, test } from 'vitest';
import type { Deed, Fact } from '../../src/rules/night/facts.js';
import { isCenter, isSeat } from '../../src/rules/places.js';
import { ROLE_IDS, ROLES, type RoleId } from '../../src/rules/roles/registry.js';
import { traitsOf, type Traits } from '../../src/rules/roles/traits.js';
import { anyGame } from './scene.js';

// A rehearsal tries only one answer to each question. These games show whether it missed something that a role can do.
const nights = Array.from({ length: 1500 }, (_, seed) => anyGame(seed).night);
const facts = nights.flatMap((night) => night.facts);

const withTrait = (has: (traits: Traits) => unknown) => new Set(ROLE_IDS.filter((role) => has(traitsOf(role))));
const seenDoing = (does: (fact: Fact) => boolean) => new Set(facts.filter(does).flatMap(({ as }) => as ?? []));

test('a shield can stop the roles that touch a card at a seat', () => {
  const atSeats = seenDoing(
    ({ deed }) =>
      (deed.kind === 'looked' && isSeat(deed.place)) ||
      deed.kind === 'swapped' ||
      deed.kind === 'shifted' ||
      (deed.kind === 'placed' && deed.token === 'artifact'),
  );
  expect(withTrait((role) => role.heedsShield)).toEqual(atSeats);
});

test('the roles that look only at the center are seen to do so', () => {
  const looksAtCenter = (deed: Deed) => deed.kind === 'looked' && isCenter(deed.place);
  const atCenter = [...seenDoing(({ deed }) => looksAtCenter(deed))];
  expect(withTrait((role) => !role.heedsShield && role.deeds.some(looksAtCenter))).toEqual(
    new Set(atCenter.filter((role) => !traitsOf(role).heedsShield)),
  );
});

test("the roles that move another player's card are known", () => {
  const movers = seenDoing(
    ({ seat, deed }) =>
      deed.kind === 'shifted' ||
      (deed.kind === 'swapped' && deed.places.some((place) => isSeat(place) && place !== seat)),
  );
  expect(withTrait((role) => role.movesOthers)).toEqual(movers);
});

test('a role gives the marks that are given at its calls', () => {
  const givenAs = (role: RoleId | undefined) =>
    facts.flatMap(({ as, deed }) => (as === role && deed.kind === 'placed' && deed.token === 'mark' ? deed.face : []));
  for (const role of ROLE_IDS) {
    expect(new Set(traitsOf(role).gives), role).toEqual(new Set([...givenAs(ROLES[role].wakesWith), ...givenAs(role)]));
  }
});

test('a role has time for as many choices as it ever makes in a row', () => {
  const questions = nights.flatMap(({ choices }) => choices.map(({ question }) => question));
  for (const role of ROLE_IDS) {
    const steps = questions.filter(({ as }) => as === role).map(({ step }) => step + 1);
    expect(traitsOf(role).steps, role).toBe(Math.max(1, ...steps));
  }
});
