"""The games on offer, and how each is built from its data files and the table's answers."""

import contextlib
from collections.abc import Mapping
from typing import Any

from gm.catalog.data_files import files_of
from gm.catalog.saved import fits
from gm.core.game import Game
from gm.core.names import check_players, find_player
from gm.core.options import Answers
from gm.errors import UsageError
from gm.games import all_games, any_seats
from gm.language.namesakes import check_said_apart

GAMES = all_games()


def create(answers: Answers, lang: str) -> Game[Any]:
    entry = GAMES[answers["game"]]
    check_players(answers["players"], entry.seats)
    check_said_apart(answers["players"], lang)
    first = answers.get("first") and find_player(answers["first"], answers["players"])
    game = entry.create({**answers, "first": first or None}, files_of(entry.name, lang))
    game.known = answers.get("known", {})
    return game


def check_flags(given: Answers, lang: str) -> None:
    """Refuse flags that no answer to the set-up's questions could put right."""
    if "players" in given:
        check_players(given["players"], any_seats(GAMES))
        check_said_apart(given["players"], lang)
    for game in [given["game"]] if "game" in given else GAMES:
        GAMES[game].create({**given, "players": (), "first": None}, files_of(game, lang))


def usable_players(remembered: Mapping[str, Any], lang: str) -> dict[str, tuple[str, ...]]:
    """Last time's players, by game, unless they are damaged or would now be refused."""
    usable = {}
    for game, players in remembered.items():
        with contextlib.suppress(UsageError, KeyError):
            if fits(players, list[str]):
                check_players(players, GAMES[game].seats)
                check_said_apart(players, lang)
                usable[game] = tuple(players)
    return usable
