"""Names the mistakes in files of examples. It needs no PyTorch."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from gm.catalog.data_files import files_of
from gm.games import all_games
from gm.language.numbers import is_range
from gm.language.phrasebook import phrasebook
from training import examples
from training.examples import NONE, SEQUENCE, Clause, Example, commands_of, kind_of

MARKED = ("player", "location", "room", "name", "label", "seconds")  # and any range
# A slot may be written in the singular for a list, and under these names.
ALSO = {"player": "players", "name": "names", "seconds": "number"}


@cache
def values_of(kind: str, game: str) -> set[str]:
    if kind == "nickname":
        return {"true"}
    own = all_games().get(game)
    terms = own.create({"players": ()}, files_of(game, "en")).terms(None) if own else ()
    listed = phrasebook("en", game).fixed_list(kind).values()
    return {*map(str, listed), *(term.id for term in terms if term.kind == kind)}


def faults(example: Example) -> Iterator[str]:
    if not examples.moments_of(example.game, example.context):
        yield f"{example.game} has no context {example.context!r}"
    elif (example.label == SEQUENCE) != (len(example.commands) > 1):
        yield "the label of two commands or more is sequence, and each has {words}(label)"
    elif not (moments := example.moments()):
        labels = ", ".join(clause.label for clause in example.commands)
        yield f"{labels} is not listened for at {example.context!r} in {example.game}"
    else:
        for clause in example.clauses:
            yield from _faults_of(clause, moments[0].game)


def _faults_of(clause: Clause, game: str) -> Iterator[str]:
    known = [] if clause.label == NONE else commands_of(game)[clause.label].slot_names()
    marked = [piece.slot for piece in clause.pieces if piece.slot]
    for slot in [*marked, *clause.settled]:
        if slot not in known and ALSO.get(slot) not in known and slot != "instead_of":
            yield f"{clause.label} has no slot {slot!r}: it has {', '.join(known) or 'none'}"
            return
    for slot, value in clause.settled.items():
        if value not in (values := values_of(kind_of(slot, game), game)):
            yield f"{slot} cannot be {value!r}: it may be {', '.join(sorted(values))}"
    for slot in set(marked) - clause.settled.keys():
        if kind_of(slot, game) not in MARKED and not is_range(kind_of(slot, game)):
            yield f"{slot} takes a value from a list: write {slot}=VALUE after the label"
    for piece in clause.pieces:
        if "@" in piece.text and not re.fullmatch(r"@([PCLRNDT]\d?|[a-z_]{2,})", piece.text):
            yield f"{piece.text.strip()!r} is no placeholder"
    if clause.label not in (NONE, *phrasebook("en", game).completed):  # gm asks for the rest
        given = {*marked, *clause.settled}
        given |= {ALSO.get(slot, "") for slot in given}
        kind = commands_of(game)[clause.label]
        if lacks := [slot for slot in known if slot not in given and not hasattr(kind, slot)]:
            yield f"{clause.label} needs its slot {lacks[0]!r}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.check", description=__doc__)
    parser.add_argument("files", type=Path, nargs="*", help="by default, all of examples/")
    parser.add_argument("--counts", action="store_true", help="count each command's examples")
    flags = parser.parse_args()
    mistakes: list[str] = []
    found = [
        one for path in flags.files or examples.files() for one in examples.read(path, mistakes)
    ]
    mistakes += [f"{one.where}: {fault}" for one in found for fault in faults(one)]
    for lang in sorted({one.lang for one in found}) if flags.counts else ():
        counts = Counter(
            dict.fromkeys(
                sorted({name for one in examples.all_moments() for name in one.intents}), 0
            )
        )
        counts.update(c.label for one in found if one.lang == lang for c in one.commands)
        print(f"{lang}:", ", ".join(f"{key} {n}" for key, n in reversed(counts.most_common())))
    print(*mistakes, f"{len(found)} examples, {len(mistakes)} mistakes", sep="\n")
    sys.exit(bool(mistakes))


if __name__ == "__main__":
    main()
