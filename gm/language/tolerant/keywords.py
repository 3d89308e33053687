"""Finds a command from its key words, which may come in any order."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from gm.language import signup
from gm.language.intent import Intent
from gm.language.tolerant.names import GUESSED, HOMOPHONE
from gm.language.tolerant.sentence import Sentence
from gm.language.tolerant.templates import Node
from gm.language.tolerant.vocabulary import ANY_WORD, NEW_NAME, QUESTION

Found = tuple[Intent, frozenset[int]]  # with the positions that it was found from


def by_keywords(sentence: Sentence, wanted: Collection[str], wake: set[int]) -> Iterator[Found]:
    """Each rule whose keys are all in the sentence, outside the `wake` phrase."""
    asks = sentence.asks or sentence.lattice.has(sentence.vocabulary.questions)
    for name in wanted:
        for intent, keys in sentence.vocabulary.keywords.get(name, ()):
            needed = [key for key in keys if not (asks and key.first == {QUESTION})]
            if found := _match(sentence, intent, needed, wake):
                yield found


def _match(
    sentence: Sentence, intent: Intent, keys: Sequence[Node], wake: set[int]
) -> Found | None:
    """Each key takes its longest match among the words that are left."""
    taken, slots = set(wake), dict[str, Any](intent.slots)
    in_slots: set[int] = set()  # a key word may stand inside one, as in "thirty more seconds"
    for key in (key for key in keys if key.first != {NEW_NAME}):
        free = [
            (range(start, match.end), match)
            for start, match in sentence.lattice.matches(key)
            if (taken if match.slots else taken - in_slots).isdisjoint(range(start, match.end))
            and match.cost < (GUESSED if match.slots or match.end > start + 1 else HOMOPHONE)
        ]
        if free:
            span, match = max(free, key=lambda one: len(one[0]) - one[1].cost)
            taken.update(span)
            in_slots.update(span if match.slots else ())
            slots |= match.slots
        elif not key.optional:
            return None
    if any(key.first == {NEW_NAME} for key in keys):
        names = _new_names(sentence, taken)
        if not (given := signup.slots_for(intent.name, list(names))):
            return None
        slots |= given
        taken.update(*names.values())
    return Intent(intent.name, slots), frozenset(taken - wake)


def _new_names(sentence: Sentence, taken: set[int]) -> dict[str, list[int]]:
    """With where each stands. Only its capital tells a new name from any other unknown word."""
    names: dict[str, list[int]] = {}
    last = ""
    for written in re.findall(r"\w+(?:-\w+)*", sentence.text):
        parts = sentence.vocabulary.words(written)
        where = [at for at, word in enumerate(sentence.words) if word in parts and at not in taken]
        unknown = any(ANY_WORD in sentence.lattice.edges[at] for at in where)
        # Scripts without capitals write a name as they write any word.
        if written[0].islower() or written[0].isdigit() or not unknown:
            last = ""
        elif last and f"{last} {written}" in sentence.text:
            names[f"{last} {written}"] = names.pop(last) + where
            last = f"{last} {written}"
        else:
            names[last := written] = where
    lang = sentence.book.lang
    return {name: where for name, where in names.items() if signup.plain_names(name, lang)}
