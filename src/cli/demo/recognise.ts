import { setImmediate as nextTurn } from 'node:timers/promises';
import { VOICED_LANGUAGES, type Language } from '../../i18n/language.js';
import { runsOn } from '../../i18n/sentences.js';
import { ALL_LINES } from '../../i18n/spoken.js';
import { CUES, isNightLine, ClipLibrary, takesOf, type Cue, type Take } from '../../voice/playback/clip-library.js';
import { BRIDGE_FRAMES, openMixer, type Mixer } from '../../voice/playback/mixer.js';
import { asClip, SILENCE, type Clip } from '../../voice/playback/opus.js';

type Sound =
  | ({ readonly kind: 'line'; /** Over the ambience. */ readonly mixed: boolean } & Take)
  | { readonly kind: 'cue'; readonly cue: Cue }
  | { readonly kind: 'ambience' | 'silence' | 'unknown' };

export type Heard = Sound & {
  /** The index of its first packet. */
  readonly start: number;
  /** Of 20 ms each. */
  readonly packets: number;
  /** For a line or a cue: every packet of its clip came, in order. */
  readonly complete: boolean;
};

export interface Recogniser {
  /** Tells what a listener's Opus packets were, by comparing their bytes with those of the clips. */
  recognise(packets: readonly Uint8Array[]): Promise<Heard[]>;
  /** Cuts short a recognition that is under way. */
  close(): Promise<void>;
}

interface Source {
  readonly sound: Sound;
  readonly clip: Clip;
}

/** A night line, with the start of its clip. */
interface Mixable {
  readonly take: Take;
  readonly clip: Clip;
  readonly head: Clip;
}

interface Match {
  readonly source: Source;
  readonly frame: number;
  readonly length: number;
}

const AMBIENCE: Sound = { kind: 'ambience' };
const UNKNOWN: Source = { sound: { kind: 'unknown' }, clip: [] };
/** Enough of a line to get past its opening silence. */
const HEAD_FRAMES = 12;

const keyOf = (packet: Buffer): string => packet.toString('latin1');

