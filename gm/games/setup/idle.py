"""Between games, on a smart speaker: nothing counts but the call to play."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm.games.base import Chance, Event, Game, Intent, Question, Step


@dataclass(frozen=True)
class Idle(Game[bool]):
    """Its state is whether it has been called."""

    name = "setup"
    opening: Sequence[Event] = ()

    def start(self, chance: Chance) -> Step[bool]:
        return Step(False, self.opening)

    def step(self, state: bool, intent: Intent, chance: Chance) -> Step[bool] | None:
        if intent.name == "rules":
            return Step(state, [Event("games")])
        return Step(True) if intent.name == "lets_play" else None

    def question(self, state: bool) -> Question | None:
        return None if state else Question(None, "idle")

    def players(self, state: bool) -> Sequence[str]:
        return ()
