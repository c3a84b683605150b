// With real cards, the part that other players have in a call: their signals, and who wakes with whom.
import type { Line } from '../i18n/spoken.js';
import { countOf, rolesIn, type Deck } from '../rules/deck/deck.js';
import type { Call } from '../rules/night/calls.js';
import { hasRivals, RIVALS } from '../rules/roles/alien/rivals.js';
import { ROLES, type RoleId } from '../rules/roles/registry.js';
import type { Circle } from '../rules/roles/role.js';
import { traitsOf } from '../rules/roles/traits.js';
import { when } from './lines.js';
import { canFrighten } from './remarks.js';

/** What a call asks of the players whom it does not name. Short calls keep all of it. */
export interface Company {
  readonly signals: readonly Line[];
  /** After the words that wake a group. */
  readonly members?: readonly Line[];
  /** Once those who woke have seen each other. */
  readonly touches?: readonly Line[];
  /** After the draw, to those whom it asks. */
  readonly answers?: readonly Line[];
  readonly release: readonly Line[];
  /** More than one player may have their eyes open. */
  readonly isGroup: boolean;
}

export function companyOf({ id, role, variant }: Call, deck: Deck): Company {
  const names = when(id === 'rivals' && mayHaveTwinRivals(deck), 'real.night.rivals-names');
  if (role === null) return { signals: [], touches: names, release: [], isGroup: variant?.seats?.length !== 1 };
  if (variant?.question) {
    const answers: Line[] = ['real.night.point', ...when(canFrighten(deck), 'real.night.unless-afraid')];
    return { signals: [], answers, release: ['real.night.stop-pointing'], isGroup: true };
  }
  const { isShown, circle, wakesWith, audience } = traitsOf(role);
  if (isShown) {
    const sleepers = sleepersOf(isShown, deck).map((sleeper): Line => `real.sleeper-too.${sleeper}`);
    // Vampires point at whom they bit. Every other circle puts out a thumb.
    const release = isShown === 'vampires' ? 'real.night.hands-down' : 'real.night.thumbs-away';
    const rivals = when(isShown === 'aliens' && hasRivals(deck), 'real.night.rivals-sign');
    return {
      signals: [`real.signal.${isShown}`, ...membersOf(isShown, deck), ...sleepers, ...rivals],
      release: [release],
      isGroup: false,
    };
  }
  if (role === 'alien' && deck.includes('cow')) {
    // The aliens know the Cow before they follow their draw, so she is tapped at their call, and not at her own.
    return {
      signals: ['real.night.fist', ...when(canFrighten(deck), 'real.night.open-hand')],
      members: membersOf('aliens', deck),
      touches: ['real.night.tap'],
      release: ['real.night.fist-away'],
      isGroup: true,
    };
  }
  if (circle && wakesWith === role) {
    const signals = sleepersOf(circle, deck).flatMap((sleeper): Line[] => [
      `real.sleeper.${sleeper}`,
      ...when(canFrighten(deck), 'real.night.unless-afraid'),
    ]);
    const release = when(signals.length > 0, 'real.night.thumbs-away');
    return { signals, members: membersOf(circle, deck), release, isGroup: true };
  }
  const signals: Line[] = audience && deck.includes(audience.from) ? [`real.audience.${audience.from}`] : [];
  return { signals, release: [], isGroup: signals.length > 0 };
}

/** Two who wake as the same rival must not take each other for the other. */
const mayHaveTwinRivals = (deck: Deck): boolean =>
  deck.some((card) => ROLES[card].copiesRoles) || RIVALS.some((rival) => countOf(deck, rival) > 1);

/** The roles of this deck that are in a circle which meets, and sleep through its call. */
function sleepersOf(circle: Circle, deck: Deck): RoleId[] {
  const meets = Object.values(ROLES).some((role) => role.circle === circle && role.wakesWith);
  return meets ? rolesIn(deck).filter((role) => ROLES[role].circle === circle && !ROLES[role].wakesWith) : [];
}

/** A line for each card of this deck that wakes with a circle, and whose name is not the circle's. */
function membersOf(circle: Circle, deck: Deck): Line[] {
  return rolesIn(deck).flatMap((role): Line[] => {
    const { circle: own, wakesWith = role } = ROLES[role];
    return when(own === circle && wakesWith !== role, `real.also.${role}`);
  });
}
