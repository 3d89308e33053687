"""The answers to what players ask, which leave the game and its question as they are."""

from collections.abc import Hashable, Sequence
from itertools import groupby

from gm.core import commands as shared
from gm.core.commands import Command
from gm.core.events import Event, duration, event
from gm.core.game import ranked
from gm.core.question import Question
from gm.host.help import Examples
from gm.host.play import Play
from gm.settings import Preferences


class Queries:
    def __init__(
        self, play: Play, examples: Examples, preferences: Preferences, invitation: Event | None
    ) -> None:
        self._play, self._examples, self._preferences = play, examples, preferences
        self.invitation = invitation
        self._heard: tuple[Hashable, Sequence[str]] = None, ()  # in the round that has this key

    def overhear(self, names: Sequence[str]) -> None:
        """The table's talk has put a question to each of these, in order. No word is kept."""
        timer = self._play.game.timer(self._play.state)
        if timer and timer.running:
            players = [*self._addressed(), *map(self._play.roster.id_of, names)]
            self._heard = timer.key, [one for one, _ in groupby(players)]

    def _addressed(self) -> Sequence[str]:
        timer, (key, names) = self._play.game.timer(self._play.state), self._heard
        return names if timer and timer.key == key else ()

    def answer(self, said: Command, question: Question, now: float) -> Sequence[Event]:
        """Nothing, if it is no query."""
        game, state, clock = self._play.game, self._play.state, self._play.clock
        if isinstance(said, shared.Adjustment):
            return [event("adjusted", said.key if self._preferences.adjust(said) else "limit")]
        said = self._play.bound(said)
        if own := game.answer(state, said) or game.followed(state, said, self._addressed()):
            return own
        match said:
            case shared.Help():
                return [self._examples.help(question)]
            case shared.Invitation() if self.invitation:
                return [self.invitation]
            case shared.TimeLeft() if (left := clock.left(now)) is not None:
                return [
                    event(
                        "time_left", "running" if clock.running else "stopped", time=duration(left)
                    )
                ]
            case shared.Rules():
                return [event("rules", game=game.name)]
            case shared.BriefNewcomer():
                return [event("briefing", game=game.name)]
            case shared.WhoSitsWhere() if players := self._play.players:
                return [event("seating", players=players)]
            case shared.Neighbours(named) if (player := named or said.by) in self._play.players:
                players = self._play.players
                seat = players.index(player)
                sides = {"left": players[(seat + 1) % len(players)], "right": players[seat - 1]}
                return [
                    event("neighbours", "two" if players[2:] else "one", player=player, **sides)
                ]
            case shared.WhoPlays() if players := self._play.players:
                return [event("playing", players=players)]
            case shared.Scores() if scores := game.scores(state):
                return [event("scores", scores=ranked(scores))]
        return ()
