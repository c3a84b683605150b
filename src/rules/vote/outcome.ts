import type { Seat } from '../places.js';
import type { RoleId } from '../roles/registry.js';
import type { Team } from '../roles/role.js';
import { VICTORIES, type Victory } from '../teams/registry.js';
import type { Death } from './trial.js';

/** Victories that have words and clips of their own when they come together. Any others are told one after another. */
const JOINT_VERDICTS = [{ id: 'tanner-and-village', of: ['village', 'tanner'] }] as const;

/** What a headline, a spoken line and a stored game can say of a result. */
export type Verdict = Victory | (typeof JOINT_VERDICTS)[number]['id'] | 'traitor' | 'nobody';
export const VERDICTS: readonly Verdict[] = [...VICTORIES, ...JOINT_VERDICTS.map(({ id }) => id), 'traitor', 'nobody'];

export interface Protection {
  readonly seat: Seat;
  readonly by: Seat;
}

export interface Outcome {
  /** By seat: the votes that counted against it. */
  readonly tally: readonly number[];
  readonly protections: readonly Protection[];
  readonly guarded: readonly Seat[];
  /** In the order in which they came about. */
  readonly deaths: readonly Death[];
  readonly dead: readonly Seat[];
  readonly epic: boolean;
  /** By seat, with any change that the votes brought. */
  readonly roles: readonly RoleId[];
  /** By seat: the team that it played for. */
  readonly sides: readonly Team[];
  /** By seat: whether its team's goal was met, before anything changed its own result. */
  readonly byTeam: readonly boolean[];
  /** The teams that won, and have a winner to show for it. */
  readonly teams: readonly Team[];
  /** How each of them won. */
  readonly victories: readonly Victory[];
  /** Who could not win, and because of whom. */
  readonly bars: readonly { readonly seat: Seat; readonly by: Seat }[];
  readonly winners: readonly Seat[];
  /** What is said of the result, in order. There is at least one. */
  readonly verdicts: readonly Verdict[];
  /** The first of them, which is the one that is stored. */
  readonly verdict: Verdict;
}

/** `betrayal` is a win of someone whose team lost. */
export function verdictsOf(victories: readonly Victory[], betrayal: boolean): readonly Verdict[] {
  if (betrayal) return [...joined(victories), 'traitor'];
  return victories.length === 0 ? ['nobody'] : joined(victories);
}

function joined(victories: readonly Victory[]): readonly Verdict[] {
  if (victories.length < 2) return victories;
  const joint = JOINT_VERDICTS.find(({ of }) => of.every((victory) => victories.includes(victory)));
  if (!joint) return victories;
  return [joint.id, ...victories.filter((victory) => !joint.of.some((each) => each === victory))];
}
