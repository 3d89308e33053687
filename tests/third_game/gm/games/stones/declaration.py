"""A whole game, with nothing outside this folder. test_third_game.py lays it over a copy of gm."""

from dataclasses import dataclass

from gm.core.declaration import Declaration
from gm.core.events import Event, GameEnded, event, undone
from gm.core.game import Game, Question, Refusal, Step
from gm.core.options import Flag, Option


@dataclass(frozen=True)
class Settings:
    players: list[str]
    heap: int


@dataclass(frozen=True)
class State:
    left: int
    turn: int = 0


class Took(Event, line="took"):
    published = ("left",)

    left: int


class Stones(Game):
    name = "stones"

    def __init__(self, settings):
        self.settings = settings

    def start(self, chance):
        return Step(State(self.settings.heap))

    def step(self, state, intent, chance):
        if intent.name != "take":
            return None
        if (left := state.left - intent.slots["stones"]) < 0:
            raise Refusal("not_now")
        won = GameEnded.won_by([self._active(state)], {})
        return Step(State(left, state.turn + 1), [Took(left) if left else won], undone("take"))

    def question(self, state):
        player = self._active(state)
        return (
            Question("take", "stones", player, event("ask", kind="take", who=player))
            if state.left
            else None
        )

    def players(self, state):
        return self.settings.players

    def _active(self, state):
        return self.settings.players[state.turn % len(self.settings.players)]


def create(answers, shelf):
    return Stones(Settings(list(answers["players"]), DECLARATION.with_defaults(answers)["heap"]))


DECLARATION = Declaration(
    name=Stones.name,
    title="Stones",
    seats=range(2, 5),
    options=[Option("heap", "number", 10, range(1, 30), Flag("stones to begin with", int))],
    create=create,
    restore=lambda saved: Stones(Settings(**saved)),
)
