import { sumOf } from '../../src/computer/sampling.js';

const GROUPS = 10;
/** From here on, the coach says that the clues pointed at a player. */
const HIGH = 0.6;
const GOALS = { gap: 0.05, high: 0.15 } as const;
/** Fewer high odds than this would miss their goal by chance alone. */
export const FEWEST_HIGH = 30;

export interface Forecast {
  readonly odds: number;
  readonly happened: boolean;
}

export interface Group {
  readonly count: number;
  readonly said: number;
  readonly happened: number;
}

export interface Calibration {
  readonly count: number;
  /** Between what was said and what happened in each tenth of the odds, with each forecast counting once. */
  readonly gap: number;
  /** The forecasts of `HIGH` or more, taken together. */
  readonly high: Group;
}

export const gapOf = ({ said, happened }: Group): number => Math.abs(said - happened);

export const meetsGoals = ({ gap, high }: Calibration): boolean =>
  gap <= GOALS.gap && (high.count < FEWEST_HIGH || gapOf(high) <= GOALS.high);

const groupOf = (forecasts: readonly Forecast[]): Group => ({
  count: forecasts.length,
  said: sumOf(forecasts, ({ odds }) => odds) / forecasts.length,
  happened: forecasts.filter(({ happened }) => happened).length / forecasts.length,
});

export function calibrationOf(forecasts: readonly Forecast[]): Calibration {
  const tenths = Array.from({ length: GROUPS }, (_, tenth) =>
    groupOf(forecasts.filter(({ odds }) => Math.min(GROUPS - 1, Math.floor(odds * GROUPS)) === tenth)),
  ).filter(({ count }) => count > 0);
  return {
    count: forecasts.length,
    gap: sumOf(tenths, (tenth) => tenth.count * gapOf(tenth)) / forecasts.length,
    high: groupOf(forecasts.filter(({ odds }) => odds >= HIGH)),
  };
}
