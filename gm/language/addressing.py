"""Whom the table's own talk puts a question to: "Tom, is it hot here?", "Do you swim, Inès?"."""

import re

from gm.files import read_yaml
from gm.language.grammar import Listening
from gm.language.sounds import alike, sound
from gm.language.text import is_question, words

LONGEST_NAME = 3  # words


def addressed(talk: str, listening: Listening) -> list[str]:
    """A name counts where it stands apart, as when someone is called. "Is Tom lying?" has none."""
    cues = read_yaml(f"grammars/{listening.lang}/addressing.yaml")
    found, called = [], None
    for sentence in re.split(r"(?<=[.?!])\s+(?![?!])", talk):
        clauses = [_without(cues["around"], one) for one in re.split(r"[,:;…]", sentence)]
        clauses = [one for one in clauses if one]
        names = [_player(one, listening) for one in clauses]
        rest = [one for one, name in zip(clauses, names, strict=True) if not name]
        called = next(filter(None, names), called)
        if not rest:  # "Tom? Is it hot here?"
            continue
        if not called:
            called, rest[0] = _opening_name(rest[0], cues["asking"], listening)
        if not called and (name := _closing_name(rest[-1], cues, listening)):
            called = name
        asks = is_question(sentence) or any(re.match(cues["asking"], one) for one in rest)
        if called and asks:
            found.append(called)
        called = None
    return found


def _without(around: str, clause: str) -> str:
    return re.sub(rf"^(?:(?:{around})\b ?)+", "", " ".join(words(clause)))


def _opening_name(clause: str, asking: str, listening: Listening) -> tuple[str | None, str]:
    """With no comma after it, the question has to begin at once."""
    said = clause.split()
    for length in range(LONGEST_NAME, 0, -1):
        rest = " ".join(said[length:])
        if re.match(asking, rest) and (name := _player(" ".join(said[:length]), listening)):
            return name, rest
    return None, clause


def _closing_name(clause: str, cues: dict[str, str], listening: Listening) -> str | None:
    """With no comma before it, it has to end a question to "you" that is not about that player."""
    before, _, last = clause.rpartition(" ")
    about = re.search(rf"\b(?:{cues['about']})$", before)
    return _player(last, listening) if re.search(cues["you"], before) and not about else None


def _player(said: str, listening: Listening) -> str | None:
    """By any of their spellings, or else by a sound that is nobody else's."""
    if len(said.split()) > LONGEST_NAME:
        return None
    grammar, lang = listening.grammar, listening.lang
    names = grammar.parts_of_names("player") | grammar.whole_names("player")
    key = sound(said, lang)
    near = {name for spelling, name in names.items() if alike(key, sound(spelling, lang))}
    player = names.get(said) or (near.pop() if len(near) == 1 else None)
    return player if isinstance(player, str) else None
