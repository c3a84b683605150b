// The night's draws and announcements in full, as far as they have been told.
import { usesAlienRules } from '../../../rules/deck/boxes.js';
import type { Call } from '../../../rules/night/calls.js';
import { ROLES } from '../../../rules/roles/registry.js';
import { NOTHING_TOLD, type Told } from '../../../table/night/told.js';
import type { PublicView } from '../../../table/views/public-view.js';
import { tellAnnouncement, tellDraws } from '../../../telling/draws.js';
import { controlId } from '../../controls.js';
import { button, section, type Button, type Maybe, type Screen, type Section } from '../screen.js';
import { withShortNames, type Wording } from '../wording.js';

export const DRAWS_EMOJI = '🎲';
export const RIPPLE_EMOJI = '🌊';

export const toldIn = (view: PublicView): Told => ('told' in view ? view.told : NOTHING_TOLD);

/** Anyone may press it. For a player it turns their panel. */
export function drawsButton(view: PublicView, { say }: Wording): Maybe<Button> {
  const hasDraws =
    'told' in view && view.nightCalls?.some(({ role, variant }) => variant ?? (role && ROLES[role].announces));
  return hasDraws && button(controlId(view.id, 'draws'), say.draws.button, { emoji: DRAWS_EMOJI });
}

/** A call's draw, or what was announced as it ended. */
export function drawLine(view: PublicView, call: Call, words: Wording): string {
  const [told] = tellDraws(words.language, [call], toldIn(view).announced, withShortNames(view, words));
  return `${call.role ? ROLES[call.role].emoji : RIPPLE_EMOJI} ${told}`;
}

export function announcingCalls(view: PublicView, words: Wording): Call[] {
  const { calls, announced } = toldIn(view);
  return calls.filter((call) => tellAnnouncement(words.language, call, announced, words) !== null);
}

export function exposedLines(view: PublicView, words: Wording): string[] {
  const exposed = 'signs' in view ? (view.signs.exposed ?? []) : [];
  return exposed.map(({ place, card }) => `🔦 ${words.say.draws.exposed(words.targetLabel(place), words.role(card))}`);
}

/** Aloud, seats are numbers. */
export function seatsSection(view: PublicView, words: Wording): Maybe<Section> {
  const names = withShortNames(view, words);
  const seats = view.players.map((_, seat) => names.numbered(seat, names.plainSeat(seat)));
  return usesAlienRules(view.deck) && section(words.say.draws.seats, [seats.join('\u00a0· ')]);
}

/** A line for each call, then what was turned up. */
export function drawsLines(view: PublicView, words: Wording): string[] {
  const told = toldIn(view).calls.map((call) => drawLine(view, call, words));
  return told.length > 0 ? [...told, ...exposedLines(view, words)] : [words.say.draws.noneYet];
}

export function drawsBody(
  view: PublicView,
  words: Wording,
  lines: readonly string[] = drawsLines(view, words),
): Screen {
  return {
    colour: 'signs' in view ? 'day' : 'night',
    title: `${DRAWS_EMOJI} ${words.say.draws.title}`,
    // By day the board has the seats' numbers.
    sections: [section('', lines), view.phase === 'night' && seatsSection(view, words)],
  };
}
