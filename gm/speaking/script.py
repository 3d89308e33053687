"""A text as the voice is given it: in spoken form, and cut into phrases that are quick to make."""

import re
import textwrap
from collections.abc import Iterator
from typing import Any

from anyascii import anyascii

from gm.files import read_yaml
from gm.games import all_games
from gm.language.narration import FIELD
from gm.language.spoken import spoken

LONG, LONGEST = 50, 200  # characters
CLAUSE = re.compile(r"(.{20,}?[,:;]) (.{12,})")  # and the rest: neither is a word on its own
_UNKNOWN = "xxxx"  # stands for a field


def phrases(text: str, lang: str) -> list[str]:
    """Its sentences, the long ones cut where a speaker would breathe. Each has something to say."""
    sentences = re.split(r"(?<=[.?!…])\s+", spoken(text, lang))
    found = (phrase for sentence in sentences for phrase in _clauses(sentence))
    return [phrase for phrase in found if any(map(str.isalnum, phrase))]


def openings(lang: str, game: str, brief: bool) -> list[str]:
    """The first phrase of each line that begins the same way at every table, the shortest first."""
    own, common = (read_yaml(f"voices/{lang}/{name}.yaml") for name in (game, "common"))
    cards = dict.fromkeys(all_games()[game].cards if game in all_games() else (), ())
    lines = own["lines"] | cards, common["lines"], own.get("brief", ()) if brief else ()
    sentences = (line for line in texts(lines) if line.endswith(tuple(".?!")))  # and no labels
    firsts = (phrases(FIELD.sub(_UNKNOWN, line), lang)[:1] for line in sentences)
    return sorted({one for first in firsts for one in first if _UNKNOWN not in one}, key=len)


def texts(entry: Any) -> Iterator[str]:
    """All those of a part of a voice file."""
    if isinstance(entry, str):
        yield entry
    else:
        for inner in entry.values() if isinstance(entry, dict) else entry:
            yield from texts(inner)


def for_espeak(phrase: str, lang: str) -> str:
    """In Latin letters, and with the words that espeak-ng gets wrong spelled as they sound."""
    phrase = re.sub(r"[^\W\x00-\u024f][^\x00-\u024f…]*", lambda run: anyascii(run[0]), phrase)
    for pattern, spelling in read_yaml(f"voices/{lang}/voice.yaml")["respell"] or ():
        phrase = re.sub(rf"\b(?:{pattern})\b", spelling, phrase, flags=re.IGNORECASE)
    return phrase


def _clauses(sentence: str) -> Iterator[str]:
    while len(sentence) > LONG and (cut := CLAUSE.match(sentence)):
        yield from textwrap.wrap(cut[1], LONGEST)
        sentence = cut[2]
    yield from textwrap.wrap(sentence, LONGEST)
