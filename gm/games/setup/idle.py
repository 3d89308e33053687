"""Between games, on a smart speaker: nothing counts but the call to play."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm.games import commands as shared
from gm.games.base import Chance, Choice, Event, Game, Intent, Question, Step
from gm.games.setup import commands
from gm.games.setup.events import Games
from gm.games.typed import command


@dataclass(frozen=True)
class Idle(Game[bool]):
    """Its state is whether it has been called."""

    name = "setup"
    opening: Sequence[Event] = ()

    def start(self, chance: Chance) -> Step[bool]:
        return Step(False, self.opening)

    def step(self, state: bool, intent: Intent, chance: Chance) -> Step[bool] | None:
        return Step(True) if command(intent, commands) == commands.LetsPlay() else None

    def answer(self, state: bool, intent: Intent) -> Sequence[Event]:
        return [Games()] if command(intent, shared) == shared.Rules() else ()

    def choices(self, state: bool, player: str | None) -> Sequence[Choice]:
        return [Choice("lets_play")]

    def question(self, state: bool) -> Question | None:
        return None if state else Question(None, "idle")

    def players(self, state: bool) -> Sequence[str]:
        return ()
