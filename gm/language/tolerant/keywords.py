"""Finds a command from its key words, which may come in any order."""

from collections.abc import Sequence

from gm.language.intent import Intent
from gm.language.tolerant.names import GUESSED, HOMOPHONE
from gm.language.tolerant.new_names import slots_of
from gm.language.tolerant.sentence import Sentence
from gm.language.tolerant.templates import Node
from gm.language.tolerant.vocabulary import Special


def by_keywords(
    sentence: Sentence, intent: Intent, keys: Sequence[Node], wake: set[int]
) -> tuple[Intent, set[int]] | None:
    """With the positions of its keys. Each takes its longest match among the words left."""
    taken = set(wake)
    in_slots: set[int] = set()  # a key word may stand inside one, as in "thirty more seconds"
    for key in sorted(keys, key=lambda key: Special.NAME in key.first):  # it takes what is left
        free = [
            (match.end - start - match.cost, range(start, match.end), match, slots)
            for start, match in sentence.lattice.matches(key)
            if (taken if match.slots else taken - in_slots).isdisjoint(range(start, match.end))
            and match.cost < (GUESSED if match.slots or match.end > start + 1 else HOMOPHONE)
            and (slots := slots_of(sentence, intent, match, sure=False)) is not None
        ]
        if free:
            _, span, match, slots = max(free, key=lambda one: one[0])
            intent = Intent(intent.name, slots)
            taken.update(span)
            in_slots.update(span if match.slots else ())
        elif not key.optional and not (key.first == {Special.QUESTION} and sentence.is_inquiry):
            return None
    return intent, taken - wake
