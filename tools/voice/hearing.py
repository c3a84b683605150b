"""Plays clips to Whisper, and remembers what it wrote by the hash of what it heard."""

import hashlib
import json
import re
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import ctranslate2
import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray
from transformers import WhisperProcessor

MODEL = "openai/whisper-small"
SAMPLE_RATE = 16_000
# Whisper works on 30 s at a time, and takes as long over one word as over a full window.
PASSAGE_SECONDS = 29
PAUSE_SECONDS = 0.5
BATCH = 4
CACHE = Path(__file__).resolve().parent / "node_modules" / ".cache" / "whisper"


def pause_after(clip: Path) -> float:
    """A part of a sentence runs on into the next, as in src/i18n/sentences.ts."""
    return 0 if re.match(r"lead\.|number\..*-then\.", clip.name) else PAUSE_SECONDS


@dataclass(frozen=True)
class Passage:
    """Clips that Whisper hears in a row."""

    clips: list[Path]

    def sound(self) -> NDArray[np.float32]:
        parts = []
        for clip in self.clips:
            stereo, rate = soundfile.read(clip, dtype="float32")
            pause = np.zeros(int(pause_after(clip) * SAMPLE_RATE))
            parts += [soxr.resample(stereo.mean(axis=1), rate, SAMPLE_RATE), pause]
        return np.concatenate(parts, dtype=np.float32)

    def transcript_file(self, language: str, prompt: str) -> Path:
        heard = f"{MODEL} {language} {prompt}".encode() + b"".join(clip.read_bytes() for clip in self.clips)
        return CACHE / f"{hashlib.sha256(heard).hexdigest()}.json"


def passages_of(sentences: list[list[Path]]) -> list[Passage]:
    """The clips of one sentence stay together."""
    passages: list[Passage] = []
    room = 0.0
    for clips in sentences:
        seconds = sum(soundfile.info(clip).duration + pause_after(clip) for clip in clips)
        if seconds > room:
            passages.append(Passage([]))
            room = PASSAGE_SECONDS
        passages[-1].clips.extend(clips)
        room -= seconds
    return passages


@cache
def whisper() -> tuple[WhisperProcessor, ctranslate2.models.Whisper]:
    """Whisper with 8-bit weights. The first run converts it."""
    converted = CACHE / "model"
    if not converted.exists():
        ctranslate2.converters.TransformersConverter(MODEL).convert(str(converted), quantization="int8")
    processor = WhisperProcessor.from_pretrained(MODEL, clean_up_tokenization_spaces=False)
    return processor, ctranslate2.models.Whisper(str(converted), compute_type="int8")


def transcribe(passages: list[Passage], language: str, prompt: str) -> list[tuple[str, ...]]:
    """Returns each passage's transcript without the prompt, and with it. The two share the encoder's work."""
    processor, model = whisper()
    tokenizer = processor.tokenizer
    features = processor.feature_extractor([passage.sound() for passage in passages], sampling_rate=SAMPLE_RATE)
    encoded = model.encode(ctranslate2.StorageView.from_array(np.ascontiguousarray(features.input_features)))
    task = ["<|startoftranscript|>", f"<|{language.split('-')[0]}|>", "<|transcribe|>", "<|notimestamps|>"]
    starts = [task, ["<|startofprev|>", *tokenizer.tokenize(f" {prompt}"), *task]]
    runs = [model.generate(encoded, [start] * len(passages), beam_size=1) for start in starts]
    return [tuple(tokenizer.decode(each.sequences_ids[0]) for each in pair) for pair in zip(*runs, strict=True)]


def hear(passages: list[Passage], language: str, prompt: str) -> tuple[list[str], list[str]]:
    """Returns the passages' transcripts without the prompt, and with it."""
    new = [passage for passage in passages if not passage.transcript_file(language, prompt).exists()]
    for start in range(0, len(new), BATCH):
        print(f"{language}: {len(new) - start} passages to hear", file=sys.stderr)
        batch = new[start : start + BATCH]
        for passage, transcripts in zip(batch, transcribe(batch, language, prompt), strict=True):
            passage.transcript_file(language, prompt).write_text(json.dumps(transcripts))
    pairs = [json.loads(passage.transcript_file(language, prompt).read_text()) for passage in passages]
    return [unprompted for unprompted, _ in pairs], [prompted for _, prompted in pairs]
