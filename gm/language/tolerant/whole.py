"""Templates that must be all that is said, but for fillers: "fine", "Patrick is joining us"."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from gm.language import signup
from gm.language.intent import Intent
from gm.language.tolerant.names import HOMOPHONE
from gm.language.tolerant.sentence import Sentence
from gm.language.tolerant.templates import Edge, Match, Node, Search
from gm.language.tolerant.vocabulary import LABEL, NEW_NAME, Role

MAX_NAME_WORDS = 8  # "my friends Mary Jane, Bob and Cy"
MAX_SUFFIX = 3  # letters: "Sam two", "Tom b"
_IDLE = (Role.WAKE, Role.FILLER, Role.HEDGE)


def said_alone(sentence: Sentence, wanted: Collection[str]) -> Intent | None:
    """A word such as "fine", which means nothing beside other words. The longest counts."""
    found = [
        (match.end - start, Intent(intent.name, {**intent.slots, **dict(match.slots)}))
        for intent, start, match in _matches(
            sentence, sentence.lattice.search, sentence.vocabulary.alone, wanted
        )
        if match.cost < HOMOPHONE or match.end > start + 1 or len(sentence.words[start]) > 4
    ]
    return max(found, key=lambda one: one[0])[1] if found else None


def introduction(sentence: Sentence, wanted: Collection[str]) -> Intent | None:
    """A command with words that no grammar has: a new player's name, or a label for a thing."""
    count = len(sentence.words)
    edges: list[dict[str, Sequence[Edge]]] = [dict(known) for known in sentence.lattice.edges]
    for start in range(count):
        ends = range(start + 1, count + 1)[:MAX_NAME_WORDS]
        spans = [Edge(end, range(start, end)) for end in ends]
        edges[start] |= {NEW_NAME: spans, LABEL: spans}
    found = []
    search = Search(edges, edges)
    for intent, _, match in _matches(sentence, search, sentence.vocabulary.introductions, wanted):
        slot, span = next(one for one in match.slots if isinstance(one[1], range))
        if given := _new_words(sentence, intent.name, slot, span):
            slots = {**dict(match.slots), **given}
            found.append((len(span) + match.cost, Intent(intent.name, slots)))
    return min(found, key=lambda one: one[0])[1] if found else None


def _matches(
    sentence: Sentence,
    search: Search,
    templates: Mapping[str, Sequence[tuple[Intent, Node]]],
    wanted: Collection[str],
) -> Iterator[tuple[Intent, int, Match]]:
    for start in _past_fillers(sentence, 0):
        for intent, node in (one for name in wanted for one in templates.get(name, ())):
            for match in search.phrases(node, start):
                if len(sentence.words) in _past_fillers(sentence, match.end):
                    yield intent, start, match


def _past_fillers(sentence: Sentence, start: int) -> list[int]:
    """Each position that the wake phrase, fillers and hedges lead to."""
    idle = [one.node for one in sentence.vocabulary.general if one.role in _IDLE]
    reached = [start]
    for at in reached:
        ends = {match.end for node in idle for match in sentence.lattice.search.phrases(node, at)}
        ends |= {end for begin, end in sentence.lattice.wake_phrases if begin == at}
        reached += sorted(ends.difference(reached))
    return reached


def _new_words(sentence: Sentence, intent: str, slot: str, span: range) -> Mapping[str, Any]:
    """The slots that those words fill, or none if they cannot be a name."""
    if len(span) == 1 and sentence.lattice.opens_clause(span.start):
        return {}  # "he is joining us"
    if slot == "name" and span.start in sentence.lattice.numbers:
        return {}  # "add sixty one minutes"
    written = _as_written([sentence.words[at] for at in span], sentence.text)
    if slot == "label":
        return {} if span.stop in _past_fillers(sentence, span.start) else {slot: written}
    *first, last = written.split()
    if first and first[-1].istitle() and last.islower() and len(last) > MAX_SUFFIX:
        return {}  # in "Léa would", the capital shows where the name ends
    return signup.slots_for(intent, signup.plain_names(written, sentence.book.lang))


def _as_written(words: Sequence[str], text: str) -> str:
    """With the capitals, hyphens and apostrophes that splitting it into words has undone."""
    spellings = ((word, f"{word[:-1]}'", f"'{word[1:]}") for word in words)
    pattern = r"\W*".join(f"(?:{'|'.join(map(re.escape, one))})" for one in spellings)
    written = re.search(rf"\b{pattern}\b", text.replace("’", "'"), re.IGNORECASE)
    return written[0] if written else " ".join(words)
