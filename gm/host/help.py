"""What is said to a table that asks for help, or was not understood."""

from gm.core.events import Event, event
from gm.core.question import Question
from gm.host.play import Play


class Examples:
    """Help, with examples taken from this table."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._given = 0

    def help(self, question: Question) -> Event:
        game, state = self._play.game, self._play.state
        offered = (one.options.get("player") for one in game.choices(state, None))
        players = next(filter(None, offered), self._play.players)
        return event("help", question.help or question.expect, players=players, **self._samples())

    def cannot(self, nearest: str | None) -> Event:
        """For a request that is no command. It only suggests one that is near."""
        return (
            event("offer", example=event("example", nearest, **self._samples()))
            if nearest
            else event("cannot")
        )

    def _samples(self) -> dict[str, str]:
        """A player, a place and a room of this table, for examples. None depends on the deal."""
        game, state = self._play.game, self._play.state
        found = {term.kind: term.id for term in self._play.terms[:1]}
        for choice in game.choices(state, None):
            found |= {slot: values[0] for slot, values in choice.options.items() if values}
        self._given += 1
        if players := self._play.players:  # each in turn, so that nobody seems suspected
            found["player"] = players[self._given % len(players)]
        return found
