"""The set-up's questions, before the first game and between games, and what answers them.

It only asks for what is missing and has no good default. The rest is read back.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from gm.core import commands as shared
from gm.core.commands import Command, Name, Names, Setting, Several, commands_in
from gm.core.deal_options import DEAL_ANSWERS
from gm.core.events import Event, Rules, ask, event
from gm.core.game import Game, Term, ranked
from gm.core.options import Answers, Option
from gm.core.question import Choice, Question, confirmation
from gm.core.roster import Roster
from gm.core.scene import Scene
from gm.core.step import Chance, Refusal, Step
from gm.evening import commands, events, menu, offers, table
from gm.evening.record import Evening, omitting
from gm.evening.state import Fixing, Naming, RollCall, Room, State
from gm.evening.wishes import Wishes, forgetting_the_deal
from gm.games import Games, all_games

_SETTINGS = [one for game in all_games().values() for one in game.commands]
COMMANDS = (*commands_in(shared, commands), *(k for k in _SETTINGS if issubclass(k, Setting)))

RESUME = Option("resume", "yes_no", False)
AGAIN = Option("again", "again")
SAME_PLAYERS = Option("same_players", "yes_no", True)
PLAYERS = Option("players", "name")
START = Option("start", "ready")  # for a table that is looking over the settings
WISHES = "chained"  # the section of questions.yaml with all that may be said in one breath

AboutNames = Name | Names | commands.DropName | commands.WrongName | commands.StartOver


@dataclass(frozen=True)
class Setup(Game[State]):
    name = "setup"
    commands = COMMANDS

    given: Answers
    games: Games
    room: Room
    code_names: Sequence[str]
    remembered: Mapping[str, Sequence[str]]  # last time's players, by game
    evening: Evening = field(default_factory=Evening)
    rematch: bool = False  # a game has just ended
    aloud: bool = False  # so "stop" may only be meant to cut the speech
    serving: bool = False  # gm goes back to waiting afterwards, so nothing ends for a program

    @cached_property
    def wishes(self) -> Wishes:
        return Wishes(self.games, self.room, self.code_names, "players" in self.given, self.rematch)

    def start(self, chance: Chance) -> Step[State]:
        players = self.evening.table if self.rematch else self.given.get("players", ())
        changed_since = self.evening.kept if self.rematch else ()  # the flags were given
        state = State(self.evening, omitting(self.given, "players", *changed_since))
        state = self.wishes.settled(state.seating(players, RollCall()))
        opening = [event("greeting", kind="again" if self.rematch else "hello")]
        if len(self.evening.played) > self.rematch:  # after one game, its result is the tally
            opening.append(self._tally(state))
        return Step(state, opening)

    def question(self, state: State) -> Question | None:
        option = self._option(state)
        if option is None:
            return None
        if option is AGAIN and self.serving:  # programs rely on this being a yes or a no
            return Question("another", "yes_no", None, ask("another"), also="again", help="again")
        if option is AGAIN:
            return Question("again", "again", None, events.Again(self._others))
        if option is PLAYERS:
            asked = self.wishes.signup(state).question(state.signups, self._roll_call(state))
            return (
                replace(asked, also=WISHES, help="roll_call") if self._reads_back(state) else asked
            )
        kind = "no_earphone" if option.key == "earphone" and not state.earphones else option.key
        last_time, games = self._last_time(state), list(self.games)
        prompt = events.AskOption(
            kind, option.default, last_time, state.answers, games, state.game or self.name
        )
        return Question(option.key, option.expect, None, prompt, also=WISHES)

    def answer(self, state: State, said: Command) -> Sequence[Event]:
        match said:
            case shared.Rules():
                return [Rules(state.game) if state.game else about_the_games()]
            case shared.Scores():
                return [self._tally(state)]
        return ()

    def step(self, state: State, said: Command, chance: Chance) -> Step[State] | None:
        clauses = said.steps if isinstance(said, Several) else (said,)
        step = self._all(state, clauses) if clauses[1:] else self._one(state, said)
        if not step or step.state is state:
            return step
        step = replace(step, state=self._checked(state, step.state, clauses, said.by))
        return self._told(state, step, said)

    # The order of the questions.

    def _option(self, state: State) -> Option | None:
        answers = state.answers
        if state.abandoned or answers.get("resume"):
            return None
        if "unfinished" in answers and "resume" not in answers:
            return RESUME
        if not isinstance(state.signups.phase, Naming | RollCall):
            return PLAYERS
        if not state.game and self.rematch and "again" not in answers:
            return AGAIN
        if not state.game or state.reopened == "game":
            return offers.which_game(self.games)
        options = self.games[state.game].options
        if reopened := next((one for one in options if one.key == state.reopened), None):
            return reopened.given(answers)
        if not state.agreed:
            offered = not state.everyone and "same_players" not in answers
            return SAME_PLAYERS if offered and self._last_time(state) else PLAYERS
        waits = answers.get("review") and "start" not in answers
        return options.next_to_ask(answers) or (START if waits else None)

    def _reads_back(self, state: State) -> bool:
        return self._option(state) is PLAYERS and isinstance(state.signups.phase, RollCall)

    def _last_time(self, state: State) -> Sequence[str]:
        tables = state.evening.table, self.remembered.get(state.game or "", ())
        return next((one for one in tables if len(one) in self.wishes.seats(state.chosen)), ())

    @property
    def _others(self) -> list[str]:
        return [name for name in self.games if (name,) != self.evening.played[-1:]]

    def _roll_call(self, state: State) -> Event:
        settings = menu.read_back(self.wishes.options(state), state.answers)
        if state.game and state.game not in state.evening.played:
            settings += [
                event("tip", kind=one) for one in self.games[state.game].tips(state.answers)
            ]
        return events.RollCall(state.players, state.game, settings)

    def _tally(self, state: State) -> Event:
        evening = state.record
        wins = ranked(dict.fromkeys(evening.table, 0) | dict(evening.wins))
        return events.Tally("wins" if evening.wins else "nobody", len(evening.played), wins)

    # What is said.

    def _all(self, state: State, clauses: Sequence[Command]) -> Step[State]:
        """A clause that is refused is told so, and the others stand."""
        said: list[Event] = []
        names_a_game = any(isinstance(one, commands.Game | commands.OtherGame) for one in clauses)
        for clause in sorted(clauses, key=_order):
            try:
                step = self._one(state, clause, names_a_game)
            except Refusal as refusal:
                said.append(refusal.event)
                continue
            if step and not step.state.abandoned:
                state = self.wishes.settled(step.state)
                said += step.events
        return Step(state, said)

    def _one(self, state: State, said: Command, names_a_game: bool = False) -> Step[State] | None:
        option = self._option(state)
        wish = self._wish(state, said, option or START, names_a_game)
        if wish and option is RESUME:  # they want another game than the unfinished one
            return replace(wish, state=wish.state.choosing(resume=False))
        return wish or (self._reply(state, said, option) if option else None)

    def _wish(
        self, state: State, said: Command, asked: Option, names_a_game: bool
    ) -> Step[State] | None:
        """What may be said at any question."""
        wishes = self.wishes
        if change := menu.change_in(said, asked):
            return wishes.change_setting(state, change)
        match said:
            case commands.PartMissed():
                raise Refusal("part_missed")
            case shared.Quit() if asked is not AGAIN:
                gone, check = replace(state, abandoned=True), confirmation(ask("leave"))
                return Step(gone, [events.GOODBYE], confirm=check, costly=ask("close"))
            case commands.SameAgain() | commands.Review() if not state.game and self.evening.played:
                if not state.everyone:
                    state = state.seating(state.evening.table, RollCall())
                state = wishes.change_game(state, self.evening.played[-1])
                return Step(state.choosing(review=isinstance(said, commands.Review)))
            case commands.Review() if self._reads_back(state):
                return wishes.sign_up(state, shared.No())
            case commands.OtherGame():
                others = [one for one in self.games if one != state.game] if state.game else None
                return wishes.change_setting(
                    state, menu.Change("game", (others or self._others)[0])
                )
            case commands.Reopen(key):
                return self._reopen(state, key)
            case commands.Start() if state.game:
                return self._start(state)
            case _ if isinstance(said, table.Change):
                return wishes.change_table(state, said)
            case _ if isinstance(said, AboutNames):
                return wishes.sign_up(state, said, afresh=names_a_game)
        return None

    def _reply(self, state: State, said: Command, asked: Option) -> Step[State] | None:
        if asked is AGAIN:
            return self._play_on(state, said)
        if self._reads_back(state) and isinstance(said, shared.Yes):
            return Step(replace(state, agreed=True))
        if asked is PLAYERS:
            return self.wishes.sign_up(state, said)
        if asked is START and isinstance(said, shared.Ready):
            return self._start(state)
        if asked.key == "earphone":
            return self._try_earphone(state, said)
        return self._choose(state, asked, said)

    def _play_on(self, state: State, said: Command) -> Step[State] | None:
        match said:
            case shared.Yes() if self.serving:  # everything is asked anew, but the games remember
                chosen = (key for game in self.games.values() for key in game.options.keys)
                evening = replace(state.record.forgetting(*chosen), taught=())
                return Step(State(evening, {**self.given, "again": True}))
            case shared.Yes():
                return self._one(state, commands.SameAgain())
            case shared.No() | shared.Stop() | shared.Quit() | commands.NoMore():
                sure, farewell = ask("end_evening"), events.GOODBYE
                check = confirmation(sure) if self.aloud and said == shared.Stop() else None
                told = [events.UNTIL_LATER if self.serving else farewell]
                return Step(replace(state, abandoned=True), told, confirm=check, costly=sure)
        return None

    def _choose(self, state: State, option: Option, said: Command) -> Step[State] | None:
        value: Any
        if isinstance(said, commands.Default):
            value = option.default or option.value(omitting(state.answers, option.key))
        elif option.expect == "yes_no" and isinstance(said, shared.Yes | shared.No):
            value = isinstance(said, shared.Yes)
        elif said.key == option.expect:
            [value] = said.slots.values()
        else:
            return None
        if option.key == "game":
            return self.wishes.change_setting(state, menu.Change("game", value))
        if option.allowed and value not in option.allowed:
            raise Refusal(events.OutOfRange(option.allowed[0], option.allowed[-1]))
        if option is SAME_PLAYERS and value:
            state = state.seating(self._last_time(state), RollCall())
        kind = option.key if value is not None else f"{option.key}_by_chance"
        if isinstance(value, bool):
            kind = f"{option.key}_{'yes' if value else 'no'}"
        return Step(self.wishes.choose(state, option.key, value), [events.Chosen(kind, value)])

    def _reopen(self, state: State, key: str) -> Step[State] | None:
        if key == "players":
            state = replace(state.choosing(same_players=False), agreed=False)
            return self._one(state, commands.StartOver())
        if not state.game and self.evening.played and key != "game":
            state = self.wishes.change_game(state, self.evening.played[-1])
        if key != "game" and key not in (one.key for one in self.wishes.options(state)):
            raise Refusal("not_on_offer")
        return Step(replace(state.choosing(again=True), reopened=key, agreed=False))

    def _start(self, state: State) -> Step[State]:
        """What is still open takes its default."""
        if obstacle := self.wishes.obstacle(state):
            raise Refusal(obstacle)
        assert state.game
        options = self.games[state.game].options
        state = replace(state.seating(state.players, RollCall()), agreed=True, reopened=None)
        answers = options.completed({**state.answers, "start": True})
        return Step(state.choosing(**omitting(answers, "players", "heard_as")))

    def _try_earphone(self, state: State, said: Command) -> Step[State] | None:
        """Each other output is tried in turn, until the table hears one in the earphone alone."""
        match said, state.earphones:
            case shared.Yes(), [device, *_]:
                return Step(state.choosing(earphone=device))
            case shared.No(), [_, *rest]:
                return _test(Step(replace(state, earphones=tuple(rest))))
            case shared.Repeat(), [_, *_]:
                return _test(Step(state))
            case shared.Yes(), []:
                return _test(Step(replace(state, earphones=tuple(self.room.earphones()))))
            case shared.No(), []:
                return Step(forgetting_the_deal(state))
        return None

    # What follows any change.

    def _checked(
        self, before: State, state: State, clauses: Sequence[Command], by: str | None
    ) -> State:
        """The same game again needs no read-back, and a change never starts a game by itself."""
        asked = self._option(before)
        changes = [menu.change_in(one, asked or START) for one in clauses]
        keys = {one.key for one in changes if one}
        if keys and isinstance(state.signups.phase, Fixing):
            state = state.seating(state.players, RollCall())
        replays = asked is AGAIN and not before.game and (state.game,) == self.evening.played[-1:]
        if (
            replays
            and keys <= {"game"}
            and not state.reopened
            and state.everyone == before.everyone
        ):
            state = replace(state, agreed=True)
        elif asked is not START and not any(isinstance(one, commands.Start) for one in clauses):
            unasked = keys if by or asked is PLAYERS else keys - {*DEAL_ANSWERS, "explain"}
            if unasked and not self._option(self.wishes.settled(state)):
                state = replace(state, agreed=False)
        state = self.wishes.settled(state)
        if state.game and not self._option(state):
            return replace(state, inherited=self.games[state.game].options.completed(state.answers))
        return state

    def _told(self, before: State, step: Step[State], said: Command) -> Step[State]:
        """The read-back stands in for the news that it repeats, and is only given in full once."""
        was, now = self.question(before), self.question(step.state)
        setting = isinstance(said, commands.Choose | Setting)
        of_table = isinstance(said, table.Change)
        undo = events.Undone("setting" if setting else "table" if of_table else "answer")
        step = replace(step, undo=step.undo or undo)
        if now and now.name == "earphone" and not (was and was.name == "earphone"):
            earphones = tuple(self.room.earphones())
            return _test(replace(step, state=replace(step.state, earphones=earphones)))
        if self._reads_back(step.state):
            same = (before.game, before.players) == (step.state.game, step.state.players)
            if same and not isinstance(before.signups.phase, Naming) and was and step.events:
                return replace(step, events=[*step.events, ask("rest_right")], asks=True)
            repeated = events.Changed | events.Chosen | events.Seated
            return replace(step, events=[e for e in step.events if not isinstance(e, repeated)])
        # Several screens may be at work while someone answers aloud.
        aside = bool((setting or of_table) and was and now and was.name == now.name)
        in_passing = of_table and was == now and self._option(before) is PLAYERS
        return replace(step, aside=aside, in_passing=in_passing)

    # For the screens.

    def roster(self, state: State) -> Roster:
        return Roster.of(state.everyone)

    def scores(self, state: State) -> Mapping[str, int]:
        return state.evening.scores if self._option(state) is AGAIN else {}

    def scene(self, state: State, news: Sequence[Event]) -> Scene:
        obstacle = self.wishes.obstacle(state) if state.game and state.players else None
        return offers.scene(state, self.extras(state, None), obstacle, self._option(state) is AGAIN)

    def choices(self, state: State, player: str | None) -> Sequence[Choice]:
        option, asked = self._option(state), self.question(state)
        if option is AGAIN:
            return offers.to_play_on(self._others)
        return offers.answers(state, option, asked, self.wishes) if option and asked else ()

    def extras(self, state: State, player: str | None) -> Sequence[Choice]:
        changes = table.changes_on_offer(state.everyone, player)
        if self._option(state) is AGAIN:
            return changes
        game = [] if "game" in self.given else [offers.which_game(self.games)]
        settings = menu.on_offer([*game, *self.wishes.options(state)], state.answers)
        return [*changes, *settings, Choice(shared.Quit)]

    def label(self, slot: str, value: Any) -> Event:
        return menu.words_for(slot, value)

    def wording(self, state: State | None) -> str:
        game = state.game if state else self.given.get("game")
        return f"{game}.{self.name}" if game else self.name

    def terms(self, state: State | None) -> Sequence[Term]:
        return [Term("game", name, game.title) for name, game in self.games.items()]


def about_the_games() -> Event:
    return events.AboutGames([event("about", game=name) for name in all_games()])


def _order(clause: Command) -> int:
    """The answer to the question comes first. Then the game, which the rest depends on."""
    games = commands.Game | commands.OtherGame
    kinds = (shared.Yes | shared.No, games, commands.SameAgain, AboutNames | table.Change)
    return next((at for at, kind in enumerate(kinds) if isinstance(clause, kind)), len(kinds))


def _test(step: Step[State]) -> Step[State]:
    state = step.state
    if not state.earphones:
        return step
    test = events.EarphoneTest(state.earphones[0], to=state.players[0])
    return replace(step, events=[*step.events, event("listen_to_earphone"), test])
