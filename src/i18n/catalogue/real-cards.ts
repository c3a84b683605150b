import type { CallId } from '../../rules/calls.js';
import type { RoleId, WakingRoleId } from '../../rules/registry.js';
import type { ShownCircle } from '../../rules/role.js';
import type { TokenCallId } from '../../rules/tokens/registry.js';

type Words<Key extends string> = Readonly<Record<Key, string | readonly [string, ...string[]]>>;

/**
 * What the Locutor says to a table with real cards, where nobody can see a screen. These are fragments, and
 * table/real-cards/script.ts puts each call together from them.
 */
export interface RealCardsCatalogue {
  /** Who opens their eyes. */
  readonly wake: Words<CallId>;
  /** What they do. The Doppelgänger's copy hears her role's. */
  readonly do: Words<WakingRoleId | TokenCallId>;
  /** How a circle shows itself with its eyes closed. */
  readonly signal: Words<ShownCircle>;
  /** For a role that sleeps through its circle's call: before that call, and after the circle's signal. */
  readonly sleeper: Partial<Words<RoleId>>;
  readonly 'sleeper-too': Partial<Words<RoleId>>;
  /** Wakes those of an earlier call to look on at another. */
  readonly audience: Partial<Words<RoleId>>;
  readonly night: Words<
    | 'close'
    | 'close-all'
    | 'thumbs-away'
    | 'hands-down'
    | 'lone-wolf'
    | 'vampires-too'
    | 'who-bites'
    | 'copy-list'
    | 'copy-acts'
    | 'copy-wakes'
    | 'fear'
    | 'unless-afraid'
    | 'nudge'
  >;
  readonly day: Words<'no-looking' | 'no-marks' | 'artifacts' | 'vote'>;
}

export type RealCardsLine = {
  [Group in keyof RealCardsCatalogue]: `real.${Group}.${keyof RealCardsCatalogue[Group] & string}`;
}[keyof RealCardsCatalogue];
