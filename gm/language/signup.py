"""The two answers that no grammar can list: a new name, and its spelling."""

import re

from gm.games.base import Intent
from gm.games.names import capitalized, fold
from gm.language.phrasebook import Phrasebook
from gm.language.text import words

MAX_NAME_WORDS = 3


def name_in(text: str, book: Phrasebook) -> Intent | None:
    """ "My name is mary jane." is Mary Jane. Anything longer is table talk."""
    parts = [part for raw in text.split() if (part := raw.strip('.,!?…;:"«»“”-'))]
    for phrase in sorted(book.expand(book.section("before_name")), key=len, reverse=True):
        count = next(
            (n for n in range(1, len(parts)) if fold("".join(parts[:n])) == fold(phrase)), 0
        )
        if count:
            parts = parts[count:]
            break
    not_names = set(book.section("not_names").split())
    if not 0 < len(parts) <= MAX_NAME_WORDS or not_names & set(words(" ".join(parts))):
        return None
    name = " ".join(parts)
    return Intent("name", {"name": capitalized(name) if name.islower() else name})


def letters_in(text: str, book: Phrasebook) -> Intent | None:
    """ "see, echo, L" is "cel". A recognizer may also run the letters together, in capitals."""
    names = {fold(name): letter for name, letter in book.fixed_list("letter").items()}
    letters = ""
    rest = re.findall(r"[^\W\d_]+", text)
    while rest:
        if len(rest) > 1 and fold(rest[0] + rest[1]) in names and len(rest[0]) > 1:
            letters += names[fold(rest.pop(0) + rest.pop(0))]  # "double u"
        elif len(word := rest.pop(0)) == 1 or word.isupper():
            letters += word.lower()
        elif fold(word) in names:
            letters += names[fold(word)]
        else:
            return None
    return Intent("letters", {"letters": letters}) if letters else None
