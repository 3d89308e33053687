"""Values that remember where they were written, so that a mistake can name its line."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import Any, TypeVar

from gm.errors import UsageError

_QUOTED = 1000  # characters of a value that a message repeats, at most


class Located:
    where = ""  # "pack.yaml, line 3"


class Text(str, Located):
    pass


class Items(list[Any], Located):
    pass


class Fields(dict[str, Any], Located):
    pass


L = TypeVar("L", bound=Located)


def at(where: str, value: L) -> L:
    value.where = where
    return value


def where(value: Any) -> str:
    """The file and line of a user's value. It is empty for a value that gm ships."""
    return value.where if isinstance(value, Located) else ""


def mistake(value: Any, message: str) -> UsageError:
    return UsageError(f"{where(value)}: {message}" if where(value) else message)


def as_text(value: Any, what: str) -> str:
    if not isinstance(value, str):
        raise mistake(value, f"{what} should be plain text: put it in quotes, on one line")
    return " ".join(value.split())


def as_list(value: Any, what: str) -> list[Any]:
    """One text alone is a list of one, and nothing is an empty list."""
    if isinstance(value, dict):
        raise mistake(value, f"{what} should be a list: write [one, two]")
    return [item for item in ([value] if isinstance(value, str) else value) if item != ""]


def as_fields(value: Any, what: str, known: Collection[str] | None = None) -> dict[str, Any]:
    """With `known`, keys are checked against it, whatever their case."""
    if value == "":
        return at(where(value), Fields())
    if not isinstance(value, dict):
        raise mistake(value, f"{what} should be lines of the form `key: value`")
    if known is None:
        return value
    fields = at(where(value), Fields())
    for key, item in value.items():
        name = one_of(key, f"key in {what}", known)
        if name in fields:
            raise mistake(key, f"{name!r} is given twice: remove one")
        fields[name] = item
    return fields


def known_as(text: str, known: Collection[str]) -> str | None:
    """The known word that it is, whatever its case and whatever joins its parts."""
    if text in known:
        return str(text)
    return next((str(option) for option in known if _loose(option) == _loose(text)), None)


def one_of(value: Any, what: str, known: Collection[str]) -> str:
    text = as_text(value, what)[:_QUOTED]
    if option := known_as(text, known):
        return option
    close = get_close_matches(text.lower(), known, n=1)
    cure = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(known)}"
    raise mistake(value, f"unknown {what}, {text!r}: {cure}")


def as_number(value: Any, what: str, least: float, most: float) -> float:
    text = as_text(value, what)[:_QUOTED]
    try:
        if least <= (number := float(text.replace(",", "."))) <= most:
            return number
    except ValueError:
        pass
    raise mistake(value, f"{what} is {text!r}: write a number from {least:g} to {most:g}")


def as_integer(value: Any, what: str, least: int, most: int) -> int:
    number = as_number(value, what, least, most)
    if not number.is_integer():
        raise mistake(value, f"{what} is {number:g}: write a whole number")
    return int(number)


def _loose(text: str) -> str:
    return text.casefold().replace("-", "_").replace(" ", "_")
