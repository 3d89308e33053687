"""The talk before the first game and between games: each sentence is taken clause by clause."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from gm.core import commands as shared
from gm.core.commands import Command, Setting, Several, commands_in
from gm.core.deal_options import DEAL_ANSWERS
from gm.core.events import Event, ask, event, undone
from gm.core.game import Game, Term, ranked
from gm.core.options import Answers
from gm.core.question import Choice, Question, confirmation
from gm.core.roster import Roster
from gm.core.scene import Scene
from gm.core.step import Chance, Refusal, Step
from gm.evening import commands, menu, offers, replies, table
from gm.evening.agenda import AGAIN, PLAYERS, RESUME, START, Agenda
from gm.evening.record import Evening, omitting
from gm.evening.state import Fixing, Machine, Naming, RollCall, State
from gm.evening.wishes import AboutNames, Wishes
from gm.games import Games, all_games

_SETTINGS = [one for game in all_games().values() for one in game.commands]
COMMANDS = (*commands_in(shared, commands), *(k for k in _SETTINGS if issubclass(k, Setting)))


@dataclass(frozen=True)
class Setup(Game[State]):
    name = "setup"
    commands = COMMANDS

    given: Answers  # by flags and files
    games: Games
    machine: Machine
    code_names: Sequence[str]
    remembered: Mapping[str, Sequence[str]]  # last time's players, by game
    evening: Evening = field(default_factory=Evening)
    rematch: bool = False  # a game has just ended
    aloud: bool = False  # so "stop" may only be meant to cut the speech
    last_game: tuple[Game[Any], Any] | None = None  # with the state that it ended in

    @cached_property
    def _wishes(self) -> Wishes:
        return Wishes(self.given, self.games, self.machine, self.code_names, self.rematch)

    @cached_property
    def _agenda(self) -> Agenda:
        return Agenda(self._wishes, self.remembered)

    def start(self, chance: Chance) -> Step[State]:
        players = self.evening.last_table if self.rematch else self.given.get("players", ())
        kept = self.evening.kept if self.rematch else ()  # these are newer than the flags
        state = State(self.evening, omitting(self.given, "players", *kept))
        state = self._wishes.settled(state.seating(players, RollCall()))
        greeting = event("greeting", "again" if self.rematch else "hello")
        just_told = 1 if self.rematch else 0  # after the first game, its result is the tally
        tally = [_tally(state)] if state.evening.played[just_told:] else []
        return Step(state, [greeting, *tally])

    def question(self, state: State) -> Question | None:
        return self._agenda.question(state)

    def answer(self, state: State, said: Command) -> Sequence[Event]:
        match said:
            case shared.Rules():
                return [event("rules", game=state.game) if state.game else about_the_games()]
            case shared.BriefNewcomer():
                return [event("briefing", game=state.game) if state.game else about_the_games()]
            case shared.Scores():
                return [_tally(state)]
            case commands.AboutSetting(key):
                owners = (name for name, game in self.games.items() if key in game.options.keys)
                return [event("rule", game=name, kind=key) for name in owners]
        if type(said) in COMMANDS:
            return ()
        if self.last_game and self._agenda.due(state) is AGAIN:
            game, ended = self.last_game
            return [
                event("quoted", game=game.name, said=one, terms=game.terms(ended))
                for one in game.answer(ended, said)
            ]
        kinds = (kind for kind, _ in self.consulted(state))
        return [
            event("quoted", game=k.name, said=one, terms=())
            for k in kinds
            for one in k.explains(said, state.answers)
        ]

    def consulted(self, state: State) -> Sequence[tuple[type[Game[Any]], Sequence[Term]]]:
        if self.last_game and self._agenda.due(state) is AGAIN:
            game, ended = self.last_game
            return [(type(game), game.terms(ended))]
        return [(game, ()) for name, game in self.games.items() if state.game in (None, name)]

    def step(self, state: State, said: Command, chance: Chance) -> Step[State] | None:
        said = state.roster.named(said)
        clauses = said.steps if isinstance(said, Several) else (said,)
        step = self._take_all(state, clauses) if clauses[1:] else self._take(state, said)
        if not step or step.state is state:
            return step
        step = replace(step, state=self._checked(state, step.state, clauses, tapped=bool(said.by)))
        return self._told(state, step, said)

    def _take_all(self, state: State, clauses: Sequence[Command]) -> Step[State]:
        """A clause that is refused is told so, and the others stand."""
        told: list[Event] = []
        names_a_game = any(
            isinstance(one, commands.ChooseGame | commands.OtherGame) for one in clauses
        )
        for clause in sorted(clauses, key=_order):
            if isinstance(clause, shared.Join) and clause.name in state.everyone:
                clause = shared.Names(clause.names)  # "Ann and Bob want to play"
            try:
                step = self._take(state, clause, names_a_game)
            except Refusal as refusal:
                told.append(refusal.event)
                continue
            if step and not step.state.abandoned:  # "no, the other game" is no goodbye
                state = self._wishes.settled(step.state)
                told += step.events
        return Step(state, told)

    def _take(self, state: State, said: Command, names_a_game: bool = False) -> Step[State] | None:
        asked = self._agenda.due(state) or START
        if isinstance(said, shared.Quit) and asked is not AGAIN:
            gone, check = replace(state, abandoned=True), confirmation(ask("leave"))
            return Step(gone, [replies.GOODBYE], confirm=check, costly=ask("close"))
        try:
            step = self._wishes.grant(state, menu.change_in(said, asked) or said, names_a_game)
        except Refusal as refusal:
            if refusal.event.kind == "too_many" and (limit := self._wishes.limit(state)):
                raise Refusal(limit) from None
            raise
        if not step:
            return replies.reply(self._agenda, state, said, self.aloud)
        if asked is RESUME and not isinstance(said, table.Change):  # they want another game
            return replace(step, state=step.state.choosing(resume=False))
        return step

    def _checked(
        self, before: State, state: State, clauses: Sequence[Command], tapped: bool
    ) -> State:
        """The same game again needs no read-back, and a change never starts a game by itself."""
        asked, settled = self._agenda.due(before) or START, self._wishes.settled
        changed = {change.key for one in clauses if (change := menu.change_in(one, asked))}
        if changed and isinstance(state.signups.phase, Fixing):
            state = state.seating(state.players, RollCall())
        only_the_next_game = asked is AGAIN and all(_order(one) < _NAMES for one in clauses)
        if only_the_next_game and state.game == state.evening.played[-1]:
            state = replace(state, agreed=True)
        if not tapped and asked is not PLAYERS:  # these answer the last questions
            changed -= {*DEAL_ANSWERS, "explain", "game"}
        if changed and not only_the_next_game and not self._agenda.due(settled(state)):
            state = replace(state, agreed=False)
        state = settled(state)
        if self._agenda.due(state):
            return state
        return replace(state, inherited=self._wishes.options(state).completed(state.answers))

    def _told(self, before: State, step: Step[State], said: Command) -> Step[State]:
        """The read-back stands in for the news that it repeats, and is only given in full once."""
        was, now = self.question(before), self.question(step.state)
        of_table = isinstance(said, table.Change)
        setting = isinstance(said, commands.Choose | Setting)
        undo = undone("setting" if setting else "table" if of_table else "answer")
        step = replace(step, undo=step.undo or undo)
        if not was or not now:
            return step
        if now.name == "earphone" != was.name:
            return replies.testing_earphones(self._agenda, step)
        if self._agenda.reads_back(step.state):
            same = (before.game, before.players) == (step.state.game, step.state.players)
            if same and step.events and not isinstance(before.signups.phase, Naming):
                return replace(step, events=[*step.events, ask("rest_right")], asks=True)
            repeated = "changed", "chosen", "seated"
            return replace(step, events=[e for e in step.events if e.name not in repeated])
        # Several screens may be at work while someone answers aloud.
        aside = (setting or of_table) and was.name == now.name
        in_passing = of_table and was == now and self._agenda.due(before) is PLAYERS
        return replace(step, aside=aside, in_passing=in_passing)

    def roster(self, state: State) -> Roster:
        return state.roster

    def scores(self, state: State) -> Mapping[str, int]:
        evening = state.evening
        return evening.by_name(evening.scores) if self._agenda.due(state) is AGAIN else {}

    def scene(self, state: State, news: Sequence[Event]) -> Scene:
        return offers.scene(self._agenda, state)

    def choices(self, state: State, player: str | None) -> Sequence[Choice]:
        return offers.answers(self._agenda, state)

    def extras(self, state: State, player: str | None) -> Sequence[Choice]:
        return offers.changes(self._agenda, state, state.roster.named(player))

    def label(self, slot: str, value: Any) -> Event:
        return menu.words_for(slot, value)

    def wording(self, state: State | None) -> str:
        game = state.game if state else self.given.get("game")
        return f"{game}.{self.name}" if game else self.name

    def terms(self, state: State | None) -> Sequence[Term]:
        return [Term("game", name, game.title) for name, game in self.games.items()]


def about_the_games() -> Event:
    return event("games", about=[event("about", game=name) for name in all_games()])


def _tally(state: State) -> Event:
    evening = state.record
    wins = ranked(evening.by_name(dict.fromkeys(evening.table, 0) | dict(evening.wins)))
    return event(
        "tally", "wins" if evening.wins else "nobody", games=len(evening.played), wins=wins
    )


_ANSWER, _GAME, _SAME_GAME, _NAMES, _REST = range(5)


def _order(clause: Command) -> int:
    """The answer to the question comes first. Then the game, which the rest depends on."""
    match clause:
        case shared.Yes() | shared.No():
            return _ANSWER
        case commands.ChooseGame() | commands.OtherGame():
            return _GAME
        case commands.SameAgain() | commands.Review():
            return _SAME_GAME
    return _NAMES if isinstance(clause, AboutNames | table.Change) else _REST
