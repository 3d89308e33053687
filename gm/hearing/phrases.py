"""A grammar as the list of phrases from which Vosk builds its language model."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from gm.files import read_yaml
from gm.language.grammar import Grammar
from gm.language.phrasebook import Parts, Slot


def commands(grammar: Grammar) -> list[str]:
    """Vosk only learns which word may follow which, so most sentences would add nothing."""
    book = grammar.book
    sentences = [text for pattern in grammar.patterns for text in _filled(pattern.parts, grammar)]
    phrases = _with_new_pairs(sentences)
    firsts = dict.fromkeys(phrase.split()[0] for phrase in phrases)
    woken = {phrase.split()[0]: phrase for phrase in reversed(phrases)}
    phrases += book.wake + [f"{book.wake[-1]} {woken[first]}" for first in firsts]
    phrases += book.openers + book.closers + (book.joiners if book.chained else [])
    if grammar.expect == "letters":
        phrases += book.fixed_list("letter")
    return phrases


def rivals(phrases: Iterable[str], lang: str) -> list[str]:
    """Near misses of the commands, and everyday words."""
    return [*_with_new_pairs(near_misses(phrases, lang)), *_rules(lang)["words"].split()]


def near_misses(phrases: Iterable[str], lang: str) -> Iterator[str]:
    return _rewritten(phrases, _rules(lang)["rewrites"])


def name_variants(word: str, lang: str) -> list[str]:
    return list(_rewritten([word], _rules(lang)["name_variants"]))


def _filled(parts: Parts, grammar: Grammar) -> Iterator[str]:
    """The pattern with each value of each slot at least once."""
    options = [list(grammar.values(part)) if isinstance(part, Slot) else [part] for part in parts]
    if all(options):
        for turn in range(max(map(len, options))):
            chosen = (values[(turn + place) % len(values)] for place, values in enumerate(options))
            yield " ".join(chosen).replace("' ", "'")


def _with_new_pairs(sentences: Iterable[str]) -> list[str]:
    seen: set[tuple[str, str]] = set()
    kept = []
    for sentence in sentences:
        pairs = set(pairwise(["", *sentence.split(), ""]))
        if not pairs <= seen:
            seen |= pairs
            kept.append(sentence)
    return kept


def _rewritten(texts: Iterable[str], rules: list[Any]) -> Iterator[str]:
    for text in texts:
        for pattern, replacements in rules:
            if re.search(pattern, text):
                for replacement in (
                    [replacements] if isinstance(replacements, str) else replacements
                ):
                    yield re.sub(pattern, replacement, text, count=1)


@cache
def _rules(lang: str) -> Any:
    return read_yaml(f"grammars/{lang}/rivals.yaml")
