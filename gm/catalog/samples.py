"""What is listened for outside a game."""

from collections.abc import Sequence

from gm.catalog.data_files import DataFiles
from gm.core.game import Term
from gm.evening.game import COMMANDS
from gm.games import all_games
from gm.language.grammar import Listening
from gm.language.layout import shipped_layout


def expects() -> dict[str, str]:
    """Each kind of question, with the first game that asks it."""
    layout = shipped_layout()
    games = [*all_games(), "setup"]
    kinds = [(kind, game) for game in reversed(games) for kind in layout[game]]
    return {
        kind: game for kind, game in kinds if kind not in ("always", "chained", "interjections")
    }


def listening_for(expect: str, lang: str, players: Sequence[str]) -> Listening:
    game = expects()[expect]
    terms = [Term("player", name, name) for name in players]
    if declared := all_games().get(game):
        terms += declared.create({"players": (), "rounds": 1}, DataFiles(lang)).terms(None)
    return Listening(lang, game, expect, tuple(terms), declared.commands if declared else COMMANDS)
