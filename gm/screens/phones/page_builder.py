"""What each screen shows. A card is on no page: it is sent alone, to its owner, when asked for."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from gm.core.events import Event
from gm.core.game import ranked
from gm.core.names import fold
from gm.core.question import Question
from gm.host.snapshot import Snapshot
from gm.language.narration import Line
from gm.screens.phones import table_view
from gm.screens.phones.buttons import ButtonMaker
from gm.screens.phones.pages import Pages, Seat, SeatClaim
from gm.screens.phones.writer import Writer


class PageBuilder:
    def __init__(self, real_clock: bool) -> None:
        self._real_clock = real_clock
        self._game: Snapshot | None = None
        self._id = self._deal = ""
        self._journal: str | None = None
        self._resumed_at: str | None = None  # the deal in which this game was resumed
        self._private: dict[str, list[Event]] = {}  # what each was last told besides their card

    def told(self, lines: Sequence[Line], game: Snapshot) -> None:
        self._follow(game)
        cards = game.deal.cards.values() if game.deal else ()
        if any(one.event.name == "resuming" for one in lines):
            self._resumed_at = self._deal
        news = [one.event for one in lines if one.event.secret and one.event not in cards]
        for player in filter(None, {one.to for one in news}):
            self._private[player] = [one for one in news if one.to == player]

    def pages(
        self, game: Snapshot, story: dict[str, Any], way_in: dict[str, str], holders: Iterable[str]
    ) -> Pages:
        """`holders` are the players who have a phone, in this game or not."""
        self._follow(game)
        writer, question = Writer(game), game.question
        public = {
            "lang": game.lang,
            "game": game.name,
            "headline": writer.as_spoken(game.scene.headline),
            "details": " ".join(map(writer.words, game.scene.details)),
            "clock": self._clock(game),
            "scores": list(game.scores.items()),
            "scores_first": game.scene.scores_first,
            "tally": [*ranked(game.scene.tally or {}).items()],
            **_question(game, writer),
            **_board(game, writer),
            **story,
        }
        maker, cards = ButtonMaker(game, writer.as_spoken), game.deal.cards if game.deal else {}

        def seat(player: str | None) -> Seat:
            groups = game.offers(player).items()
            buttons = [maker.make(choice, group) for group, some in groups for choice in some]
            if not player or player not in game.players:
                return Seat(buttons)
            own = [*filter(None, (cards.get(player), *self._private.get(player, ())))]
            return Seat(
                buttons,
                card=" ".join(map(writer.as_spoken, own)).strip() or None,
                written_card=" ".join(map(writer.words, own)).strip(),
                question=writer.words(_put_to(player, question)),
                given=_given_by(player, question),
                note=writer.words(game.scene.notes.get(player)),
            )

        others = [None, *(holder for holder in holders if holder not in game.players)]
        return Pages(
            game.lang,
            f"{self._id}-{game.turn}",
            game.turn,
            game.roster,
            game.roster.named(public),
            seats={player: seat(player) for player in game.players},
            bystanders={other: seat(other) for other in others},
            table={**game.roster.named(table_view.describe(game, writer)), "invitation": way_in},
            busy=not question or question.lapses or question.private,
            between_games=not game.title,
            journal=self._journal,
            deal=self._deal,
            resumed=bool(self._resumed_at),
            old_deal=self._resumed_at == self._deal,
            on_phones=bool(game.deal and game.deal.delivery == "phones"),
            claim=SeatClaim.of(question.prompt if question else None),
        )

    def _follow(self, game: Snapshot) -> None:
        if not game.is_of_the_same_game(self._game):
            self._id = secrets.token_hex(4)  # tells one game's turns from the next one's
            self._resumed_at = None
        self._game = game
        # This outlasts `gm resume`, so that a phone knows the round that it took notes in.
        path = game.journal and bytes(game.journal.resolve())
        self._journal = hashlib.sha256(path).hexdigest()[:12] if path else None
        deal = f"{self._journal or self._id}-{game.deal and game.deal.key}"
        if deal != self._deal:
            self._deal, self._private = deal, {}

    def _clock(self, game: Snapshot) -> dict[str, Any] | None:
        if not (clock := game.clock) or not game.question:
            return None
        ticking = clock.running and self._real_clock
        return {"left": round(clock.left, 2), "running": clock.running, "ticking": ticking}


def _question(game: Snapshot, writer: Writer) -> dict[str, Any]:
    if not (question := game.question):
        return {"over": True, "question": "", "free_talk": False}
    return {
        "over": False,
        "question": writer.words(question.prompt),
        "free_talk": question.name is None,
        "lapses": question.lapses,
        "asked": question.who,
        "awaited": [question.who, *question.others] if question.who else [],
        "asker": question.asker,
        "accused": question.candidate,
        "reminder": writer.words(question.reminder),
    }


def _put_to(player: str, question: Question | None) -> Event | None:
    """When several answer at once, the voice names one of them, and each phone its own player."""
    if question and question.on_phones:
        return question.on_phones
    if not question or not question.prompt or player not in (*question.others, *question.given):
        return None
    fields = question.prompt.fields.items()
    return replace(
        question.prompt, fields={k: player if v == question.who else v for k, v in fields}
    )


def _given_by(player: str, question: Question | None) -> dict[str, Any] | None:
    said = question.given.get(player) if question else None
    return {"intent": said.key, "picks": [*map(str, said.slots.values())]} if said else None


def _board(game: Snapshot, writer: Writer) -> dict[str, Any]:
    tiles: list[dict[str, Any]] = [
        {
            "name": writer.as_spoken(place.name),
            "marks": [[mark.text.fields["kind"], writer.words(mark.text)] for mark in place.marks],
        }
        for place in game.scene.places
    ]
    if game.scene.alphabetical:
        tiles.sort(key=lambda tile: fold(tile["name"]))
    return {"board_of": game.scene.places_are, "board": tiles, "crossable": game.scene.crossable}
