"""An Entry is a location as its file has it. This checks entries and makes locations of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from anyascii import anyascii

from gm.catalog.agent_trouble.packs import words
from gm.core.names import fold, tidy, unprintable
from gm.errors import UsageError
from gm.files.located import where
from gm.files.text import repaired, unescaped
from gm.games.agent_trouble.settings import Location

MAX_LOCATIONS = 500
MAX_NAME = 80  # characters, of a location, role or alias
MAX_EACH = 40  # roles, or aliases, of one location
MAX_REMARKS = 30

_TRANSLATION_KEY = re.compile(r"[\w-]+(?:\.\w[^.]*)+")


@dataclass
class Entry:
    where: str
    name: str
    roles: list[str] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)
    id: str = ""
    key: str = ""  # what else tells it from the others in its file, such as a translation key


class Remarks:
    """What was skipped or guessed, to be shown as warnings. Each is shown once."""

    def __init__(self) -> None:
        self._first_seen: dict[str, str] = {}

    def add(self, place: str, remark: str) -> None:
        self._first_seen.setdefault(remark, place)

    def lines(self) -> tuple[str, ...]:
        lines = [f"{place}: {remark}" for remark, place in self._first_seen.items()]
        if (more := len(lines) - MAX_REMARKS) > 1:
            lines[MAX_REMARKS:] = [f"and {more} more like these"]
        return tuple(lines)


def quoted(text: Any) -> str:
    text = " ".join(str(text).split())
    return repr(text if len(text) <= MAX_NAME else f"{text[:MAX_NAME]}…")


def check_count(items: Sequence[Entry | str]) -> None:
    if len(items) > MAX_LOCATIONS:
        message = f"more than the limit of {MAX_LOCATIONS} locations: split the pack"
        raise UsageError(f"{getattr(items[MAX_LOCATIONS], 'where', '')}: {message}")


def free_id(wanted: str, taken: set[str]) -> str:
    """That id, with a number added if it is taken. The result is added to `taken`."""
    chosen, count = wanted, 1
    while chosen in taken:
        chosen = f"{wanted}_{(count := count + 1)}"
    taken.add(chosen)
    return chosen


def locations(entries: list[Entry], remarks: Remarks) -> tuple[Location, ...]:
    check_count(entries)
    found: dict[str, Location] = {}
    seen: dict[str, Entry] = {}
    ids: set[str] = set()
    for entry in entries:
        check = _EntryChecker(entry, remarks)
        name = check.name()
        place = Location(free_id(check.id(name), ids), name, check.aliases(), check.roles())
        if (first := seen.setdefault(fold(name), entry)) is not entry:
            duplicate = f"duplicate: {name!r} is already on {first.where.rpartition(', ')[2]}"
            if (first.key, first.id) == (entry.key, entry.id):
                raise UsageError(f"{entry.where}: {duplicate}: remove one")
            # Two locations may well have one translation, and the player did not write the file.
            remarks.add(entry.where, f"{duplicate}: merged their roles")
            place = combined(found[fold(name)], place)
        found[fold(name)] = place
    return tuple(found.values())


def combined(first: Location, second: Location) -> Location:
    roles = {fold(form) for role in first.roles for form in role}
    return replace(
        first,
        aliases=tuple(dict.fromkeys(first.aliases + second.aliases)),
        roles=first.roles + tuple(role for role in second.roles if fold(role[0]) not in roles),
    )


@dataclass
class _EntryChecker:
    entry: Entry
    remarks: Remarks

    def name(self) -> str:
        if not self.entry.name:
            raise self._mistake("", "this location has no name: give it one, or remove it")
        return self._text(self.entry.name, "a location's name")

    def id(self, name: str) -> str:
        if self.entry.id:
            return self._sayable(tidy(self.entry.id), self.entry.id, "an id")
        return "_".join(re.findall(r"[a-z0-9]+", anyascii(name).lower()))

    def aliases(self) -> tuple[str, ...]:
        return self._texts(self.entry.aliases, "aliases")

    def roles(self) -> tuple[tuple[str, ...], ...]:
        kept = []
        for role in self._texts(self.entry.roles, "roles"):
            if all(map(words.means_spy, role.split("/"))):
                remark = f"skipped the role {role!r} wherever it stands: gm picks the spy itself"
                self.remarks.add(self.entry.where, remark)
            else:
                kept.append(tuple(role.split(" / ")))
        return tuple(kept)

    def _texts(self, items: list[str], what: str) -> tuple[str, ...]:
        if len(items) > MAX_EACH:
            message = f"more than the limit of {MAX_EACH} {what}: remove some"
            raise self._mistake(items[MAX_EACH], message)
        return tuple(dict.fromkeys(self._text(item, f"one of the {what}") for item in items))

    def _text(self, written: str, what: str) -> str:
        # Workbooks and JSON's escapes can be garbled too. gm's own pack has no `where`, and is not.
        text = tidy(repaired(unescaped(written)) if self.entry.where else written)
        return self._sayable(self._untranslated(text, written), written, what)

    def _untranslated(self, text: str, written: str) -> str:
        """An app's "locations.roles.bank.teller" is a key into a file that we do not have."""
        if not _TRANSLATION_KEY.fullmatch(text):
            return text
        *path, last = text.split(".")
        if not any(words.column(part) in ("name", "roles") for part in path):
            return text
        if words.column(last) or last.isdigit():
            message = f"{quoted(text)} is a translation key: use the app's file that has the words"
            raise self._mistake(written, message)
        remark = "these are translation keys, not words: took the last part of each"
        self.remarks.add(self.entry.where, remark)
        return last.replace("_", " ")

    def _sayable(self, text: str, written: str, what: str) -> str:
        if len(text) > MAX_NAME:
            message = f"{what} is longer than the limit of {MAX_NAME} characters: shorten it"
            raise self._mistake(written, message)
        if not text.isprintable() and unprintable(text):
            raise self._mistake(written, f"{what} holds a control character: remove it")
        if not fold(text) or not any(c.isalnum() for c in text):
            message = f"{what}, {text!r}, has no letter or digit to say: write it in words"
            raise self._mistake(written, message)
        return text

    def _mistake(self, written: str, message: str) -> UsageError:
        return UsageError(f"{where(written) or self.entry.where}: {message}")
