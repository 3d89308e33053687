"""Labelled speech: a folder with <lang>.jsonl beside its clips."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from gm.audio.sound import Samples, read_sound
from gm.catalog.agent_trouble.packs import read_pack
from gm.catalog.samples import listening_for
from gm.core.commands import Command, parse
from gm.core.game import Term
from gm.evening.setup import COMMANDS
from gm.games import all_games
from gm.language.grammar import Listening


@dataclass(frozen=True)
class Clip:
    path: Path
    text: str
    listening: Listening
    meant: Command | None
    tuning: bool  # its speaker is one of those that weights may be fitted on
    altered: Samples | None = None

    @property
    def samples(self) -> Samples:
        return read_sound(self.path) if self.altered is None else self.altered


def read_set(folder: Path, lang: str) -> list[Clip]:
    """Every other speaker, in the order of their names, is for tuning."""
    lines = (folder / f"{lang}.jsonl").read_text(encoding="utf-8").splitlines()
    rows = [json.loads(line) for line in lines]
    commands = tuple(kind for game in all_games().values() for kind in game.commands) + COMMANDS
    tuning = sorted({row["voice"] for row in rows})[::2]
    return [
        Clip(
            folder / row["file"],
            row["text"],
            _listening(folder, lang, row["expect"], tuple(row["players"])),
            parse(row["intent"], row["slots"], commands) if row["intent"] else None,
            row["voice"] in tuning,
        )
        for row in rows
    ]


@cache
def _listening(folder: Path, lang: str, expect: str, names: tuple[str, ...]) -> Listening:
    """A set may bring its own places."""
    listening = listening_for(expect, lang, names)
    pack = folder / f"config/gm/data/locations/{listening.lang}.yaml"
    if not pack.exists():
        return listening
    places = [
        Term("location", p.id, p.name, p.aliases) for p in read_pack(pack, listening.lang).locations
    ]
    players = [term for term in listening.terms if term.kind == "player"]
    return replace(listening, terms=(*players, *places))


def tally(results: Iterable[tuple[Clip, Command | None]]) -> str:
    pairs = [(clip.meant, heard) for clip, heard in results]
    commands = [(meant, heard) for meant, heard in pairs if meant]
    right = sum(meant == heard for meant, heard in commands)
    wrong = sum(heard not in (None, meant) for meant, heard in commands)
    figures = [f"{share(right, len(commands))} understood, {wrong} wrong"] if commands else []
    if others := [heard for meant, heard in pairs if not meant]:
        figures.append(f"{share(sum(map(bool, others)), len(others))} non-commands accepted")
    return ", ".join(figures)


def share(count: int, total: int) -> str:
    return f"{count}/{total} ({count / total:.1%})"
