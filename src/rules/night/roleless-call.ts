import type { DeckFacts, Variant } from '../draws/variants.js';
import type { Seat } from '../places.js';
import type { RoleId } from '../roles/registry.js';
import type { FaceId } from '../tokens/registry.js';
import type { Night } from './night.js';
import type { Turn } from './turn.js';

/** A call that is no one role's, such as that of the lovers. */
export interface RolelessCall {
  /** Its place among the roles' numbers. */
  readonly order: number;
  /** Whether a deck has the call. `given` are the faces that its cards can give. */
  readonly isMade: (
    deck: DeckFacts & { readonly cards: readonly RoleId[]; readonly given: readonly FaceId[] },
  ) => boolean;
  /** How often such a deck's game has it, if not always. */
  readonly odds?: readonly [times: number, outOf: number];
  readonly variants?: readonly Variant[];
  /** Whom it wakes, besides those whom its draw names. */
  readonly wakes?: (night: Night, seat: Seat) => boolean;
  /** No later choice rests on what it shows. */
  readonly changesNoChoice?: true;
  readonly act: (turn: Turn) => void;
}
