import { once } from 'node:events';
import { Failure } from '../../../lib/failure.js';
import { problem, skipped, type Finding } from '../finding.js';
import { CHECK_NETWORK, findingFor } from './advice.js';

export interface StepResult {
  readonly name: string;
  readonly finding: Finding;
  /** Absent for a step that did not run. */
  readonly ms?: number;
}

/** With a value, the steps that build on this one can run. */
export type Outcome<Value> = Finding & { readonly value?: Value };

/** The signal is aborted when the step is over, for whatever reason. */
export type Work<Value> = (signal: AbortSignal) => Promise<Outcome<Value>>;

export interface Deadline {
  readonly ms: number;
  /** What to report when it passes. */
  readonly finding: Finding;
}

export const passed = <Value>(detail: string, value: Value): Outcome<Value> => ({ status: 'ok', detail, value });

/** Runs steps one at a time, each with a deadline, and reports how each went. */
export class Steps {
  private readonly networkDeadline: Deadline;

  constructor(
    private readonly report: (result: StepResult) => void,
    networkMs: number,
    private readonly interrupted: AbortSignal = new AbortController().signal,
  ) {
    this.networkDeadline = { ms: networkMs, finding: problem('Discord did not answer in time.', CHECK_NETWORK) };
  }

  /** No work means that an earlier step, which this one needs, did not pass. Throws only when interrupted. */
  async run<Value>(
    name: string,
    work: Work<Value> | undefined,
    deadline: Deadline = this.networkDeadline,
  ): Promise<Value | undefined> {
    this.stopIfInterrupted();
    if (!work) return this.skip(name, 'It needs an earlier step.');
    const started = performance.now();
    const over = new AbortController();
    const timer = setTimeout(() => over.abort(), deadline.ms);
    const signal = AbortSignal.any([over.signal, this.interrupted]);
    const outcome: Outcome<Value> = await Promise.race([
      once(signal, 'abort').then(() => deadline.finding),
      work(signal).catch((error: unknown) => (signal.aborted ? deadline.finding : findingFor(error))),
    ]);
    clearTimeout(timer);
    over.abort();
    this.stopIfInterrupted();
    const { value, ...finding } = outcome;
    this.report({ name, finding, ms: performance.now() - started });
    return value;
  }

  skip(name: string, why: string): undefined {
    this.report({ name, finding: skipped(why) });
  }

  private stopIfInterrupted(): void {
    if (this.interrupted.aborted) throw new Failure('The live check was stopped.', 130);
  }
}
