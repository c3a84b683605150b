import type { Seat } from '../places.js';
import type { RoleId } from '../roles/registry.js';
import type { FaceId } from '../tokens/registry.js';

/** Why a computer player says that it suspects or trusts a player. "I" is the speaker, as its own claim has it. */
export type Reason =
  /** More players claim the role than the deck has cards, the speaker among them or not. */
  | { readonly kind: 'rival' | 'overclaimed'; readonly role: RoleId; readonly claims: number }
  /** `by` says that they saw this card at the player's seat, which may be another than the player claims. */
  | { readonly kind: 'seen' | 'seen-otherwise'; readonly by: Seat; readonly card: RoleId }
  /** By the claims, an enemy's card went to the player from another seat. */
  | { readonly kind: 'received'; readonly from: Seat; readonly card: RoleId }
  /** `by` says that they saw the card that the player claims somewhere else. */
  | { readonly kind: 'elsewhere'; readonly by: Seat; readonly card: RoleId }
  | { readonly kind: 'confessed'; readonly card: RoleId }
  /** `by`, who may be the player, says that the player had a mark that makes an enemy. */
  | { readonly kind: 'marked'; readonly by: Seat; readonly mark: FaceId }
  /** The player's story goes against that of `by`, or is borne out by it. */
  | { readonly kind: 'contradicted' | 'backed'; readonly by: Seat }
  /** `by` admits to an enemy's card, and says that the player woke with them. */
  | { readonly kind: 'named'; readonly by: Seat }
  /** `by` says that the player was among the aliens, or that a neighbour was, or that neither was. The player is one. */
  | { readonly kind: 'among-aliens' | 'tapped' | 'untapped'; readonly by: Seat }
  /** The card that the player claims lies face up in the center. */
  | { readonly kind: 'in-center'; readonly card: RoleId }
  | { readonly kind: PlainReason };

export type PlainReason =
  | 'face-up'
  | 'changed-story'
  | 'silent'
  /** The other players look more innocent. */
  | 'elimination'
  /** The player is a likely enemy, though not the likeliest. */
  | 'no-proof'
  /** It has no case, and chose where its vote counts most. The board tells these two apart, as the others' tokens move. */
  | 'hunch'
  | 'joins-others'
  /** The speaker's vote protects. */
  | 'protects'
  | 'story-fits'
  | 'story-doubted'
  /** For a circle vote. */
  | 'no-enemy'
  | 'no-oracle'
  | 'joins-circle';

export interface Opinion {
  readonly leaning: 'trusts' | 'unsure' | 'suspects';
  readonly reason: Reason;
}

/** What a computer player is willing to say. It follows from the board alone, its own claim and suspect included. */
export interface Remarks {
  /** For its suspect, or for the circle. Null while it has taken no stand, or has nothing true to say for it. */
  readonly reason: Reason | null;
  /** By seat, with null for its own. */
  readonly opinions: readonly (Opinion | null)[];
  /** The players whose claims do not fit its own. */
  readonly disputes?: readonly Seat[];
}
