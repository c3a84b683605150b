import { BRIDGE_FRAMES, ENTRY, type Mixer } from './mixer.js';
import { FRAME_MS, SILENCE, type Clip } from './opus.js';
import { framesOf, joined, type Utterance } from './utterance.js';

/** Discord asks for these before a pause, lest listeners' decoders invent sound. */
const CLOSING_SILENCES = 5;
/** Lines that a game said faster than they can be spoken are given up beyond this. */
const MAX_BACKLOG_MS = 10_000;

interface Entry {
  readonly utterance: Utterance;
  /** When its next frame would be sent, had nothing gone wrong. */
  dueAt: number;
  framesLeft: number;
  /** Set once it has begun. */
  packets?: Iterator<Buffer, void>;
}

/** What one game has yet to play, a packet at a time. It knows nothing of connections. */
export class Playlist {
  private entries: Entry[] = [];
  private ambience: Clip | null = null;
  /** Listeners' delay grows when a stream pauses, so a night with nothing to play sends silence. */
  private isNight = false;
  private position = ENTRY;
  private silencesOwed = 0;

  constructor(
    private readonly mixer: Mixer | null,
    private readonly holdMs: number,
  ) {}

  add(utterances: readonly Utterance[], now: number): void {
    this.dropLate(now);
    if (this.endsAt(now) - now > MAX_BACKLOG_MS) this.entries = this.entries.filter((entry) => entry.packets);
    for (const utterance of joined(utterances)) {
      this.entries.push({ utterance, dueAt: this.endsAt(now), framesLeft: framesOf(utterance) });
    }
  }

  endNight(): void {
    this.entries = this.entries.filter(({ utterance }) => !utterance.isNight);
    this.ambience = null;
    this.isNight = false;
  }

  /** Drops the line under way, those that wait, and the ambience, which the next night line brings back. */
  hush(): void {
    this.entries = [];
    this.ambience = null;
  }

  /** Whether `next` has a packet. */
  hasSound(now: number): boolean {
    return this.hasLines(now) || this.isNight || this.silencesOwed > 0;
  }

  hasLines(now: number): boolean {
    this.dropLate(now);
    return this.entries.length > 0;
  }

  /** The packet to send now, or null when all is quiet. */
  next(now: number): Buffer | null {
    this.dropLate(now);
    const packet = this.nextOfLine() ?? this.nextOfAmbience() ?? (this.isNight ? SILENCE : null);
    if (packet && packet !== SILENCE) this.silencesOwed = CLOSING_SILENCES;
    else if (this.silencesOwed > 0) this.silencesOwed--;
    else return packet;
    return packet ?? SILENCE;
  }

  private endsAt(now: number): number {
    const last = this.entries.at(-1);
    return Math.max(now, last ? last.dueAt + last.framesLeft * FRAME_MS : now);
  }

  private dropLate(now: number): void {
    while (this.entries[0] && now - this.entries[0].dueAt > this.holdMs) {
      // Night falls and ends on time, even if the line that told of it is lost.
      ({ ambience: this.ambience, isNight: this.isNight } = this.entries[0].utterance);
      this.entries.shift();
    }
  }

  private nextOfLine(): Buffer | null {
    const entry = this.entries[0];
    if (!entry) return null;
    entry.packets ??= this.speak(entry.utterance);
    entry.dueAt += FRAME_MS;
    if (--entry.framesLeft === 0) this.entries.shift();
    return entry.packets.next().value ?? this.nextOfAmbience() ?? SILENCE;
  }

  private nextOfAmbience(): Buffer | null {
    if (!this.ambience) return null;
    const packet = this.ambience[this.position];
    this.position = (this.position + 1) % this.ambience.length;
    return packet ?? null;
  }

  private *speak({ cue, speech, ambience, isNight }: Utterance): Generator<Buffer, void> {
    const wasRunning = this.ambience !== null;
    this.ambience = ambience;
    this.isNight = isNight;
    if (!ambience || !this.mixer || speech.length === 0) {
      yield* cue;
      yield* speech;
      return;
    }
    if (wasRunning) {
      while (this.position % BRIDGE_FRAMES !== 0) yield this.nextOfAmbience() ?? SILENCE;
      yield* this.mixer.bridge(this.position).play();
    }
    const mix = this.mixer.mix(speech);
    this.position = (ENTRY + mix.length) % ambience.length;
    yield* mix.play();
  }
}
