"""After a game: the same again, another game, or the end of the evening."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from gm.core import commands as shared
from gm.core.commands import Command
from gm.core.events import Event, GameEnded, ask
from gm.core.game import Game, Term, ranked
from gm.core.question import Choice, Question, confirmation
from gm.core.roster import Renamed, Roster
from gm.core.scene import Scene
from gm.core.step import Chance, Step
from gm.evening import commands, events, menu, table
from gm.evening.setup import COMMANDS, about_the_games, titles
from gm.games import Games, any_seats


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    wins: Mapping[str, int]
    decided: bool = False
    game: str | None = None  # once decided, None ends the evening, unless `afresh`
    review: bool = False  # the table wants to look over the settings first
    afresh: bool = False  # it plays on, and is asked everything again


@dataclass(frozen=True)
class Rematch(Game[State]):
    name = "setup"
    commands = COMMANDS

    games: Games
    last: str
    played: int  # games, this evening
    wins: Mapping[str, int]
    aloud: bool = False  # so "stop" may only be meant to cut the speech
    at_table: Sequence[str] = ()
    winners: Sequence[str] = ()  # of the last game
    result: Mapping[str, int] = field(default_factory=dict)
    serving: bool = False  # gm goes back to waiting afterwards, so nothing ends for a program

    def start(self, chance: Chance) -> Step[State]:
        state = State(tuple(self.at_table), self.wins)
        return Step(state, [self._tally(state)] if self.played > 1 else [])

    def step(self, state: State, said: Command, chance: Chance) -> Step[State] | None:
        decided = replace(state, decided=True)
        match said:
            case shared.Yes() if self.serving:
                return Step(replace(decided, afresh=True))
            case shared.Yes() | commands.SameAgain():
                return Step(replace(decided, game=self.last))
            case commands.Review():
                return Step(replace(decided, game=self.last, review=True))
            case commands.Game(game):
                return Step(replace(decided, game=game))
            case commands.OtherGame():
                return Step(replace(decided, game=self._others[0]))
            case shared.No() | shared.Stop() | shared.Quit() | commands.NoMore():
                in_doubt = said.by or (self.aloud and said == shared.Stop())
                check = confirmation(ask("end_evening")) if in_doubt else None
                return Step(
                    decided, [events.UNTIL_LATER if self.serving else events.GOODBYE], confirm=check
                )
        return self._change_table(state, said) if isinstance(said, table.Change) else None

    def answer(self, state: State, said: Command) -> Sequence[Event]:
        match said:
            case shared.Scores():
                return [self._tally(state)]
            case shared.Rules():
                return [about_the_games()]
        return ()

    def question(self, state: State) -> Question | None:
        if state.decided:
            return None
        if self.serving:  # programs rely on this being a yes or a no
            return Question("another", "yes_no", None, ask("another"), also="again", help="again")
        return Question("again", "again", None, events.Again(self._others))

    def choices(self, state: State, player: str | None) -> Sequence[Choice]:
        other = Choice(commands.Game, options={"game": self._others})
        return [Choice(commands.SameAgain), other, Choice(commands.Review), Choice(commands.NoMore)]

    def extras(self, state: State, player: str | None) -> Sequence[Choice]:
        return table.changes_on_offer(state.players, player)

    def label(self, slot: str, value: Any) -> Event:
        return menu.words_for(slot, value)

    def roster(self, state: State) -> Roster:
        return Roster.of(state.players)

    def scores(self, state: State) -> Mapping[str, int]:
        return self.result

    def scene(self, state: State, news: Sequence[Event]) -> Scene:
        headline = GameEnded.won_by(self.winners, self.result)
        plain = super().scene(state, news)
        return replace(plain, headline=headline, tally=state.wins, keeps_result=True)

    def terms(self, state: State | None) -> Sequence[Term]:
        return titles(self.games)

    @property
    def _others(self) -> list[str]:
        return [name for name in self.games if name != self.last]

    def _change_table(self, state: State, change: table.Change) -> Step[State]:
        players, news = table.changed(state.players, change, any_seats(self.games)[-1])
        wins = renamed(
            state.wins, {one.was: one.player for one in news if isinstance(one, Renamed)}
        )
        return Step(
            replace(state, players=players, wins=wins), news, events.Undone("table"), aside=True
        )

    def _tally(self, state: State) -> Event:
        return events.Tally("wins" if state.wins else "nobody", self.played, ranked(state.wins))


def renamed(wins: Mapping[str, int], names: Mapping[str, str]) -> Counter[str]:
    return Counter(names.get(player, player) for player in Counter(wins).elements())
