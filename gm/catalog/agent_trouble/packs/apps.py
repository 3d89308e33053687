"""The files of Spyfall apps: their exports, and their translations."""

from collections.abc import Iterator
from typing import Any

from gm.catalog.agent_trouble.packs import shapes, words
from gm.catalog.agent_trouble.packs.entries import Entry, Remarks, check_count, quoted
from gm.files.located import Fields, at, mistake, where


def without_unselected(document: Any, remarks: Remarks) -> Any:
    """An app's export, without the locations that its user has switched off."""
    if not isinstance(document, dict) or "custom_locations" not in document:
        return document
    own, switches = document["custom_locations"], document.get("selected_locations")
    if not own:
        raise mistake(document, "this export has no locations of your own: play without --pack")
    if not isinstance(own, dict) or not isinstance(switches, dict):
        return document
    kept = at(where(own), Fields())
    for key, place in own.items():
        if shapes.is_false(switches.get(key)):
            name = place[named] if (named := shapes.name_key(place)) else key
            remarks.add(where(key), f"skipped {quoted(name)}: it is switched off")
        else:
            kept[key] = place
    if theirs := [key for key, on in switches.items() if key not in own and on == "true"]:
        remarks.add(
            where(theirs[0]),
            f"skipped the app's own locations, such as {quoted(theirs[0])}: "
            "the export only names them, so add gm's with --pack builtin",
        )
    others = {key: value for key, value in document.items() if key != "selected_locations"}
    return at(where(document), Fields(others, custom_locations=kept))


def from_translations(document: Any, remarks: Remarks) -> list[Entry]:
    """Reads keys such as "location.bank" and "location.bank.role1", dotted or nested."""
    if not isinstance(document, dict) or not _is_translations(document):
        return []
    by_id: dict[str, Entry] = {}
    for (top, *path), text in _texts(document):
        ids = [part for part in path if words.column(part) != "roles"]
        if not ids or words.column(top) not in ("name", "roles"):
            remarks.add(where(text), "skipped the app's other texts: they are not locations")
            continue
        entry = by_id.setdefault(ids[0], Entry(where(text), "", key=ids[0]))
        if len(ids) < len(path) or words.column(top) == "roles":
            entry.roles.append(text)
        elif len(path) == 1 or words.columns(path[1:]) == ["name"]:
            entry.name = text
        else:
            remarks.add(where(text), f"skipped the key {quoted(path[-1])}: gm has no use for it")
    check_count(found := [*by_id.values()])
    return found


def _is_translations(document: dict[str, Any]) -> bool:
    for key, value in document.items():
        top, dot, rest = key.partition(".")
        if words.column(top) != "name":
            continue
        if dot and rest[:1].isalnum() and isinstance(value, str):
            return True
        if isinstance(value, dict) and isinstance(value.get("roles"), dict):
            return True
    return False


def _texts(node: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    if isinstance(node, dict):
        for key, value in node.items():
            yield from _texts(value, (*path, *key.split(".", 5)))
    elif isinstance(node, list):
        for item in node:
            yield from _texts(item, path)
    elif node.strip():
        yield path, node
