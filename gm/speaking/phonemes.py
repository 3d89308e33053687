"""Text to the phonemes that Kokoro and Piper were trained on, which are espeak-ng's."""

import re
import shutil
import subprocess
from functools import cache
from importlib.util import find_spec
from typing import Any


def available() -> bool:
    return bool(shutil.which("espeak-ng") or find_spec("piper"))


def phonemes(text: str, accent: str) -> str:
    """espeak-ng drops punctuation, which sets the tune, so it is given a clause at a time."""
    clauses = re.findall(r"([^,.?!:;…]+)([,.?!:;…]?)", text)
    return " ".join(ipa + mark for clause, mark in clauses if (ipa := _ipa(clause, accent)))


def _ipa(clause: str, accent: str) -> str:
    if program := shutil.which("espeak-ng"):
        # The text may be a card, so it stays off the command line, which any user can read.
        command = [program, "-q", "-b", "1", "--ipa", "-v", accent]
        ipa = subprocess.check_output(command, input=clause, encoding="utf-8")
    else:
        ipa = " ".join(map("".join, _pipers_espeak().phonemize(accent, clause)))
    return " ".join(re.sub(r"\([\w-]+\)|-", "", ipa).split())  # "(en)" marks a change of language


@cache
def _pipers_espeak() -> Any:
    """The `piper` extra brings a copy, for the systems that have none."""
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()
