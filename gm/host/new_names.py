"""A name that comes to the table must be one that the game master can hear, and tell apart."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from gm.core import commands
from gm.core.commands import Command
from gm.core.events import Event, event, refused
from gm.core.roster import without
from gm.core.step import Refusal
from gm.host.play import Play
from gm.language.namesakes import is_command, said_alike
from gm.language.sounds import sound_alike


@dataclass(frozen=True)
class NewNames:
    play: Play
    lang: str
    heard_as: Mapping[str, Sequence[str]]
    can_hear: Callable[[str], bool]

    def check(self, said: Command) -> None:
        for name, others in self._brought_by(said):
            if is_command(name, self.lang):
                raise Refusal("name_is_command")
            if twin := said_alike(name, others, self.lang):
                raise Refusal(refused("name_taken", twin=twin))

    def warnings(self, said: Command) -> Iterator[Event]:
        """Why it would be hard to play with, while it can still be declined."""
        for name, others in self._brought_by(said):
            if twin := next((one for one in others if sound_alike(one, name, self.lang)), None):
                yield event("sounds_alike", name=name, twin=twin)
            elif not any(map(self.can_hear, (name, *self.heard_as.get(name, ())))):
                yield event("hard_to_hear", name=name)

    def _brought_by(self, said: Command) -> list[tuple[str, Sequence[str]]]:
        """Each new name, with those that it must differ from."""
        players = self.play.roster.named(self.play.players)
        match self.play.roster.named(said):
            case commands.Join() as join:
                return [(name, (*players, *join.names[:i])) for i, name in enumerate(join.names)]
            case commands.Rename(player, name):
                return [(name, without(players, player))]
        return []
