"""Real conversation, and commands that are set into it, as loud as it."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench.stream import FRENCH, read_recording
from gm.audio.sound import RATE, Samples, read_sound
from tests.helpers.acoustics import set_into, tight

# Seconds of quiet before and after the command. Under zero, the talk overlaps it.
TABLES = {"polite": (0.7, 0.7), "reply": (0.7, 0.2), "lively": (0.2, 0.2), "cut-in": (-0.15, -0.15)}
SHORTEST_TURN = 1.5


class Talk(NamedTuple):
    """What is said around a command."""

    before: Samples  # it ends as a turn does
    after: Samples  # and this starts as one does

    def around(self, command: Samples, table: str) -> tuple[Samples, float, float]:
        """The mixture, and when the command starts and ends in it."""
        return set_into(self.before, command, self.after, *TABLES[table])


def conversation(
    speech: Path, lang: str, tuning: bool = False, seconds: tuple[float, float] = (4, 2), seed=0
) -> Iterator[Talk]:
    """Without end. Every other recording is for tuning."""
    random, (before, after) = np.random.default_rng(seed), seconds
    turns = (_meetings(speech) if lang == "en" else _prompts())[not tuning]
    for one, other in cycle(random.integers(len(turns), size=(1000, 2))):
        (first, _, end), (second, start, _) = turns[one], turns[other]
        first, second = _sound(first), _sound(second)
        yield Talk(
            tight(first[: round(end * RATE)][-round(before * RATE) :]),
            tight(second[round(start * RATE) :][: round(after * RATE)]),
        )


def endless_talk(speech: Path, lang: str) -> Samples:
    """All of it, end to end."""
    halves = _meetings(speech) if lang == "en" else _prompts()
    paths = sorted({path for half in halves for path, _, _ in half})
    parts = [tight(_sound(path)) for path in paths]
    return np.concatenate([part * (0.5 / np.abs(part).max()) for part in parts])


Turn = tuple[Path, float, float]


@cache
def _meetings(speech: Path) -> list[list[Turn]]:
    rows = [line.split() for line in (speech / "meetings/turns.rttm").read_text().splitlines()]
    names = sorted({row[1] for row in rows})
    return [
        [
            (speech / f"meetings/{name}.opus", float(start), float(start) + float(length))
            for _, name, _, start, length, *_ in rows
            if name in half and float(length) > SHORTEST_TURN
        ]
        for half in (names[::2], names[1::2])
    ]


@cache
def _prompts() -> list[list[Turn]]:
    """No real French conversation is to be had, so one speaker's sentences stand in for it."""
    lengths = {path: path.stat().st_size / 8000 for path in sorted(FRENCH.glob("*.g722"))}
    turns = [(path, 0.0, length) for path, length in lengths.items() if 3 < length < 12]
    return [turns[::2], turns[1::2]]


@cache
def _sound(path: Path) -> Samples:
    return read_recording(path) if path.suffix == ".g722" else read_sound(path)
