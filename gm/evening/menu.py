"""The settings that can be changed at any point of the set-up, whatever it is asking."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from gm.core.commands import Command, Number, Setting
from gm.core.events import Event, event, refused
from gm.core.options import Answers, Option
from gm.core.question import Choice
from gm.core.step import Refusal
from gm.evening import commands


@dataclass(frozen=True)
class Change:
    key: str
    value: Any
    unchosen: bool = False  # for an option that takes several values

    def answer(self, options: Sequence[Option], answers: Answers) -> Any:
        """The option's new answer."""
        if not (option := next((one for one in options if one.key == self.key), None)):
            raise Refusal("not_on_offer")
        if self.unchosen:
            if not option.several or self.value not in option.value(answers):
                raise Refusal("not_on_offer")
            return tuple(one for one in option.value(answers) if one != self.value)
        if self.value not in (values := option.values(answers)):
            spans = isinstance(values, range) and len(values) > 1
            raise Refusal(
                refused("out_of_range", least=values[0], most=values[-1])
                if spans
                else refused("not_on_offer")
            )
        answer = (*option.value(answers), self.value) if option.several else self.value
        after = {**answers, self.key: answer}
        if any(one.most and one.value(after) not in one.values(after) for one in options):
            raise Refusal("not_on_offer")  # it would take another setting past its limit
        return answer

    def news(self) -> Event:
        words = words_for(self.key, self.value)
        if self.unchosen:
            return event("put_back", words=words)
        kind = f"{self.key}_{words.kind}" if isinstance(self.value, bool) else words.kind
        return event(
            "changed", kind, setting=event("field", self.key), words=words, value=self.value
        )


def change_in(said: Command, asked: Option) -> Change | None:
    match said:
        case Number(number, unit=str(unit)) if unit != asked.key:
            return Change(unit, number)
        case commands.ChooseGame(game):
            return Change("game", game)
        case Setting():
            return Change(said.option, said.chosen)
        case commands.Choose(option, value):
            return Change(option, value, unchosen=isinstance(said, commands.Unchoose))
    return None


def on_offer(options: Sequence[Option], answers: Answers) -> list[Choice]:
    found = []
    for option in options:
        key, values, value = option.key, option.values(answers), option.value(answers)
        if option.several:
            lists = {commands.Choose: values, commands.Unchoose: value}
            filled = ((kind, some) for kind, some in lists.items() if some)
            found += [Choice(kind, {}, {key: some}, alphabetical=True) for kind, some in filled]
        elif len(values) > 1 and option.expect != "yes_no":
            found.append(Choice(commands.Choose, options={key: values}, current={key: value}))
    return found


def read_back(options: Sequence[Option], answers: Answers) -> list[Event]:
    """The settings that every table hears, and any others that this one has chosen."""
    listed = {key for choice in on_offer(options, answers) for key in choice.current}
    told = (one for one in options if one.read_back or (one.key in listed and answers.get(one.key)))
    return [Change(one.key, one.value(answers)).news() for one in told]


def forced(options: Sequence[Option], key: str, before: Answers, after: Answers) -> list[Event]:
    """The other settings that a change to that one cuts down."""
    limited = (one for one in options if one.most and one.key != key)
    cut = (one for one in limited if one.value(after) < one.value(before))
    return [Change(one.key, one.value(after)).news() for one in cut]


def words_for(key: str, value: Any) -> Event:
    if isinstance(value, bool):
        return event("setting", "yes" if value else "no", value=value)
    return event("setting", key if value is not None else f"{key}_by_chance", value=value)
