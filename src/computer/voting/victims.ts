import { winTest } from '../../rules/vote/judge.js';
import { at, type Seat } from '../../rules/places.js';
import { isMonster } from '../../rules/roles/registry.js';
import { breedOf, breedsIn } from '../../rules/teams/registry.js';
import { choiceOf, type Dawn } from '../../rules/vote/trial.js';

/**
 * By victim: whether `seat` would win if the whole table turned on that player, with no Bodyguard in the way. Where
 * no one death is enough, as for the village in an epic battle, the victim's own vote may bring a second.
 */
export function winsByVictim(dawn: Dawn, seat: Seat): boolean[] {
  const { roles, powers } = dawn;
  const protects = roles.map((_, voter) => choiceOf(dawn, voter) === 'protects');
  const winsBy = winTest(dawn, seat);
  const wins = (victim: Seat, second: Seat | null): boolean => {
    // A monster's vote could protect this victim or turn them, so other monsters are taken to abstain.
    const reacts = powers.some(
      ({ seat: holder, power }) => holder === victim && !power.choice && (power.protects ?? power.becomes),
    );
    const abstains = (voter: Seat): boolean =>
      at(protects, voter) || (reacts && voter !== seat && isMonster(at(roles, voter)));
    return winsBy(roles.map((_, voter) => (voter === victim ? second : abstains(voter) ? null : victim)));
  };
  const alone = roles.map((_, victim) => wins(victim, null));
  if (alone.includes(true)) return alone;
  const breeds = breedsIn(roles);
  const seconds = breeds.length > 1 ? breeds.map((breed) => roles.findIndex((role) => breedOf(role) === breed)) : [];
  return roles.map((_, victim) => seconds.some((second) => second !== victim && wins(victim, second)));
}
