"""The answers to what players ask, which leave the game and its question as they are."""

from collections.abc import Sequence

from gm.core import commands as shared
from gm.core.commands import Command
from gm.core.events import Duration, Event, Playing, Rules, Scores, event
from gm.core.game import ranked
from gm.core.question import Question
from gm.host.events import TimeLeft
from gm.host.help import Examples
from gm.host.play import Play
from gm.settings import Preferences


class Queries:
    def __init__(
        self, play: Play, examples: Examples, preferences: Preferences, invitation: Event | None
    ) -> None:
        self._play, self._examples, self._preferences = play, examples, preferences
        self._invitation = invitation

    def answer(self, said: Command, question: Question, now: float) -> Sequence[Event]:
        """Nothing, if it is no query."""
        game, state, clock = self._play.game, self._play.state, self._play.clock
        if isinstance(said, shared.Adjustment):
            adjusted = self._preferences.adjust(said.key)
            return [event("adjusted", kind=said.key if adjusted else "limit")]
        if own := game.answer(state, self._play.bound(said)):
            return own
        match said:
            case shared.Help():
                return [self._examples.help(question)]
            case shared.Invitation() if self._invitation:
                return [self._invitation]
            case shared.TimeLeft() if (left := clock.left(now)) is not None:
                return [TimeLeft("running" if clock.running else "stopped", Duration.of(left))]
            case shared.Rules():
                return [Rules(game.name)]
            case shared.WhoPlays() if players := self._play.players:
                return [Playing(players)]
            case shared.Scores() if scores := game.scores(state):
                return [Scores(ranked(scores))]
        return ()
