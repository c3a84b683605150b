import type { Announced } from '../../rules/draws/draw.js';
import type { Deed } from '../../rules/night/facts.js';
import type { Verdict } from '../../rules/vote/outcome.js';
import type { Place, Seat } from '../../rules/places.js';
import type { RoleId } from '../../rules/roles/registry.js';
import type { Circle, Team } from '../../rules/roles/role.js';
import type { Mark } from '../../rules/tokens/mark.js';
import type { AlienTwists } from './alien-twists.js';

/** How a sentence writes players and roles, ready for where it will be shown: escaped, bold, with an emoji, or plain. */
export interface Names {
  readonly seat: (seat: Seat) => string;
  readonly role: (role: RoleId) => string;
}

/** `I` is a claim on the board, `you` a panel's log, and `they` names the actor. */
export type Person = 'I' | 'you' | 'they';

export interface Voice {
  readonly naming: Names;
  readonly actor: Seat;
  readonly person: Person;
  /** Time ran out, so a pass was no choice. */
  readonly lapsed?: boolean;
  /** The card that lay at a place before a swap. Only the result knows it. */
  readonly cardAt?: (place: Place) => RoleId;
  /** The same for a seat's mark. */
  readonly markAt?: (seat: Seat) => Mark | undefined;
  /** The names of all who were given the same mark at once, where that is several other players. */
  readonly receivers?: string;
}

/** Why a game had no winner. */
export type Stalemate =
  'no-wolf-to-kill' | 'only-minions-died' | 'only-henchmen-died' | 'no-village' | 'hunt-in-vain' | 'no-goal-met';
/** `village-stood-in` is a win of Nostradamus whose prophecy named a side that no player was on. */
export type Headline = Exclude<Verdict, 'nobody'> | Stalemate | 'village-stood-in';
/** Who shares a win. `henchmen` are the werewolves' team with no werewolf. */
export type Side = Team | 'henchmen' | 'traitor';
type Monsterless = 'peace' | 'no-wolf-to-kill' | 'only-minions-died' | 'only-henchmen-died';

/** Players and roles arrive already named, several players already joined into one list. */
export interface TellingCatalogue {
  /** The subject of a sentence about a deed. Empty where the verb says it all. */
  readonly subject: (voice: Voice) => string;
  /** The rest of that sentence, with no full stop, so that deeds can be joined. */
  readonly deed: (deed: Deed, voice: Voice) => string;
  readonly night: {
    readonly copyOf: (card: string, role: string) => string;
    readonly copiedFrom: (player: string, role: string) => string;
    readonly shiftExample: (from: string, to: string) => string;
    readonly nothingMoved: string;
    /** For the circles whose members wake together. */
    readonly meetings: Readonly<Partial<Record<Circle, (players: string) => string>>>;
    readonly frightened: (players: string, count: number) => string;
    readonly withSleepers: (meeting: string, sleepers: string) => string;
    readonly withCows: (meeting: string, cows: string, count: number) => string;
    readonly draw: (heading: string, text: string) => string;
    readonly announced: (text: string) => string;
    /** Before an announcement that no player gave. */
    readonly madeUp: Readonly<Record<keyof Announced, string>>;
    /** A card with its role, for `lookedAt`, `turnedUp` and `shared`. */
    readonly card: (place: Place, role: string, names: Names) => string;
    readonly lookedAt: (cards: string) => string;
    readonly turnedUp: (cards: string) => string;
    readonly sawAll: string;
    /** From here to `watched`: one step for what several players did. */
    readonly choseNothing: (players: string) => string;
    readonly shared: (players: string, card: string) => string;
    readonly showed: (players: string, cards: string) => string;
    readonly passed: (steps: string) => string;
    readonly passStep: (from: string, role: string, to: string) => string;
    readonly pointStep: (by: string, target: string, isFirst: boolean) => string;
    readonly nobodyPointed: string;
    readonly watched: (players: string, count: number) => string;
    readonly didNothing: string;
    readonly didNoMore: string;
    /** A sentence of its own, after the step. */
    readonly byChance: string;
    readonly quiet: string;
  };
  readonly headlines: Readonly<Record<Exclude<Headline, Monsterless | 'village-epic'>, string>>;
  /** It names the kinds of monster that died. `breed` is the winners' own, and null for the village. */
  readonly epicHeadline: (team: Team, breed: RoleId | null, slain: readonly RoleId[]) => string;
  /** For several winners at once, where there is no room to say why. With no full stop. */
  readonly sharedWin: (sides: readonly Side[]) => string;
  /** The headlines of a game with no monster among the players. They name the kinds that there might have been. */
  readonly monsterless: (breeds: readonly RoleId[]) => Readonly<Record<Monsterless, string>>;
  readonly winners: (players: string, count: number) => string;
  readonly deaths: {
    readonly byVote: (players: string, count: number, votes: number) => string;
    readonly secondPlace: (players: string, count: number, votes: number) => string;
    readonly love: (player: string, lover: string, wasProtected: boolean) => string;
    readonly immune: (player: string, votes: number) => string;
    readonly protectedByVampire: (player: string, votes: number) => string;
    readonly shot: (hunter: string, target: string) => string;
    readonly shotStopped: (hunter: string, target: string) => string;
    readonly noShot: (hunter: string) => string;
    readonly protected: (guard: string, target: string, votes: number) => string;
    readonly nobodyVoted: string;
    readonly tooFewVotes: string;
    readonly tooFewUnprotected: string;
  };
  /** Each gives its rule too, for a reader who has never met it. */
  readonly twists: {
    readonly epic: string;
    readonly bitten: (player: string) => string;
    readonly replaced: (player: string, mark: string, newMark: string) => string;
    readonly turned: (player: string, role: string) => string;
    /** By the team that the player left. */
    readonly joined: Partial<Record<Team, (player: string, toVillage: boolean) => string>>;
    /** For a team that needs certain players dead. One of the two below follows. */
    readonly goals: Partial<Record<Team, (player: string, quarry: string) => string>>;
    readonly goalMet: string;
    readonly goalMissed: string;
    readonly tannerDied: (player: string) => string;
    readonly traitor: {
      /** What makes a traitor, as each sentence below names it. */
      readonly signs: Readonly<Record<'traitor' | 'dagger', string>>;
      readonly betrayed: (player: string, sign: string, mates: string, count: number, won: boolean) => string;
      readonly lost: (player: string, sign: string) => string;
      readonly alone: (player: string, sign: string) => string;
    };
    readonly disease: (voters: string, count: number, target: string) => string;
    /** For a mark that has no sentence above. `effect` is said to the holder. */
    readonly marked: (player: string, mark: string, effect: string) => string;
  };
  readonly alienTwists: AlienTwists;
  readonly votes: {
    readonly twice: (voter: string) => string;
    readonly against: (target: string, count: number, voters: string) => string;
    readonly protecting: (target: string, voter: string) => string;
    readonly abstained: (players: string) => string;
  };
  readonly countsAs: (role: string) => string;
  readonly artifact: (name: string) => string;
  /** The headings of a whole game told as text. */
  readonly headings: {
    readonly game: (number: number) => string;
    readonly night: string;
    readonly votes: string;
    readonly cards: string;
  };
}
