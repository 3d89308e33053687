"""The project's YAML files, each with what the user has written for it laid over it.

Keys move between files, and some go, while users' files stay as they were written. So a key
applies to whichever file of its folder has it now, and a retired key is passed over.
"""

from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cache, reduce
from pathlib import Path
from typing import Any

import yaml

from gm.errors import UsageError
from gm.files.document import LOADER, read_document
from gm.files.folders import SHIPPED, config_folder
from gm.files.located import as_fields, as_list, known_as, mistake, one_of, where

# Under these, a user may add keys. Anywhere else an unknown key is a slip of the pen.
_OPEN = ("rules", "forms", "brief")
_GROUPS = ("say", "everyday", "then")
TOLERANT = ".tolerant.yaml"  # a user's own phrases, beside any file of grammars/ that has intents

Keys = tuple[str, ...]  # a file's name, then the keys that lead to a place in it


def read_yaml(relative: str) -> Any:
    """A file such as "voices/fr/common.yaml". The result is shared: do not change it."""
    if not (config_folder() / relative).parent.is_dir():
        return shipped(relative)
    found = ((name, users_file(name)) for name in (*_siblings(relative), relative))
    return _merged_file(relative, tuple((name, path) for name, path in found if path))


def read_if_shipped(relative: str) -> Any:
    """For a file that a game may do without."""
    return read_yaml(relative) if (SHIPPED / relative).exists() else {}


@cache
def shipped(relative: str) -> Any:
    return yaml.load((SHIPPED / relative).read_bytes(), LOADER)


def users_file(relative: str) -> Path | None:
    path = config_folder() / relative
    return next((one for one in (path, path.with_suffix(".yml")) if one.exists()), None)


def extended(base: Any, more: Any) -> Any:
    """Two documents as one: mappings are merged, and lists are joined."""
    if isinstance(base, dict) and isinstance(more, dict):
        return base | {key: extended(base.get(key), value) for key, value in more.items()}
    return base + more if isinstance(base, list) and isinstance(more, list) else more


@cache
def _siblings(relative: str) -> list[str]:
    """The other files of its folder that hold the same kind of thing."""

    def kind(name: str) -> list[str]:
        return [word for word in ("synonyms", "screen") if f".{word}." in name]

    folder = Path(relative).parent
    names = (f"{folder.as_posix()}/{path.name}" for path in (SHIPPED / folder).glob("*.yaml"))
    others = sorted(name for name in names if name != relative and kind(name) == kind(relative))
    return others if folder.parts[:1] != ("data",) else []


@cache
def _merged_file(relative: str, users_files: tuple[tuple[str, Path], ...]) -> Any:
    merged = shipped(relative)
    for name, path in users_files:
        own = read_document(path)
        if name == relative:
            merged = _merge(merged, own, (relative,), [*map(shipped, _siblings(relative))])
        elif moved := _moved(own, shipped(name), shipped(relative), (name,)):
            merged = _merge(merged, moved, (relative,), [])
            if rules := own.get("rules"):  # the sentences that moved may use them
                merged["rules"] = {**as_fields(rules, "rules"), **merged.get("rules", {})}
    return merged


def _moved(own: Any, old_home: Any, new_home: Any, keys: Keys) -> dict[str, Any]:
    """The part of a user's file that its namesake no longer has, and that `new_home` has."""
    if _is_open(keys) or not all(isinstance(one, dict) for one in (own, old_home, new_home)):
        return {}
    found = {}
    for key, value in own.items():
        if not (name := known_as(key, new_home if old_home else _keys_of(new_home, keys))):
            continue
        if isinstance(new_home.get(name), dict):
            if part := _moved(value, old_home.get(name, {}), new_home[name], (*keys, name)):
                found[key] = part
        elif name not in old_home:
            found[key] = value
    return found


def _merge(base: Any, own: Any, keys: Keys, elsewhere: list[Any]) -> Any:
    """Mappings are merged. Lists are replaced, but a grammar's grow: the help must stay true.

    `elsewhere` is what the sibling files hold at the same place.
    """
    what = repr(keys[-1]) if len(keys) > 1 else "the file"
    if isinstance(base, dict):
        merged, known = dict(base), _keys_of(base, keys)
        for key, value in as_fields(own, what).items():
            there = _under(key, elsewhere)
            if _is_open(keys) and key not in base:
                merged[key] = value
            elif name := known_as(key, known):
                merged[name] = _merge(base.get(name, []), value, (*keys, name), there)
            elif is_retired((*keys, key)):
                continue
            elif there:  # it is laid over another file, but its slips are found here
                _merge(reduce(extended, there), value, (*keys, key), [])
            else:
                one_of(key, f"key in {what}", known)
        return merged
    if isinstance(own, dict):
        raise mistake(own, f"{what} should be text or a list: put quotes round a colon or brace")
    if not keys[0].startswith("grammars/"):
        return own
    if isinstance(base, list):
        return [*base, *as_list(own, what)]
    if not isinstance(own, str):
        raise UsageError(f"{where(own)}: {what} should be one text, not a list")
    return own


def _under(key: str, mappings: Iterable[Any]) -> list[Any]:
    return [one[name] for one in mappings if isinstance(one, dict) and (name := known_as(key, one))]


def _keys_of(mapping: dict[str, Any], keys: Keys) -> list[str]:
    """An intent may be given any group of phrases, even one that the shipped file does without."""
    return list(dict.fromkeys([*mapping, *(_GROUPS if keys[-2:-1] == ("intents",) else ())]))


def _is_open(keys: Keys) -> bool:
    return len(keys) == 2 and keys[1] in _OPEN


def overridable() -> list[str]:
    """The name of each file that a user may write, but for the settings and packs."""
    tops = ("grammars", "voices", "data")
    found = (path.relative_to(SHIPPED) for top in tops for path in (SHIPPED / top).rglob("*.yaml"))
    names = [path.as_posix() for path in found]
    phrased = (one for one in names if fnmatchcase(one, "grammars/*/*") and _has_intents(one))
    return [*names, *(one.removesuffix(".yaml") + TOLERANT for one in phrased)]


def _has_intents(relative: str) -> bool:
    return b"\nintents:" in b"\n" + (SHIPPED / relative).read_bytes()


def retired_keys() -> Iterator[str]:
    """Those in the user's files, each with where it stands."""

    def under(value: Any, keys: Keys) -> Iterator[str]:
        for key, item in value.items() if isinstance(value, dict) else ():
            if is_retired((*keys, key)):
                yield f"{where(key)}: {'.'.join((*keys[1:], key))}"
            else:
                yield from under(item, (*keys, key))

    for name in sorted(overridable()):
        if path := users_file(name):
            yield from under(read_document(path), (name,))


def is_retired(keys: Keys) -> bool:
    return any(
        fnmatchcase(keys[0], files) and fnmatchcase(".".join(keys[1:]).lower(), pattern)
        for files, patterns in shipped("data/retired-keys.yaml").items()
        for pattern in patterns
    )
