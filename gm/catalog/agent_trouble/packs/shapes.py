"""What a list or a mapping in a pack is: a location, its roles, or a group of locations."""

import re
from typing import Any

from gm.catalog.agent_trouble.packs import bullets, words
from gm.core.names import fold
from gm.files import languages


def location_keys(node: dict[str, Any]) -> list[str]:
    """The keys that hold the locations, if this mapping is only wrapped round them."""
    nested = [key for key, value in node.items() if not isinstance(value, str)]
    if plain := [key for key in nested if words.is_one(key, "all_locations")]:
        return plain
    if any(words.column(key) == "roles" for key in node):
        return []
    others_are_known = all(key in nested or _is_about_the_pack(key) for key in node)
    likely = [
        key
        for key in nested
        if words.has_one(key, "all_locations")
        or words.is_one(key, "wrappers")
        or (words.column(key) == "name" and others_are_known and not _is_translated(node[key]))
    ]
    if likely == nested:
        return likely
    return [key for key in likely if is_group(node[key])]


def _is_translated(value: Any) -> bool:
    return isinstance(value, dict) and any(lang in value for lang in languages())


def name_key(node: Any) -> str | None:
    """The key that holds the location's name. Of several, "display_name" is preferred."""
    if not isinstance(node, dict):
        return None
    keys = [key for key, value in node.items() if isinstance(value, str) or _is_translated(value)]
    kinds = words.columns(keys)
    named = [key for key, kind in zip(keys, kinds, strict=True) if kind == "name"]
    shown = [key for key in keys if words.has_one(key, "shown") and words.has_one(key, "name")]
    return next((key for key in (*shown, *named) if node[key]), next(iter(named), None))


def is_record(node: dict[str, Any]) -> bool:
    """Whether the mapping describes one location, rather than having locations for keys."""
    plain = [*map(words.column, node)]
    if not (named := name_key(node)):
        no_places = all(words.column(key) or isinstance(one, str) for key, one in node.items())
        return ("roles" in plain and no_places) or ("id" in plain and _has_roles(node))
    return "roles" in plain or (words.is_one(named, "name", "other_name") and _has_roles(node))


def is_listed_record(node: dict[str, Any]) -> bool:
    """Whether an item of a list is one location. There, a name or roles alone are enough."""
    if location_keys(node):
        return False
    named = name_key(node)
    if named and words.is_one(named, "name", "other_name"):
        return True
    return "roles" in map(words.column, node) or bool(named and _has_roles(node))


def fallback_name_key(node: dict[str, Any]) -> str | None:
    """For a location with no name: its id if that has no digit, or else its first unknown key."""
    texts = [key for key, value in node.items() if value and isinstance(value, str)]
    ids = [key for key in texts if words.column(key) == "id" and not re.search(r"\d", node[key])]
    unknown = [key for key in texts if not words.column(key) and not words.is_one(key, "in_use")]
    return next(iter(ids + unknown), None)


def keys_about_the_pack(node: dict[str, Any]) -> set[str]:
    """In a mapping from names to roles, the keys that are not locations, such as "author"."""
    texts = {key: value for key, value in node.items() if value and isinstance(value, str)}
    nested = [value for value in node.values() if not isinstance(value, str)]
    if not nested:  # all values look alike, so "Source", with its capital, is taken for a place
        return {key for key in texts if key.islower() and _is_about_the_pack(key)}
    if texts and all(map(is_group, nested)):
        return set(texts)
    numbers = {key for key, value in texts.items() if key.islower() and value.isdigit()}
    return numbers | {
        key
        for key in node
        if _is_about_the_pack(key) and (key in texts or words.is_one(key, "credits"))
    }


def keys_are_ids(node: dict[str, Any]) -> bool:
    """Whether the values are the names, as in {1: Bank} or {ice_rink: Ice rink}."""
    same = sum(isinstance(one, str) and fold(key) == fold(one[:100]) for key, one in node.items())
    return bullets.are_row_numbers([*node]) or 2 * same > len(node) or all_places([*node.values()])


def is_details(node: dict[str, Any]) -> bool:
    """Whether a mapping under a location's name describes it, and is not just its roles."""
    kinds = words.columns([*node])
    return any(kinds) or any(isinstance(value, list) for value in node.values())


def is_group(node: Any) -> bool:
    """Whether what stands under a name is more locations, and not that location's roles."""
    if isinstance(node, dict):
        if location_keys(node):
            return True
        if any(words.columns([*node])):
            return False
        lists = sum(isinstance(value, list) for value in node.values())
        return lists > 1 or any(map(_has_roles, node.values()))
    return isinstance(node, list) and (any(map(_has_roles, node)) or all_places(node))


def _has_roles(node: Any) -> bool:
    """Whether it is a location with roles. A role may be a mapping too, but holds no list."""
    if not isinstance(node, dict):
        return False
    kinds = words.columns([*node])
    if "roles" in kinds and "name" in kinds:
        return True
    lists = [kind for kind, one in zip(kinds, node.values(), strict=True) if isinstance(one, list)]
    return "roles" in lists or len(lists) == len(node) == 1


def all_places(items: list[Any]) -> bool:
    """Whether most of them are known places, and none a known role."""
    names = [item for item in items[:20] if isinstance(item, str)]
    known = sum(map(words.is_place, names))
    return known > 1 and 2 * known > len(names) and not any(map(words.is_role, names))


def _is_about_the_pack(key: str) -> bool:
    return words.is_one(key, "about", "credits", "notes", "id") and not key[-1].isdigit()


def is_false(value: Any) -> bool:
    return isinstance(value, str) and value.lower() in words.word_list("false")
