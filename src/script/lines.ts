import type { Line } from '../i18n/spoken.js';
import type { Call } from '../rules/night/calls.js';
import type { CallStep } from './script.js';

/** These lines if the condition holds, and otherwise none. */
export const when = (condition: unknown, ...lines: Line[]): Line[] => (condition ? lines : []);

/** A call's step, with no words and no time yet. */
export const stepOf = ({ id, variant }: Call): CallStep => ({
  call: id,
  ...(variant && { variant }),
  before: [],
  waitMs: 0,
  after: [],
});
