"""A rough key for how text sounds, from the spelling rules in grammars/<lang>/sounds.yaml."""

import re
from functools import cache, lru_cache

from anyascii import anyascii
from rapidfuzz.distance import Levenshtein

from gm.files import read_yaml
from gm.language.text import tokens


def sound(text: str, lang: str) -> str:
    return "".join(token_sound(token, lang) for token in tokens(text, lang))


@lru_cache(maxsize=8192)
def token_sound(token: str, lang: str) -> str:
    # Latin accents carry sound; other scripts are first spelled in Latin letters.
    key = "".join(c if c < "\u0100" else anyascii(c).lower() for c in token)
    for pattern, replacement in _rules(lang):
        key = pattern.sub(replacement, key)
    return key


def sound_alike(one: str, other: str, lang: str) -> bool:
    """Too close for a recognizer to tell apart."""
    return alike(sound(one, lang), sound(other, lang))


def alike(key: str, other: str) -> bool:
    return Levenshtein.distance(key, other) <= (1 if max(len(key), len(other)) >= 4 else 0)


@cache
def _rules(lang: str) -> list[tuple[re.Pattern[str], str]]:
    rules = read_yaml(f"grammars/{lang}/sounds.yaml")
    return [(re.compile(pattern), replacement) for pattern, replacement in rules]