/** Mixed lines are mixed again here, so they are known only on the build of Opus that the bot used. */
export function createRecogniser(options: { packsDir?: string; languages?: readonly Language[] } = {}): Recogniser {
  const library = new ClipLibrary(options.packsDir ?? null);
  const ambience = library.sound('ambience');
  const mixer = ambience && openMixer({ ambience });
  let isClosed = false;
  const places = new Map<string, { source: Source; frame: number }[]>();
  const learnt = new WeakSet<Clip>();
  const mixable: Mixable[] = [];

  function learn(sound: Sound, clip: Clip | null | undefined): boolean {
    if (!clip || learnt.has(clip)) return false;
    learnt.add(clip);
    const source = { sound, clip };
    for (const [frame, packet] of clip.entries()) {
      const key = keyOf(packet);
      if (!places.get(key)?.push({ source, frame })) places.set(key, [{ source, frame }]);
    }
    return true;
  }

  function learnClips(): void {
    learn(AMBIENCE, ambience);
    for (const cue of CUES) learn({ kind: 'cue', cue }, library.sound(`cue-${cue}`));
    for (const pack of [null, ...library.packs()]) {
      for (const language of options.languages ?? VOICED_LANGUAGES) {
        for (const take of ALL_LINES.flatMap((line) => takesOf(pack, language, line))) {
          const clip = library.take(take);
          if (clip && learn({ kind: 'line', mixed: false, ...take }, clip) && isNightLine(take.line)) {
            mixable.push({ take, clip, head: clip.slice(0, HEAD_FRAMES + 1) });
          }
        }
      }
    }
  }

  /** Mixing all lines takes seconds, so those whose first frames were heard are tried before the rest. */
  async function learnMixes(keys: readonly string[]): Promise<void> {
    let strange = new Set(keys.filter((key) => !places.has(key)));
    if (!mixer || !ambience || strange.size === 0) return;
    const learnMix = (sound: Sound, clip: Clip): void => {
      if (learn(sound, clip)) strange = new Set([...strange].filter((key) => !places.has(key)));
    };
    for (let from = 0; from < ambience.length; from += BRIDGE_FRAMES) learnMix(AMBIENCE, mixer.bridge(from).whole());
    const learnLines = async (isLikely: (line: Mixable) => boolean): Promise<void> => {
      for (const line of mixable) {
        // The sandbox shares this thread.
        await nextTurn();
        if (isClosed || strange.size === 0) return;
        if (!isLikely(line)) continue;
        const { take, clip } = line;
        const mixed = mixer.mix(clip).whole();
        // A part that runs on is played without the ambience that ends a mix.
        learnMix({ kind: 'line', mixed: true, ...take }, runsOn(take.line) ? mixed.slice(0, clip.length) : mixed);
      }
    };
    const isStrange = (packet: Buffer): boolean => strange.has(keyOf(packet));
    await learnLines(({ head }) => mixer.mix(head).whole().slice(0, HEAD_FRAMES).some(isStrange));
    const isHeard = (packet: Buffer | undefined): boolean => packet !== undefined && keys.includes(keyOf(packet));
    const leads = mixable.filter(
      ({ take, clip }) => take.line.startsWith('lead.') && isHeard(mixer.mix(clip).whole()[clip.length >> 1]),
    );
    for (const lead of leads)
      for await (const part of partsAfter([lead], mixer, isHeard)) learnMix(part.sound, part.clip);
    // What is left after a sentence's start is the rest of it, which is no line of its own.
    if (leads.length === 0) await learnLines(() => true);
  }

  /** A sentence is mixed as one. Gives the parts of each that began so and was heard, found a number at a time. */
  async function* partsAfter(
    start: readonly Mixable[],
    mixer: Mixer,
    wasHeard: (packet: Buffer) => boolean,
  ): AsyncGenerator<Source> {
    const speech = start.flatMap(({ clip }) => clip);
    for (const next of mixable) {
      if (!next.take.line.startsWith('number.') || next.take.language !== start[0]?.take.language) continue;
      await nextTurn();
      const telltale = mixer.mix([...speech, ...next.head]).whole()[speech.length + HEAD_FRAMES - 1];
      if (isClosed || !telltale || !wasHeard(telltale)) continue;
      if (runsOn(next.take.line)) {
        yield* partsAfter([...start, next], mixer, wasHeard);
        continue;
      }
      const mixed = [...mixer.mix([...speech, ...next.clip]).whole()];
      for (const { take, clip } of start)
        yield { sound: { kind: 'line', mixed: true, ...take }, clip: mixed.splice(0, clip.length) };
      yield { sound: { kind: 'line', mixed: true, ...next.take }, clip: mixed };
    }
  }

  /** Clips can share packets, silent ones above all, so the longest run decides. */
  function matchAt(packets: Clip, start: number, key: string): Match {
    let best: Match = { source: UNKNOWN, frame: 0, length: 0 };
    for (const { source, frame } of places.get(key) ?? []) {
      let length = 1;
      while (isSame(source.clip[frame + length], packets[start + length])) length++;
      if (length > best.length) best = { source, frame, length };
    }
    return { ...best, length: Math.max(1, best.length) };
  }

  learn({ kind: 'silence' }, [SILENCE]);
  return {
    async recognise(received) {
      const packets = asClip(received);
      const keys = packets.map(keyOf);
      learnClips();
      await learnMixes(keys);
      const matches: Match[] = [];
      for (let start = 0; start < packets.length; start += matches.at(-1)?.length ?? 1) {
        matches.push(matchAt(packets, start, keys[start] ?? ''));
      }
      return joined(matches);
    },
    close: async () => void (isClosed = true),
  };
}

function isSame(a: Buffer | undefined, b: Buffer | undefined): boolean {
  return a !== undefined && b !== undefined && a.equals(b);
}

/** Makes one stretch of neighbours that are the same background, or the same clip with packets lost between. */
function joined(matches: readonly Match[]): Heard[] {
  const heard: Heard[] = [];
  for (const [index, { source, frame, length }] of matches.entries()) {
    const before = matches[index - 1];
    const last = heard.at(-1);
    const isClip = source.sound.kind === 'line' || source.sound.kind === 'cue';
    const goesOn = before?.source.sound === source.sound && (!isClip || frame >= before.frame + before.length);
    if (last && goesOn) {
      heard[heard.length - 1] = { ...last, packets: last.packets + length };
    } else {
      const start = last ? last.start + last.packets : 0;
      heard.push({ ...source.sound, start, packets: length, complete: isClip && length === source.clip.length });
    }
  }
  return heard;
}
