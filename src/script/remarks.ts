// With real cards, the rules that hold in this deck and not in every one. Short calls leave them out.
import type { Line } from '../i18n/spoken.js';
import { rolesIn, type Deck } from '../rules/deck/deck.js';
import { callsFor, facesGiven, type Call } from '../rules/night/calls.js';
import { shieldsNeeded } from '../rules/night/most-needed.js';
import { isMonster, isVampire, ROLES, type RoleId } from '../rules/roles/registry.js';
import { traitsOf } from '../rules/roles/traits.js';
import { faceOf } from '../rules/tokens/registry.js';
import { when } from './lines.js';

/** Their players can find out at night that they now have another role. */
const LEARN_NEW_ROLE: readonly RoleId[] = ['paranormal-investigator', 'robber', 'witch', 'insomniac'];
/** They are told to touch a card that they did not pick, and it may have a shield. */
const MEET_SHIELDS: readonly RoleId[] = ['robber', 'village-idiot', 'drunk', 'insomniac', 'squire', 'beholder'];

/** After the words that say what to do. */
export function remarks(call: Call, deck: Deck, loneWolf: boolean): Line[] {
  const { role } = call;
  if (role === null) return when(call.id === 'marks' && canFrighten(deck), 'real.night.fear');
  return [
    ...when(role === 'werewolf' && loneWolf, 'real.night.lone-wolf'),
    ...when(ROLES[role].stopsAtThreats && deck.some(isVampire), 'real.night.vampires-too'),
    ...when(
      ROLES[role].stopsAtThreats && deck.some((card) => ROLES[card].circle === 'aliens'),
      'real.night.aliens-too',
    ),
    ...(ROLES[role].copiesRoles === 'as-if-dealt' ? copiedRemarks(deck.filter((card) => ROLES[card].copiesSleep)) : []),
    ...when(role === 'vampire' && mattersWhoBites(deck), 'real.night.who-bites'),
    ...shieldRemark([role], deck),
    ...when(
      LEARN_NEW_ROLE.includes(role) && callsFor(deck).findLast((each) => each.role !== null)?.role !== role,
      'real.night.new-role',
    ),
  ];
}

/** For a call at which the powers of these roles are used. */
export const shieldRemark = (roles: readonly RoleId[], deck: Deck): Line[] =>
  when(shieldsNeeded(deck) > 0 && roles.some((role) => MEET_SHIELDS.includes(role)), 'real.night.shield');

/** Before the Doppelgänger goes back to sleep. */
export function copierRemarks(deck: Deck): Line[] {
  const hasCopycat = deck.some((card) => ROLES[card].copiesRoles === 'as-if-dealt');
  return [
    'real.night.copy-stays',
    'real.night.copy-wakes',
    ...when(hasCopycat, 'real.night.copy-copycat'),
    ...copiedRemarks(deck),
  ];
}

/** For the roles whose copy sleeps, or shares a call that is no group's. */
const copiedRemarks = (cards: Deck): Line[] =>
  rolesIn(cards).flatMap((role) => {
    const { copiesSleep, wakesWith, inseparable } = ROLES[role];
    return when(copiesSleep || (wakesWith === role && !isMonster(role) && !inseparable), `real.copied.${role}`);
  });

/** Only the one who bit has moved a mark, and so signals to the Aura Seer. */
function mattersWhoBites(deck: Deck): boolean {
  return deck.filter(isVampire).length > 1 && deck.some((card) => traitsOf(card).isShown === 'auras');
}

export const canFrighten = (deck: Deck): boolean =>
  facesGiven(deck).some((face) => faceOf({ token: 'mark', face })?.frightens);
