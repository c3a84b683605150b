import type { RoleId } from '../../rules/roles/registry.js';
import type { Team } from '../../rules/roles/role.js';

/** What the Alien box can do to a result. Each gives its rule too, for a reader who has never met it. */
export interface AlienTwists {
  /** `oracles` are those of the dawn, and may be none. */
  readonly hunt: (oracles: string, count: number) => string;
  readonly leaderTaken: (aliens: string, leaders: string) => string;
  /** Follows that, where the aliens lost all the same. */
  readonly takenInVain: string;
  readonly rivals: (groobs: string, zerbs: string) => string;
  /** Either may follow that. */
  readonly rivalsUnited: string;
  readonly peacemaker: (leaders: string) => string;
  /** `parties` are the kinds of monster, and the village if it had a player. */
  readonly epic: (parties: readonly Team[]) => string;
  readonly syntheticDied: (player: string) => string;
  readonly syntheticLived: (player: string) => string;
  /** From here to `villageStoodIn`, the sentence is ended by whether the player succeeded. */
  readonly blob: (player: string, absorbed: string) => string;
  readonly mortician: (player: string, neighbours: readonly string[]) => string;
  readonly prophecy: (player: string, foretold: Team) => string;
  readonly villageStoodIn: (player: string, foretold: Team) => string;
  readonly joined: (player: string, side: Team) => string;
  readonly snatched: (player: string, card: string) => string;
  readonly artifact: (player: string, artifact: string, role: RoleId, roleName: string) => string;
  readonly doubleVote: (players: string, count: number) => string;
  readonly tannerDied: (player: string) => string;
}
