"""The mission as the host sees it."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from gm.core.commands import commands_in
from gm.core.cues import Cue
from gm.core.events import Event, event
from gm.core.game import DataFiles, Game, Term
from gm.core.options import Answers
from gm.core.question import Choice
from gm.core.roster import Roster
from gm.core.scene import Scene
from gm.core.step import Chance, Step
from gm.games.danger_zone import commands, old_journals, options, questions, replies
from gm.games.danger_zone.rules import steps
from gm.games.danger_zone.scene import scene
from gm.games.danger_zone.settings import Room, Settings
from gm.games.danger_zone.state import Briefing, State


class DangerZone(Game[State]):
    name = "danger-zone"
    commands = (*Game.commands, *commands_in(commands))
    title = "Danger Zone"
    seats = range(2, 3)
    settings_type = Settings
    settings: Settings
    published: ClassVar = {
        "alert_drawn": ("value", "room", "level"),
        "guard_arrived": ("room", "guards"),
        "handed_over": ("was", "player", "players"),
        "scored": ("player", "objective", "points"),
    }
    cues: ClassVar = {
        "guard_arrived": Cue(((147, 0.14), (0, 0.1), (147, 0.14), (0, 0.1), (110, 0.3)))  # boots
    }

    tips = staticmethod(options.tips)
    step = staticmethod(steps.step)
    finish = staticmethod(steps.finish)
    leave = staticmethod(steps.leave)
    replay = staticmethod(old_journals.replay)
    question = staticmethod(questions.question)
    choices = staticmethod(questions.choices)
    extras = staticmethod(questions.extras)
    answer = staticmethod(replies.answer)
    explains = staticmethod(replies.explains)
    options = options.OPTIONS  # last, since it hides the module of that name

    @classmethod
    def create(cls, answers: Answers, files: DataFiles) -> Self:
        return cls(options.settings_from(answers, files))

    def holds_together(self) -> bool:
        return options.holds_together(self.settings)

    def start(self, chance: Chance) -> Step[State]:
        return steps.start(self.settings, self.first_roster, chance)

    def roster(self, state: State) -> Roster:
        return state.roster

    def terms(self, state: State | None) -> Sequence[Term]:
        return [_term(room) for room in (*self.settings.rooms, *(state.named if state else ()))]

    def scores(self, state: State) -> Mapping[str, int]:
        return state.scores

    def recap(self, state: State) -> Sequence[Event]:
        return () if isinstance(state.phase, Briefing) else replies.status(state)

    def queries(self, state: State) -> Sequence[Choice]:
        return questions.queries()

    def label(self, slot: str, value: Any) -> Event | None:
        if slot == "origin":
            return event("tile", term=value)
        worded = ("result", "topic", "fact", "doing", "gauge")
        return event("option", value) if slot in worded else None

    def scene(self, state: State, news: Sequence[Event]) -> Scene:
        return scene(state)


GAME = DangerZone


def _term(room: Room) -> Term:
    forms = {"where": [room.where] if room.where else [], "atmosphere": room.atmosphere}
    return Term("room", room.id, room.name, room.aliases, forms)
