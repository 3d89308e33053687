"""Words that no grammar has: a new player's name, or a label for a thing."""

import re
from typing import Any

from gm.language import signup
from gm.language.intent import Intent
from gm.language.tolerant.sentence import Sentence
from gm.language.tolerant.templates import Match
from gm.language.tolerant.vocabulary import Special

MAX_SUFFIX = 3  # letters: "Sam two", "Tom b"


def slots_of(sentence: Sentence, intent: Intent, match: Match, sure: bool) -> dict[str, Any] | None:
    """With any new words as they were written, or None if they cannot be a name.

    Unless the phrase around it makes a name `sure`, it must be an unknown word with a capital.
    """
    slots, lattice = {**intent.slots, **dict(match.slots)}, sentence.lattice
    for slot, span in (one for one in match.slots if isinstance(one[1], range)):
        written = as_written(sentence, span)
        if slot == "label":
            only_fillers = span.stop in lattice.past_fillers(span.start)
            return None if only_fillers else slots | {slot: written}
        *first, last = written.split()
        unknown = all(Special.WORD in lattice.edges[at] for at in (span[0], span[-1]))
        if not sure and (not unknown or written[0].islower() or last[0].islower()):
            return None
        if span.start in lattice.numbers or (not first and lattice.opens_clause(span.start)):
            return None  # "add sixty one minutes", "he is joining us"
        if first and first[-1].istitle() and last.islower() and len(last) > MAX_SUFFIX:
            return None  # in "Léa would", the capital shows where the name ends
        given = signup.slots_for(intent.name, signup.plain_names(written, sentence.book.lang))
        return slots | given if given else None
    return slots


def as_written(sentence: Sentence, span: range) -> str:
    """With the capitals, hyphens and apostrophes that splitting it into words has undone."""
    words = sentence.words[span.start : span.stop]
    spellings = ((word, f"{word[:-1]}'", f"'{word[1:]}") for word in words)
    pattern = r"\W*".join(f"(?:{'|'.join(map(re.escape, one))})" for one in spellings)
    written = re.search(rf"\b{pattern}\b", sentence.text.replace("’", "'"), re.IGNORECASE)
    return written[0] if written else " ".join(words)
