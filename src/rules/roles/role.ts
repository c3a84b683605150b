import type { Announced, Draw } from '../draws/draw.js';
import type { DeckFacts, Variant } from '../draws/variants.js';
import type { Night } from '../night/night.js';
import type { Random } from '../random.js';
import type { RoleId } from './registry.js';
import type { MONSTER_TEAMS } from '../teams/monster-teams.js';
import type { TEAMS } from '../teams/registry.js';
import type { Traits } from './traits.js';
import type { VotePower } from '../vote/trial.js';
import type { Turn } from '../night/turn.js';

export type Team = keyof typeof TEAMS;
export type MonsterTeam = keyof typeof MONSTER_TEAMS;
/** Players who can be shown as a group at night. A role in the circle named for its own team is a monster. */
export const CIRCLES = [
  'wolves',
  'masons',
  'vampires',
  'lovers',
  'assassins',
  'apprentices',
  'tanners',
  'seers',
  'auras',
  'things',
  'aliens',
  'cows',
  'rivals',
] as const;
export type Circle = (typeof CIRCLES)[number];
/** Those that can be shown to a player outside them, with their eyes closed. */
export const SHOWN_CIRCLES = [
  'wolves',
  'vampires',
  'tanners',
  'seers',
  'auras',
  'aliens',
] as const satisfies readonly Circle[];
export type ShownCircle = (typeof SHOWN_CIRCLES)[number];
export type Box = 'base' | 'daybreak' | 'vampire' | 'alien' | 'bonus';

/** What a role's file declares. `traitsOf` adds what follows from its `act`. */
export interface Role {
  readonly box: Box;
  readonly team: Team;
  readonly copies: number;
  readonly emoji: string;
  /** The card's art: a name in the game-icons set. */
  readonly icon: string;
  readonly circle?: Circle;
  /** A deck takes all of its copies or none. */
  readonly inseparable?: true;
  /** The shared call at which it wakes, as does a Doppelgänger who copied it. */
  readonly wakesWith?: RoleId;
  /** Its place in the wake order. Those below 0 are at dusk, in a deck that has one. */
  readonly order?: number;
  /** The call of a Doppelgänger who copied it. Without one she acts at once, unless the role's call is shared. */
  readonly copyOrder?: number;
  /** These replace the two above in a deck that has a dusk. */
  readonly withDusk?: { readonly order?: number; readonly copyOrder?: number };
  /** Those who woke at another call look on at this role's calls, and `see` once it has acted. */
  readonly audience?: { readonly from: RoleId; readonly see: (turn: Turn) => void };
  /** It may pass its first choice and still make the next. */
  readonly skipsSteps?: true;
  /** It takes another card's role, and uses it in its own call or the copies' calls, or else at that role's calls. */
  readonly copiesRoles?: 'at-once' | 'as-if-dealt';
  /** A copy of it has no power at night, and takes on what is stamped on its card. */
  readonly copiesSleep?: true;
  /** The table from which its call is drawn anew each game. */
  readonly variants?: readonly Variant[];
  /** The narrator tells everyone something as its call ends. */
  readonly announces?: Announcer;
  /** Its card stops those whom a monster's stops. */
  readonly isThreat?: true;
  /** These monsters win if they all vote for its player. */
  readonly takenBy?: MonsterTeam;
  /** A monster's card stops it, as does any other threat's. */
  readonly stopsAtThreats?: true;
  /** What it can leave a player counting as, with no such card in the deck. */
  readonly makes?: (deck: DeckFacts) => readonly RoleId[];
  /** Why one who has met others may have no choice, for the error of a record that gives them one. */
  readonly whyNoChoice?: string;
  /** Its power does nothing in a deck with no other role of which this is true. */
  readonly needs?: (other: Traits, hasDusk: boolean) => boolean;
  /** A card that it adds to the center, outside the shuffle. */
  readonly extraCenterCard?: RoleId;
  /** What it does at the vote, for whoever has the role at dawn. */
  readonly vote?: VotePower;
  readonly act?: (turn: Turn) => void;
}

export interface Announcer {
  /** What is announced if no player speaks. It must not be told apart from what one would say. */
  readonly makeUp: (deck: DeckFacts, random: Random, draw: Draw | undefined) => Announced;
  /** After the call, whoever woke. */
  readonly settle: (night: Night, draw: Draw | undefined) => void;
}

/** A role with a call of its own. */
export interface WakingRole extends Role {
  readonly order: number;
  readonly act: (turn: Turn) => void;
}

/** A role whose call is given again for a Doppelgänger who copied it. */
export interface EchoedRole extends WakingRole {
  readonly copyOrder: number;
}

/** A role that follows a draw. */
export interface DrawnRole extends WakingRole {
  readonly variants: readonly Variant[];
}
