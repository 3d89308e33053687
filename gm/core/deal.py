"""Secrets, and their way to their owners.

On phones, all get theirs at once. An earphone or a screen goes from hand to hand, and nothing is
shown until its next holder says that they have it.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace

from gm.core.commands import Command, Done, Interrupt, Ready, Repeat
from gm.core.events import Event, ask, event
from gm.core.question import Question
from gm.core.step import Step

DELIVERIES = ("cards", "earphone", "screen", "phones")  # with physical cards, gm knows no secret
BY_EAR = ("earphone", "phones")  # only these can speak a card to its owner


@dataclass(frozen=True)
class Delivery:
    way: str  # one of DELIVERIES
    earphone: str | None = None  # its output, if that was chosen in play
    spoken: bool = False  # someone needs their card spoken


def earphone_test(device: str, player: str) -> Event:
    return replace(event("earphone_test", device=device, to=player), secret=False)


@dataclass(frozen=True)
class Handover:
    """The earphone or screen is on its way to the first player of the queue."""

    queue: tuple[str, ...]


@dataclass(frozen=True)
class Holding:
    """The first player of the queue has their card."""

    queue: tuple[str, ...]


Passing = Handover | Holding  # a game keeps it among its phases


@dataclass(frozen=True)
class Deal:
    delivery: str
    key: Hashable  # a new one tells phones to put the last deal's cards and notes away
    cards: Mapping[str, Event]  # each is addressed to its owner

    def hand_out(self, order: Sequence[str]) -> Step[Passing | None]:
        """Here and in `step`, the state None means that everyone has their card."""
        if self.delivery == "phones":
            return Step(None, [self.cards[player] for player in order])
        return Step(Handover(tuple(order)))

    def question(self, passing: Passing) -> Question:
        holder, holding = passing.queue[0], isinstance(passing, Holding)
        if self.delivery == "earphone":
            prompt = ask("holding_earphone" if holding else "take_earphone", player=holder)
        else:
            prompt = ask("holding_screen" if holding else "take_screen", player=holder)
        return Question("ready", "ready", holder, prompt, private=holding)

    def step(self, passing: Passing, said: Command) -> Step[Passing | None] | None:
        match passing, said:
            case Handover(queue), Ready():
                return Step(Holding(queue), [self.cards[queue[0]]])
            case Holding(queue), Repeat():
                return Step(passing, [self.cards[queue[0]]])
            case Holding(queue), Interrupt():
                return Step(Handover(queue))
            case Holding(queue), Ready() | Done():
                return Step(Handover(queue[1:]) if queue[1:] else None)
        return None
