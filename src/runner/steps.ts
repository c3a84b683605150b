import type { Input } from '../table/input.js';
import type { Table } from '../table/state.js';
import type { Effect, Refusal } from '../table/transition.js';

/** An input that a table has taken, or refused, and what follows once it is saved. */
export interface Step {
  readonly input: Input;
  readonly table: Table;
  /** The effects that have not been performed yet. */
  readonly effects: Effect[];
  readonly refusal: Refusal | null;
  /** The one player whose panel it changes. Null if it may change any. */
  readonly mover: string | null;
  readonly answer: (refusal: Refusal | null) => void;
}

/** Called with the steps to show, and whether they are saved. */
export type Show = (steps: readonly Step[], areSaved: boolean) => void;

/** How far a game has been played, saved and shown. */
export class Steps {
  /** The table that the next input is applied to. It is never shown. */
  latest: Table;
  /** What a restart would find. All that a player knows in secret comes from this one. */
  saved: Table;
  /** What the table shows and says. It is the saved one, except where a step was shown ahead. */
  shown: Table;
  private unsaved: Step[] = [];
  private lastShownAhead: Step | undefined;

  constructor(
    table: Table,
    private readonly show: Show,
  ) {
    this.latest = this.saved = this.shown = table;
  }

  get waiting(): number {
    return this.unsaved.length;
  }

  add(step: Step): void {
    this.latest = step.table;
    this.unsaved.push(step);
  }

  /** For a change that needs no save, because nobody would notice if a restart lost it. */
  amend(table: Table): void {
    if (this.shown === this.latest) this.shown = table;
    if (this.saved === this.latest) this.saved = table;
    this.latest = table;
  }

  /** Shows what is public of the latest table, without waiting for its save. */
  showAhead(): void {
    this.shown = this.latest;
    this.lastShownAhead = this.unsaved.at(-1);
    this.show(this.unsaved, false);
  }

  /** The table to write, and what to call once it is on disk. */
  toSave(): { readonly table: Table; readonly confirm: () => void } {
    const last = this.unsaved.at(-1);
    return { table: this.latest, confirm: () => this.confirmUpTo(last) };
  }

  /** Takes all steps as saved, whether they are or not. */
  confirmAll(): void {
    this.confirmUpTo(this.unsaved.at(-1));
  }

  /** Goes back to the last save, and gives the steps that are undone. */
  undoUnsaved(): Step[] {
    this.latest = this.shown = this.saved;
    return this.unsaved.splice(0);
  }

  /** Does nothing for a step that has been undone meanwhile. */
  private confirmUpTo(last: Step | undefined): void {
    if (!last || !this.unsaved.includes(last)) return;
    const steps = this.unsaved.splice(0, this.unsaved.indexOf(last) + 1);
    this.saved = this.unsaved.length > 0 ? last.table : this.latest;
    if (!this.unsaved.some((step) => step === this.lastShownAhead)) this.shown = this.saved;
    this.show(steps, true);
    for (const { answer, refusal } of steps) answer(refusal);
  }
}
