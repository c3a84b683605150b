import type { Knowledge } from '../../rules/day/knowledge.js';
import { drawsOf } from '../../rules/draws/drawn-calls.js';
import { isHunt, sideJoined } from '../../rules/draws/oracle-questions.js';
import { isMonster, ROLES, roleTest, type RoleId } from '../../rules/roles/registry.js';
import { TEAMS } from '../../rules/teams/registry.js';
import type { Dawn } from '../../rules/vote/trial.js';

/** What each card or role means to the table, after all that the narrator announced. */
export interface Stakes {
  /** The table wants its player dead. */
  readonly isEnemy: (role: RoleId) => boolean;
  /** Its player has cause to hide it. */
  readonly hasSecret: (role: RoleId) => boolean;
  /** To claim it is no confession, so a liar may pick it. */
  readonly isSafeToClaim: (role: RoleId) => boolean;
  /** Whether a mark can set its holder against the table. */
  readonly marksCount: boolean;
}

export const USUAL_STAKES: Stakes = {
  isEnemy: isMonster,
  hasSecret: roleTest(({ team, takenBy }) => team !== 'village' || takenBy !== undefined),
  isSafeToClaim: roleTest(({ team }) => team === 'village' || TEAMS[team].neutral === true),
  marksCount: true,
};

const isOracle = (role: RoleId): boolean => role === 'oracle';

/** The Oracle stands where the monsters did, and everyone else where the village did. */
const HUNT: Stakes = {
  isEnemy: isOracle,
  hasSecret: isOracle,
  isSafeToClaim: (role) => !isOracle(role),
  marksCount: false,
};

export function stakesAt({ draws, announced }: Pick<Dawn, 'draws' | 'announced'>): Stakes {
  if (!announced) return USUAL_STAKES;
  if (isHunt(announced)) return HUNT;
  const joined = sideJoined(draws?.oracle, announced);
  const countsAs = (role: RoleId): RoleId => {
    if (joined && isOracle(role)) return joined;
    return ROLES[role].team === 'nostradamus' && announced.nostradamus === 'village' ? 'villager' : role;
  };
  return {
    isEnemy: (role) => USUAL_STAKES.isEnemy(countsAs(role)),
    hasSecret: (role) => USUAL_STAKES.hasSecret(countsAs(role)),
    isSafeToClaim: (role) => USUAL_STAKES.isSafeToClaim(countsAs(role)),
    marksCount: true,
  };
}

export const stakesIn = ({ setup, signs }: Pick<Knowledge, 'setup' | 'signs'>): Stakes =>
  stakesAt({ draws: drawsOf(setup.calls), announced: signs.announced });

/** A role that has something to hide, and may tell all the same, since the table has no cause to kill it. */
export const mayOwnUp = (stakes: Stakes, role: RoleId): boolean => stakes.hasSecret(role) && stakes.isSafeToClaim(role);
