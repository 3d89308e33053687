"""Dealing in another way, in mid-game: what has to be asked and tried before the game is told."""

from collections.abc import Sequence
from dataclasses import replace

from gm.core.commands import Command, SetDeal, SpokenCards
from gm.core.deal import BY_EAR, Delivery, earphone_test
from gm.core.events import Event, ask, event
from gm.core.question import Question
from gm.core.step import Refusal
from gm.host.pending import Offering
from gm.host.play import Play


class Outlets:
    """The devices that carry cards. Typed play needs none of its own."""

    def open(self, way: str) -> Event | None:
        """Gets that way ready, and returns what the table needs to know. May raise Refusal."""
        return None

    def earphones_to_try(self) -> Sequence[str] | None:
        """The outputs that may be an earphone. None if there is no need to find one."""
        return None

    def send_cards(self, delivery: Delivery | None) -> None:
        """From now on."""


def question_before(said: Command, play: Play, outlets: Outlets) -> Offering | None:
    """A card is never played on an output that the table has not heard tried."""
    if not (delivery := play.game.delivery(play.state)):
        raise Refusal("no_cards")
    if isinstance(said, SpokenCards) and delivery.way not in BY_EAR:
        earphone, phones = (SetDeal(way, spoken=True, by=said.by) for way in BY_EAR)
        return Offering(_question("have_earphone"), earphone, phones)
    if not isinstance(said, SetDeal) or said.deal != "earphone" or said.earphone:
        return None
    if (outputs := outlets.earphones_to_try()) is None:
        return None
    other_way = replace(said, deal="phones") if said.spoken else None
    asking = Offering(_question("no_earphone"), said, other_way)
    for output in reversed(outputs):
        test = earphone_test(output, play.players[0])
        question = replace(_question("earphone"), reminder=test)
        first = [event("listen_to_earphone"), test]
        asking = Offering(question, replace(said, earphone=output), asking, first)
    return asking


def _question(kind: str) -> Question:
    return Question(kind.removeprefix("no_"), "yes_no", None, ask(kind))
