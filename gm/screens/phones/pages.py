"""All that the server knows of the game. It is made on the table's thread, and never changed."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from gm.core.events import Event
from gm.core.roster import Roster
from gm.screens.phones.buttons import Button


@dataclass(frozen=True)
class Seat:
    buttons: Sequence[Button] = ()
    card: str | None = None  # as it is spoken
    written_card: str | None = None
    question: str = ""  # the one that stands, if it is worded for this player
    given: Mapping[str, Any] | None = None  # the answer that this player has given to it
    note: str = ""  # where this player stands, if it is not as the others do

    def button(self, named: Any) -> Button | None:
        """A phone only says which of its own buttons it pressed, so it can act as nobody else."""
        return next((button for button in self.buttons if button.drawn["id"] == named), None)


@dataclass(frozen=True, eq=False)
class SeatClaim:
    """One phone's request for a seat that it cannot have without a yes."""

    player: str

    @staticmethod
    def of(said: Event | None) -> "SeatClaim | None":
        """The claim that a question asks about, or that a line grants."""
        found = said.fields.get("claim") if said else None
        return found if isinstance(found, SeatClaim) else None


@dataclass(frozen=True)
class Pages:
    lang: str
    turn: str = ""
    host_turn: int = 0
    roster: Roster = field(default_factory=Roster)
    public: Mapping[str, Any] = field(default_factory=dict)
    seats: Mapping[str, Seat] = field(default_factory=dict)  # the players, clockwise
    # Those who have a phone and are not in this game; under None, a phone with no seat.
    bystanders: Mapping[str | None, Seat] = field(default_factory=dict)
    table: Mapping[str, Any] = field(default_factory=dict)  # what the table view alone is sent
    busy: bool = False  # the table cannot be asked anything else just now
    between_games: bool = False
    journal: str | None = None  # names the game, also after `gm resume`
    deal: str = ""  # changes when new cards are dealt
    resumed: bool = False  # the game began before gm was last stopped
    old_deal: bool = False  # and so were its cards dealt
    on_phones: bool = False  # the cards are dealt to phones, and by no other way
    claim: SeatClaim | None = None  # the one that the table is being asked about
    taken_at: float = field(default_factory=time.monotonic)

    @property
    def card_holders(self) -> list[str]:
        return [player for player, seat in self.seats.items() if seat.card]

    def seat(self, player: str | None) -> Seat:
        return self.seats.get(player or "") or self.bystanders.get(player) or Seat()

    def view(self) -> dict[str, Any]:
        """What every screen is sent, with the clock as it is now."""
        view = {"turn": self.turn, "deal": self.deal, **self.public}
        if (clock := view.get("clock")) and clock["ticking"]:
            left = max(0, clock["left"] - (time.monotonic() - self.taken_at))
            view["clock"] = {**clock, "left": round(left, 2)}
        return view

    def closed(self) -> "Pages":
        """What stays on the screens once gm has gone."""
        public = {**self.public, "closed": True, "clock": None, "question": ""}
        return replace(self, public=public, seats=dict.fromkeys(self.seats, Seat()), bystanders={})
