"""What each screen shows. A card is in no view: it is sent alone, to its owner, when asked for."""

import hashlib
import secrets
from collections.abc import Iterable
from typing import Any

from gm.core.events import Event, event
from gm.core.names import fold
from gm.host.host import Host
from gm.language.grammar import FREE_TALK
from gm.language.narration import Narrator
from gm.screens.offers import offers
from gm.screens.phones import table_view
from gm.screens.phones.buttons import ButtonMaker
from gm.screens.phones.snapshot import Claim, Seat, Snapshot


class Painter:
    def __init__(self, host: Host, real_clock: bool) -> None:
        self.host, self._real_clock = host, real_clock
        self._id = secrets.token_hex(4)  # tells one host's turns from the next one's
        # This one outlasts `gm resume`, so that a phone knows the round that it took notes in.
        journal = host.play.journal
        self._game_id = _digest(bytes(journal.path.resolve())) if journal else self._id
        self._terms = {term.id: term for term in host.play.game.terms()}
        self._narrator = Narrator(host.lang, host.play.game.name, list(self._terms.values()))

    def snapshot(
        self, now: float, story: dict[str, Any], way_in: dict[str, str], holders: Iterable[str]
    ) -> Snapshot:
        """`holders` are the players who have a phone, in this game or not."""
        host, game, state = self.host, self.host.play.game, self.host.play.state
        self._terms |= {term.id: term for term in game.terms_added(state)}
        self._narrator.learn(game.terms_added(state))
        timer = game.timer(state)
        public = {
            "lang": host.lang,
            "game": game.name,
            "deal": f"{self._game_id}-{timer and timer.key}",
            "headline": self._words(game.headline(state)),
            "clock": self._clock(now),
            "scores": list(host.scores.items()),
            **self._question(),
            **self._board(),
            **story,
        }
        maker, players = ButtonMaker(game, self._words), game.players(state)
        others = [None, *(holder for holder in holders if holder not in players)]
        question = host.question
        return Snapshot(
            host.lang,
            f"{self._id}-{host.turn}",
            host.turn,
            public,
            seats={player: self._seat(player, maker) for player in players},
            bystanders={other: self._seat(other, maker) for other in others},
            table={**table_view.describe(host), "invitation": way_in},
            busy=not question or question.lapses or question.private,
            claim=Claim.of(question.prompt if question else None),
        )

    def _question(self) -> dict[str, Any]:
        if not (question := self.host.question):
            return {"over": True, "question": "", "free_talk": False}
        prompt = [self._narrator.rehearse(question.prompt)] if question.prompt else []
        return {
            "over": False,
            "question": table_view.caption(prompt, self.host),
            "free_talk": question.expect in FREE_TALK,
            "lapses": question.lapses,
            "asked": question.who,
            "accused": question.accused,
            "reminder": self._words(question.reminder),
        }

    def _clock(self, now: float) -> dict[str, Any] | None:
        clock = self.host.play.clock
        if (left := clock.left(now)) is None or not self.host.question:
            return None
        ticking = clock.running and self._real_clock
        return {"left": round(left, 2), "running": clock.running, "ticking": ticking}

    def _board(self) -> dict[str, Any]:
        game = self.host.play.game
        board = game.board(self.host.play.state)
        tiles: list[dict[str, Any]] = [
            {
                "name": self._words(event("tile", term=tile.term)),
                "marks": [[mark.fields["kind"], self._words(mark)] for mark in tile.marks],
            }
            for tile in board
        ]
        if game.board_is_alphabetical:
            tiles.sort(key=lambda tile: fold(tile["name"]))
        return {"board_of": self._terms[board[0].term].kind if board else None, "board": tiles}

    def _seat(self, player: str | None, maker: ButtonMaker) -> Seat:
        game, state = self.host.play.game, self.host.play.state
        groups = offers(self.host, player).items()
        buttons = [maker.make(choice, group) for group, choices in groups for choice in choices]
        card = game.card(state, player) if player and player in game.players(state) else None
        return Seat(buttons, self._words(card) or None)

    def _words(self, said: Event | None) -> str:
        return self._narrator.rehearse(said).text if said else ""


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
