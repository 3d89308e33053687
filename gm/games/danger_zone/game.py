"""The mission as the host sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from gm.core.events import Event, event
from gm.core.game import Chance, Choice, Game, Intent, Question, Step, Term, Tile
from gm.games.danger_zone import events, questions, report, rules
from gm.games.danger_zone.settings import Room, Settings
from gm.games.danger_zone.state import Briefing, State


class DangerZone(Game[State]):
    name = "danger-zone"
    settings: Settings

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def start(self, chance: Chance) -> Step[State]:
        return rules.start(self.settings, chance)

    def step(self, state: State, intent: Intent, chance: Chance) -> Step[State] | None:
        return rules.step(state, intent, chance)

    def answer(self, state: State, intent: Intent) -> Sequence[Event]:
        return report.answer(state, intent)

    def question(self, state: State) -> Question | None:
        return questions.question(state)

    def players(self, state: State) -> Sequence[str]:
        return state.agents

    def renamed(self, state: State) -> Mapping[str, str]:
        return dict(zip(self.settings.players, state.agents, strict=True))

    def terms(self) -> Sequence[Term]:
        return [_term(room) for room in self.settings.rooms]

    def terms_added(self, state: State) -> Sequence[Term]:
        return [_term(room) for room in state.named]

    def scores(self, state: State) -> Mapping[str, int]:
        return state.scores

    def recap(self, state: State) -> Sequence[Event]:
        return () if isinstance(state.phase, Briefing) else report.status(state)

    def choices(self, state: State, player: str | None) -> Sequence[Choice]:
        return questions.choices(state, player)

    def extras(self, state: State, player: str | None) -> Sequence[Choice]:
        return questions.extras(state, player)

    def queries(self, state: State) -> Sequence[Choice]:
        return questions.queries()

    def label(self, slot: str, value: Any) -> Event | None:
        return event("option", kind=value) if slot in ("result", "topic") else None

    def headline(self, state: State) -> Event:
        return events.Headline(state.active, state.level, len(state.guards))

    def board(self, state: State) -> Sequence[Tile]:
        return report.board(state)


def _term(room: Room) -> Term:
    forms = {"where": [room.where] if room.where else [], "atmosphere": room.atmosphere}
    return Term("room", room.id, room.name, room.aliases, forms)
