"""What the screens show and offer before and between games."""

from collections.abc import Sequence
from dataclasses import replace

from gm.core.commands import Cancel, Name
from gm.core.events import Event, GameEnded, event
from gm.core.game import ranked
from gm.core.options import Option
from gm.core.question import YES_OR_NO, Choice, Question
from gm.core.roster import without
from gm.core.scene import Card, Scene
from gm.evening import commands, menu
from gm.evening.state import State
from gm.evening.wishes import Wishes
from gm.games import Games


def which_game(games: Games) -> Option:
    return Option("game", "game", next(iter(games)), menu=lambda _: list(games))


def to_play_on(other_games: Sequence[str]) -> list[Choice]:
    other = Choice(commands.Game, options={"game": other_games})
    return [Choice(commands.SameAgain), other, Choice(commands.Review), Choice(commands.NoMore)]


def answers(state: State, option: Option, asked: Question, wishes: Wishes) -> list[Choice]:
    """Start stays on offer while players are missing: its refusal says how many it takes."""
    start = [Choice(commands.Start)] if state.game and not option.needed else []
    if asked.expect == "yes_no":
        return [*YES_OR_NO, *start]
    if asked.name in ("spelling", "nickname"):  # these are given by voice
        return [Choice(Cancel)]
    if option.key == "game":
        return [Choice(commands.Game, options={"game": option.values(state.answers)})]
    if option.key == "players" and state.crowd and wishes.obstacle(state):
        return [Choice(Name, options={"name": without(state.crowd, *state.players)})]
    if option.key == "players":
        return start if wishes.obstacle(state) else [Choice(commands.Everyone), *start]
    return start  # the settings have a list for each of the other questions


def scene(
    state: State, extras: Sequence[Choice], obstacle: Event | None, after_a_game: bool
) -> Scene:
    evening = state.record
    chosen = (pair for one in extras for pair in one.current.items())
    shown = Scene(
        cast=[
            Card(one, tone="plain" if one in state.players else "faint") for one in state.everyone
        ],
        details=[obstacle] if obstacle else [],
        settings=[
            (event("field", kind=k), menu.words_for(k, v)) for k, v in chosen if v is not False
        ],
        tally=ranked(evening.wins) if evening.played else None,
    )
    result = GameEnded.won_by(evening.winners, evening.scores)
    return replace(shown, headline=result, keeps_result=True) if after_a_game else shown
