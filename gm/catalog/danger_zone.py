"""The mission's rooms and Alert deck, with what an owner has added (docs/files.md)."""

from typing import Any, cast

from gm.catalog.data_files import Files
from gm.core.names import fold
from gm.files.cells import split_cell
from gm.files.document import read_document
from gm.files.located import (
    Text,
    as_fields,
    as_integer,
    as_list,
    as_text,
    at,
    mistake,
    one_of,
    where,
)
from gm.files.overrides import shipped, users_file
from gm.games.danger_zone.options import deck_fault
from gm.games.danger_zone.settings import CARD_THRESHOLDS, CARD_VALUES, ELSEWHERE, DeckCard, Room

MAX_ROOMS, MAX_CARDS, MAX_TEXT = 100, 500, 300
ACTIVATIONS = ("alert", "quiet", "none")
_ROOM_KEYS = ("name", "aliases", "where", "atmosphere", "activation", "next_to")
_CARD_KEYS = ("value", "threshold", "room")


class Embassy(Files):
    def read(self, name: str) -> Any:
        known = rooms(self.lang)
        return deck(known) if name == "deck" else known

    def check(self) -> str:
        self.read("deck")
        return ""


FILES = Embassy


def rooms(lang: str) -> tuple[Room, ...]:
    """The user's rooms are added to ours, and their keys laid over a room of the same id."""
    relative = f"data/rooms/{lang}.yaml"
    ours = shipped(relative)
    entries = dict(ours["rooms"])
    if path := users_file(relative):
        own = as_fields(read_document(path), "the file", ["rooms", "where"])
        ours = {**ours, "where": _text(own.get("where", ours["where"]), "where")}
        for key, entry in as_fields(own.get("rooms", ""), "rooms").items():
            name = key if key == key.lower() else key.lower()  # the former keeps its line
            fields = as_fields(entry, f"the room {key!r}", _ROOM_KEYS)
            entries[name] = {"name": key, **entries.get(name, {}), **fields}
            if len(entries) > MAX_ROOMS:
                raise mistake(key, f"more than the limit of {MAX_ROOMS} rooms: remove some")
    found: dict[str, Room] = {}
    for key in sorted(entries, key=lambda key: key == ELSEWHERE):
        room = _room(str(key), entries[key], ours, list(entries))
        if found.setdefault(fold(room.name), room) is not room:
            raise mistake(entries[key]["name"], f"two rooms are named {room.name!r}: rename one")
    return tuple(found.values())


def deck(known: tuple[Room, ...]) -> tuple[DeckCard, ...]:
    """The user's deck replaces ours."""
    path = users_file("data/alerts.yaml")
    entries = read_document(path) if path else shipped("data/alerts.yaml")
    listed = as_list(entries, "the deck")
    if len(listed) > MAX_CARDS:
        raise mistake(listed[MAX_CARDS], f"more than the limit of {MAX_CARDS} cards: remove some")
    cards = tuple(_card(entry, [room.id for room in known]) for entry in listed)
    if fault := deck_fault(cards):
        raise mistake(entries, fault)
    return cards


def _room(key: str, entry: Any, ours: Any, ids: list[str]) -> Room:
    name = _text(entry["name"], "a room's name")
    atmosphere = entry.get("atmosphere") or ours["rooms"][ELSEWHERE]["atmosphere"]
    return Room(
        key,
        name,
        tuple(_text(alias, "an alias") for alias in _several(entry, "aliases")),
        _text(entry.get("where") or ours["where"].replace("{name}", name), "where"),
        tuple(_text(line, "a line of atmosphere") for line in as_list(atmosphere, "atmosphere")),
        cast(Any, one_of(entry.get("activation") or "alert", "activation", ACTIVATIONS)),
        tuple(one_of(room, "room", ids) for room in _several(entry, "next_to")),
    )


def _several(entry: Any, key: str) -> list[Any]:
    """A list, or one text with commas, as in a pack."""
    value = entry.get(key, "")
    if isinstance(value, str):
        return [at(where(value), Text(part)) for part in split_cell(value)]
    return as_list(value, key)


def _card(entry: Any, ids: list[str]) -> DeckCard:
    fields = as_fields(entry, "a card", _CARD_KEYS)
    if missing := [key for key in _CARD_KEYS if key not in fields]:
        example = "{value: 2, threshold: 5, room: radio}"
        raise mistake(entry, f"this card has no {missing[0]}: write it as {example}")
    return DeckCard(
        as_integer(fields["value"], "the value", CARD_VALUES[0], CARD_VALUES[-1]),
        as_integer(fields["threshold"], "the threshold", CARD_THRESHOLDS[0], CARD_THRESHOLDS[-1]),
        one_of(fields["room"], "room", ids),
    )


def _text(value: Any, what: str) -> str:
    text = as_text(value, what)
    if not fold(text) or len(text) > MAX_TEXT:
        raise mistake(value, f"{what} needs words to say, at most {MAX_TEXT} characters of them")
    return text
