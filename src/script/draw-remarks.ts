// With real cards, what a draw's own words leave to the panels of a dealt game. Short calls leave it out.
import type { Line } from '../i18n/spoken.js';
import type { Draw } from '../rules/draws/draw.js';
import { powerOf } from '../rules/draws/powers.js';
import type { Call } from '../rules/night/calls.js';
import { shieldsNeeded } from '../rules/night/most-needed.js';
import type { Setup } from '../rules/night/setup.js';
import { traitsOf } from '../rules/roles/traits.js';
import { when } from './lines.js';

const BY_POWER: Readonly<Partial<Record<Draw['do'], Line>>> = {
  share: 'real.night.who-picks',
  reveal: 'real.night.turn-back',
};

/** After the words of the draw. */
export function drawRemarks(call: Call, { deck, calls }: Pick<Setup, 'deck' | 'calls'>): Line[] {
  const { variant: draw } = call;
  if (!draw || (call.role && traitsOf(call.role).announces)) return [];
  const { do: power, group, direction } = draw;
  const { act, summons } = powerOf(draw);
  const touchesCards = act !== undefined && !summons;
  const movesCards = ['rob', 'trade', 'witch'].includes(power);
  const touchesSeats = touchesCards && power !== 'expose' && (group !== 'center' || movesCards);
  const mayLearnRole = power === 'rob' || power === 'witch' || group === 'self';
  const position = calls.indexOf(call);
  return [
    ...when(direction || group === 'next' || group === 'previous', 'real.night.next-left'),
    ...[BY_POWER[power] ?? []].flat(),
    ...when(touchesSeats && shieldsNeeded(deck) > 0, 'real.night.shield'),
    ...when(touchesCards && calls.slice(0, position).some(turnsUp), 'real.night.face-up'),
    ...when(mayLearnRole && calls.slice(position + 1).some(({ role }) => role !== null), 'real.night.new-role'),
  ];
}

const turnsUp = ({ role, variant }: Call): boolean =>
  powerOf(variant).turnsUp ??
  (role !== null && traitsOf(role).deeds.some((deed) => deed.kind === 'placed' && deed.token === 'face-up'));
