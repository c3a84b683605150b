import type { Claim } from '../../rules/day/claims.js';
import type { Deed } from '../../rules/night/facts.js';
import { knownMark, selfImage } from '../../rules/day/known-role.js';
import type { DawnSigns } from '../../rules/night/night.js';
import type { Question } from '../../rules/night/question.js';
import { at, type Seat } from '../../rules/places.js';
import { isHunt } from '../../rules/draws/oracle-questions.js';
import { MOST_FORESEEN } from '../../rules/draws/prophecy.js';
import { monsterTeamOf, ROLES } from '../../rules/roles/registry.js';
import { traitsOf } from '../../rules/roles/traits.js';
import { lineUpAt, sidesOf } from '../../rules/teams/line-up.js';
import { foretoldGoals } from '../../rules/teams/nostradamus.js';
import type { Artifact } from '../../rules/tokens/artifact.js';
import { FACE_IDS, TOKENS, type FaceId } from '../../rules/tokens/registry.js';
import type { Dawn } from '../../rules/vote/trial.js';
import { USUAL_STAKES, type Stakes } from './stakes.js';

/** Whether a role has cause to hide its card, where nothing was announced. */
export const { hasSecret } = USUAL_STAKES;

/** The marks that give a villager another team, or a goal of their own. */
const SECRET_MARKS = FACE_IDS.filter((face) => {
  const mark = TOKENS.mark.faces?.[face];
  return mark && (mark.vote?.wins !== undefined || hasSecret(mark.makes?.('villager') ?? 'villager'));
});

export const isSecretMark = (face: FaceId | null | undefined): boolean => !!face && SECRET_MARKS.includes(face);

/** How often a player holds back a mark that would turn its holder: it would most likely land on a friend. */
const HOLDS_BACK = 0.5;

/** How often a player passes at this question on purpose. */
export function passRate({ required, as, step }: Question): number {
  if (required || as === 'ripple') return 0;
  // He looks at as many cards as the narrator would, so that the prophecy does not show that he is in play.
  if (ROLES[as].announces) return step === 0 ? 0 : 1 / (MOST_FORESEEN - step + 1);
  return isSecretMark(traitsOf(as).gives.at(-1)) ? HOLDS_BACK : 0;
}

/** What everyone holds until they are given another. */
export const BLANK_MARK = TOKENS.mark.blank as FaceId;

/** Whether a seat that had this night wakes with something to hide. */
export function wakesHiding(
  seat: Seat,
  night: Claim,
  signs?: DawnSigns,
  artifact?: Artifact | null,
  stakes: Stakes = USUAL_STAKES,
): boolean {
  if (stakes.hasSecret(selfImage(seat, night, signs, artifact).role)) return true;
  return stakes.marksCount && isSecretMark(knownMark(seat, night.deeds));
}

/** Whether the seat's goal at that dawn is another than the village's, whether it knows so or not. */
export function opposesVillage(dawn: Dawn, seat: Seat): boolean {
  const side = at(sidesOf(dawn, [at(dawn.roles, seat)]), 0);
  if (isHunt(dawn.announced)) return side !== 'posse';
  if (side === 'nostradamus')
    return foretoldGoals({ dawn, roles: dawn.roles, ...lineUpAt(dawn) }).some(({ team }) => team !== 'village');
  return side !== 'village' || dawn.powers.some((each) => each.seat === seat && each.power.wins !== undefined);
}

/** Whether `taker` and his fellows would win at that dawn by all voting for `seat`. */
export function canTake({ roles, announced }: Dawn, taker: Seat, seat: Seat): boolean {
  return monsterTeamOf(at(roles, taker)) === ROLES[at(roles, seat)].takenBy && !isHunt(announced);
}

/** Whether the truth would harm the seat at that dawn: it plays against the village, or its enemies are looking for it. */
export function mustHide(dawn: Dawn, seat: Seat): boolean {
  return opposesVillage(dawn, seat) || dawn.roles.some((_, taker) => canTake(dawn, taker, seat));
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
