import { sumOf } from '../src/computer/sampling.js';

const GROUPS = 10;

export interface Forecast {
  readonly odds: number;
  readonly happened: boolean;
}

/** The forecasts whose odds lay in one tenth. */
export interface Tenth {
  readonly from: number;
  readonly count: number;
  readonly said: number;
  readonly happened: number;
}

export interface Calibration {
  /** Without the empty ones. */
  readonly tenths: readonly Tenth[];
  /** Between what was said and what happened, with each forecast counting once. */
  readonly gap: number;
  /** The same with each tenth counting once, however few forecasts it holds. */
  readonly gapByTenth: number;
}

export function calibrationOf(forecasts: readonly Forecast[]): Calibration {
  const tenths = Array.from({ length: GROUPS }, (_, tenth): Tenth => {
    const group = forecasts.filter(({ odds }) => Math.min(GROUPS - 1, Math.floor(odds * GROUPS)) === tenth);
    return {
      from: tenth / GROUPS,
      count: group.length,
      said: sumOf(group, ({ odds }) => odds) / group.length,
      happened: group.filter(({ happened }) => happened).length / group.length,
    };
  }).filter(({ count }) => count > 0);
  const gapOf = ({ said, happened }: Tenth): number => Math.abs(said - happened);
  return {
    tenths,
    gap: sumOf(tenths, (tenth) => tenth.count * gapOf(tenth)) / forecasts.length,
    gapByTenth: sumOf(tenths, gapOf) / tenths.length,
  };
}
