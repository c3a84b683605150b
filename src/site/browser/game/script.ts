import { SECOND } from '../../../lib/time.js';
import type { Deck } from '../../../rules/deck/deck.js';
import type { Draws } from '../../../rules/draws/draw.js';
import { callsWith } from '../../../rules/draws/drawn-calls.js';
import { callsFor } from '../../../rules/night/calls.js';
import { at } from '../../../rules/places.js';
import { scriptFor, type Script, type ScriptOptions, type ScriptStep } from '../../../script/script.js';
import { asDeck, copiesOf, distinct, isOwn, WAKING_ROLES, type Card, type OwnRole } from '../deck/cards.js';

export interface NightOptions extends ScriptOptions {
  readonly nudge: boolean;
}

/** The bot's script for real cards, with a call for each of the group's own roles. A step's `own` is an index of `cards`. */
export function nightScript(cards: readonly Card[], draws: Draws, options: NightOptions): Script {
  const deck = asDeck(cards);
  const usual = scriptFor({ deck, options, nightCalls: callsWith(deck, draws), realCards: options });
  const rank = ({ after }: OwnRole): number => (after ? WAKING_ROLES.indexOf(after) : -1);
  const waking = distinct(cards.filter(isOwn))
    .filter(({ line }) => line !== '')
    .sort((a, b) => rank(a) - rank(b));
  return usual.flatMap((step, position) => [
    step,
    ...waking
      .filter((role) => positionBefore(role, usual, deck) === position)
      .map((role): ScriptStep => ({
        hour: step.hour,
        closingMs: step.closingMs,
        call: null,
        own: cards.indexOf(role),
        before: [],
        waitMs: options.roleSeconds * SECOND,
        after: [copiesOf(cards, role) > 1 ? 'real.night.close-all' : 'real.night.close'],
      })),
  ]);
}

/** The step that an own role follows: the last of all that the night has by then, an announcement and a copy's call included. */
function positionBefore({ after }: OwnRole, script: Script, deck: Deck): number {
  if (after === null) return 0;
  const calls = callsFor([...deck, after]);
  const earlier = calls.slice(0, calls.findIndex(({ id }) => id === after) + 1);
  const isDusk = at(earlier, earlier.length - 1).dusk;
  const lastCall = script.findLastIndex(({ call }) => earlier.some(({ id }) => id === call));
  const nightfall = isDusk ? 0 : script.findIndex(({ hour }) => hour === 'night');
  let position = Math.max(lastCall, nightfall);
  const goesOn = ({ call, after: closing, tells }: ScriptStep): boolean =>
    call === null ? closing.length > 0 || tells !== undefined : call === `doppelganger-${after}`;
  while (goesOn(at(script, position + 1))) position++;
  return position;
}
