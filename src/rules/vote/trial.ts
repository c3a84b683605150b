import type { Announced, Draws } from '../draws/draw.js';
import type { Seat } from '../places.js';
import type { RoleId } from '../roles/registry.js';
import type { MonsterTeam, Team } from '../roles/role.js';
import type { PlacedToken } from '../tokens/token.js';
import type { FaceId } from '../tokens/registry.js';

/** For each seat, the seat it voted for, or null for an abstention. */
export type Votes = readonly (Seat | null)[];

/** All that the vote needs to know of a night. */
export interface Dawn {
  /** By seat: what it counts as. */
  readonly roles: readonly RoleId[];
  readonly tokens: readonly PlacedToken[];
  readonly draws?: Draws;
  readonly announced?: Announced;
  /** Those of cards, of tokens and of draws. */
  readonly powers: readonly { readonly seat: Seat; readonly power: VotePower }[];
}

export interface Death {
  readonly seat: Seat;
  readonly cause: 'vote' | 'second-place' | 'shot' | 'love';
  /** Whose death brought this one about. */
  readonly by?: Seat;
}

/** What a dawn settles, whatever the votes. */
export interface LineUp {
  /** By seat: the team that it plays for. */
  readonly sides: readonly Team[];
  /** By seat: the team of the monster that it is at dawn, or null. */
  readonly monsters: readonly (MonsterTeam | null)[];
  /** Whether the battle is epic, so that second place can die too. */
  readonly epic: boolean;
}

/** A vote while it is judged. Each stage sees what the stages before it settled. */
export interface Trial extends LineUp {
  readonly dawn: Dawn;
  /** Whom each seat pointed at. */
  readonly choices: Votes;
  /** The choices that count as votes. */
  readonly votes: Votes;
  /** By seat, with any change that the votes brought. `sides` follows such a change, and `monsters` does not. */
  readonly roles: readonly RoleId[];
  readonly guarded: readonly Seat[];
  readonly dead: readonly Seat[];
}

/** What a role or a token does at the vote, stage by stage. `seat` is its holder. */
export interface VotePower {
  /** What pointing at a player means, beyond a vote. A choice that protects is no vote at all. */
  readonly choice?: 'shoots' | 'protects';
  /** How many votes its holder's is, in every rule. */
  readonly counts?: number;
  /** The role that the votes turn its holder into. */
  readonly becomes?: (trial: Trial, seat: Seat) => RoleId | null;
  /** Whom no vote can kill. */
  readonly protects?: (trial: Trial, seat: Seat) => Seat | null;
  /** Who dies when its holder does. */
  readonly takesAlong?: (trial: Trial, seat: Seat) => readonly Death[];
  /** Whether its holder wins, whatever their team does. Null leaves that to the team. */
  readonly wins?: (trial: Trial, seat: Seat) => boolean | null;
  /** Who cannot win, whatever else happened. */
  readonly bars?: (trial: Trial, seat: Seat) => readonly Seat[];
}

export function choiceOf({ powers }: Dawn, seat: Seat): VotePower['choice'] {
  return powers.find((each) => each.seat === seat && each.power.choice)?.power.choice;
}

export function weightOf({ powers }: Dawn, seat: Seat): number {
  return powers.find((each) => each.seat === seat && each.power.counts)?.power.counts ?? 1;
}

export function votersFor({ votes }: Trial, target: Seat): Seat[] {
  return [...votes.keys()].filter((voter) => votes[voter] === target);
}

export function holdersOf({ tokens }: Dawn, face: FaceId): Seat[] {
  return tokens.filter((token) => token.face === face).map(({ seat }) => seat);
}
