import { afterAll, describe, expect, test, vi } from 'vitest';
import { isNightLine, ClipLibrary } from '../../src/voice/playback/clip-library.js';
import { BRIDGE_FRAMES, ENTRY, openMixer, Mixer } from '../../src/voice/playback/mixer.js';
import { FRAME_MS, loadOpus, SILENCE, type Codec } from '../../src/voice/playback/opus.js';
import { Playlist } from '../../src/voice/playback/playlist.js';
import { framesOf } from '../../src/voice/playback/utterance.js';
import { createListener } from '../../src/cli/demo/listener.js';
import { createRecogniser } from '../../src/cli/demo/recognise.js';
import { runsOn } from '../../src/i18n/sentences.js';
import type { Line } from '../../src/i18n/spoken.js';
import { needsOpus, told } from './listening.js';

const HOLD_MS = 5000;
const library = new ClipLibrary(null);
const ambience = library.sound('ambience')!;
const clipOf = (line: Line) => library.take({ pack: null, language: 'en', line, variant: 0 })!;
const utterance = (line: Line) => ({
  cue: line === 'dawn' ? library.sound('cue-dawn')! : [],
  speech: clipOf(line),
  isNight: isNightLine(line),
  runsOn: runsOn(line),
  ambience: isNightLine(line) ? ambience : null,
});

const recogniser = createRecogniser({ languages: ['en'] });
afterAll(() => recogniser.close());

/** A playlist on a clock of the test's own. */
function player(mixer: Mixer | null = null) {
  const playlist = new Playlist(mixer, HOLD_MS);
  const packets: Buffer[] = [];
  let now = 0;
  return {
    playlist,
    packets,
    say: (...lines: Line[]) => playlist.add(lines.map(utterance), now),
    beUnheard: (ms: number) => void (now += ms),
    play(ms: number) {
      for (const end = now + ms; now < end; now += FRAME_MS) {
        const packet = playlist.next(now);
        if (packet) packets.push(packet);
      }
    },
    heard: async () => told(await recogniser.recognise(packets)),
  };
}

describe.each(['dry', 'mixed'])('a sentence of parts, %s,', (kind) => {
  test('has no pause until its end, and each part is whole', async (context) => {
    if (kind === 'mixed') needsOpus(context);
    const game = player(kind === 'mixed' ? openMixer({ ambience }) : null);
    const parts: Line[] = ['lead.ripple', 'number.two-then', 'number.and-five'];
    game.say(...parts, 'dawn');
    game.play(15_000);
    const heard = await recogniser.recognise(game.packets);
    const named = parts.map((line) => (kind === 'mixed' ? `${line} (mixed)` : line));
    expect(told(heard).slice(0, 5)).toEqual([...named, 'ambience', 'cue dawn']);
    expect(heard[4]!.start).toBe(parts.reduce((frames, line) => frames + framesOf(utterance(line)), 0));
  });
});

describe('a playlist', () => {
  test('keeps the ambience between dry lines, round its loop, until the cue of dawn', async () => {
    const game = player();
    game.say('opening', 'call.seer');
    game.play(60_000);
    expect(game.packets).toHaveLength(60_000 / FRAME_MS);
    game.say('dawn');
    game.play(20_000);
    expect(await game.heard()).toEqual(['opening', 'ambience', 'call.seer', 'ambience', 'cue dawn', 'dawn', 'silence']);
  });

  test('holds a line that nobody could hear yet', async () => {
    const game = player();
    game.say('opening');
    game.beUnheard(HOLD_MS - 100);
    game.play(15_000);
    expect(await game.heard()).toEqual(['opening', 'ambience']);
  });

  test('drops a line that would come far too late, and night falls all the same', async () => {
    const game = player();
    game.say('call.seer');
    game.beUnheard(HOLD_MS + 100);
    game.play(1000);
    expect(await game.heard()).toEqual(['ambience']);
  });

  test('does not bring the night back when dawn was missed', async () => {
    const game = player();
    game.say('short.seer');
    game.play(4000);
    game.say('dawn');
    game.beUnheard(HOLD_MS + 100);
    game.play(1000);
    expect(await game.heard()).toEqual(['short.seer', 'ambience', 'silence']);
  });

  test('skips ahead when lines come faster than they can be spoken', async () => {
    const game = player();
    game.say('opening', 'call.werewolf', 'call.seer', 'call.robber', 'call.drunk');
    game.play(1000);
    game.say('dawn');
    game.play(30_000);
    expect(await game.heard()).toEqual(['opening', 'ambience', 'cue dawn', 'dawn', 'silence']);
  });

  test('ends a night that is cut short with five frames of silence', async () => {
    const game = player();
    game.say('opening', 'call.seer');
    game.play(1000);
    game.playlist.endNight();
    game.play(1000);
    expect(await game.heard()).toEqual(['opening (cut)', 'silence']);
    expect(game.packets.slice(50)).toEqual(Array(5).fill(SILENCE));
  });
});

describe('the recogniser', () => {
  test('names the parts of a sentence that it hears a little at a time', async (context) => {
    needsOpus(context);
    const game = player(openMixer({ ambience }));
    const lines: Line[] = ['lead.among', 'number.one-then', 'number.and-four', 'draw.look'];
    game.say(...lines);
    const listener = createListener('en');
    const heard = [];
    for (let moments = 0; moments < 30; moments++) {
      game.play(400);
      heard.push(...(await listener.next(game.packets)));
    }
    expect(told(heard)).toEqual(lines.map((line) => `${line} (mixed)`));
    await listener.close();
  });

  test('tells a line that lost a packet, and bytes that are no clip of ours', async () => {
    const heard = await recogniser.recognise([...clipOf('call.seer').toSpliced(40, 1), ...clipOf('sleep.seer')]);
    expect(heard).toMatchObject([
      { line: 'call.seer', language: 'en', variant: 0, pack: null, mixed: false, complete: false, start: 0 },
      { line: 'sleep.seer', complete: true, start: clipOf('call.seer').length - 1 },
    ]);
    const deaf = createRecogniser({ languages: [] });
    expect(told(await deaf.recognise(clipOf('call.seer').slice(20, 30)))).toEqual(['unknown']);
    await deaf.close();
  });
});

