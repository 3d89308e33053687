"""What one game leaves to the next: the wins, the table, and the table's choices."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from gm.core.events import Event
from gm.core.game import Game
from gm.core.options import Answers
from gm.core.roster import Roster, without


@dataclass(frozen=True)
class Evening:
    """Players are ids here. In an evening that an earlier release saved, those are their names."""

    played: tuple[str, ...] = ()  # the games that have ended, in order
    wins: Mapping[str, int] = field(default_factory=dict)
    table: tuple[str, ...] = ()  # everyone who is here, clockwise
    players: tuple[str, ...] = ()  # of the last game
    winners: tuple[str, ...] = ()
    scores: Mapping[str, int] = field(default_factory=dict)
    kept: Answers = field(default_factory=dict)  # the table's choices, and what games carry over
    taught: tuple[str, ...] = ()  # the games whose rules need not be offered
    playing: bool = False  # a game has begun, and is not counted yet
    names: Mapping[str, str] = field(default_factory=dict)

    @property
    def known(self) -> Mapping[str, str]:
        """The name of everyone who has been here."""
        return {**{one: one for one in (*self.table, *self.scores, *self.wins)}, **self.names}

    @property
    def last_table(self) -> tuple[str, ...]:
        return self.called(self.table)

    def called(self, players: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.names.get(one, one) for one in players)

    def by_name(self, counts: Mapping[str, int]) -> dict[str, int]:
        return dict(zip(self.called(counts), counts.values(), strict=True))

    def knows(self, people: Sequence[str]) -> bool:
        """If none of them has been here, they are starting an evening of their own."""
        return any(one in self.table for one in Roster.of(people, self.known).seated)

    def seating(self, people: Sequence[str]) -> Self:
        roster = Roster.of(people, self.known)
        return replace(self, table=roster.seated, names=roster.names)

    def before(self, game: Game[Any], answers: Answers, everyone: Sequence[str]) -> Self:
        """As the game begins. `everyone` includes those who only watch it."""
        evening = self if self.knows(everyone) else type(self)(names=self.known)
        chosen = {key: answers[key] for key in game.options.keys if key in answers}
        kept = {**evening.kept, **chosen}
        return replace(evening.seating(everyone), kept=kept, playing=True)

    def after(self, game: Game[Any], state: Any, last_events: Sequence[Event]) -> Self:
        """Once the game has ended. A game that is resumed after its end is not counted twice."""
        if not self.playing:
            return self
        roster = game.roster(state)
        watchers = without(self.table, *roster.seated, *roster.gone)
        table = list(roster.seated)
        if watchers:  # everyone goes back to their seat, and newcomers come last
            seats = [*self.table, *roster.seated]
            table = sorted([*roster.seated, *watchers], key=seats.index)
        ended = (one.fields["winners"] for one in last_events if one.name == "game_ended")
        winners = next(ended, ())
        keys = game.options.keys
        settled = {key: value for key, value in vars(game.settings).items() if key in keys}
        kept = {**self.kept, **settled, **game.carried_over(state, self.kept)}
        if not kept.get("spoken_cards"):  # a newcomer may need that, when the deal is chosen again
            kept.pop("spoken_cards", None)
        return replace(
            self,
            names={**self.known, **roster.names},
            played=(*self.played, game.name),
            wins=Counter(self.wins) + Counter(winners),
            table=tuple(table),
            players=roster.seated,
            winners=tuple(winners),
            scores=game.scores(state),
            kept=kept,
            taught=(*self.taught, game.name),
            playing=False,
        ).forgetting("first", "explain")

    def forgetting(self, *keys: str) -> Self:
        return replace(self, kept=omitting(self.kept, *keys))


def omitting(answers: Answers, *keys: str) -> Answers:
    return {key: value for key, value in answers.items() if key not in keys}
