"""What each screen shows. A card is in no view: it is sent alone, to its owner, when asked for."""

import secrets
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gm.games.base import Choice, Event, Intent, event
from gm.games.names import fold
from gm.host.host import Host
from gm.language.grammar import FREE_TALK
from gm.language.narration import Narrator
from gm.screens.phones import table_view

Caption = dict[str, Any]


@dataclass(frozen=True)
class Seat:
    choices: Sequence[Choice] = ()
    buttons: Sequence[dict[str, Any]] = ()  # one for each choice
    card: str | None = None

    def intent(self, index: Any, picks: Any) -> Intent | None:
        """A phone only says which of its own buttons it pressed, so it can act as nobody else."""
        if not _is_index(index, self.choices):
            return None
        choice = self.choices[index]
        options = choice.options.items()
        if not isinstance(picks, list) or len(picks) != len(options):
            return None
        slots = dict(choice.slots)
        for pick, (slot, values) in zip(picks, options, strict=True):
            if not _is_index(pick, values):
                return None
            slots[slot] = values[pick]
        return Intent(choice.intent, slots)


@dataclass(frozen=True)
class Snapshot:
    lang: str
    turn: str = ""
    host_turn: int = 0
    public: Mapping[str, Any] = field(default_factory=dict)
    seats: Mapping[str, Seat] = field(default_factory=dict)
    table: Mapping[str, Any] = field(default_factory=dict)  # what the table view alone is sent
    taken_at: float = field(default_factory=time.monotonic)

    def renamed_since(self, earlier: "Snapshot") -> tuple[str, str] | None:
        """The old name and the new. No other single step of a game changes just one seat."""
        same_game = self.turn.partition("-")[0] == earlier.turn.partition("-")[0]
        if not same_game or len(self.seats) != len(earlier.seats):
            return None
        changed = [
            pair for pair in zip(earlier.seats, self.seats, strict=True) if pair[0] != pair[1]
        ]
        return changed[0] if len(changed) == 1 else None

    def view(self, player: str | None) -> dict[str, Any]:
        """For that player's phone or, with None, for the table view."""
        view = {"type": "state", "turn": self.turn, **self.public}
        if (clock := view.get("clock")) and clock["ticking"]:
            left = max(0, clock["left"] - (time.monotonic() - self.taken_at))
            view["clock"] = {**clock, "left": round(left, 2)}
        if player:
            seat = self.seats.get(player, Seat())
            view |= {"player": player, "buttons": seat.buttons, "has_card": bool(seat.card)}
        return view if player else {**view, **self.table}


class Painter:
    def __init__(self, host: Host, real_clock: bool) -> None:
        self.host, self._real_clock = host, real_clock
        self._id = secrets.token_hex(4)  # tells one game's turns and rounds from the next one's
        self._terms = {term.id: term for term in host.play.game.terms()}
        self._narrator = Narrator(host.lang, host.play.game.name, list(self._terms.values()))

    def snapshot(self, now: float, captions: Sequence[Caption]) -> Snapshot:
        host, game, state = self.host, self.host.play.game, self.host.play.state
        self._terms |= {term.id: term for term in game.terms_added(state)}
        self._narrator.learn(game.terms_added(state))
        question, timer, clock = host.question, game.timer(state), host.play.clock
        left, board = clock.left(now), game.board(state)
        if game.board_is_alphabetical:
            board = sorted(board, key=lambda tile: fold(self._name(tile.term)))
        public = {
            "lang": host.lang,
            "game": game.name,
            "deal": f"{self._id}-{timer and timer.key}",
            "over": question is None,
            "headline": self._words(game.headline(state)),
            "question": self._words(question.prompt if question else None),
            "free_talk": bool(question and question.expect in FREE_TALK),
            "clock": None
            if left is None or not question
            else {
                "left": round(left, 2),
                "running": clock.running,
                "ticking": clock.running and self._real_clock,
            },
            "scores": list(host.scores.items()),
            "board_of": self._terms[board[0].term].kind if board else None,
            "board": [
                {
                    "name": self._name(tile.term),
                    "marks": [[mark.fields["kind"], self._words(mark)] for mark in tile.marks],
                }
                for tile in board
            ],
            "captions": captions,
        }
        seats = {player: self._seat(player) for player in game.players(state)}
        table = table_view.describe(host, self._words)
        return Snapshot(host.lang, f"{self._id}-{host.turn}", host.turn, public, seats, table)

    def _seat(self, player: str) -> Seat:
        play = self.host.play
        choices = list(self.host.choices(player))
        if self.host.question and play.can_undo:
            choices.append(Choice("undo"))
        card = self._words(play.game.card(play.state, player))
        return Seat(choices, [self._button(choice) for choice in choices], card or None)

    def _button(self, choice: Choice) -> dict[str, Any]:
        own_name = choice.intent == "player" and not choice.options
        options = [
            {
                "label": self._words(event("field", kind=slot)) if len(choice.options) > 1 else "",
                "values": [self._value(slot, value) for value in values],
            }
            for slot, values in choice.options.items()
        ]
        label = self._words(event("button", kind="me" if own_name else choice.intent))
        return {"intent": choice.intent, "label": label, "options": options}

    def _value(self, slot: str, value: Any) -> str:
        if slot == "result":
            return self._words(event("option", kind=value))
        return self._name(value) if slot in ("location", "room") else str(value)

    def _name(self, term: str) -> str:
        return self._words(event("tile", term=term))

    def _words(self, said: Event | None) -> str:
        return self._narrator.rehearse(said).text if said else ""


def _is_index(value: Any, items: Sequence[Any]) -> bool:
    return type(value) is int and 0 <= value < len(items)
