import type { Claim } from '../../rules/day/claims.js';
import type { Deed } from '../../rules/night/facts.js';
import { knownMark, selfImage } from '../../rules/day/known-role.js';
import type { DawnSigns } from '../../rules/night/night.js';
import type { Question } from '../../rules/night/question.js';
import { at, type Seat } from '../../rules/places.js';
import { ROLES, roleTest } from '../../rules/roles/registry.js';
import { traitsOf } from '../../rules/roles/traits.js';
import { sideOf } from '../../rules/teams/line-up.js';
import type { Artifact } from '../../rules/tokens/artifact.js';
import { FACE_IDS, TOKENS, type FaceId } from '../../rules/tokens/registry.js';
import type { Dawn } from '../../rules/vote/trial.js';

/** Every role outside the village's team has cause to hide its card. */
export const hasSecret = roleTest(({ team }) => team !== 'village');

/** The marks that give a villager another team, or a goal of their own. */
const SECRET_MARKS = FACE_IDS.filter((face) => {
  const mark = TOKENS.mark.faces?.[face];
  return mark && (mark.vote?.wins !== undefined || hasSecret(mark.makes?.('villager') ?? 'villager'));
});

export const isSecretMark = (face: FaceId | null | undefined): boolean => !!face && SECRET_MARKS.includes(face);

/** How often a player holds back a mark that would turn its holder: it would most likely land on a friend. */
const HOLDS_BACK = 0.5;

/** How often a player passes at this question on purpose. */
export const passRate = ({ required, as }: Question): number =>
  !required && isSecretMark(traitsOf(as).gives.at(-1)) ? HOLDS_BACK : 0;

/** What everyone holds until they are given another. */
export const BLANK_MARK = TOKENS.mark.blank as FaceId;

/** Whether a seat that had this night wakes with something to hide. */
export function wakesHiding(seat: Seat, night: Claim, signs?: DawnSigns, artifact?: Artifact | null): boolean {
  return hasSecret(selfImage(seat, night, signs, artifact).role) || isSecretMark(knownMark(seat, night.deeds));
}

/** Whether the seat's goal at that dawn is another than the village's, whether it knows so or not. */
export function opposesVillage(dawn: Dawn, seat: Seat): boolean {
  if (sideOf(dawn, ROLES[at(dawn.roles, seat)].team) !== 'village') return true;
  return dawn.powers.some((each) => each.seat === seat && each.power.wins !== undefined);
}

/** The mark that this deed showed a seat at its own place, if it did. */
export function ownMarkIn(deed: Deed, seat: Seat): FaceId | null {
  return deed.kind === 'found' || (deed.kind === 'inspected' && deed.target === seat) ? deed.face : null;
}

/** The story apart from what its teller saw of their own mark, which is judged true or false separately. */
export function withoutOwnMark(claim: Claim, seat: Seat): Claim {
  if (!claim.deeds.some((deed) => ownMarkIn(deed, seat))) return claim;
  return { role: claim.role, deeds: claim.deeds.filter((deed) => !ownMarkIn(deed, seat)) };
}

/** The same story, with the blank mark in place of one that would give its teller away. */
export function withHarmlessMark({ role, deeds }: Claim, seat: Seat): Claim {
  const harmless = (deed: Deed): Deed =>
    'face' in deed && isSecretMark(ownMarkIn(deed, seat)) ? { ...deed, face: BLANK_MARK } : deed;
  return { role, deeds: deeds.map(harmless) };
}

/** Whether a mark is all that a seat has to hide. */
export function hidesOnlyMark(seat: Seat, night: Claim): boolean {
  return isSecretMark(knownMark(seat, night.deeds)) && !wakesHiding(seat, withoutOwnMark(night, seat));
}
