import type { Line } from '../../../i18n/spoken.js';
import { SECOND } from '../../../lib/time.js';
import { at } from '../../../rules/places.js';
import { pickOne } from '../../../rules/random.js';
import { bySentence, sentencesOf } from '../../../i18n/sentences.js';
import { AMBIENCE_FILE } from '../../format.js';
import { random } from '../chance.js';
import { memory, USUAL_AMBIENCE } from '../memory.js';
import { decode, load } from './clips.js';
import { takesOf } from './voices.js';
import { wait } from './wait.js';

const FADE_SECONDS = 0.3;

/** The page's sound: lines, over the ambience. */
class Speaker {
  private readonly context = new AudioContext({ latencyHint: 'playback' });
  private readonly voice = this.channel();
  private readonly ambience = this.channel();
  private loop: Promise<AudioBuffer> | undefined;
  private aside = new AbortController();

  constructor() {
    this.setVolumes();
    memory.listen(() => this.setVolumes());
  }

  /** Sound may start only from a tap, so call this before any `await`. */
  unlock(): Promise<void> {
    this.aside.abort();
    // Otherwise an iPhone's silent switch mutes the page.
    if ('audioSession' in navigator) Object.assign(navigator.audioSession as object, { type: 'playback' });
    return this.context.resume();
  }

  /** As when the phone rings. */
  onInterruption(listener: () => void): void {
    this.context.addEventListener('statechange', () => this.context.state !== 'running' && listener());
  }

  /** Fetches all that these lines need, so that no network can fail while eyes are closed. */
  async prepare(lines: readonly Line[]): Promise<void> {
    const paths = lines.flatMap(takesOf).flatMap(({ clips }) => clips);
    await Promise.all([...new Set([...paths, AMBIENCE_FILE])].map(load));
  }

  async say(lines: readonly Line[], signal: AbortSignal, show: (text: string) => void = () => {}): Promise<void> {
    for (const parts of bySentence(lines)) {
      const takes = parts.map((line) => pickOne(takesOf(line), random));
      // A sentence is decoded whole and timed by the audio's clock, so that no gap opens between its parts.
      const sounds = await Promise.all(takes.map(({ clips }) => Promise.all(clips.map(decode))));
      signal.throwIfAborted();
      const { currentTime } = this.context;
      let lengthMs = 0;
      for (const [index, take] of takes.entries()) {
        this.play(at(sounds, index), currentTime + lengthMs / SECOND, signal);
        lengthMs += take.lengthMs;
      }
      show(sentencesOf(parts, (line) => at(takes, parts.indexOf(line)).text).join(' '));
      await wait(lengthMs, signal);
    }
  }

  private play(buffers: readonly AudioBuffer[], from: number, signal: AbortSignal): void {
    let startsAt = from;
    for (const buffer of buffers) {
      const source = new AudioBufferSourceNode(this.context, { buffer });
      source.connect(this.voice);
      source.start(startsAt);
      startsAt += buffer.duration;
      const stop = (): void => source.stop();
      signal.addEventListener('abort', stop);
      // Or the signal would hold every line's samples until dawn.
      source.onended = () => signal.removeEventListener('abort', stop);
    }
  }

  /** Plays until the signal is aborted. */
  async playAmbience(signal: AbortSignal): Promise<void> {
    if (!memory.value.ambience) return;
    await load(AMBIENCE_FILE);
    const buffer = await (this.loop ??= decode(AMBIENCE_FILE));
    if (signal.aborted) return;
    const source = new AudioBufferSourceNode(this.context, { buffer, loop: true });
    const fader = new GainNode(this.context, { gain: 0 });
    source.connect(fader).connect(this.ambience);
    source.start();
    fader.gain.setTargetAtTime(1, this.context.currentTime, FADE_SECONDS);
    signal.addEventListener('abort', () => {
      fader.gain.setTargetAtTime(0, this.context.currentTime, FADE_SECONDS / 3);
      source.stop(this.context.currentTime + 2 * FADE_SECONDS);
    });
  }

  /** Says lines outside a game, from a tap. Whatever the page says next cuts them short. */
  async announce(lines: readonly Line[], withAmbience: boolean = false): Promise<void> {
    const unlocked = this.unlock();
    const own = (this.aside = new AbortController());
    try {
      await Promise.all([unlocked, withAmbience && this.playAmbience(own.signal)]);
      await this.say(lines, own.signal);
    } catch (error) {
      if (!own.signal.aborted) throw error;
    } finally {
      own.abort();
    }
  }

  private channel(): GainNode {
    const gain = new GainNode(this.context);
    gain.connect(this.context.destination);
    return gain;
  }

  /** The ear hears a square as even steps. Clips are mastered for a full voice over the ambience at its usual level. */
  private setVolumes(): void {
    const { voiceVolume, ambienceVolume } = memory.value;
    this.voice.gain.value = (voiceVolume / 100) ** 2;
    this.ambience.gain.value = (ambienceVolume / USUAL_AMBIENCE) ** 2;
  }
}

export const speaker = new Speaker();
