"""What a number counts, for someone who answers "how many minutes?" with "three rounds"."""

from dataclasses import replace

from gm.language.intent import Intent
from gm.language.phrasebook import Phrasebook
from gm.language.text import words


def with_unit(intent: Intent, text: str, book: Phrasebook) -> Intent:
    """Of two units, the one listed first: "five minutes a round"."""
    if intent.name != "number":
        return intent
    said = words(text)
    units = (unit for word, unit in book.fixed_list("unit").items() if word in said)
    return replace(intent, unit=next(units, None))
