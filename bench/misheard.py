"""Prints what Parakeet writes for some of the examples when Kokoro says them, where that differs.

python -m bench.misheard LANG VOICES MODEL COUNT   The lines are for examples/LANG/*/misheard.txt.
Read them first: a slip may turn one command into another.
"""

import re
import sys
from pathlib import Path
from random import Random

from rapidfuzz import fuzz

from bench.kokoro import Kokoro
from gm.hearing import engines
from gm.language.text import spelled_out
from training import examples
from training.examples import NONE, Example
from training.scenes import Scene, likely, staged

SPEAKERS = ("af_bella", "am_adam", "bm_lewis", "bf_emma", "am_onyx", "af_nova")
LONGEST = 36  # letters
ALIKE = 75  # per cent: a transcript that is less like the sentence would teach nothing


def is_plain(example: Example) -> bool:
    """One short command, whose slots can be found again in a transcript."""
    pieces = example.clauses[0].pieces
    short = not example.clauses[1:] and sum(len(one.text) for one in pieces) < LONGEST
    return short and example.label != NONE and all("@" in one.text for one in pieces if one.slot)


def marked(written: str, example: Example, scene: Scene) -> str | None:
    """With its placeholders back. None if what filled one was misheard."""
    for piece, part in zip(example.clauses[0].pieces, scene.parts[1:], strict=True):
        if piece.text.startswith("@"):
            plain = piece.text == f"@{piece.slot}" or not piece.slot
            mark = piece.text if plain else f"[{piece.text}]({piece.slot})"
            written, found = re.subn(re.escape(part.text), mark, written, count=1, flags=re.I)
            if not found:
                return None
    return written


def main() -> None:
    lang, voices, model, count = sys.argv[1:]
    random, kokoro = Random(1), Kokoro(Path(voices))
    parakeet = engines.load("parakeet", Path(model), lang)
    found = (one for path in examples.files() for one in examples.read(path) if one.lang == lang)
    for example in random.sample([*filter(is_plain, found)], int(count)):
        scene = staged(example, likely(example.moments(), random), False, random, slips=False)
        voice = "ff_siwis+" * (lang == "fr") + random.choice(SPEAKERS)
        sound = kokoro.say(scene.text, lang, voice, random.uniform(1, 1.2))
        written = " ".join(word.text for word in parakeet.transcribe(sound, scene.listening))
        alike = fuzz.ratio(spelled_out(scene.text, lang), spelled_out(written, lang))
        if ALIKE < alike < 100 and (line := marked(written, example, scene)):
            settled = (f"{slot}={value}" for slot, value in example.clauses[0].settled.items())
            print(f"// {example.game}: {scene.text}")
            print("#", example.context, example.label, *settled)
            print(line, flush=True)


if __name__ == "__main__":
    main()
