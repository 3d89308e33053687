"""Packs in YAML or JSON: lists and mappings, nested in any of the usual ways."""

from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from gm.catalog.agent_trouble.packs import apps, bullets, shapes, words
from gm.catalog.agent_trouble.packs.entries import (
    MAX_LOCATIONS,
    Entry,
    Remarks,
    check_count,
    quoted,
)
from gm.files import languages
from gm.files.cells import split_cell
from gm.files.located import Text, as_text, mistake, where

_NO_USE, _ABOUT = "gm has no use for it", "it is about the pack"


def read(document: Any, lang: str, remarks: Remarks) -> list[Entry]:
    if translated := apps.from_translations(document, remarks):
        return translated
    _check_size(document)
    reader = _Reader(lang, remarks, [])
    reader.collection(apps.without_unselected(document, remarks))
    return reader.found


@dataclass
class _Reader:
    lang: str
    remarks: Remarks
    found: list[Entry]

    def collection(self, node: Any) -> None:
        """Reads a list or a mapping that holds locations."""
        node = self._in_our_language(node)
        if isinstance(node, list):
            for item in filter(None, node):
                self._item(item)
        elif isinstance(node, dict):
            self._mapping(node)

    def _item(self, item: Any) -> None:
        if isinstance(item, str):
            self._add(Entry(where(item), item))
        elif isinstance(item, list) and isinstance(item[0], str) and not shapes.all_places(item):
            name, *roles = item
            self._add(Entry(where(item), name, [r for one in roles for r in self._texts(one)]))
        elif isinstance(item, dict) and shapes.is_listed_record(item):
            self._record(item, "")
        else:
            self.collection(item)

    def _mapping(self, node: dict[str, Any]) -> None:
        if location_keys := shapes.location_keys(node):
            self._wrapper(node, location_keys)
        elif shapes.is_record(node):
            self._record(node, "")
        else:
            metadata, by_id = shapes.keys_about_the_pack(node), shapes.keys_are_ids(node)
            for key, value in node.items():
                if key in metadata:
                    self._skip(key, _ABOUT)
                else:
                    self._keyed(key, self._in_our_language(value), by_id)

    def _keyed(self, key: str, value: Any, key_is_an_id: bool) -> None:
        """The key is mostly a location's name, but may be its number, its id or a group's name."""
        counted = words.column(key) == "name" and key[-1].isdigit()
        if value and isinstance(value, str) and (key_is_an_id or counted):
            self._add(Entry(where(key), value, key=key))
        elif shapes.is_false(value):
            self._switched_off(key)
        elif shapes.is_group(value):
            self.collection(value)
        elif isinstance(value, dict) and shapes.is_details(value):
            self._record(value, key)
        else:
            self._add(Entry(where(key), key, [] if value == "true" else self._texts(value)))

    def _wrapper(self, node: dict[str, Any], location_keys: list[str]) -> None:
        """Reads the locations under those keys. The other keys may give roles to them."""
        start = len(self.found)
        for key in location_keys:
            self.collection(node[key])
        by_name = {entry.name: entry for entry in self.found[start:]}
        for key, value in node.items():
            if value and key not in location_keys:
                for name, roles in self._roles_by_name(key, value, by_name).items():
                    if name in by_name:
                        by_name[name].roles += self._texts(roles)
                    else:
                        self._skip(name, "no location has that name")

    def _roles_by_name(self, key: str, value: Any, names: Collection[str]) -> dict[str, Any]:
        kind = words.column(key)
        if key in names:
            return {key: value}
        if kind == "roles" and isinstance(value, dict):
            return value
        in_lists = isinstance(value, list) and all(isinstance(item, list) for item in value)
        if kind == "roles" and in_lists and len(value) == len(names):
            return dict(zip(names, value, strict=True))
        if not isinstance(value, str):
            self._skip(key, _NO_USE)
        elif kind not in ("name", "id", "notes"):
            self._skip(key, _ABOUT)
        return {}

    def _record(self, node: dict[str, Any], name: str) -> None:
        kinds = words.columns([*node])
        named = shapes.name_key(node)
        if named and words.column(named) == "notes" and name[:1].isupper():
            named = None  # the location already has a name, so its "title" is only a note
        if not named and not name and (named := shapes.fallback_name_key(node)):
            self.remarks.add(where(named), f"took the key {quoted(named)} for a location's name")
        translations = node[named] if named and isinstance(node[named], dict) else ""
        entry = Entry(where(name or node), name, key=f"{name}{translations}")
        for (key, value), kind in zip(node.items(), kinds, strict=True):
            if key == named:
                entry.name = self._text(value, "a location's name")
                entry.name = entry.name.replace("_", " ") if kind == "id" else entry.name
            elif kind == "roles":
                entry.roles += self._texts(value)
            elif kind == "aliases":
                entry.aliases += self._texts(value)
            elif kind == "id":
                entry.id = as_text(value, "an id")
            elif not words.is_one(key, "notes", "in_use"):
                _refuse_misspelt_key(key, kinds)
                self._skip(key, _NO_USE)
        if any(shapes.is_false(node[key]) for key in node if words.is_one(key, "in_use")):
            self._switched_off(entry.name)
        else:
            self._add(entry)

    def _texts(self, value: Any) -> list[str]:
        """A location's roles or its aliases, however they are written."""
        value = self._in_our_language(value)
        if isinstance(value, str):
            return split_cell(value)
        if isinstance(value, dict):
            if shapes.name_key(value):
                value = [value]
            elif bullets.are_row_numbers([*value]) or all(map(words.column, value)):
                value = [*value.values()]
            else:  # each key is a role, and its value describes it
                value = [one if shapes.name_key(one) else key for key, one in value.items()]
        return [text for item in value if (text := self._text(item, "a role or an alias"))]

    def _text(self, value: Any, what: str) -> str:
        value = self._in_our_language(value)
        if isinstance(value, dict) and value:
            roles = (key for key in value if words.is_one(key, "roles", "other_roles"))
            if named := shapes.name_key(value) or next(roles, None):
                for key in value:
                    if key != named and not words.column(key):
                        self._skip(key, _NO_USE)
                return self._text(value[named], what)
            if [type(one) for one in value.values()] == [Text]:  # {role: its description}
                self.remarks.add(where(value), "skipped what follows the colon after a role")
                return str(*value)
        return value if as_text(value, what) else ""  # the original knows its line number

    def _in_our_language(self, value: Any) -> Any:
        """Picks one text out of translations such as {en: Bank, fr: Banque}."""
        if not isinstance(value, dict) or not all(len(key) == 2 and key != "id" for key in value):
            return value
        if not (spoken := [key for key in (self.lang, *languages()) if key in value]):
            return value
        if len(value) > 1:
            self.remarks.add(where(value), f"skipped every language but {spoken[0]!r}: see --lang")
        return value[spoken[0]]

    def _add(self, entry: Entry) -> None:
        self.found.append(entry)
        check_count(self.found)

    def _skip(self, key: str, why: str) -> None:
        self.remarks.add(where(key), f"skipped the key {quoted(key)}: {why}")

    def _switched_off(self, name: str) -> None:
        self.remarks.add(where(name), f"skipped {quoted(name)}: it is switched off")


def _check_size(node: Any) -> None:
    """Telling what a mapping is takes a look at every key, so a huge one is refused first."""
    if isinstance(node, dict) and len(node) > 2 * MAX_LOCATIONS:
        check_count([*node])
    if not isinstance(node, str):
        for child in node.values() if isinstance(node, dict) else node:
            _check_size(child)


def _refuse_misspelt_key(key: str, kinds: list[str | None]) -> None:
    missing = [kind for kind in ("name", "roles", "aliases") if kind not in kinds]
    if meant := get_close_matches(key.lower(), missing, n=1, cutoff=0.85):
        raise mistake(key, f"unknown key {key!r}: did you mean {meant[0]!r}?")
