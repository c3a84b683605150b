import type { Line } from '../../i18n/spoken.js';
import { callsBegun, callsIn, currentStep, isLastStep, type ScriptStep } from '../script.js';
import type { NarratingTable } from '../state.js';
import { maySkip } from './night.js';

type Stage =
  | {
      readonly stage: 'night';
      readonly hour: ScriptStep['phase'] | 'dawn';
      readonly called: number;
      readonly calls: number;
      /** It waits for the voice, or for the end of a pause. */
      readonly held: boolean;
      /** What a press of Skip must quote, or null where there is nothing to skip. */
      readonly skip: number | null;
    }
  | { readonly stage: 'day'; readonly extensions: number }
  | { readonly stage: 'count' | 'over' };

export type NarratingView = Stage & {
  readonly phase: 'narrating';
  readonly lines: readonly Line[];
  readonly endsAt: number;
};

export function narratingView(table: NarratingTable): NarratingView {
  const { phase, lines, timer } = table;
  return { phase, lines, endsAt: timer.endsAt, ...stageOf(table) };
}

function stageOf(table: NarratingTable): Stage {
  if (table.stage === 'day') return { stage: 'day', extensions: table.extensions };
  if (table.stage !== 'night') return { stage: table.stage };
  return {
    stage: 'night',
    hour: isLastStep(table) ? 'dawn' : currentStep(table).phase,
    called: callsBegun(table).length,
    calls: callsIn(table.script).length,
    held: table.timer.kind === 'paused',
    skip: maySkip(table) ? table.said : null,
  };
}
