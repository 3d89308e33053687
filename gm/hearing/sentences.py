"""The sentences that a recognizer listens for: the grammar's, and their rivals in table talk."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import pairwise, product
from math import prod
from typing import Any

from gm.files import read_yaml
from gm.language.grammar import FREE_TALK, Grammar, Listening
from gm.language.matching import EXACT, Slack, matcher
from gm.language.phrasebook import Parts, Slot
from gm.language.text import words
from gm.language.understanding import candidates, is_heeded

CLOSE = Slack(by_sound=True, fixed=0.15, slot=0.25)
LOOSE = Slack(by_sound=True, fixed=0.5, slot=0.6)
MOST_FILLINGS = 400  # of a pattern with several slots


def nearest(text: str, listening: Listening) -> list[str]:
    """The few sentences that sound most like a transcript, best first."""
    found = candidates(text, listening, EXACT) or candidates(text, listening, LOOSE)
    if unaddressed(listening) and not any(is_heeded(reading, listening) for reading in found):
        return []  # each would need the wake phrase
    return [reading.text for reading in found[:3] if reading.cost <= found[0].cost + 1]


def unaddressed(listening: Listening) -> bool:
    """Whether nearly all that is said now is meant for the other players."""
    return listening.expect in FREE_TALK and not listening.awake


def whole_sentences(grammar: Grammar, everyday: bool) -> list[str]:
    """With those that gm would ask the rest of, as "I accuse"."""
    cut = matcher(grammar, EXACT).missing
    asked = (one for one in cut if one.intent in grammar.book.completed)
    begun = (one for one in asked if not isinstance(one.parts[0], Slot))
    patterns = (one for one in (*grammar.patterns, *begun) if everyday == (one.group == "everyday"))
    return _all_filled((one.parts for one in patterns), grammar)


def every_sentence(grammar: Grammar) -> list[str]:
    """Whole, or cut before a slot."""
    patterns = (one.parts for one in grammar.patterns)
    return _all_filled((one[:end] for one in patterns for end in range(1, len(one) + 1)), grammar)


def _all_filled(patterns: Iterable[Parts], grammar: Grammar) -> list[str]:
    """Every filling of each, but for those with too many."""
    found: list[str] = []
    for parts in dict.fromkeys(patterns):
        options = _options(parts, grammar)
        if prod(map(len, options)) <= max(MOST_FILLINGS, *map(len, options)):
            found += (" ".join(chosen).replace("' ", "'") for chosen in product(*options))
    return found


@lru_cache(maxsize=8)
def bare_answers(grammar: Grammar) -> list[str]:
    """The answers that are one word, or a slot's value alone."""
    return [
        text
        for pattern in grammar.patterns
        if pattern.intent in grammar.answers and len(pattern.parts) == 1
        for text in _options(pattern.parts, grammar)[0]
        if isinstance(pattern.parts[0], Slot) or " " not in text
    ]


def commands(grammar: Grammar) -> list[str]:
    """Enough sentences to show which word may follow which. That is all that Vosk learns."""
    book = grammar.book
    filled = [text for pattern in grammar.patterns for text in _filled(pattern.parts, grammar)]
    phrases = _with_new_pairs(filled)
    firsts = dict.fromkeys(phrase.split()[0] for phrase in phrases)
    woken = {phrase.split()[0]: phrase for phrase in reversed(phrases)}
    phrases += book.wake + [f"{book.wake[-1]} {woken[first]}" for first in firsts]
    phrases += book.openers + book.closers + (book.joiners if book.chained else [])
    if grammar.spells:
        phrases += book.fixed_list("letter")
    return phrases


def rivals(phrases: Iterable[str], lang: str) -> list[str]:
    """Near misses of the commands, and everyday words."""
    return [*_with_new_pairs(near_misses(phrases, lang)), *_rules(lang)["words"].split()]


def near_misses(phrases: Iterable[str], lang: str) -> Iterator[str]:
    return _rewritten(phrases, _rules(lang)["rewrites"])


def is_a_nod(text: str, lang: str) -> bool:
    """Whether it is only what people say to show that they are listening."""
    return set(words(text)) <= set(_rules(lang)["nods"])


def name_variants(word: str, lang: str) -> list[str]:
    return list(_rewritten([word], _rules(lang)["name_variants"]))


def elisions(lang: str) -> dict[str, str]:
    """What may stand before an apostrophe, and the word that it is short for."""
    return dict(_rules(lang)["elisions"])


def respelled(text: str, lang: str) -> str:
    return next(_rewritten([text], _rules(lang)["respellings"]), text)


def _options(parts: Parts, grammar: Grammar) -> list[list[str]]:
    return [list(grammar.values(part)) if isinstance(part, Slot) else [part] for part in parts]


def _filled(parts: Parts, grammar: Grammar) -> Iterator[str]:
    """The pattern with each value of each slot at least once."""
    options = _options(parts, grammar)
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
                ways = [replacements] if isinstance(replacements, str) else replacements
                yield from (re.sub(pattern, way, text, count=1) for way in ways)


@cache
def _rules(lang: str) -> Any:
    return read_yaml(f"grammars/{lang}/rivals.yaml")
