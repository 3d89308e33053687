"""Between games, on a smart speaker: nothing counts but the call to play."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm.core import commands as shared
from gm.core.commands import Command
from gm.core.events import Event
from gm.core.game import Game
from gm.core.question import Choice, Question
from gm.core.roster import Roster
from gm.core.scene import Scene
from gm.core.step import Chance, Step
from gm.evening import commands
from gm.evening.setup import COMMANDS, about_the_games


@dataclass(frozen=True)
class Idle(Game[bool]):
    """Its state is whether it has been called."""

    name = "setup"
    commands = COMMANDS
    opening: Sequence[Event] = ()

    def start(self, chance: Chance) -> Step[bool]:
        return Step(False, self.opening)

    def step(self, state: bool, said: Command, chance: Chance) -> Step[bool] | None:
        return Step(True) if isinstance(said, commands.LetsPlay) else None

    def answer(self, state: bool, said: Command) -> Sequence[Event]:
        return [about_the_games()] if isinstance(said, shared.Rules) else ()

    def choices(self, state: bool, player: str | None) -> Sequence[Choice]:
        return [Choice(commands.LetsPlay)]

    def question(self, state: bool) -> Question | None:
        return None if state else Question(None, "idle")

    def roster(self, state: bool) -> Roster:
        return Roster()

    def scene(self, state: bool, news: Sequence[Event]) -> Scene:
        return Scene(keeps_result=True)
