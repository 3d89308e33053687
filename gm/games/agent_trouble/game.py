"""Agent Trouble as the host sees it."""

from collections.abc import Mapping, Sequence
from typing import Any

from gm.core.events import Event, Scores, event
from gm.core.game import Chance, Choice, Game, Intent, Question, Step, Term, Tile, Timer
from gm.games.agent_trouble import answers, choices, questions, rounds, rules
from gm.games.agent_trouble.events import Headline, RoundOpened
from gm.games.agent_trouble.settings import TWO_SPIES_ALLOWED, Settings
from gm.games.agent_trouble.state import Over, State, Talk


class AgentTrouble(Game[State]):
    name = "agent-trouble"
    board_is_alphabetical = True
    settings: Settings

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def start(self, chance: Chance) -> Step[State]:
        return rules.start(self.settings, chance)

    def step(self, state: State, intent: Intent, chance: Chance) -> Step[State] | None:
        return rules.step(state, intent, chance)

    def question(self, state: State) -> Question | None:
        return questions.question(state)

    def players(self, state: State) -> Sequence[str]:
        return state.players

    def answer(self, state: State, intent: Intent) -> Sequence[Event]:
        return answers.answer(state, intent)

    def carried_over(self, state: State) -> Mapping[str, Any]:
        settings = self.settings
        return {
            "played": state.played,
            "pack": settings.locations,
            "locations": settings.in_play,
            "spies": settings.spies if len(state.players) >= TWO_SPIES_ALLOWED else None,
        }

    def renamed(self, state: State) -> Mapping[str, str]:
        return dict(zip(self.settings.players, state.scores, strict=False))  # newcomers come last

    def terms(self) -> Sequence[Term]:
        return [
            Term("location", place.id, place.name, place.aliases)
            for place in self.settings.locations
        ]

    def scores(self, state: State) -> Mapping[str, int]:
        return state.scores

    def timer(self, state: State) -> Timer:
        running = isinstance(state.phase, Talk) and not state.paused
        return Timer(state.deals, state.minutes * 60, running)

    def recap(self, state: State) -> Sequence[Event]:
        return [RoundOpened(state.round, state.rounds), Scores(state.standings)]

    def choices(self, state: State, player: str | None) -> Sequence[Choice]:
        return choices.choices(state, player)

    def extras(self, state: State, player: str | None) -> Sequence[Choice]:
        return choices.extras(state, player)

    def queries(self, state: State) -> Sequence[Choice]:
        return answers.ON_OFFER

    def card(self, state: State, player: str) -> Event | None:
        in_play = state.secret and player in state.in_round and not isinstance(state.phase, Over)
        return rounds.card(state, player) if in_play else None

    def headline(self, state: State) -> Event:
        return Headline(state.round, state.rounds)

    def board(self, state: State) -> Sequence[Tile]:
        played = [event("mark", kind="played")]
        return [Tile(place, played if place in state.played else ()) for place in state.in_play]
