"""The answers that no grammar can list: new names, and their spelling."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from gm.core.names import capitalized, fold, is_latin
from gm.language.intent import Intent
from gm.language.phrasebook import Phrasebook, phrasebook
from gm.language.text import tokens

MAX_NAME_WORDS = 3
MAX_WORDS = 40
LONGEST_MARKER = 6  # in words
# No question lists these: they are heard wherever a name is, and all through the set-up.
ABOUT_NAMES = ("name", "names", "drop_name", "wrong_name")
NAME, COMMA = "name", ","


@dataclass(frozen=True)
class Part:
    kind: str  # NAME, or a key of `name_markers`
    text: str = ""


def names_in(text: str, lang: str) -> Intent | None:
    """ "My name is mary jane." is Mary Jane, "Ann, Bob and Cy" are three, "hang on" is nobody."""
    parts = _lexicon(lang).parts(text)
    kinds = [part.kind for part in parts]
    names = [part.text for part in parts if part.kind == NAME]
    if not names:
        return None
    if "nickname" in kinds[:-1] and len(names) <= 2:
        return Intent("name", {"name": names[-1], "heard_as": names[:-1], "nickname": True})
    if "removal" in kinds:
        return Intent("drop_name", {"name": names[0]}) if len(names) == 1 else None
    if "wrong" in kinds[:-1] and (wrong := parts[kinds.index("wrong") + 1]).kind == NAME:
        right = [name for name in names if name != wrong.text]
        if not right:
            return Intent("wrong_name", {"name": wrong.text})
        return Intent("name", {"name": right[-1], "replaces": wrong.text})
    if "correction" in kinds[:-1]:
        corrected = {} if NAME in kinds[: kinds.index("correction")] else {"replaces": ""}
        return Intent("name", {"name": names[-1], **corrected})
    return Intent("names", {"names": names}) if names[1:] else Intent("name", {"name": names[0]})


def as_a_name(written: str, lang: str) -> str | None:
    """Words that are known to be one name, as the table will have them."""
    return (
        _lexicon(lang).tidied(name) if 0 < len(name := written.split()) <= MAX_NAME_WORDS else None
    )


def name_slots(names: Sequence[str]) -> dict[str, Any]:
    """As `join` takes them."""
    return {"name": names[0], **({"others": list(names[1:])} if names[1:] else {})}


def correction_in(text: str, lang: str) -> Intent | None:
    """At a roll call, only what plainly changes a name."""
    found = names_in(text, lang)
    changes = found and (found.name in ("drop_name", "wrong_name") or found.slots.get("replaces"))
    return found if changes else None


class _Lexicon:
    def __init__(self, lang: str) -> None:
        from gm.language.reader.network import network  # it loads numpy, which is slow

        book = phrasebook(lang, "setup")
        markers = [("plain", book.section("before_name")), *book.section("name_markers").items()]
        self._markers = {
            fold(phrase): kind for kind, templates in markers for phrase in book.expand(templates)
        }
        self._numbers = {fold(word): str(n) for word, n in book.fixed_list("1-20").items()}
        self._particles, self._also_names, not_names = (
            set(map(fold, book.section(key).split()))
            for key in ("name_particles", "also_names", "not_names")
        )
        self._lang = lang
        self._never = not_names - self._particles - self._also_names
        self._everyday = not_names.union(network().everyday.get(lang, ())) - self._also_names

    def parts(self, text: str) -> list[Part]:
        """Names and the phrases between them. Nothing, if any of it is table talk."""
        found: list[Part] = []
        runs = list(self._runs(text))
        kinds = [kind for kind, _ in runs]
        # "Ann Bob and Cy" is a list, though a recognizer may put no commas in it.
        listed = "separator" in kinds and COMMA not in kinds and kinds.count(NAME) > 1
        introduced = False
        for kind, run in runs:
            if kind != NAME:
                found += [Part(kind)] if kind not in (COMMA, "plain", "separator") else []
                introduced = kind in ("introduction", "nickname")
                continue
            several = (listed or len(run) >= MAX_NAME_WORDS) and not introduced
            apart = several and self._particles.isdisjoint(map(fold, run))
            for name in [[word] for word in run] if apart else [run]:
                if not self._could_be_a_name(name, introduced):
                    return []
                found.append(Part(NAME, self.tidied(name)))
        return [part for part in found if part.kind != "introduction"]

    def tidied(self, name: list[str]) -> str:
        """ "Sam two" is Sam 2, so that the two cannot both sign up."""
        written = " ".join([name[0], *(self._numbers.get(fold(w), w) for w in name[1:])])
        return capitalized(written) if written.islower() else written

    def _runs(self, text: str) -> Iterator[tuple[str, list[str]]]:
        """Each marker, and each run of other words."""
        spaced = re.sub(r"[,;，、&+]", f" {COMMA} ", text).split()
        rest = [word for raw in spaced if (word := _without_marks(raw))]
        run: list[str] = []
        while 0 < len(rest) <= MAX_WORDS:
            kind, length = self._marker(rest)
            if kind and run:
                yield NAME, run
                run = []
            if kind:
                yield kind, rest[:length]
            else:
                run.append(rest[0])
            del rest[:length]
        if run:
            yield NAME, run

    def _marker(self, rest: list[str]) -> tuple[str | None, int]:
        if rest[0] == COMMA:
            return COMMA, 1
        for length in range(min(LONGEST_MARKER, len(rest)), 0, -1):
            phrase = " ".join(rest[:length])
            if fold(rest[length - 1]) and is_latin(phrase) and fold(phrase) in self._markers:
                return self._markers[fold(phrase)], length
        return None, 1

    def _could_be_a_name(self, name: list[str], introduced: bool) -> bool:
        if len(name) > MAX_NAME_WORDS:
            return False
        written = " ".join(name)
        if not name[1:] and (introduced or fold(written) in self._also_names):
            return True  # after "my name is", any word will do
        if name[1:] and not any(word[0].islower() for word in name):  # "Big Al", "Player 1"
            return self._never.isdisjoint(fold(word) for word in name if word[1:])
        latin = [fold(word) for word in tokens(written, self._lang) if is_latin(word)]
        own = [word for word in latin if word not in self._particles]
        if own[1:] and (len(own[-1]) == 1 or own[-1] in self._numbers):  # "tom a", "sam two"
            own.pop()
        return (bool(own) or not is_latin(written)) and self._everyday.isdisjoint(own)


def _without_marks(word: str) -> str:
    """ "¡Ana!" is Ana. Punctuation inside a name stays, and so does a comma by itself."""
    marks = (c for c in word if unicodedata.category(c)[0] == "P" and c != COMMA)
    return word.strip("".join(marks))


@cache
def _lexicon(lang: str) -> _Lexicon:
    return _Lexicon(lang)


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
