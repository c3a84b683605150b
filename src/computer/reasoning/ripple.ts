// A ripple names seats, not cards, so everyone knows whom it woke or bound.
import type { Knowledge } from '../../rules/day/knowledge.js';
import { powerOf, summons, type Power } from '../../rules/draws/powers.js';
import type { Call } from '../../rules/night/calls.js';
import type { Setup } from '../../rules/night/setup.js';
import type { Seat } from '../../rules/places.js';

type Bond = NonNullable<Power['binds']>;

/** The ripple's call, if it wakes that seat. */
export const rippleFor = ({ calls, seats }: Setup, seat: Seat): Call | undefined =>
  calls.find(({ id, variant }) => id === 'ripple' && variant && summons(variant, seat, seats.length));

export const isBoundByDraw = ({ calls }: Setup, seat: Seat, bond: Bond): boolean =>
  calls.some(({ variant }) => powerOf(variant).binds === bond && variant?.seats?.includes(seat));

/** By its artifact or by a draw. */
export const isBound = ({ setup, seat, artifact }: Knowledge, bond: Bond): boolean =>
  artifact === bond || isBoundByDraw(setup, seat, bond);
