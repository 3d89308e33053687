"""A pack of locations, from YAML, a plain list or a spreadsheet's CSV (docs/files.md)."""

import re
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any

from anyascii import anyascii

from gm.catalog import sheets
from gm.errors import UsageError
from gm.files.document import read_document
from gm.files.located import Fields, as_list, as_text, at, mistake, where
from gm.files.overrides import shipped, users_file
from gm.files.text import read_text
from gm.games.agent_trouble import Location
from gm.games.names import fold, tidy
from gm.language.grammar import bare
from gm.language.phrasebook import phrasebook
from gm.language.sounds import alike, sound

MAX_LOCATIONS = 500
MAX_NAME = 80  # characters, of a location, role or alias
MAX_EACH = 40  # roles, or aliases, of one location


@dataclass(frozen=True)
class Pack:
    locations: tuple[Location, ...]
    skipped: tuple[str, ...] = ()  # titles and columns, with where each stood


def usual_pack(lang: str) -> Pack:
    own = users_file(f"data/locations/{lang}.yaml")
    return read_pack(own) if own else shipped_pack(lang)


def shipped_pack(lang: str) -> Pack:
    return Pack(_locations(shipped(f"data/locations/{lang}.yaml")))


def read_pack(path: Path) -> Pack:
    skipped: list[str] = []
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        entries = _entries(read_document(path))
        if isinstance(entries, str):  # a plain list, whatever its name says
            entries = sheets.entries(read_text(path), path, skipped)
    else:
        entries = sheets.entries(read_text(path), path, skipped)
    if not entries:
        raise UsageError(f"{path} has no locations: write one on each line")
    return Pack(_locations(entries), tuple(skipped))


def sound_alikes(locations: tuple[Location, ...], lang: str) -> list[tuple[str, str]]:
    """Names or aliases of different locations that a recognizer would confuse."""
    book = phrasebook(lang, "agent-trouble")
    keys = [
        (place.id, name, sound(bare(name, book), lang))
        for place in locations
        for name in (place.name, *place.aliases)
    ]
    keys.sort(key=lambda entry: len(entry[2]))
    return [
        (one[1], other[1])
        for one, other in combinations(keys[:2000], 2)
        if len(other[2]) - len(one[2]) <= 1 and one[0] != other[0] and alike(one[2], other[2])
    ]


def _entries(document: Any) -> Any:
    """A list, alone or under `locations:`; or a mapping from each name to its details."""
    if not isinstance(document, dict):
        return document
    for key, value in document.items():
        beside = {sheets.column(other) for other in document if other != key}
        if sheets.column(key) == "name" and not isinstance(value, str) and None not in beside:
            return _entries(value)
    return [at(where(name), Fields({name: details})) for name, details in document.items()]


def _locations(entries: list[Any]) -> tuple[Location, ...]:
    entries = [entry for entry in entries if entry]
    if len(entries) > MAX_LOCATIONS:
        message = f"more than the limit of {MAX_LOCATIONS} locations: split the pack"
        raise mistake(entries[MAX_LOCATIONS], message)
    locations = []
    seen: dict[tuple[str, str], Any] = {}
    for entry in entries:
        locations.append(place := _location(entry))
        for key in (("name", fold(place.name)), ("id", place.id)):
            if key in seen:
                first = where(seen[key]).rpartition(", ")[2]
                raise mistake(entry, f"duplicate: {place.name!r} is already on {first}: remove one")
            seen[key] = entry
    return tuple(locations)


def _location(entry: Any) -> Location:
    fields = _fields(entry)
    if not fields.get("name"):
        raise mistake(entry, "this location has no name: give it one, or remove it")
    name = _name(fields["name"], "a location's name")
    roles = (tuple(re.split(r"\s+/\s+", role)) for role in _names(fields.get("roles", ""), "roles"))
    return Location(
        _name(fields["id"], "an id") if fields.get("id") else _slug(name),
        name,
        tuple(_names(fields.get("aliases", ""), "aliases")),
        tuple(roles),
    )


def _fields(entry: Any) -> dict[str, Any]:
    if not isinstance(entry, dict):
        return {"name": entry}
    (first, details), *others = entry.items()
    if not others and not (sheets.column(first) and isinstance(details, str)):
        if isinstance(details, dict):  # the name is the key
            return {"name": first, **_known(details)}
        return {"name": first, "roles": details}
    return _known(entry)


def _known(entry: dict[str, Any]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in entry.items():
        if not (column := sheets.column(key)):
            raise mistake(key, f"unknown key {key!r}: use name, roles, aliases, id or notes")
        if column in fields:
            raise mistake(key, f"{column} is given twice: remove one")
        fields[column] = value
    return fields


def _names(value: Any, what: str) -> list[str]:
    items = sheets.split_cell(value) if isinstance(value, str) else as_list(value, what)
    if len(items) > MAX_EACH:
        raise mistake(items[MAX_EACH], f"more than the limit of {MAX_EACH} {what}: remove some")
    return list(dict.fromkeys(_name(item, f"one of the {what}") for item in items))


def _name(value: Any, what: str) -> str:
    text = tidy(as_text(value, what))
    if len(text) > MAX_NAME:
        raise mistake(
            value, f"{what} is longer than the limit of {MAX_NAME} characters: shorten it"
        )
    if not fold(text) or not any(c.isalnum() for c in text):
        raise mistake(value, f"{what}, {text!r}, has no letter or digit to say: write it in words")
    return text


def _slug(name: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", anyascii(name).lower()))
