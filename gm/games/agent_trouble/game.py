"""Agent Trouble as the host sees it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Self

from gm.core.commands import commands_in
from gm.core.cues import CLOCK, Cue
from gm.core.deal import Delivery
from gm.core.events import Event, event
from gm.core.game import DataFiles, Game, Term, Timer
from gm.core.options import Answers
from gm.core.question import Choice
from gm.core.roster import Roster
from gm.core.step import Chance, Step
from gm.games.agent_trouble import commands, old_journals, options, questions, replies
from gm.games.agent_trouble.rules import rounds, steps, table
from gm.games.agent_trouble.scene import scene
from gm.games.agent_trouble.settings import SEATS, TWO_SPIES_ALLOWED, Settings
from gm.games.agent_trouble.state import State, Talk


class AgentTrouble(Game[State]):
    name = "agent-trouble"
    commands = (*Game.commands, *commands_in(commands))
    title = "Agent Trouble"
    seats = SEATS
    settings_type = Settings
    settings: Settings
    published: ClassVar = {
        "dealt": ("spy", "location", "role"),
        "round_ended": ("spy", "spies", "location", "points", "scores"),
        "round_voided": (),
    }
    cues: ClassVar = {
        "time_up": CLOCK,
        # A beat of silence, then three quick notes that climb to a held one.
        "suspense": Cue(((0, 0.6), (294, 0.09), (349, 0.09), (440, 0.09), (587, 0.3)), after=True),
    }
    cards = ("dealt",)

    seats_given = staticmethod(options.seats)
    tips = staticmethod(options.tips)
    step = staticmethod(steps.step)
    finish = staticmethod(rounds.finish)
    leave = staticmethod(table.leave)
    needs = staticmethod(table.holds_a_card)
    replay = staticmethod(old_journals.replay)
    deal = staticmethod(rounds.cards)
    question = staticmethod(questions.question)
    choices = staticmethod(questions.choices)
    extras = staticmethod(questions.extras)
    answer = staticmethod(replies.answer)
    explains = staticmethod(replies.explains)
    followed = staticmethod(replies.followed)
    scene = staticmethod(scene)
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

    def carried_over(self, state: State, answers: Answers) -> Mapping[str, Any]:
        settings = self.settings
        return {
            "deal": state.wanted.way,
            "spoken_cards": state.wanted.spoken,
            **({"earphone": state.wanted.earphone} if state.wanted.earphone else {}),
            "played": state.played,
            "told": state.told,
            "games": settings.games + 1,
            "ideas_given": (*answers.get("ideas_given", ()), *state.ideas_given),
            # The whole pack, so that what was left out can be put back.
            "pack": answers["pack"] if "left_out" in answers else settings.locations,
            "locations": settings.in_play,
            "spies": settings.spies if len(state.players) >= TWO_SPIES_ALLOWED else None,
        }

    def terms(self, state: State | None) -> Sequence[Term]:
        return [
            Term("location", place.id, place.name, place.aliases)
            for place in self.settings.locations
        ]

    def scores(self, state: State) -> Mapping[str, int]:
        return state.scores

    def timer(self, state: State) -> Timer:
        running = isinstance(state.phase, Talk) and not state.paused
        return Timer(state.deals, state.minutes * 60, running, state.given_back)

    def recap(self, state: State) -> Sequence[Event]:
        if state.practice:
            return [event("in_practice")]
        return [
            event("round_opened", round=state.round, rounds=state.rounds),
            event("scores", scores=state.standings),
        ]

    def queries(self, state: State) -> Sequence[Choice]:
        return replies.ON_OFFER

    def delivery(self, state: State | None) -> Delivery:
        if not state:
            return Delivery(self.settings.deal)
        # Cards that gm has dealt stay in use until their round ends.
        return replace(state.wanted, way=state.delivery) if state.secret else state.wanted

    def label(self, slot: str, value: Any) -> Event | None:
        return event("delivery", value) if slot == "deal" else None


GAME = AgentTrouble
