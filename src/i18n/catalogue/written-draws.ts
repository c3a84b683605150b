import type { Draw, OracleAnswer } from '../../rules/draws/draw.js';
import type { PowerId } from '../../rules/draws/powers.js';
import type { Seat } from '../../rules/places.js';
import type { Team } from '../../rules/roles/role.js';
import type { Names } from './telling.js';

/** `snatch` is a `rob` that must be done, and stamps the card. */
export type ToldPower = PowerId | 'snatch';

export interface DrawVoice {
  readonly names: Names;
  /** Whom it is said to, as a sentence of its own. Otherwise it follows the call's heading. */
  readonly you?: Seat;
  /** The call wakes a team, not one role. */
  readonly team: boolean;
}

/** They are read on a phone all day, so each is as short as it can be. */
export interface WrittenDraws {
  /** The heading of the call that is no role's. */
  readonly ripple: string;
  /** With no full stop. */
  readonly power: (power: ToldPower, draw: Draw, voice: DrawVoice) => string;
  /** What the Oracle is asked. */
  readonly question: (draw: Draw) => string;
  /** It makes sense without the question, and is as true when the narrator answered. */
  readonly answer: (draw: Draw, told: OracleAnswer, names: Names) => string;
  /** Follows a wrong guess. */
  readonly hunt: string;
  readonly prophecy: (team: Team) => string;
}
