"""Phones take seats, give them up, and ask for one another's. The table hears of each change.

A seat comes with its card. So once a phone that may have seen a card is without a seat, because it
gave its own up or gm was stopped, a phone gets only its own card back without the table's yes.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from gm.core.commands import Command
from gm.core.events import ask, event
from gm.core.names import same_name
from gm.core.question import confirmation
from gm.host.snapshot import MOVE
from gm.screens.inputs import Input, News, Proposal
from gm.screens.phones.connections import GUEST, PLAYER, STRANGER
from gm.screens.phones.pages import Pages, Seat, SeatClaim
from gm.screens.phones.tokens import Tokens


@dataclass(eq=False)
class Screen:
    admitted: bool = False  # it knows the code
    watching: bool = False  # it is a table view
    player: str | None = None
    wants: str | None = None  # the name that it typed, until the game has a seat of that name
    claim: SeatClaim | None = None
    request: str = ""  # how its wish for a seat stands, as a key of page.yaml
    old_token: str = ""  # from before gm was stopped, until that game is resumed
    tapped: Command | None = None  # the last that it sent
    reply: dict[str, Any] | None = None  # to that tap, if it concerns this phone alone
    outbox: list[dict[str, Any]] = field(default_factory=list)  # sent before its next state
    stale: asyncio.Event = field(default_factory=asyncio.Event)

    def standing(self) -> int:
        return PLAYER if self.player else GUEST if self.admitted else STRANGER

    def refuse(self, why: str) -> None:
        self.outbox.append({"type": "refused", "why": why})
        self.stale.set()


class Seating:
    def __init__(self, pages: Pages, tokens: Tokens, post: Callable[[Input], bool]) -> None:
        self.tokens, self.pages = tokens, pages
        self.screens: set[Screen] = set()
        self.have_looked: set[str] = set()  # at their card, in this deal
        self._given_up: dict[str, Screen | None] = {}  # seats, in this deal, and who held each
        self._post = post

    def follow(self, pages: Pages) -> None:
        """The game has moved on."""
        earlier, self.pages = self.pages, pages
        for one, name in earlier.roster.names.items():
            if name != one and one not in pages.roster.names:  # that id ended with its evening
                self._vacate(one)
        if pages.journal and pages.journal != earlier.journal:
            self._begin(pages.journal)
        if pages.deal != earlier.deal:
            self.have_looked, self._given_up = set(), {}
        for screen in self.screens:
            if screen.wants and (player := self.seat_named(screen.wants)):
                screen.wants = None
                if player not in earlier.seats and not self._screens_of(player):
                    self.tokens.free(player)  # a namesake who has left must not get this card
                if not self.tokens.taken(player):
                    # The set-up has just greeted them, so the table need not be told again.
                    (self._give if pages.between_games else self._seat)(screen, player)
            self._follow_request(screen, earlier)
        self.show_all()

    def _follow_request(self, screen: Screen, earlier: Pages) -> None:
        """Silence is a no, and the phone that asked must be told so."""
        pages = self.pages
        if screen.claim and screen.claim is pages.claim:
            screen.request = "asking"
        elif screen.claim and screen.claim is earlier.claim:
            screen.claim, screen.request = None, "turned_down"
        elif screen.player in pages.seats or screen.reply or pages.between_games:
            screen.request = ""
        elif screen.request == "joining" and earlier.busy and not pages.busy:
            screen.request = "not_let_in"

    @property
    def yet_to_look(self) -> list[str]:
        """The players who have not asked for their card. After a resume, nobody knows."""
        known = self.pages.on_phones and not self.pages.old_deal
        return [one for one in self.pages.card_holders if known and one not in self.have_looked]

    @property
    def anyone_away(self) -> bool:
        """Whether a player's phone is locked, or out of reach."""
        return any(self.tokens.taken(one) and not self._screens_of(one) for one in self.pages.seats)

    def is_only_phone(self, screen: Screen) -> bool:
        return all(one.player in (None, screen.player) for one in self.screens)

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
        return next((one for one in self.pages.seats if self._is_called(one, name)), None)

    def sign_up(self, screen: Screen, name: str) -> bool:
        """A phone with no seat has typed a name. True if the game has yet to take it."""
        player = self.seat_named(name)
        in_use = any(one.player and self._is_called(one.player, name) for one in self.screens)
        if in_use or (player and self.tokens.taken(player)):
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

    def come_back(self, screen: Screen, token: str) -> None:
        """A phone shows the token that it was given, in this run of gm or in the last."""
        if player := self.tokens.holder(token):
            screen.player = player
        elif self.tokens.was_saved(token):
            screen.old_token = token
        screen.admitted = bool(screen.player or screen.old_token)

    def sit(self, screen: Screen, player: str) -> None:
        screen.request = ""
        guarded = self.pages.old_deal or self._given_up
        anothers_card = self.pages.seat(player).card and self._given_up.get(player) is not screen
        if self.tokens.taken(player) or (guarded and anothers_card):
            self._ask_for(screen, player)
        else:
            self._seat(screen, player)

    def leave(self, screen: Screen) -> None:
        if player := screen.player:
            screen.player = None
            self._vacate(player, left_by=screen)
            if player in self.pages.seats:
                self._post(News(event("seat", "freed", player=player)))

    def grant(self, claim: SeatClaim) -> None:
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
            screen.claim = SeatClaim(player)
        question = confirmation(ask("seat", player=player, claim=screen.claim))
        kind = "moved" if self.tokens.taken(player) else "seated"
        self._post(Proposal(question, event("seat", kind, player=player, claim=screen.claim)))

    def _begin(self, journal: str) -> None:
        """A name that was typed in the set-up gives no right to a seat in a saved game."""
        self.tokens.begin(journal, self.pages.resumed, self.pages.roster)
        for screen in self.screens:
            if self.pages.resumed:
                screen.player = screen.wants = None
                if player := self.tokens.holder(screen.old_token):
                    self._give(screen, player)
            screen.old_token = ""

    def _seat(self, screen: Screen, player: str) -> None:
        if self._post(News(event("seat", "seated", player=player))):
            self._give(screen, player)

    def _give(self, screen: Screen, player: str) -> None:
        screen.player, screen.wants, screen.claim = player, None, None
        screen.request = ""
        screen.outbox.append({"type": "seated", "token": self.tokens.give(player)})
        self.show_all()

    def _vacate(self, player: str, left_by: Screen | None = None) -> None:
        if self.pages.card_holders and self.tokens.taken(player):
            self._given_up[player] = left_by
        self.tokens.free(player)
        for screen in self._screens_of(player):
            screen.player, screen.admitted = None, False
            screen.refuse("seat_lost")
        self.show_all()

    def _is_called(self, player: str, name: str) -> bool:
        return same_name(self.pages.roster.named(player), name)

    def _screens_of(self, player: str) -> list[Screen]:
        return [screen for screen in self.screens if screen.player == player]
