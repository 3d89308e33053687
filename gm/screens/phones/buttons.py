"""A choice as a phone draws it, and the command that pressing it stands for."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from gm.core.commands import Command, Player
from gm.core.events import Event, event
from gm.core.names import fold
from gm.core.question import Choice
from gm.host.snapshot import Snapshot

Words = Callable[[Event | None], str]


@dataclass(frozen=True)
class Button:
    choice: Choice
    group: str
    drawn: dict[str, Any]

    def command(self, picks: Any, text: Any, player: str | None) -> Command | None:
        """A pick is a value's key. None if one is not on offer."""
        choice, shown = self.choice, self.drawn["options"]
        if not isinstance(picks, list) or len(picks) != len(shown):
            return None
        slots = {}
        for pick, option in zip(picks, shown, strict=True):
            values = [value for value in choice.options[option["slot"]] if str(value) == pick]
            if not values:
                return None
            slots[option["slot"]] = values[0]
        if choice.typed:
            if not isinstance(text, str):
                return None
            slots[choice.typed] = text or " "  # a bad name, and not one to ask the table for
        return choice.made(slots, player)


class ButtonMaker:
    """Lasts for one snapshot, in which most players are offered the same things."""

    def __init__(self, game: Snapshot, words: Words) -> None:
        self._game, self._words = game, words
        self._terms = game.terms
        self._made: dict[str, Button] = {}

    def make(self, choice: Choice, group: str) -> Button:
        if (key := f"{group} {choice}") not in self._made:
            self._made[key] = Button(choice, group, self._draw(choice, group))
        return self._made[key]

    def _draw(self, choice: Choice, group: str) -> dict[str, Any]:
        fixed = [f"{slot}={value}" for slot, value in choice.slots.items()]
        return {
            # It holds while the values on offer, and the other buttons, come and go.
            "id": " ".join([group, choice.kind.key, *fixed, *choice.options]),
            "intent": choice.kind.key,
            "group": group,
            "label": self._label(choice),
            "options": [self._option(choice, slot) for slot in choice.options],
            "typed": bool(choice.typed),
            "grave": choice.grave,
        }

    def _label(self, choice: Choice) -> str:
        if choice.kind is Player:  # a row of names needs no heading but the question
            return "" if choice.options else self._words(event("button", "me"))
        return self._words(event("button", choice.label or choice.kind.key, **choice.slots))

    def _option(self, choice: Choice, slot: str) -> dict[str, Any]:
        values = [(self._value(slot, value), str(value)) for value in choice.options[slot]]
        if choice.alphabetical:
            values.sort(key=lambda value: fold(value[0]))
        labelled = len(choice.options) > 1 or slot in choice.current
        return {
            "slot": slot,
            "label": self._words(event("field", slot)) if labelled else "",
            "values": [text for text, _ in values],
            "keys": [key for _, key in values],
            "current": str(choice.current[slot]) if slot in choice.current else None,
        }

    def _value(self, slot: str, value: Any) -> str:
        value = self._game.roster.named(value)
        if label := self._game.label(slot, value):
            return self._words(label)
        named = any(term.id == value and term.kind == slot for term in self._terms)
        return self._words(event("tile", term=value)) if named else str(value)
