"""The data files of one game. If users write them too, it has a reader in this package."""

import importlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Any, ClassVar

from gm.core.options import Answers
from gm.files import read_yaml

CanHear = Callable[[str], bool]


@dataclass(frozen=True)
class Files:
    """A module named after a game's package may subclass this, under the name FILES."""

    lang: str
    pack_folder: ClassVar[str] = ""  # of the file that `--pack` stands in for, if it takes packs

    def read(self, name: str) -> Any:
        return read_yaml(f"data/{name}/{self.lang}.yaml")

    def answers(self, packs: Sequence[Path], chosen: bool, warn: Callable[[str], None]) -> Answers:
        """What `--pack` and users' files settle. Unless `chosen`, another game may be played."""
        return {}

    def warnings(self, settings: Any, can_hear: CanHear) -> Iterable[str]:
        """About the names that would be hard to play with."""
        return ()

    def check(self) -> str:
        """For `gm doctor`: what there is, in a few words. Raises UsageError."""
        return ""

    def describe(self, packs: Sequence[Path], hearing: Callable[[], CanHear]) -> Iterable[str]:
        """The lines of `gm pack check`, if it takes packs."""
        return ()


def files_of(game: str, lang: str) -> Files:
    module = f"gm.catalog.{game.replace('-', '_')}"
    reader: type[Files] = importlib.import_module(module).FILES if find_spec(module) else Files
    return reader(lang)
