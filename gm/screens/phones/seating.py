"""Phones take seats, give them up, and ask for one another's. The table hears of each change."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from gm.core.events import event
from gm.core.names import same_name
from gm.core.question import confirmation
from gm.host.snapshot import MOVE
from gm.screens.inputs import Input, News, Proposal
from gm.screens.phones.connections import GUEST, PLAYER, STRANGER
from gm.screens.phones.pages import Claim, Pages, Seat
from gm.screens.phones.seats import Seats


@dataclass(eq=False)
class Screen:
    admitted: bool = False  # it knows the code
    watching: bool = False  # it is a table view
    player: str | None = None
    wants: str | None = None  # the name that it typed, until the game has a seat of that name
    claim: Claim | None = None
    outbox: list[dict[str, Any]] = field(default_factory=list)  # sent before its next state
    stale: asyncio.Event = field(default_factory=asyncio.Event)

    def standing(self) -> int:
        return PLAYER if self.player else GUEST if self.admitted else STRANGER

    def refuse(self, why: str) -> None:
        self.outbox.append({"type": "refused", "why": why})


class Seating:
    def __init__(self, pages: Pages, post: Callable[[Input], bool]) -> None:
        self.seats, self.pages = Seats(), pages
        self.screens: set[Screen] = set()
        self._post = post

    def follow(self, pages: Pages) -> None:
        """The game has moved on."""
        if renamed := pages.renamed_since(self.pages):
            self._rename(*renamed)
        earlier, self.pages = self.pages, pages
        for holder in self.seats.holders:  # "ann" at the set-up is the saved game's "Ann"
            if holder not in pages.seats and (player := self._free_seat(holder)):
                self._rename(holder, player)
        for screen in self.screens:
            if screen.wants and (player := self.seat_named(screen.wants)):
                screen.wants = None
                if player not in earlier.seats and not self._screens_of(player):
                    self.seats.free(player)  # a namesake who has left must not get this card
                if not self.seats.taken(player):
                    # The set-up has just greeted them, and it has no card to hand to anyone.
                    greeted = pages.between_games
                    (self._give if greeted else self.sit)(screen, player)
        self.show_all()

    def show_all(self) -> None:
        for screen in self.screens:
            screen.stale.set()

    def seat_of(self, screen: Screen) -> Seat:
        """A seat's holder decides on a claim to it. While their phone is off, any player may."""
        seat, claim = self.pages.seat(screen.player), self.pages.claim
        if not claim or screen.player == claim.player:
            return seat
        if screen.player in self.pages.seats and not self._screens_of(claim.player):
            return seat
        return replace(seat, buttons=[one for one in seat.buttons if one.group != MOVE])

    def seat_named(self, name: str) -> str | None:
        return next((player for player in self.pages.seats if same_name(name, player)), None)

    def sign_up(self, screen: Screen, name: str) -> bool:
        """A phone with no seat has typed a name. True if the game has yet to take it."""
        player = self.seat_named(name)
        in_use = any(one.player and same_name(one.player, name) for one in self.screens)
        if in_use or (player and self.seats.taken(player)):
            screen.refuse("name_taken")
            return False
        if player:
            self.sit(screen, player)
            return False
        for other in self.screens:
            if other.wants and same_name(other.wants, name):  # it was turned down
                other.wants = None
        screen.wants = name
        return True

    def sit(self, screen: Screen, player: str) -> None:
        if player not in self.pages.seats:
            return
        if self.seats.taken(player):
            self._ask_for(screen, player)
        elif self._post(News(event("seat", kind="seated", player=player))):
            self._give(screen, player)

    def leave(self, screen: Screen) -> None:
        if player := screen.player:
            screen.player = None
            self._vacate(player)
            if player in self.pages.seats:
                self._post(News(event("seat", kind="freed", player=player)))

    def grant(self, claim: Claim) -> None:
        """The table has agreed. If the phone that asked has dropped out, the seat waits for it."""
        self._vacate(claim.player)
        for screen in self.screens:
            if screen.claim is claim:
                self._give(screen, claim.player)

    def _ask_for(self, screen: Screen, player: str) -> None:
        if self.pages.busy:
            if not screen.claim or screen.claim is not self.pages.claim:
                screen.refuse("table_busy")
            return
        if not screen.claim or screen.claim.player != player:  # a second tap is the same claim
            screen.claim = Claim(player)
        about = {"player": player, "claim": screen.claim}
        question = confirmation(event("ask", to=None, kind="seat", **about))
        self._post(Proposal(question, event("seat", to=None, kind="moved", **about)))

    def _give(self, screen: Screen, player: str) -> None:
        screen.player, screen.wants, screen.claim = player, None, None
        screen.outbox.append({"type": "seated", "token": self.seats.give(player)})
        self.show_all()

    def _vacate(self, player: str) -> None:
        self.seats.free(player)
        for screen in self._screens_of(player):
            screen.player, screen.admitted = None, False
            screen.refuse("seat_lost")
        self.show_all()

    def _rename(self, old: str, new: str) -> None:
        """A phone keeps its seat, and no other phone gains that card."""
        if self.seats.taken(new):  # by an earlier game's player
            self._vacate(new)
        self.seats.rename(old, new)
        for screen in self._screens_of(old):
            screen.player = new

    def _free_seat(self, name: str) -> str | None:
        player = self.seat_named(name)
        return player if player and not self.seats.taken(player) else None

    def _screens_of(self, player: str) -> list[Screen]:
        return [screen for screen in self.screens if screen.player == player]
