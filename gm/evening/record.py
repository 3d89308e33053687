"""What one game leaves to the next: the wins, the table, and the table's choices."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from gm.core.events import Event, GameEnded
from gm.core.game import Game
from gm.core.options import Answers


@dataclass(frozen=True)
class Evening:
    played: tuple[str, ...] = ()  # the games that have ended, in order
    wins: Mapping[str, int] = field(default_factory=dict)
    table: tuple[str, ...] = ()  # everyone who is here, clockwise
    players: tuple[str, ...] = ()  # of the last game
    winners: tuple[str, ...] = ()
    scores: Mapping[str, int] = field(default_factory=dict)
    kept: Answers = field(default_factory=dict)  # the table's choices, and what games carry over
    taught: tuple[str, ...] = ()  # the games whose rules need not be offered
    playing: bool = False  # a game has begun, and is not counted yet

    def knows(self, people: Sequence[str]) -> bool:
        """If none of them has been here, they are starting an evening of their own."""
        return any(one in self.table for one in people)

    def before(self, game: Game[Any], answers: Answers, everyone: Sequence[str]) -> Self:
        """As the game begins. `everyone` includes those who only watch it."""
        evening = self if self.knows(everyone) else type(self)()
        chosen = {key: answers[key] for key in game.options.keys if key in answers}
        kept = {**evening.kept, **chosen}
        return replace(evening, table=tuple(everyone), kept=kept, playing=True)

    def after(self, game: Game[Any], state: Any, last_events: Sequence[Event]) -> Self:
        """Once the game has ended. A game that is resumed after its end is not counted twice."""
        if not self.playing:
            return self
        roster, began = game.roster(state), game.settings.players
        # The roster keeps those who began the game first, under their present names.
        evening = self.renamed(dict(zip(began, roster.everyone, strict=False)))
        watchers = [one for one in evening.table if one not in roster.everyone]
        table = list(roster.seated)
        if watchers:  # everyone goes back to their seat, and newcomers come last
            seats = [*evening.table, *roster.seated]
            table = sorted([*roster.seated, *watchers], key=seats.index)
        winners = next((one.winners for one in last_events if isinstance(one, GameEnded)), ())
        keys = game.options.keys
        settled = {key: value for key, value in vars(game.settings).items() if key in keys}
        kept = {**self.kept, **settled, **game.carried_over(state, self.kept)}
        return replace(
            evening,
            played=(*self.played, game.name),
            wins=Counter(evening.wins) + Counter(winners),
            table=tuple(table),
            players=roster.seated,
            winners=tuple(winners),
            scores=game.scores(state),
            kept=kept,
            taught=(*self.taught, game.name),
            playing=False,
        ).forgetting("first", "explain")

    def renamed(self, names: Mapping[str, str]) -> Self:
        def new(players: Any) -> tuple[str, ...]:
            return tuple(names.get(one, one) for one in players)

        return replace(
            self,
            wins=Counter(new(Counter(self.wins).elements())),
            table=new(self.table),
            players=new(self.players),
            winners=new(self.winners),
            scores=dict(zip(new(self.scores), self.scores.values(), strict=True)),
        )

    def forgetting(self, *keys: str) -> Self:
        return replace(self, kept=omitting(self.kept, *keys))


def omitting(answers: Answers, *keys: str) -> Answers:
    return {key: value for key, value in answers.items() if key not in keys}
