"""Reads the files of examples/, whose README has the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

import yaml

from gm.core.commands import Command, by_key
from gm.core.game import Term
from gm.evening.setup import COMMANDS
from gm.games import all_games
from gm.language.grammar import FREE_TALK, Listening
from gm.language.layout import SETUP
from gm.language.phrasebook import phrasebook
from gm.language.reader import slots
from gm.language.reader.clauses import listened_for

FOLDER = Path(__file__).parent.parent / "examples"
NONE, SEQUENCE = "none", "sequence"
# A list is learned as its first form, said several times.
SINGULAR = {"players": "player", "names": "name", "others": "name", "leave_together": "leave"}

_CLAUSE = re.compile(r"\{([^{}]+)\}(?:\(([^()]+)\))?")
_MARK = re.compile(r"\[([^\[\]]+)\]\((\w+)(?:=([\w-]+))?\)|@([a-z_]{2,})|(@[A-Z]\d?)")


@dataclass(frozen=True)
class Moment:
    game: str
    expect: str
    also: str | None = None

    @property
    def intents(self) -> frozenset[str]:
        return _intents(self)

    def listening(self, lang: str, terms: tuple[Term, ...], **more: Any) -> Listening:
        commands = tuple(commands_of(self.game).values())
        return Listening(lang, self.game, self.expect, terms, commands, behind=self.also, **more)


@dataclass(frozen=True)
class Piece:
    """Plain words or a placeholder, and the slot that they fill, if any."""

    text: str
    slot: str = ""


@dataclass
class Clause:
    label: str  # NONE for the words between commands
    pieces: list[Piece] = field(default_factory=list)
    settled: dict[str, str] = field(default_factory=dict)


@dataclass
class Example:
    lang: str
    game: str  # or "common"
    context: str
    label: str
    clauses: list[Clause]
    where: str = ""

    @property
    def commands(self) -> list[Clause]:
        return [clause for clause in self.clauses if clause.label != NONE]

    def is_spared(self, one_in: int) -> bool:
        """Whether a trial leaves it out, to be measured on."""
        return crc32(str([one.pieces for one in self.clauses]).encode()) % one_in == 0

    def moments(self) -> list[Moment]:
        """Those of its context at which all its commands are listened for."""
        labels = {clause.label for clause in self.commands}
        return [
            moment
            for moment in moments_of(self.game, self.context)
            if labels <= moment.intents
            or (self.context == "correction" and labels <= commands_of(moment.game).keys())
        ]


@cache
def all_moments() -> list[Moment]:
    listed = yaml.safe_load((FOLDER / "moments.yaml").read_bytes())
    return [Moment(game, *one.split()) for game in listed for one in listed[game]]


@cache
def moments_of(game: str, context: str) -> list[Moment]:
    def fits(moment: Moment) -> bool:
        match context:
            case "wake" | "correction":
                return True
            case "talk" | "question":
                return (moment.expect in FREE_TALK) == (context == "talk")
            case "setup":
                return moment.game == SETUP and moment.expect not in (*FREE_TALK, "letters")
        return context in (moment.expect, moment.also)

    return [one for one in all_moments() if game in ("common", one.game) and fits(one)]


@cache
def _intents(moment: Moment) -> frozenset[str]:
    return frozenset(listened_for(moment.listening("en", ())))


@cache
def commands_of(game: str) -> dict[str, type[Command]]:
    return dict(by_key(COMMANDS if game == SETUP else all_games()[game].commands))


def kind_of(slot: str, game: str) -> str:
    return slots.kind_of(SINGULAR.get(slot, slot), phrasebook("en", game))


def files() -> list[Path]:
    return sorted(FOLDER.glob("*/*/*.txt"))


def read(path: Path, mistakes: list[str] | None = None) -> Iterator[Example]:
    """The file is in a folder `<lang>/<game>`. Without `mistakes`, the first one is raised."""
    lang, game = path.resolve().parts[-3:-1]
    header: list[str] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        where, line = f"{path}:{number}", line.strip()
        try:
            if line.startswith("#"):
                header = line[1:].split()
            elif line and not line.startswith("//"):
                if len(header) < 2:
                    raise ValueError("it needs a line '# CONTEXT LABEL' above it")
                for context in header[0].split(","):
                    yield Example(lang, game, context, header[1], _clauses(line, header[1:]), where)
        except ValueError as error:
            if mistakes is None:
                raise ValueError(f"{where}: {error}") from None
            mistakes.append(f"{where}: {error}")


def _clauses(line: str, header: list[str]) -> list[Clause]:
    if not _CLAUSE.search(line):
        return [_clause(line, header)]
    clauses, at = [], 0
    for match in _CLAUSE.finditer(line):
        clauses += [_clause(line[at : match.start()], [NONE])]
        clauses += [_clause(match[1], match[2].split() if match[2] else header)]
        at = match.end()
    return [one for one in [*clauses, _clause(line[at:], [NONE])] if one.pieces]


def _clause(text: str, header: list[str]) -> Clause:
    label, *pairs = header
    if not all("=" in pair for pair in pairs):
        raise ValueError("after the label, write slot=value")
    clause, at = Clause(label, settled=dict(pair.split("=", 1) for pair in pairs)), 0
    for match in _MARK.finditer(text):
        words, slot, value, filled, placeholder = match.groups()
        clause.pieces += [Piece(text[at : match.start()])]
        clause.pieces += [Piece(words or placeholder or f"@{filled}", slot or filled or "")]
        clause.settled |= {slot: value} if value else {}
        at = match.end()
    clause.pieces = [piece for piece in [*clause.pieces, Piece(text[at:])] if piece.text]
    if any(re.search(r"[\[\]{}]", piece.text) for piece in clause.pieces):
        raise ValueError("a bracket is not closed, or has no (slot) after it")
    return clause
