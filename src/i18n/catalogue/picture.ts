import type { Verdict } from '../../rules/outcome.js';
import type { TokenId } from '../../rules/tokens/registry.js';

/** What is written on the pictures, where room is short, and their alt texts. */
export interface PictureWords {
  readonly headlines: Readonly<Record<Verdict, string>>;
  readonly columns: { readonly dealt: string; readonly night: string; readonly final: string };
  readonly center: string;
  /** For a name of which nothing can be drawn. */
  readonly player: (number: number) => string;
  readonly votes: (count: number) => string;
  readonly abstained: string;
  readonly legend: {
    readonly won: string;
    readonly died: string;
    readonly votedFor: string;
    /** These two are followed by a player. */
    readonly shotBy: string;
    readonly protectedBy: string;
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
    readonly died: string;
    readonly won: string;
  };
}
