"""A name that comes to the table must be one that the game master can hear, and tell apart."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from gm.games.base import Event, Intent, Refusal
from gm.games.events import HardToHear, SoundsAlike
from gm.games.seating import NameTaken
from gm.host.play import Play
from gm.language.namesakes import said_alike, sounding_alike


@dataclass(frozen=True)
class NewNames:
    play: Play
    lang: str
    heard_as: Mapping[str, Sequence[str]]
    can_hear: Callable[[str], bool]

    def check(self, intent: Intent) -> None:
        if intent.name not in ("join", "rename"):
            return
        if twin := said_alike(intent, self._players, self.lang):
            raise Refusal(NameTaken(twin))

    def warnings(self, intent: Intent) -> list[Event]:
        """Why it would be hard to play with, while it can still be declined."""
        if not (name := intent.slots.get("name")):
            return []
        if twin := sounding_alike(intent, self._players, self.lang):
            return [SoundsAlike(name, twin)]
        heard = any(map(self.can_hear, (name, *self.heard_as.get(name, ()))))
        return [] if heard else [HardToHear(name)]

    @property
    def _players(self) -> Sequence[str]:
        return self.play.game.players(self.play.state)
