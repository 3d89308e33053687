"""Bringing typed and recognized text to one form."""

import re
import unicodedata
from functools import cache, lru_cache

from unicode_rbnf import RbnfEngine

APOSTROPHES = str.maketrans("’‘`´ʼ", "'''''")


def words(text: str) -> list[str]:
    """Lower-case words with their accents and inner apostrophes: ["j'accuse", "céline"]."""
    text = unicodedata.normalize("NFC", text.translate(APOSTROPHES)).lower()
    text = text.replace("\ufe0f", "")  # it asks for an emoji in colour, and counts as an accent
    kept = (c if c == "'" or unicodedata.category(c)[0] in "LMN" else " " for c in text)
    return [word for raw in "".join(kept).split() if (word := raw.lstrip("'"))]


def is_question(text: str) -> bool:
    return text.rstrip(' \xa0!.…"»”').endswith("?")


def spelled_out(text: str, lang: str) -> str:
    """Its words, with the numbers among them in letters."""
    return " ".join(part for word in words(text) for part in _in_letters(word, lang))


def tokens(text: str, lang: str) -> list[str]:
    """Words, cut after each apostrophe and with numbers spelled out: ["j'", "ai", "deux"]."""
    return re.findall(r"[^' ]+'?", spelled_out(text, lang))


def _in_letters(word: str, lang: str) -> list[str]:
    number = word.isascii() and word.isdigit() and len(word) < 7
    return words(number_words(int(word), lang)[0]) if number else [word]


@lru_cache(maxsize=512)
def number_words(number: int, lang: str) -> tuple[str, ...]:
    """A number in words: its usual form, then its other genders."""
    result = number_rules(lang).format_number(number)
    genders = [
        text
        for ruleset, text in result.text_by_ruleset.items()
        if ruleset.startswith("spellout-cardinal")
    ]
    return tuple(dict.fromkeys([result.text, *genders]))


@cache
def number_rules(lang: str) -> RbnfEngine:
    return RbnfEngine.for_language(lang)
