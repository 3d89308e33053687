"""How names sound where their spelling does not say, and which may give trouble."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from gm.core.names import fold
from gm.files import read_yaml
from gm.hearing.recognizer import Recognizer
from gm.language.grammar import Listening
from gm.language.namesakes import can_be_said
from gm.language.text import words


def with_pronunciations(listening: Listening, own: Mapping[str, str]) -> Listening:
    """Each term gains how it sounds as an alias, unless that is another's name."""
    taken = {fold(name) for term in listening.terms for name in (term.name, *term.aliases)}
    terms = []
    for term in listening.terms:
        said = pronunciations(term.name, listening.lang, own, usual=term.kind == "player")
        new = [one for one in said if fold(one) not in taken]
        terms.append(replace(term, aliases=(*term.aliases, *new)) if new else term)
    return replace(listening, terms=tuple(terms))


def pronunciations(name: str, lang: str, own: Mapping[str, str], usual: bool = True) -> list[str]:
    """The table's own `pronounce` setting, then the usual ways to say a first name."""
    mine = {fold(written): [said] for written, said in own.items()}
    known = (_usual(lang) if usual else {}) | mine
    if found := known.get(fold(name)):
        return found
    parts = words(name)
    if any(fold(part) in known for part in parts):
        return [" ".join(known.get(fold(part), [part])[0] for part in parts)]
    return []


def trouble_with(
    name: str, lang: str, own: Mapping[str, str], recognizer: Recognizer
) -> str | None:
    """A warning for a player's name that cannot be heard, or whose sound is a guess."""
    cure = f"say how it sounds in settings.yaml (`pronounce: {{{name}: …}}`), or use a nickname"
    said = pronunciations(name, lang, own)
    if not any(map(recognizer.can_hear, [name, *said])):
        return f"the recognizer cannot hear {name!r}: {cure}"
    if not said and not can_be_said(name):
        return f"the voice cannot say {name!r}: {cure}"
    foreign = re.search(read_yaml(f"grammars/{lang}/names.yaml")["foreign"], name.lower())
    if not said and (foreign or not recognizer.knows(name)):
        return f"{name!r} will be heard only if it sounds as it is spelled: otherwise {cure}"
    return None


@cache
def _usual(lang: str) -> dict[str, list[str]]:
    lines = read_yaml(f"grammars/{lang}/names.yaml")["pronounced"]
    return {fold(name): said for name, *said in (re.split(r"\s*[=,]\s*", line) for line in lines)}
