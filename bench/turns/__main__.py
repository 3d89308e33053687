"""What becomes of the mission's turns, told as players tell them. See docs/mission.md.

Each line of a set is a sentence, a bar, and the commands that it means: none for table talk.
"""

import argparse
import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

from gm import catalog
from gm.core.commands import Command, No, Several, parse
from gm.games.danger_zone.commands import Fight, Stay
from gm.games.danger_zone.state import Acting, Objective
from gm.host.host import Host
from gm.host.play import Play
from gm.language.meaning import Meaning, Understood
from gm.language.understanding import understand

ANSWERS: dict[str | None, Command] = {"fight": Fight("win"), "vip": No(), "meeting": Stay()}


def mid_mission(lang: str) -> Host:
    """Céline is to play, and hides in the telex room. Every piece is on the board."""
    answers = {"game": "danger-zone", "players": ("Céline", "Simon"), "first": "Céline"}
    host = Host(Play(catalog.create({**answers, "alerts": "virtual"}, lang), seed=1), lang)
    host.open(0)
    state = host.play.state
    host.play.state = replace(
        state,
        phase=Acting(),
        rooms=dict(zip(state.agents, ("central_lock", "security_hq"), strict=True)),
        guards=("computer",),
        objective=Objective("computer"),
        vip="ballroom",
        vip_found=True,
        jammed=True,
        helicopter=True,
    )
    return host


def outcome(meaning: Meaning | None, lang: str) -> tuple[object, ...]:
    """The board once any fight is won, and what the rules refused on the way."""
    host = mid_mission(lang)
    lines = host.hear(meaning, 0)
    while host.question and host.question.name in ANSWERS:
        lines += host.hear(Understood(ANSWERS[host.question.name]), 0)
    state = host.play.state
    refused = [line.event.fields["kind"] for line in lines if line.event.name == "refused"]
    return state.rooms, state.active, state.guards, state.actions, state.scores, refused


def verdict(text: str, meant: list[str], lang: str) -> str:
    host = mid_mission(lang)
    heard = understand(text, host.listening(0))
    if not isinstance(heard, Understood):
        return "asked" if heard else "silent"
    pairs = (one.partition(":") for one in meant)
    known = host.play.game.commands
    steps = tuple(parse(key, {"room": room} if room else {}, known) for key, _, room in pairs)
    right = steps and outcome(heard, lang) == outcome(Understood(Several(steps)), lang)
    return "carried out" if right else "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.turns", description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="a .jsonl file gives its free talk")
    parser.add_argument("--show", action="store_true", help="print each miss")
    flags = parser.parse_args()
    for path in flags.files:
        lang, lines = path.name[:2], path.read_text(encoding="utf-8").splitlines()
        if path.suffix == ".jsonl":
            rows = (row for row in map(json.loads, lines) if "clinc" not in row["source"])
            lines = [f"{row['text']} |" for row in rows]
        counts = {"turns": Counter[str](), "talk": Counter[str]()}
        for text, _, meant in (line.rpartition("|") for line in lines):
            found = verdict(text.strip(), meant.split(), lang)
            counts["turns" if meant else "talk"][found] += 1
            if flags.show and found != ("carried out" if meant else "silent"):
                print(f"  {found}: {text}")
        for kind, count in counts.items():
            if count:
                print(f"{path.name}, {count.total()} {kind}: {dict(count.most_common())}")


if __name__ == "__main__":
    main()
