"""Transcribes the narrator's clips with Whisper, and reports the word error rate.

Exits with status 1 when a language misses a goal. See docs/narration.md.
"""

import argparse
import json
import re
import sys
import unicodedata
from itertools import cycle
from pathlib import Path

import jiwer
from num2words import num2words

from hearing import Passage, hear, passages_of

GOAL = 0.03
STRICTER_GOALS = {"en": 0.015}
PROMPTED_GOAL = 0.05
AUDIO = Path(__file__).resolve().parents[2] / "audio"


def words(text: str, language: str) -> str:
    """Drops case, accents and punctuation, and spells out numbers."""
    text = text.replace("321", "3 2 1")
    text = re.sub(r"\d+", lambda digits: num2words(int(digits[0]), lang=language.replace("-", "_")), text)
    bare = re.sub(r"[\u0300-\u036f'\u2019]", "", unicodedata.normalize("NFD", text.lower()))
    return " ".join(re.findall(r"\w+", bare))


def scenes_of(names: list[str]) -> list[list[str]]:
    """Groups the clips as players meet them: the night with each sleep line after its call, short calls, the day."""
    night = [name for name in names if name.startswith("opening.")]
    for call in (name for name in names if name.startswith("call.")):
        night += [name for name in (call, call.replace("call.", "sleep.")) if name in names]
    short = [name for name in names if name.startswith("short.")]
    return [night, short, [name for name in names if name not in night + short]]


def composed_sentences(names: list[str]) -> list[list[str]]:
    """Sentences as a game puts them together, in which every lead and every form of each number is heard."""
    leads = [name for name in names if name.startswith("lead.")]
    going_on = [name for name in names if re.match(r"number\.\w+-then", name)]
    last = [name for name in names if name.startswith("number.and-")]
    single = [name for name in names if re.match(r"number\.\w+\.", name)]
    list_leads = [name for name in leads if re.match(r"lead\.(both|among|point|ripple)", name)]
    single_leads = [name for name in leads if name not in list_leads]
    return [
        *([lead, number] for lead, number in zip(cycle(single_leads), single, strict=False)),
        *([lead, *numbers] for lead, *numbers in zip(cycle(list_leads), going_on, last, strict=False)),
    ]


def report(label: str, said: list[str], heard: list[str], language: str) -> float:
    """Prints each mistake and the error rate, and returns the rate."""
    result = jiwer.process_words([words(text, language) for text in said], [words(text, language) for text in heard])
    for reference, transcript, chunks in zip(result.references, result.hypotheses, result.alignments, strict=True):
        for chunk in (chunk for chunk in chunks if chunk.type != "equal"):
            meant = " ".join(reference[max(0, chunk.ref_start_idx - 1) : chunk.ref_end_idx + 1])
            written = " ".join(transcript[max(0, chunk.hyp_start_idx - 1) : chunk.hyp_end_idx + 1])
            print(f'  "{meant}" heard as "{written}"')
    errors = result.substitutions + result.deletions + result.insertions
    print(f"{language} {label}: {result.wer:.1%} ({errors} errors in {sum(map(len, result.references))} words)")
    return float(result.wer)


def short_calls_are_clear(texts: dict[Path, str], language: str, prompt: str) -> bool:
    """A short call has no sentence around it, so each is heard alone. Prints those that are not written as said."""
    _, heard = hear([Passage([clip]) for clip in texts], language, prompt)
    missed = [
        (said, written)
        for said, written in zip(texts.values(), heard, strict=True)
        if words(said, language) != words(written, language)
    ]
    for said, written in missed:
        print(f'  "{said}" heard as "{written.strip()}"')
    print(f"{language} short calls, each alone, with the role names: {len(texts) - len(missed)} of {len(texts)}")
    return not missed


def check(manifest_file: Path, only: str, alone: bool) -> bool:
    language = manifest_file.stem
    manifest = json.loads(manifest_file.read_text(encoding="utf-8"))
    names = [name for name in manifest["clips"] if re.search(only, name)]
    if not names:
        sys.exit(f"No clip of {manifest_file} matches {only}.")
    files = {name: manifest_file.with_suffix("") / f"{name}.ogg" for name in manifest["clips"]}
    prompt = ", ".join(manifest["roleNames"]) + "."

    def meets_goals(label: str, scenes: list[list[list[str]]]) -> bool:
        passages: list[Passage] = []
        apart = [[sentence] for scene in scenes for sentence in scene]
        for scene in apart if alone else scenes:
            passages += passages_of([[files[name] for name in sentence] for sentence in scene])
        if not passages:
            return True
        said = [" ".join(manifest["clips"][clip.stem]["text"] for clip in passage.clips) for passage in passages]
        unprompted, prompted = hear(passages, language, prompt)
        goals_met = [
            report(f"{label}with no prompt", said, unprompted, language) <= STRICTER_GOALS.get(language, GOAL),
            report(f"{label}with the role names", said, prompted, language) <= PROMPTED_GOAL,
        ]
        return all(goals_met)

    whole = [name for name in names if not name.startswith(("lead.", "number."))]
    composed = [sentence for sentence in composed_sentences(list(files)) if set(sentence) & set(names)]
    short_calls = {files[name]: manifest["clips"][name]["text"] for name in names if name.startswith("short.")}
    goals_met = [
        meets_goals("", [[[name] for name in scene] for scene in scenes_of(whole)]),
        meets_goals("sentences of parts, ", [composed]),
        not short_calls or short_calls_are_clear(short_calls, language, prompt),
    ]
    return all(goals_met)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--audio", type=Path, default=AUDIO, help="the renderer's output folder")
    parser.add_argument("--language", default="*", help="only this language, such as pt-BR")
    parser.add_argument("--only", default="", help="only the clips whose name matches this regular expression")
    parser.add_argument("--alone", action="store_true", help="hear each clip by itself: stricter, and slower")
    options = parser.parse_args()
    manifests = sorted(options.audio.glob(f"{options.language}.json"))
    if not manifests:
        parser.error(f"{options.audio} holds no {options.language}.json: render the clips first")
    passed = [check(manifest, options.only, options.alone) for manifest in manifests]
    if not all(passed):
        sys.exit("A goal is missed: see docs/narration.md.")


if __name__ == "__main__":
    main()
