// One game on the phone's clock. What to say next comes from the same cues as the bot's.
import type { Line } from '../../../i18n/spoken.js';
import { MINUTE } from '../../../lib/time.js';
import { withTap, type AnnouncerId, type Tap } from '../../../rules/draws/taps.js';
import {
  cueAfterBreak,
  currentStep,
  isDawn,
  maySkip,
  nextCue,
  repeatedCue,
  type Cue,
  type ScriptRun,
} from '../../../script/cues.js';
import { warningLine, warningsWithin } from '../../../script/warnings.js';
import { isOwn, type Card, type OwnRole } from '../deck/cards.js';
import { speakWithPhone, unlockSpeech, wordsFor } from '../sound/phone-speech.js';
import { speaker } from '../sound/speaker.js';
import { wait } from '../sound/wait.js';
import { Store } from '../store.js';
import { linesOf } from './lines.js';
import type { Told } from './told.js';

export const STAGES = ['night', 'day', 'count', 'over'] as const;

/** All that a game needs to go on after a break. */
export interface Progress extends Told {
  readonly cards: readonly Card[];
  readonly run: ScriptRun;
  /** The dawn's words are the last of the night. */
  readonly stage: (typeof STAGES)[number];
  /** When the day's clock last stood still. */
  readonly dayLeftMs: number;
}

export interface GameView extends Progress {
  /** `unloaded`: paused, because the clips could not be fetched. */
  readonly motion: 'loading' | 'running' | 'paused' | 'unloaded';
  /** The last sentence that was said. */
  readonly caption: string;
  /** A role's time or the day, while it runs. By `performance.now()`. */
  readonly clock: { readonly endsAt: number; readonly lengthMs: number } | null;
}

export const isHeld = ({ motion }: GameView): boolean => motion === 'paused' || motion === 'unloaded';

export function dayLeftMs({ stage, clock, dayLeftMs: atRest }: GameView): number {
  return stage === 'day' && clock ? Math.max(0, clock.endsAt - performance.now()) : atRest;
}

export function ownRoleAt({ cards, run }: Pick<Progress, 'cards' | 'run'>): OwnRole | undefined {
  const card = cards[currentStep(run).own ?? -1];
  return card && isOwn(card) ? card : undefined;
}

/** Whose answer can be tapped now. */
export const askedAt = ({ run, motion }: GameView): AnnouncerId | undefined =>
  motion === 'running' && run.beat === 'call' ? currentStep(run).announces : undefined;

type Task = (signal: AbortSignal) => Promise<void>;

export class Game extends Store<GameView> {
  /** Only one task speaks at a time. */
  private task = new AbortController();
  private ambience: AbortController | null = null;

  /** It stands paused until `play`. */
  constructor(progress: Progress) {
    super({ ...progress, motion: 'paused', caption: '', clock: null });
  }

  /** From a tap: begins, or goes on after a pause. */
  play(): void {
    const { stage, run, cards } = this.value;
    const unlocked = speaker.unlock();
    if (cards.some(isOwn)) unlockSpeech();
    this.begin(async (signal) => {
      this.change({ motion: 'loading' });
      await Promise.all([unlocked, speaker.prepare(linesOf(run.script))]);
      signal.throwIfAborted();
      this.change({ motion: 'running' });
      if (stage === 'night') await this.night(cueAfterBreak(run, this.value.announced), signal);
      else await (stage === 'day' ? this.day(signal) : this.count(signal));
    });
  }

  pause(motion: 'paused' | 'unloaded' = 'paused'): void {
    this.task.abort();
    this.setAmbience(false);
    this.change({ motion, clock: null, dayLeftMs: dayLeftMs(this.value) });
  }

  repeat(): void {
    this.begin((signal) => this.night(repeatedCue(this.value.run, this.value.announced), signal));
  }

  skip(): void {
    if (maySkip(this.value.run))
      this.begin((signal) => this.night(nextCue(this.value.run, this.value.announced), signal));
  }

  /** It makes no sound, and leaves the clock alone. */
  answer(tap: Tap): void {
    if (askedAt(this.value)) this.change({ announced: withTap(this.value.announced, tap) });
  }

  extend(): void {
    const isTicking = this.value.stage === 'day' && this.value.clock !== null;
    this.change({ dayLeftMs: dayLeftMs(this.value) + MINUTE, clock: null, ...(isTicking && { caption: '' }) });
    if (isTicking) this.begin((signal) => this.day(signal));
  }

  callVote(): void {
    this.begin((signal) => this.count(signal));
  }

  private begin(task: Task): void {
    this.task.abort();
    const { signal } = (this.task = new AbortController());
    task(signal).catch(() => signal.aborted || this.pause('unloaded'));
  }

  private async night(first: Cue, signal: AbortSignal): Promise<void> {
    for (let cue = first; ; cue = nextCue(cue, this.value.announced)) {
      this.change({ run: cue, clock: null });
      this.setAmbience(!isDawn(cue));
      await this.say(cue.lines, signal);
      if (isDawn(cue)) return this.day(signal);
      const own = cue.beat === 'call' && ownRoleAt(this.value);
      if (own) {
        this.change({ caption: wordsFor(own) });
        await speakWithPhone(wordsFor(own), signal);
      }
      if (maySkip(cue)) this.startClock(cue.waitMs);
      await wait(cue.waitMs, signal);
    }
  }

  private async day(signal: AbortSignal): Promise<void> {
    const { dayLeftMs: leftMs } = this.value;
    this.change({ stage: 'day' });
    this.startClock(leftMs);
    for (const warning of warningsWithin(leftMs)) {
      await wait(dayLeftMs(this.value) - warning, signal);
      await this.say([warningLine(warning)], signal);
    }
    await wait(dayLeftMs(this.value), signal);
    await this.count(signal);
  }

  private async count(signal: AbortSignal): Promise<void> {
    this.change({ stage: 'count', clock: null, caption: '' });
    await this.say(['real.day.vote'], signal);
    this.change({ stage: 'over' });
  }

  private say(lines: readonly Line[], signal: AbortSignal): Promise<void> {
    return speaker.say(lines, signal, (caption) => this.change({ caption }));
  }

  private startClock(lengthMs: number): void {
    this.change({ clock: { endsAt: performance.now() + lengthMs, lengthMs } });
  }

  private setAmbience(isOn: boolean): void {
    if (isOn === (this.ambience !== null)) return;
    this.ambience?.abort();
    this.ambience = isOn ? new AbortController() : null;
    if (this.ambience) void speaker.playAmbience(this.ambience.signal);
  }
}
