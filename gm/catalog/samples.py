"""What is listened for outside a game."""

from collections.abc import Sequence

from gm.catalog.data_files import files_of
from gm.core.game import Term
from gm.evening.setup import COMMANDS
from gm.games import all_games
from gm.language.grammar import Listening
from gm.language.layout import SETUP, layout_of

_NO_QUESTIONS = ("always", "chained", "interjections", "answers", "slots")


def expects() -> dict[str, str]:
    """Each kind of question, with the first game that asks it."""
    games = reversed([*all_games(), SETUP])
    kinds = {kind: game for game in games for kind in layout_of(game)[game]}
    return {kind: game for kind, game in kinds.items() if kind not in _NO_QUESTIONS}


def listening_for(expect: str, lang: str, players: Sequence[str]) -> Listening:
    game = expects()[expect]
    terms = [Term("player", name, name) for name in players]
    if declared := all_games().get(game):
        terms += declared.create({"players": ()}, files_of(game, lang)).terms(None)
    return Listening(lang, game, expect, tuple(terms), declared.commands if declared else COMMANDS)
