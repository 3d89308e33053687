"""The order of the set-up's questions. What is already answered, by a flag say, is skipped."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from gm.core import commands as shared
from gm.core.commands import Command, Setting, by_key, commands_in
from gm.core.deal_options import DEAL_ANSWERS
from gm.core.events import Event, Rules, ask, event
from gm.core.game import Game, Term
from gm.core.names import same_name
from gm.core.options import Answers, Option
from gm.core.question import YES_OR_NO, Choice, Question, confirmation
from gm.core.roster import Roster
from gm.core.scene import Scene
from gm.core.step import Chance, Refusal, Step
from gm.evening import commands, events, menu, table
from gm.evening.signup import Signup
from gm.evening.state import RollCall, Room, Signups, State
from gm.games import Games, all_games, any_seats

_SETTINGS = [one for game in all_games().values() for one in game.commands]
COMMANDS = (*commands_in(shared, commands), *(k for k in _SETTINGS if issubclass(k, Setting)))

RESUME = Option("resume", "yes_no", False)
SAME_PLAYERS = Option("same_players", "yes_no", True)
PLAYERS = Option("players", "name")
START = Option("start", "ready")  # for a table that is looking over the settings


@dataclass(frozen=True)
class Setup(Game[State]):
    name = "setup"
    commands = COMMANDS

    given: Answers
    games: Games
    room: Room
    code_names: Sequence[str]
    remembered: Mapping[str, Sequence[str]]  # last time's players, by game
    greeting: str = "hello"

    def start(self, chance: Chance) -> Step[State]:
        answers, signups = dict(self.given), Signups()
        players, seats = answers.get("at_table", ()), self._seats(answers)  # from the last game
        if len(players) in seats:
            answers["players"] = players
        elif len(players) < seats[0]:
            signups = Signups(players=players, heard_as=dict.fromkeys(players, ()))
        opening = self._answered(State(answers, signups), {}, event("greeting", kind=self.greeting))
        return replace(opening, undo=None)

    def roster(self, state: State) -> Roster:
        return Roster.of(state.players)

    def scene(self, state: State, news: Sequence[Event]) -> Scene:
        chosen = (pair for one in self.extras(state, None) for pair in one.current.items())
        settings = [(event("field", kind=k), self.label(k, v)) for k, v in chosen if v is not False]
        return replace(super().scene(state, news), settings=settings)

    def wording(self, state: State | None) -> str:
        game = (state.answers if state else self.given).get("game")
        return f"{game}.{self.name}" if game else self.name

    def terms(self, state: State | None) -> Sequence[Term]:
        return titles(self.games)

    def question(self, state: State) -> Question | None:
        option = self._option(state)
        if option is None:
            return None
        if option is PLAYERS:
            return self._signup(state).question(state.signups)
        kind = "no_earphone" if option.key == "earphone" and not state.earphones else option.key
        game = state.answers.get("game", self.name)
        last_time = self.remembered.get(game, ())
        prompt = events.AskOption(
            kind, option.default, last_time, state.answers, list(self.games), game
        )
        return Question(option.key, option.expect, None, prompt)

    def answer(self, state: State, said: Command) -> Sequence[Event]:
        if not isinstance(said, shared.Rules):
            return ()
        return [Rules(state.answers["game"]) if "game" in state.answers else about_the_games()]

    def step(self, state: State, said: Command, chance: Chance) -> Step[State] | None:
        option = self._option(state)
        assert option
        if change := menu.change_in(said, option):
            return self._aside(state, self._change_setting(state, change), "setting")
        match said:
            case shared.Quit():
                check = confirmation(ask("leave"))
                return Step(replace(state, abandoned=True), [events.GOODBYE], confirm=check)
            case _ if isinstance(said, table.Change):
                return self._aside(state, self._change_table(state, said), "table")
            case commands.Start() | shared.Ready() if "game" in state.answers:
                return self._start(state)
        if option is PLAYERS:
            return self._sign_up(state, said)
        if option.key == "earphone":
            return self._try_earphone(state, said)
        return self._choose(state, option, said)

    def choices(self, state: State, player: str | None) -> Sequence[Choice]:
        option, asked = self._option(state), self.question(state)
        if not option or not asked:
            return ()
        enough = "game" in state.answers and len(state.players) in self._seats(state.answers)
        start = [Choice(commands.Start)] if enough and not option.needed else []
        if asked.expect == "yes_no":
            return [*YES_OR_NO, *start]
        if option is PLAYERS:
            if asked.name not in ("name", "roster"):  # a spelling or a nickname, by voice
                return [Choice(shared.Cancel)]
            return [Choice(commands.Everyone), *start] if enough else []
        values = [one for one in option.values(self._known(state)) if one is not None]
        kind = by_key(COMMANDS)[option.expect]
        answers = [Choice(kind, options={option.expect: values})] if values else []
        return [
            *answers,
            *([] if option.key in ("game", "start") else [Choice(commands.Default)]),
            *start,
        ]

    def extras(self, state: State, player: str | None) -> Sequence[Choice]:
        settings = menu.on_offer(self._settings(state), self._known(state))
        return [*table.changes_on_offer(state.players, player), *settings, Choice(shared.Quit)]

    def label(self, slot: str, value: Any) -> Event:
        return menu.words_for(slot, value)

    def _option(self, state: State) -> Option | None:
        answers = state.answers
        if state.abandoned or answers.get("resume"):
            return None
        if "unfinished" in answers and "resume" not in answers:
            return RESUME
        if "game" not in answers:
            return self._which_game
        if "players" not in answers:
            known = len(self.remembered.get(answers["game"], ())) in self._seats(answers)
            offered = known and "same_players" not in answers and not state.players
            return SAME_PLAYERS if offered else PLAYERS
        waits = answers.get("review") and "start" not in answers
        return self.games[answers["game"]].options.next_to_ask(answers) or (
            START if waits else None
        )

    @property
    def _which_game(self) -> Option:
        return Option("game", "game", next(iter(self.games)), menu=lambda _: list(self.games))

    def _settings(self, state: State) -> list[Option]:
        own = self.games[state.answers["game"]].options if "game" in state.answers else ()
        return [*own] if "game" in self.given else [self._which_game, *own]

    def _known(self, state: State) -> Answers:
        return {**state.answers, "players": state.players}

    def _seats(self, answers: Answers) -> range:
        if "game" in answers:
            return self.games[answers["game"]].seats_given(answers)
        return any_seats(self.games)

    def _choose(self, state: State, option: Option, said: Command) -> Step[State] | None:
        value: Any
        if isinstance(said, commands.Default):
            value = option.default
        elif option.expect == "yes_no" and isinstance(said, shared.Yes | shared.No):
            value = isinstance(said, shared.Yes)
        elif said.key == option.expect:
            [value] = said.slots.values()
        else:
            return None
        if option.allowed and value not in option.allowed:
            raise Refusal(events.OutOfRange(option.allowed[0], option.allowed[-1]))
        answers = {option.key: value}
        self._check_seats(state, answers)
        game = state.answers.get("game", self.name)
        if option is SAME_PLAYERS and value:
            answers["players"] = tuple(self.remembered[game])
        if option.key == "explain" and value:
            return self._answered(state, answers, Rules(game))
        kind = option.key if value is not None else f"{option.key}_by_chance"
        if isinstance(value, bool):
            kind = f"{option.key}_{'yes' if value else 'no'}"
        return self._answered(state, answers, events.Chosen(kind, value))

    def _change_setting(self, state: State, change: menu.Change) -> Step[State]:
        answers = {change.key: change.answer(self._settings(state), self._known(state))}
        self._check_seats(state, answers)
        if change.key == "game":  # so not the unfinished one
            answers["resume"] = False
        if not self._option(replace(state, answers={**state.answers, **answers})):
            answers["review"] = True  # changing a setting never starts the game
        return self._answered(state, answers, change.news())

    def _check_seats(self, state: State, answers: Answers) -> None:
        count, seats = len(state.players), self._seats({**state.answers, **answers})
        too_many, too_few = count > seats[-1], "players" in state.answers and count < seats[0]
        if "game" in answers and (too_many or too_few):
            raise Refusal(events.WrongCount(count))
        if too_many or too_few:
            raise Refusal(events.TooMany(seats[-1]) if too_many else events.NeedsMore(seats[0]))

    def _change_table(self, state: State, change: table.Change) -> Step[State]:
        seats = self._seats(state.answers)
        players, news = table.changed(state.players, change, seats[-1])
        known = {**state.signups.heard_as, **state.answers.get("heard_as", {})}
        heard_as = {player: known.get(player, ()) for player in players}
        signups = replace(state.signups, players=players, heard_as=heard_as, vacancy=None)
        answers = {key: value for key, value in state.answers.items() if key != "players"}
        if "players" in state.answers and len(players) in seats:
            answers |= {"players": players, "heard_as": heard_as}
        return self._answered(replace(state, answers=answers, signups=signups), {}, *news)

    def _aside(
        self, state: State, step: Step[State], of: Literal["table", "setting"]
    ) -> Step[State]:
        """Several screens may be at work while someone answers aloud."""
        before, after = self.question(state), self.question(step.state)
        same = before and after and before.name == after.name != "confirm"
        in_passing = of == "table" and before == after and self._option(state) is PLAYERS
        return replace(step, undo=events.Undone(of), aside=bool(same), in_passing=in_passing)

    def _start(self, state: State) -> Step[State]:
        """What is still open takes its default."""
        if len(state.players) not in (seats := self._seats(state.answers)):
            raise Refusal(events.TooFew(seats[0]))
        unsaid = {"heard_as": state.signups.heard_as, "resume": False}
        answers = {**unsaid, **self._known(state), "start": True}
        return self._answered(state, self.games[state.answers["game"]].options.completed(answers))

    def _sign_up(self, state: State, said: Command) -> Step[State] | None:
        signups = state.signups
        if isinstance(signups.phase, RollCall) and said == shared.Yes():
            answers = {"players": signups.players, "heard_as": signups.heard_as}
            tips = self.games[state.answers["game"]].tips({**state.answers, **answers})
            return self._answered(state, answers, *(event("tip", kind=tip) for tip in tips))
        step = self._signup(state).step(signups, said)
        return Step(replace(state, signups=step.state), step.events, step.undo) if step else None

    def _try_earphone(self, state: State, said: Command) -> Step[State] | None:
        """Each other output is tried in turn, until the table hears one in the earphone alone."""
        match said, state.earphones:
            case shared.Yes(), [device, *_]:
                return self._answered(state, {"earphone": device})
            case shared.No(), [_, *rest]:
                return self._test(replace(state, earphones=tuple(rest)), ())
            case shared.Repeat(), [_, *_]:
                return self._test(state, ())
            case shared.Yes(), []:
                return self._answered(state, {})
            case shared.No(), []:
                asked_again = (*DEAL_ANSWERS, "start")
                others = {k: v for k, v in state.answers.items() if k not in asked_again}
                return self._answered(replace(state, answers=others), {})
        return None

    def _answered(self, state: State, answers: Answers, *said: Event) -> Step[State]:
        answers = {**state.answers, **answers}
        first, players = answers.get("first"), answers.get("players")
        if first and players and not any(same_name(first, player) for player in players):
            del answers["first"]  # they are not playing, so the table is asked
        state = replace(state, answers=answers)
        state = replace(state, signups=self._signup(state).fitted(state.signups))
        option = self._option(state)
        if option and option.key == "earphone":
            return self._test(replace(state, earphones=tuple(self.room.earphones())), said)
        return Step(state, said, events.Undone())

    def _test(self, state: State, said: Sequence[Event]) -> Step[State]:
        if state.earphones:
            test = events.EarphoneTest(state.earphones[0], to=state.players[0])
            said = [*said, event("listen_to_earphone"), test]
        return Step(state, said, events.Undone())

    def _signup(self, state: State) -> Signup:
        return Signup(self._seats(state.answers), self.room, self.code_names)


def about_the_games() -> Event:
    return events.AboutGames([event("about", game=name) for name in all_games()])


def titles(games: Games) -> list[Term]:
    return [Term("game", name, game.title) for name, game in games.items()]
