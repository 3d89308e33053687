"""The settings that can be changed at any point of the set-up, whatever it is asking."""

from collections.abc import Sequence
from typing import Any

from gm.games.base import Choice, Refusal
from gm.games.options import Answers, Option
from gm.games.setup.events import NotOnOffer, OutOfRange, Value


def on_offer(options: Sequence[Option], answers: Answers) -> list[Choice]:
    found = []
    for option in options:
        key, values, value = option.key, option.values(answers), option.value(answers)
        if option.several:
            found += [Choice("choose", options={key: values})] if values else []
            found += [Choice("unchoose", options={key: value})] if value else []
        elif len(values) > 1:
            found.append(Choice("choose", options={key: values}, current={key: value}))
    return found


def chosen(option: Option, answers: Answers, value: Any) -> Any:
    """The option's new answer."""
    if value not in (values := option.values(answers)):
        spans = isinstance(values, range) and len(values) > 1
        raise Refusal(OutOfRange(values[0], values[-1]) if spans else NotOnOffer())
    return (*option.value(answers), value) if option.several else value


def unchosen(option: Option, answers: Answers, value: Any) -> Any:
    if not option.several or value not in option.value(answers):
        raise Refusal(NotOnOffer())
    return tuple(one for one in option.value(answers) if one != value)


def words_for(key: str, value: Any) -> Value:
    if isinstance(value, bool):
        return Value("yes" if value else "no", value)
    return Value(key if value is not None else f"{key}_by_chance", value)
