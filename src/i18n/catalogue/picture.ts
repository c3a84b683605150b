import type { Verdict } from '../../rules/vote/outcome.js';
import type { TokenId } from '../../rules/tokens/registry.js';
import type { Death } from '../../rules/vote/trial.js';

/** What is written on the pictures, where room is short, and their alt texts. */
export interface PictureWords {
  readonly headlines: Readonly<Record<Verdict, string>>;
  readonly columns: { readonly dealt: string; readonly night: string; readonly final: string };
  readonly center: string;
  /** For a name of which nothing can be drawn. */
  readonly player: (number: number) => string;
  readonly votes: (count: number) => string;
  /** Under a final role: the one that was dealt. */
  readonly was: (role: string) => string;
  readonly abstained: string;
  readonly legend: {
    readonly won: string;
    readonly died: string;
    readonly votedFor: string;
    readonly doubleVote: string;
    /** A shot and love are followed by a player, as is a protection. */
    readonly deaths: Readonly<Record<Exclude<Death['cause'], 'vote'>, string>>;
    readonly protectedBy: string;
    readonly protectedAs: (role: string) => string;
    readonly barred: string;
    readonly movedMarks: (role: string) => string;
    /** For one that has no face to be named by. */
    readonly tokens: Readonly<Record<TokenId, string>>;
    readonly actingAs: (card: string, role: string) => string;
    readonly countsAs: (card: string, role: string) => string;
    readonly nothingMoved: string;
  };
  readonly alt: {
    readonly card: (role: string, team: string) => string;
    readonly reveal: (headline: string) => string;
    readonly changed: (dealt: string, final: string) => string;
    readonly votedFor: (player: string) => string;
    readonly doubleVote: string;
    readonly faceUp: (card: string) => string;
    readonly died: Readonly<Record<Death['cause'], string>>;
    readonly marksSwapped: (players: readonly string[]) => string;
    readonly won: string;
  };
}
