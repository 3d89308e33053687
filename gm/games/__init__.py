"""One package for each game. Its game.py has a subclass of Game, under the name GAME."""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache
from typing import Any

from gm.core.game import Game

Games = Mapping[str, type[Game[Any]]]


@cache
def all_games() -> Games:
    """By name."""
    packages = pkgutil.iter_modules(__path__, f"{__name__}.")
    found = [importlib.import_module(f"{package.name}.game").GAME for package in packages]
    return {game.name: game for game in found}


def any_seats(games: Games) -> range:
    seats = [game.seats for game in games.values()]
    return range(min(one[0] for one in seats), max(one[-1] for one in seats) + 1)
