"""The answers to what players ask, which leave the game and its question as they are."""

from collections.abc import Sequence

from gm.core import commands as shared
from gm.core.events import Event, Playing, Rules, Scores, event
from gm.core.game import Choice, Intent, Question, ranked
from gm.core.typed import command
from gm.host import commands
from gm.host.events import Duration, TimeLeft
from gm.host.hints import Hints
from gm.host.play import Play
from gm.settings import ADJUSTMENTS, Preferences


class Queries:
    def __init__(
        self, play: Play, hints: Hints, preferences: Preferences, invitation: Event | None
    ) -> None:
        self._play, self._hints, self._preferences = play, hints, preferences
        self._invitation = invitation

    def on_offer(self) -> list[Choice]:
        """Those that a screen has a button for. It shows the scores and the time anyway."""
        return [Choice("rules"), *self._play.game.queries(self._play.state)]

    def answer(self, intent: Intent, question: Question, now: float) -> Sequence[Event]:
        """Nothing, if it is no query."""
        game, state, clock = self._play.game, self._play.state, self._play.clock
        if intent.name in ADJUSTMENTS:
            return [
                event(
                    "adjusted",
                    kind=intent.name if self._preferences.adjust(intent.name) else "limit",
                )
            ]
        if own := game.answer(state, intent):
            return own
        match command(intent, commands, shared):
            case commands.Help():
                return [self._hints.help(question)]
            case commands.Invitation() if self._invitation:
                return [self._invitation]
            case commands.TimeLeft() if (left := clock.left(now)) is not None:
                return [TimeLeft("running" if clock.running else "stopped", Duration.of(left))]
            case shared.Rules():
                return [Rules(game.name)]
            case shared.WhoPlays() if players := game.players(state):
                return [Playing(players)]
            case shared.Scores() if scores := game.scores(state):
                return [Scores(ranked(scores))]
        return ()
