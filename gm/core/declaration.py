"""All that shared code knows of a game. Each package of games/ has one, in declaration.py."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol

from gm import games
from gm.core.events import Event
from gm.core.game import Game
from gm.core.options import Answers, Option
from gm.core.scene import Scene


class Shelf(Protocol):
    def read(self, name: str) -> Any:
        """The "locations", "rooms" or "deck", or else data/NAME/<lang>.yaml as it is."""


@dataclass(frozen=True)
class Declaration:
    name: str  # on the command line, in journals, and of its files in grammars/ and voices/
    title: str
    seats: range
    options: Sequence[Option]  # in the order of the set-up's questions
    create: Callable[[Answers, Shelf], Game[Any]]
    restore: Callable[[Mapping[str, Any]], Game[Any]]  # from a journal's settings
    holds_together: Callable[[Any], bool] = lambda settings: True  # people do edit journals
    fewer_seats: Callable[[Answers], range] | None = None  # where an option narrows `seats`
    # The set-up's `tip` lines for this table, about options that it never asks.
    tips: Callable[[Answers], Sequence[str]] = lambda answers: ()
    # What the table view shows, of a state and the events of the step that led to it.
    scene: Callable[[Any, Sequence[Event]], Scene] | None = None

    def seats_given(self, answers: Answers) -> range:
        return self.fewer_seats(answers) if self.fewer_seats else self.seats

    def next_option(self, answers: Answers) -> Option | None:
        """The set-up's next question."""
        unanswered = (one for one in self.options if one.expect and one.key not in answers)
        return next((one.given(answers) for one in unanswered if one.asked(answers)), None)

    def suited(self, answers: Answers, count: int) -> dict[str, Any]:
        """Without the last game's choices that no longer suit the number of players."""
        return {k: v for k, v in answers.items() if count in self.seats_given({k: v})}

    def completed(self, answers: Answers) -> Answers:
        """With the default for each of the set-up's questions that has one."""
        asked = (
            one for one in self.options if one.expect and not one.needed and one.asked(answers)
        )
        return {**{one.key: one.value(answers) for one in asked}, **answers}

    def takes(self, key: str) -> bool:
        return any(option.key == key for option in self.options)

    def with_defaults(self, answers: Answers) -> Answers:
        defaults = {one.key: one.default for one in self.options if one.default is not None}
        return {**defaults, **answers}


def any_seats(games: Mapping[str, Declaration]) -> range:
    seats = [game.seats for game in games.values()]
    return range(min(one[0] for one in seats), max(one[-1] for one in seats) + 1)


@cache
def declarations() -> dict[str, Declaration]:
    """Every game, by name."""
    packages = pkgutil.iter_modules(games.__path__, "gm.games.")
    found = [
        importlib.import_module(f"{package.name}.declaration").DECLARATION
        for package in packages
        if package.ispkg
    ]
    return {one.name: one for one in found}