describe('a mixed line', () => {
  const mixer = openMixer({ ambience })!;

  const decode = (packets: readonly Buffer[]) => {
    const codec = loadOpus()();
    return new Int16Array(new Uint8Array(Buffer.concat(packets.map((packet) => codec.decode(packet)))).buffer);
  };
  const power = (pcm: ArrayLike<number>) => Array.from(pcm).reduce((sum, sample) => sum + sample ** 2, 0) / pcm.length;
  const FRAME = 1920;

  test('has the ambience under it the first time that it is played', async (context) => {
    needsOpus(context);
    const game = player(openMixer({ ambience }));
    game.say('call.witch');
    game.play(20_000);
    expect(await game.heard()).toEqual(['call.witch (mixed)', 'ambience']);
  });

  test('is encoded only a few frames ahead of the game that plays it first, and not again for the next', (context) => {
    needsOpus(context);
    const encode = vi.fn((codec: Codec, pcm: Buffer) => codec.encode(pcm));
    const counted = new Mixer(() => {
      const codec = loadOpus()();
      return {
        encode: (pcm) => encode(codec, pcm),
        decode: (packet) => codec.decode(packet),
        applyEncoderCTL: (request, value) => codec.applyEncoderCTL(request, value),
      };
    }, ambience);
    const [first, second] = [player(counted), player(counted)];
    first.say('opening');
    second.say('opening');
    first.play(FRAME_MS);
    expect(encode.mock.calls.length).toBeLessThan(10);
    encode.mockClear();
    first.play(10 * FRAME_MS);
    expect(encode).toHaveBeenCalledTimes(10);
    second.play(16 * FRAME_MS);
    expect(encode).toHaveBeenCalledTimes(15);
    first.play(20_000);
    second.play(20_000);
    expect(first.packets.slice(0, 1000)).toEqual(second.packets.slice(0, 1000));
  });

  test('is made once, and takes as long as the dry one from anywhere in the loop', async (context) => {
    needsOpus(context);
    expect(mixer.mix(clipOf('short.seer'))).toBe(mixer.mix(clipOf('short.seer')));
    for (let offset = 0; offset < BRIDGE_FRAMES; offset++) {
      const game = player(mixer);
      game.say('short.seer');
      game.play(4000 + offset * FRAME_MS);
      const saidAt = game.packets.length;
      game.say('sleep.seer', 'dawn');
      game.play(20_000);
      const heard = await recogniser.recognise(game.packets);
      expect(told(heard).slice(0, 5)).toEqual([
        'short.seer (mixed)',
        'ambience',
        'sleep.seer (mixed)',
        'ambience',
        'cue dawn',
      ]);
      expect(heard[4].start - saidAt).toBe(framesOf(utterance('sleep.seer')));
    }
  });

  test('is the sum of the speech and the ambience', async (context) => {
    needsOpus(context);
    const speech = decode(clipOf('sleep.seer'));
    const mix = decode(mixer.mix(clipOf('sleep.seer')).whole());
    const loop = decode(ambience).subarray(ENTRY * FRAME);
    const withoutSpeech = Array.from(speech, (sample, at) => mix[at] - sample);
    const withoutEither = withoutSpeech.map((sample, at) => sample - loop[at]);
    expect(power(withoutEither)).toBeLessThan(power(speech) / 30);
    expect(power(withoutEither)).toBeLessThan(power(withoutSpeech) / 2);
  });

  test('joins the loop on both sides with no jump in the waveform', async (context) => {
    needsOpus(context);
    const loop = decode(ambience);
    const mix = mixer.mix(clipOf('short.seer')).whole();
    const usual = power(loop.subarray(0, 100 * FRAME));
    /** The first 5 ms after a join, against what the loop itself has at that place. */
    const strayed = (before: readonly Buffer[], after: Buffer, loopFrame: number) => {
      const joined = decode([...before, after]).subarray(-FRAME, -FRAME * 0.75);
      return power(Array.from(joined, (sample, at) => sample - loop[loopFrame * FRAME + at])) / usual;
    };
    for (const from of [100, 335, 720]) {
      const before = ambience.slice(from - 10, from);
      const bridge = mixer.bridge(from).whole();
      expect(strayed(before, bridge[0], from)).toBeLessThan(0.15);
      expect(strayed([...before, ...bridge], mix[0], ENTRY)).toBeLessThan(0.15);
    }
    expect(strayed(mix, ambience[ENTRY + mix.length], ENTRY + mix.length)).toBeLessThan(0.15);
  });

  test('is mixed the same by a new mixer, whatever the old one mixed before', (context) => {
    needsOpus(context);
    const fresh = openMixer({ ambience })!;
    expect(fresh.mix(clipOf('short.robber')).whole()).toEqual(mixer.mix(clipOf('short.robber')).whole());
  });

  test('that cannot be decoded leaves the ambience, and costs no other line its mix', (context) => {
    needsOpus(context);
    expect(mixer.mix([Buffer.from([0xff, 0xff])]).whole()).toEqual(mixer.mix([SILENCE]).whole());
    expect(mixer.mix(clipOf('short.drunk')).whole()).toEqual(
      openMixer({ ambience })!.mix(clipOf('short.drunk')).whole(),
    );
  });
});
