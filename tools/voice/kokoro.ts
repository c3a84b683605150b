import { AutoTokenizer, StyleTextToSpeech2Model } from '@huggingface/transformers';
import { KokoroTTS, type GenerateOptions } from 'kokoro-js';
import type { Synthesis } from '../../src/voice/packs/master.js';
import { withoutHiss } from './hiss.js';
import { phonemesOf } from './phonemes.js';
import type { Voice } from './voices.js';

const MODEL = 'onnx-community/Kokoro-82M-v1.0-ONNX';

let loading: Promise<KokoroTTS> | undefined;

export async function speak(written: string, voice: Voice): Promise<Synthesis> {
  // A comma keeps the voice from closing a sentence that another clip will end.
  const text = written.replace(/\p{L}$/u, '$&,');
  if (!voice.hisses) return synthesise(text, voice);
  // The hiss is loudest on a last full stop.
  const open = text.replace(/\.$/, '');
  const { espeak, pronunciations } = voice;
  const bare = open.replace(/,$/, '');
  const phonemes = espeak
    ? phonemesOf(bare, espeak, pronunciations)
    : phonemesOf(respell(bare, pronunciations), 'en', {});
  return withoutHiss(await synthesise(open, voice), phonemes);
}

async function synthesise(text: string, { name, speed, espeak, pronunciations }: Voice): Promise<Synthesis> {
  const kokoro = await (loading ??= load());
  // The package ships the Portuguese voices, but its types and its `generate` know only the English ones.
  const options = { voice: name, speed } as GenerateOptions;
  const { audio, sampling_rate } =
    espeak === undefined
      ? await kokoro.generate(respell(text, pronunciations), options)
      : await kokoro.generate_from_ids(tokensOf(kokoro, phonemesOf(text, espeak, pronunciations)), options);
  return { samples: audio, rate: sampling_rate };
}

async function load(): Promise<KokoroTTS> {
  // More threads spin while they wait for each other, which on a busy machine is slower than one.
  const session_options = { intraOpNumThreads: 1, interOpNumThreads: 1 };
  const model = await StyleTextToSpeech2Model.from_pretrained(MODEL, { dtype: 'fp32', device: 'cpu', session_options });
  return new KokoroTTS(model, await AutoTokenizer.from_pretrained(MODEL));
}

type Tokens = Parameters<KokoroTTS['generate_from_ids']>[0];

function tokensOf(kokoro: KokoroTTS, phonemes: string): Tokens {
  return (kokoro.tokenizer(phonemes) as { input_ids: Tokens }).input_ids;
}

function respell(text: string, spellings: Voice['pronunciations']): string {
  return text.replace(/\p{L}+/gu, (word) => spellings[word] ?? word);
}
