"""How much of what people say is understood when it is typed. docs/languages.md has the figures."""

import argparse
import json
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from bench import held_out
from bench.sets import share
from gm import catalog
from gm.catalog.samples import listening_for
from gm.core.game import Term
from gm.host.host import Host
from gm.host.play import Play
from gm.language.grammar import Listening
from gm.language.meaning import Unsure, command_of
from gm.language.understanding import understand
from training import examples
from training.check import faults

HALVES = {"all": slice(None), "even": slice(0, None, 2), "odd": slice(1, None, 2)}
Row = dict[str, Any]


def moment(row: Row, lang: str) -> Listening:
    """The game as the row's `setup` lines leave it."""
    players = row["players"]
    answers = {"game": row["game"], "players": players, "first": players[0]}
    game = catalog.create({**answers, "deal": "cards", "alerts": "virtual"}, lang)
    host, now = Host(Play(game, seed=1), lang), 0.0
    host.open(now)
    for line in row["setup"]:
        host.asked(now)
        if line.startswith("/wait"):
            now += float(line.split()[1])
            while (deadline := host.deadline()) is not None and deadline <= now:
                host.tick(deadline)
        else:
            host.hear(understand(line, host.listening(now)), now)
    listening = host.listening(now)
    assert listening.expect == row["expect"], row
    return listening


def score(rows: list[Row], lang: str, show: bool) -> str:
    """A guess that is only offered counts as neither understood nor wrong."""
    count: Counter[str] = Counter()
    for row in rows:
        meant = (row["intent"], row["slots"]) if row["intent"] else None
        meaning = understand(row["text"], moment(row, lang))
        said = command_of(meaning)
        heard = said and (said.key, said.slots)
        kind = "commands" if meant else "others"
        count.update(
            [kind, f"{kind} {'right' if heard == meant else 'wrong' if heard else 'missed'}"]
        )
        count["asked"] += isinstance(meaning, Unsure)
        if show and heard != meant:
            print(f"  {row['expect']}: {row['text']!r} gave {meaning}, not {meant}")
    figures = []
    if count["commands"]:
        understood = share(count["commands right"], count["commands"])
        figures.append(f"{understood} understood, {count['commands wrong']} wrong")
    if count["others"]:
        figures.append(f"{share(count['others wrong'], count['others'])} non-commands accepted")
    return ", ".join([*figures, f"{count['asked']} asked about"])


def timings(rows: list[Row], lang: str) -> Iterator[float]:
    """Milliseconds of processor time for each sentence, with 12 players and 500 locations."""
    places = [term for term in listening_for("talk", lang, ()).terms if term.kind == "location"]
    roles = sorted({word for row in rows for word in row["text"].split() if len(word) > 5})
    names = [f"{place.name} {role}" for role in roles for place in places][: 500 - len(places)]
    more = [Term("location", name, name) for name in names]
    guests = ["Priya", "Siobhan", "Mary Jane", "Kwame", "Aïcha", "Jean-Baptiste", "Maëlys", "Zoé"]
    warm = set()
    for row in rows:
        listening = listening_for(row["expect"], lang, [*row["players"], *guests])
        if listening.game == "agent-trouble":
            listening = replace(listening, terms=(*listening.terms, *more))
        if listening not in warm:  # the first sentence at a kind of question builds its tables
            warm.add(listening)
            understand("one two three", listening)
        began = time.process_time()
        understand(row["text"], listening)
        yield 1000 * (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.phrasing", description=__doc__)
    parser.add_argument(
        "folder", type=Path, help="it holds en.jsonl and fr.jsonl, or <lang>/<game>/*.txt"
    )
    parser.add_argument("--spare", type=int, default=1, help="as given to the trainer")
    parser.add_argument("--rows", choices=HALVES, default="all", help="counted from 0")
    parser.add_argument("--show", action="store_true", help="print each mistake")
    flags = parser.parse_args()
    if files := sorted(flags.folder.glob("*/*/*.txt")):
        found = (one for path in files for one in examples.read(path) if not any(faults(one)))
        held_out.report((one for one in found if one.is_spared(flags.spare)), flags.show)
        return
    for lang in ("en", "fr"):
        lines = (flags.folder / f"{lang}.jsonl").read_text(encoding="utf-8").splitlines()
        rows = [json.loads(line) for line in lines[HALVES[flags.rows]]]
        kinds = defaultdict(list)
        for row in rows:
            kinds[f" {row['source']} at {row['expect']}" if "source" in row else ""].append(row)
        for kind, its_rows in sorted(kinds.items()):
            print(f"{lang}{kind}: {score(its_rows, lang, flags.show)}")
        spent = list(timings(rows, lang))
        print(f"{lang}: {statistics.median(spent):.1f} ms a sentence, {max(spent):.1f} at most")


if __name__ == "__main__":
    main()
