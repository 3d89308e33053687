"""Commands that bring a name which no grammar has: "Patrick is joining us"."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from gm.core.game import Intent
from gm.language import signup
from gm.language.tolerant.lattice import Lattice
from gm.language.tolerant.phrasing import FREE_SLOTS, Phrasing, Role
from gm.language.tolerant.templates import Edge, Search

MAX_NAME_WORDS = 8  # "my friends Mary Jane, Bob and Cy"
MAX_SUFFIX = 3  # letters: "Sam two", "Tom b"
_IDLE = (Role.WAKE, Role.FILLER, Role.HEDGE)


def introduction(
    text: str, words: Sequence[str], lattice: Lattice, phrasing: Phrasing, wanted: Collection[str]
) -> Intent | None:
    """It must be all that is said."""
    count = len(lattice.sounds)
    edges: list[dict[str, Sequence[Edge]]] = [dict(known) for known in lattice.edges]
    for start in range(count):
        ends = range(start + 1, count + 1)[:MAX_NAME_WORDS]
        edges[start] |= dict.fromkeys(FREE_SLOTS, tuple(Edge(e, range(start, e)) for e in ends))
    search, found = Search(edges, edges), []
    for start in _past_idle_words(0, lattice, phrasing):
        for name, node in phrasing.introductions.items():
            for end, slots, cost in search.phrases(node, start) if name in wanted else ():
                if count not in _past_idle_words(end, lattice, phrasing):
                    continue
                slot, span = next(one for one in slots if isinstance(one[1], range))
                if len(span) == 1 and lattice.opens_clause(span.start):
                    continue  # "he is joining us"
                if slot == "label" and span.stop in _past_idle_words(span.start, lattice, phrasing):
                    continue  # "call this room please"
                written = _as_written([words[at] for at in span], text)
                given: dict[str, Any] = {slot: written}
                if slot == "name":
                    names = signup.plain_names(written, phrasing.lang)
                    if not names or (names[1:] and name != "join") or _trails_off(written):
                        continue
                    given = signup.name_slots(names)
                found.append((len(span) + cost, Intent(name, {**dict(slots), **given})))
    return min(found, key=lambda one: one[0])[1] if found else None


def _trails_off(written: str) -> bool:
    """In "Léa aimeraient", the capital shows where the name ends."""
    *first, last = written.split()
    return bool(first) and first[-1].istitle() and last.islower() and len(last) > MAX_SUFFIX


def _past_idle_words(start: int, lattice: Lattice, phrasing: Phrasing) -> list[int]:
    """Each position that the wake phrase, fillers and hedges lead to."""
    idle = [phrases.node for phrases in phrasing.small_words if phrases.role in _IDLE]
    reached = [start]
    for at in reached:
        ends = {match.end for node in idle for match in lattice.search.phrases(node, at)}
        ends |= {end for begin, end in lattice.wake_phrases if begin == at}
        reached += sorted(ends.difference(reached))
    return reached


def _as_written(words: Sequence[str], text: str) -> str:
    """With its capitals, hyphens and apostrophes, which `words` has undone."""
    spellings = ((word, f"{word[:-1]}'", f"'{word[1:]}") for word in words)
    pattern = r"\W*".join(f"(?:{'|'.join(map(re.escape, one))})" for one in spellings)
    written = re.search(rf"\b{pattern}\b", text.replace("’", "'"), re.IGNORECASE)
    return written[0] if written else " ".join(words)
