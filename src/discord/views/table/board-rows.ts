// A player's line on the board: all that lies at their seat, in as many words as one line of a phone holds.
import { cutShort } from '../../../lib/names.js';
import { standOf } from '../../../rules/day/board.js';
import type { Claim } from '../../../rules/day/claims.js';
import type { Deed } from '../../../rules/night/facts.js';
import { centerIndex, isSeat, type Place, type Seat } from '../../../rules/places.js';
import { ROLES, type RoleId } from '../../../rules/roles/registry.js';
import { overclaimed } from '../../../table/day/board.js';
import type { ViewOf } from '../../../table/views/public-view.js';
import { fitsLine } from '../room.js';
import type { Maybe } from '../screen.js';
import type { Wording } from '../wording.js';
import { bondOf } from './key-draws.js';

export type BoardView = ViewOf<'day' | 'vote'>;

const spaced = (...parts: Maybe<string>[]): string => parts.filter(Boolean).join(' ');

/** Enough to tell any two roles of a deck apart, beside their emoji. */
const SHORT_ROLE = 13;

export interface BoardRow {
  readonly text: string;
  /** False where the player's suspect had to be left out. */
  readonly isWhole: boolean;
}

/** `isTold` where the claim's story stands under the line in full. */
export function boardRow(view: BoardView, seat: Seat, isTold: boolean, words: Wording): BoardRow {
  const { board, deck } = view;
  const claim = board.claims[seat];
  const pin = board.pins?.[seat];
  const stand = standOf(board, seat);
  const warning = claim && overclaimed(deck, board).includes(claim.role) && '⚠️';
  const pointing = stand !== null && (stand === 'circle' ? '🔄' : `👉${words.plainSeat(stand)}`);
  const row = (role: (id: RoleId) => string, story: Maybe<string>, pinned = role): string =>
    spaced(
      words.numbered(seat, words.seat(seat)) + signsAt(view, seat),
      warning,
      claim && role(claim.role),
      story,
      pin && `🏷️${pinned(pin.role)} (${words.plainSeat(pin.by)})`,
    );
  const hasStory = claim && claim.deeds.length > 0 && !isTold;
  const [story, more] = hasStory ? [shorthand(claim, words), '💬'] : [];
  const emoji = (role: RoleId): string => ROLES[role].emoji;
  const named = (role: RoleId): string => `${emoji(role)}\u00a0${cutShort(words.game.roles[role].name, SHORT_ROLE)}`;
  const rows = [row(words.role, story), row(named, story), row(named, more), row(named, null, emoji)];
  const whole = rows.map((text) => spaced(text, pointing)).find(fitsLine);
  return { text: whole ?? rows.find(fitsLine) ?? row(emoji, null), isWhole: whole !== undefined || !pointing };
}

function signsAt({ signs, told }: BoardView, seat: Seat): string {
  const faceUp = signs.faceUp.find((shown) => shown.seat === seat);
  const shown = [
    signs.shields.includes(seat) && '🛡️',
    faceUp && `🔦${ROLES[faceUp.card].emoji}`,
    signs.artifactHolders.includes(seat) && '🏺',
    bondOf(told.calls, seat)?.sign,
  ];
  return shown.filter(Boolean).join('');
}

/** Looks, swaps and company in signs, such as "Bia=🐺" and "Ana⇄#2". Any other deed needs its sentence. */
function shorthand({ deeds }: Claim, words: Wording): string {
  const place = (at: Place): string => (isSeat(at) ? words.plainSeat(at) : `#${centerIndex(at) + 1}`);
  const sign = (deed: Deed): string => {
    if (deed.kind === 'looked') return `${place(deed.place)}=${ROLES[deed.card].emoji}`;
    if (deed.kind === 'swapped') return deed.places.map(place).join('⇄');
    if (deed.kind === 'exposed') return '🔦';
    return deed.kind === 'met' && deed.seats.length > 0 ? `+${deed.seats.map(place).join('+')}` : '💬';
  };
  return `· ${[...new Set(deeds.map(sign))].join(' ')}`;
}
