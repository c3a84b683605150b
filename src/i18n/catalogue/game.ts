import type { Artifact } from '../../rules/tokens/artifact.js';
import type { Mark } from '../../rules/tokens/mark.js';
import type { Direction } from '../../rules/places.js';
import type { EchoedRoleId, RoleId, WakingRoleId } from '../../rules/roles/registry.js';
import type { Team } from '../../rules/roles/role.js';
import type { InPlay, Ruling, TableText } from './in-play.js';
import type { Asides, RoleLines, Wordings } from './spoken.js';

export interface RoleWords {
  readonly name: string;
  /** Other names that people type for it, such as a synonym or the other gender. Records may use them, so keep each. */
  readonly aliases?: readonly string[];
  /** The grammatical gender of the name, where articles must agree with it. It says nothing of the player. */
  readonly feminine?: true;
  /** The name takes no article, as a person's takes none. */
  readonly proper?: true;
  /** One or two sentences, said to the player. It says nothing of winning, since a bite leaves it and changes the goal. */
  readonly power: TableText;
  /** How it wins, where that is not simply its team's goal. */
  readonly goal?: string;
  /** Replaces its whole goal in a deck where Groob and Zerb can be rivals. */
  readonly goalWithRivals?: string;
  /** Ends the goal of a monster's helper. */
  readonly goalWithoutMonsters?: string;
  readonly tip: TableText;
  readonly rulings: readonly Ruling[];
  /** What the panel asks at each step of a question. */
  readonly prompts: readonly string[];
  /** Replaces the first prompt before the call, while the player cannot know whether it will be asked. */
  readonly earlyPrompt?: string;
}

/** Each line under `spoken` has a clip. Which lines a role must have follows from its calls. */
type Spoken<Id extends RoleId> = Id extends EchoedRoleId
  ? { readonly spoken: RoleLines & Required<Pick<RoleLines, 'echo'>> }
  : Id extends WakingRoleId
    ? { readonly spoken: RoleLines }
    : { readonly spoken?: Asides };

/** One entry holds all of a role's words. */
export type RoleCatalogue = { readonly [Id in RoleId]: RoleWords & Spoken<Id> } & {
  /** `noLook` replaces the call in a game without the lone wolf's look. */
  readonly werewolf: { readonly spoken: { readonly noLook: Wordings } };
};

export interface TeamWords {
  readonly name: string;
  readonly goal: string;
  /** Replaces the goal at a table, where it depends on the deck. */
  readonly goalIn?: (game: InPlay) => string;
  /** Replaces its helpers' goal in a deck where no player can be one of its monsters. */
  readonly helpersAlone?: string;
  /** What else wins or loses in this deck. These follow the goal. */
  readonly terms?: readonly Ruling[];
}

export interface FaceWords {
  readonly name: string;
  /** Earlier names, which records may still use. */
  readonly aliases?: readonly string[];
  /** Said to the holder. */
  readonly effect: string;
  /** How its holder wins, where that replaces the goal of a team that has other players. */
  readonly goal?: string;
}

export interface Topic {
  readonly title: string;
  readonly text: string;
}

export interface GameWords {
  readonly roles: RoleCatalogue;
  /** Replaces the power of a role that is shown others, in a deck that has none of them. */
  readonly nobodyToSee: string;
  readonly teams: Readonly<Record<Team, TeamWords>>;
  readonly artifacts: Readonly<Record<Artifact, FaceWords>>;
  readonly marks: Readonly<Record<Mark, FaceWords>>;
  /** Button labels. */
  readonly directions: Readonly<Record<Direction, string>>;
  /** `basics` must fit one phone screen. It and `details` are about the base game alone. */
  readonly howToPlay: Readonly<Record<'basics' | 'details' | 'expansions' | 'aliens', readonly Topic[]>>;
  /** The index counts from 0, the label from 1. */
  readonly centerCard: (index: number) => string;
  /** Stands in for a missing name. The seat counts from 0, the label from 1. */
  readonly unnamedPlayer: (seat: number) => string;
}
