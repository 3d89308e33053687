"""Between games, on a smart speaker: nothing counts but the call to play."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm.core import commands as shared
from gm.core.events import Event, event
from gm.core.game import Chance, Choice, Game, Intent, Question, Step
from gm.core.typed import command
from gm.evening import commands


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
        return [event("games")] if command(intent, shared) == shared.Rules() else ()

    def choices(self, state: bool, player: str | None) -> Sequence[Choice]:
        return [Choice("lets_play")]

    def question(self, state: bool) -> Question | None:
        return None if state else Question(None, "idle")

    def players(self, state: bool) -> Sequence[str]:
        return ()
