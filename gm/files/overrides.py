"""The project's YAML files, each with the user's file of the same name laid over it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from gm.errors import UsageError
from gm.files.document import LOADER, read_document
from gm.files.folders import SHIPPED, config_folder
from gm.files.located import as_fields, as_list, mistake, one_of, where

# Under these, a user may add keys. Anywhere else an unknown key is a slip of the pen.
_OPEN = ("rules", "forms", "prompts", "brief")
_GROUPS = ("say", "everyday", "then")
_TOLERANT_GROUPS = ("does", "bare", "alone", "hint", "gist", "around", "about")


def read_yaml(relative: str) -> Any:
    """A file such as "voices/fr/common.yaml". The result is shared: do not change it."""
    own = users_file(relative)
    return _merged_file(relative, own) if own else shipped(relative)


@cache
def shipped(relative: str) -> Any:
    return yaml.load((SHIPPED / relative).read_bytes(), LOADER)


def users_file(relative: str) -> Path | None:
    path = config_folder() / relative
    return next((one for one in (path, path.with_suffix(".yml")) if one.exists()), None)


@cache
def _merged_file(relative: str, path: Path) -> Any:
    return _merge(shipped(relative), read_document(path), (relative,))


def _merge(base: Any, own: Any, keys: tuple[str, ...]) -> Any:
    """Mappings are merged. Lists are replaced, but a grammar's grow: the help must stay true."""
    what = repr(keys[-1]) if len(keys) > 1 else "the file"
    if isinstance(base, dict):
        merged = dict(base)
        known = [*base, *_also_allowed(keys)]
        for key, value in as_fields(own, what).items():
            if len(keys) == 2 and keys[1] in _OPEN and key not in base:
                merged[key] = value
            else:
                name = one_of(key, f"key in {what}", list(dict.fromkeys(known)))
                empty: Any = {} if _also_allowed((*keys, name)) else []
                merged[name] = _merge(base.get(name, empty), value, (*keys, name))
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


def _also_allowed(keys: tuple[str, ...]) -> Sequence[str]:
    """The keys that a user may write there, although the shipped file may not have them."""
    if not keys[0].startswith("grammars/"):
        return ()
    if keys[-2:-1] == ("intents",):
        return (*_GROUPS, *(_TOLERANT_GROUPS if ".tolerant." in keys[0] else ()))
    former = shipped("grammars/former-keys.yaml").get(Path(keys[0]).name, {})
    return list(former.get(keys[-1] if keys[1:] else "top", ()))
