import type { Line } from '../i18n/spoken.js';
import { MINUTE } from '../lib/time.js';

const WARNINGS = [MINUTE, MINUTE / 2];

/** The warnings that a day has yet to give, as milliseconds before its end. */
export const warningsWithin = (leftMs: number): number[] => WARNINGS.filter((warning) => warning < leftMs);

export const warningLine = (warning: number): Line => (warning === MINUTE ? 'warning.minute' : 'warning.half-minute');

/** After the day is lengthened, a warning that was given is no longer true. */
export const withoutWarnings = (lines: readonly Line[]): Line[] => lines.filter((line) => !line.startsWith('warning.'));
