import type { Draw } from '../rules/draws/draw.js';
import { MOST_FORESEEN } from '../rules/draws/prophecy.js';
import { placesIn } from '../rules/draws/groups.js';
import type { Deed, Fact } from '../rules/night/facts.js';
import type { Night } from '../rules/night/night.js';
import {
  isCenter,
  isDirection,
  isMark,
  isReply,
  isSeat,
  markSeat,
  targetCode,
  type MarkPlace,
  type Place,
  type Seat,
} from '../rules/places.js';
import { optionWith, type Answer, type Question } from '../rules/night/question.js';
import type { RecordEntry } from '../rules/record/record.js';
import { isWerewolf, ROLES } from '../rules/roles/registry.js';
import type { TokenId } from '../rules/tokens/registry.js';
import { traitsOf } from '../rules/roles/traits.js';

const COUNTS = ['none', 'one', 'two', 'three'];

/** "one of s1, s2, or two of c0, c1, c2". */
export function describeOptions({ options }: Question): string {
  return options.map(({ count, from }) => `${COUNTS[count]} of ${from.map(targetCode).join(', ')}`).join(', or ');
}

export function whyIllegal(question: Question, answer: Answer, night: Night): string {
  const { as, required, step } = question;
  const rule = `the ${as} ${required ? 'must' : 'may'} ${step > 0 ? 'then ' : ''}choose ${describeOptions(question)}`;
  const barred = answer.find((target) => !optionWith(question, target));
  if (barred !== undefined && !isDirection(barred) && !isReply(barred))
    return `${targetCode(barred)} ${whyBarred(question, barred, night)}: ${rule}`;
  const repeated = answer.find((target, index) => answer.indexOf(target) < index);
  if (repeated !== undefined) return `${targetCode(repeated)} is chosen twice: ${rule}`;
  if (answer.length === 0) return `a target is missing: ${rule}`;
  return `${rule}, not ${answer.map(targetCode).join(' and ')}`;
}

function whyBarred(question: Question, place: Place | MarkPlace, night: Night): string {
  const { seat, as, options, draw } = question;
  if (draw && !isMark(place)) return whyNotDrawn(question, draw, place, night);
  if (as === 'ripple') return 'is a mark';
  if (isCenter(place)) return 'is a center card';
  if (isMark(place))
    return options.some(({ from }) => from.some(isMark)) ? whyMarkBarred(seat, markSeat(place)) : 'is a mark';
  if (!options.some(({ from }) => from.some(isSeat))) return 'is a seat';
  if (night.isGuarded(place)) return 'is shielded';
  const done = night.facts.filter((fact) => fact.as === as);
  const others = done.filter((fact) => fact.seat !== seat).map((fact) => fact.deed);
  const placed = (token: TokenId): boolean =>
    others.some((deed) => deed.kind === 'placed' && deed.token === token && deed.target === place);
  if (placed('artifact')) return 'already has an artifact';
  if (place === seat) return "is the player's own seat";
  if (placed('face-up')) return 'is already face up';
  if (isWerewolf(as) && isWerewolf(night.wakingRole(place))) return 'is in the pack';
  return traitsOf(as).steps > 1 ? 'was already chosen' : 'is out of reach';
}

function whyNotDrawn({ seat, step }: Question, draw: Draw, place: Place, night: Night): string {
  if (isSeat(place) && night.isGuarded(place)) return 'is shielded';
  if (step > 0 || !draw.group || draw.do === 'point') return 'is out of reach';
  if (!placesIn(draw, seat, night.setup).includes(place)) return 'is not in the drawn group';
  return night.isFree(place) ? 'is the card of one who woke with this player' : 'is face up';
}

const whyMarkBarred = (seat: Seat, holder: Seat): string =>
  holder === seat ? "is the player's own mark" : 'is out of reach';

/** `facts` are those of the entry's seat, in the entry's role. */
export function whyNoChoice({ seat, as }: RecordEntry, facts: readonly Fact[], night: Night): string {
  const has = (kind: Deed['kind']): boolean => facts.some(({ deed }) => deed.kind === kind);
  const start = `seat ${seat} has no choice to make as ${as}`;
  if (night.frightened.includes(seat) && facts.length === 0) return `${start}: it is frightened, and sleeps all night`;
  if (facts.some(({ deed }) => deed.kind === 'blocked' && deed.faceUp)) return `${start}: its own card is face up`;
  if (as !== 'ripple' && has('met') && !has('no-target') && ROLES[as].whyNoChoice)
    return `${start}: ${ROLES[as].whyNoChoice}`;
  if (has('blocked')) return `${start}: its own card is shielded`;
  if (has('no-target')) return `${start}: there is nobody to choose`;
  if (as === 'ripple') return `${start}: no ripple gives it one`;
  if (ROLES[as].variants && (facts.length > 0 || as === 'empath' || night.wakingRole(seat) === as))
    return `${start}: the draw gives it none`;
  if (has('met') && isWerewolf(as)) {
    return `${start}: ${night.setup.loneWolf ? 'only a werewolf who is alone may look' : '"loneWolf" is false'}`;
  }
  if (facts.length > 0 || !ROLES[as].act) return `${start}: that role chooses nothing`;
  const copied = night.copied[seat] ?? night.adopted[seat];
  return `${start}: it was dealt the ${night.deal.seats[seat]}${copied ? `, and copied the ${copied}` : ''}`;
}

export function whyNoMore({ as }: RecordEntry, facts: readonly Fact[]): string {
  if (facts.some(({ deed }) => deed.kind === 'became')) {
    return `there are too many: the ${as} must stop at a werewolf, vampire, alien or tanner card`;
  }
  if (as === 'nostradamus' && facts.length < MOST_FORESEEN)
    return `there are too many: the ${as} must stop at the first card that is not the village's`;
  if (as === 'ripple' || ROLES[as].variants) return 'there are more than the draw allows';
  return `there are too many: the ${as} chooses at most ${traitsOf(as).steps}`;
}
