"""The order of the set-up's questions. It only asks for what is missing and has no good default."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from gm.core.events import Event, ask, event
from gm.core.options import Option
from gm.core.question import Question
from gm.evening import menu
from gm.evening.state import Naming, RollCall, State
from gm.evening.wishes import Wishes

RESUME = Option("resume", "yes_no", False)
AGAIN = Option("again", "again")
SAME_PLAYERS = Option("same_players", "yes_no", True)
PLAYERS = Option("players", "name")  # the whole sign-up, which ends with the read-back
START = Option("start", "ready")  # for a table that is looking over the settings
WISHES = "chained"  # the section of questions.yaml with all that may be said in one breath


@dataclass(frozen=True)
class Agenda:
    wishes: Wishes
    remembered: Mapping[str, Sequence[str]]  # last time's players, by game

    def due(self, state: State) -> Option | None:
        """What is asked now. None once the game can begin, or the table wants none."""
        answers = state.answers
        if state.abandoned or answers.get("resume"):
            return None
        if "unfinished" in answers and "resume" not in answers:
            return RESUME
        if not isinstance(state.signups.phase, Naming | RollCall):
            return PLAYERS
        if not state.game and self.wishes.rematch and "again" not in answers:
            return AGAIN
        if not state.game or state.reopened == "game":
            return self.wishes.which_game
        options = self.wishes.options(state)
        if reopened := next((one for one in options if one.key == state.reopened), None):
            return reopened.given(answers)
        if not state.agreed:
            offered = not state.everyone and "same_players" not in answers
            return SAME_PLAYERS if offered and self.last_time(state) else PLAYERS
        waits = answers.get("review") and "start" not in answers
        return options.next_to_ask(answers) or (START if waits else None)

    def question(self, state: State) -> Question | None:
        option = self.due(state)
        if option is None:
            return None
        if option is AGAIN:
            lineup = self.wishes.same_again(state).lineup("again")
            offer = ask("again", games=self.wishes.other_games(state))
            return Question("again", "again", None, offer, reminder=lineup)
        if option is PLAYERS:
            asked = self.wishes.signup(state).question(state.signups, self._read_back(state))
            return (
                replace(asked, also=WISHES, help="roll_call") if self.reads_back(state) else asked
            )
        kind = "no_earphone" if option.key == "earphone" and not state.earphones else option.key
        last_time, games = self.last_time(state), list(self.wishes.games)
        prompt = ask(
            kind,
            default=option.default,
            last_time=last_time,
            answers=state.answers,
            games=games,
            game=state.game or "setup",
        )
        return Question(option.key, option.expect, None, prompt, also=WISHES)

    def reads_back(self, state: State) -> bool:
        return self.due(state) is PLAYERS and isinstance(state.signups.phase, RollCall)

    def last_time(self, state: State) -> Sequence[str]:
        tables = state.evening.last_table, self.remembered.get(state.game or "", ())
        return next((one for one in tables if len(one) in self.wishes.seats(state.chosen)), ())

    def _read_back(self, state: State) -> Event:
        settings = menu.read_back(self.wishes.options(state), state.answers)
        if state.game and state.game not in state.evening.played:
            tips = self.wishes.games[state.game].tips(state.answers)
            settings += [event("tip", one) for one in tips]
        return ask("roll_call", players=state.players, game=state.game, settings=settings)
