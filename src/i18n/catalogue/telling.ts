import type { Deed } from '../../rules/facts.js';
import type { Verdict } from '../../rules/outcome.js';
import type { Place, Seat } from '../../rules/places.js';
import type { RoleId } from '../../rules/registry.js';
import type { Circle } from '../../rules/role.js';
import type { Mark } from '../../rules/tokens/mark.js';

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
  /** The card that lay at a place before a swap. Only the result knows it. */
  readonly cardAt?: (place: Place) => RoleId;
  /** The same for a seat's mark. */
  readonly markAt?: (seat: Seat) => Mark | undefined;
}

/** Why a game had no winner. */
export type Stalemate = 'no-wolf-to-kill' | 'only-minions-died' | 'no-village' | 'no-goal-met';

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
    readonly quiet: string;
  };
  readonly headlines: Readonly<Record<Exclude<Verdict, 'nobody'> | Stalemate, string>>;
  readonly winners: (players: string, count: number) => string;
  readonly deaths: {
    readonly byVote: (players: string, count: number, votes: number) => string;
    readonly shot: (hunter: string, target: string) => string;
    readonly shotStopped: (hunter: string, target: string) => string;
    readonly noShot: (hunter: string) => string;
    readonly protected: (guard: string, target: string, votes: number) => string;
    readonly nobodyVoted: string;
    readonly tooFewVotes: string;
    readonly tooFewUnprotected: string;
  };
  readonly votes: {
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
