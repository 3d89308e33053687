"""What a game waits for, and the answers that a screen offers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from gm.core.commands import Cancel, Command, No, Yes
from gm.core.events import Event


@dataclass(frozen=True)
class Question:
    """What a state waits for. `expect` picks the grammar and the answer to "help"."""

    name: str | None  # None in free talk
    expect: str
    who: str | None = None  # who is asked aloud, and so whose a bare answer is
    prompt: Event | None = None
    others: tuple[str, ...] = ()  # who else has yet to answer, and need not wait their turn
    given: Mapping[str, Command] = field(default_factory=dict, kw_only=True)  # answers so far
    on_phones: Event | None = field(default=None, kw_only=True)  # where a tap answers for one only
    lapses: bool = False  # silence answers it
    silence: Command = field(default=Cancel(), kw_only=True)  # with this
    candidate: str = ""  # whom it is about: they have no say, and "it's Simon" is a yes
    asker: str | None = None  # who wants it, and so can withdraw it but cannot agree to it
    private: bool = False  # `who` is looking at, or listening to, a secret
    also: str | None = None  # a further section of questions.yaml, for this question alone
    also_until: float = 0  # it no longer applies with less than this on the round clock
    reminder: Event | None = None  # what it is about, for "repeat"
    help: str | None = None  # its line under `help`, if that of its `expect` would leave things out

    def is_open_to(self, player: str | None) -> bool:
        """Until the last answer is in, whoever has given theirs may give another."""
        return self.who is None or player in (self.who, *self.others, *self.given)

    def continues(self, earlier: "Question | None") -> bool:
        """Whether it is the same question to several players, after an answer or a change."""
        return bool(earlier and earlier.name == self.name and (self.given or earlier.given))


def confirmation(prompt: Event, who: str | None = None) -> Question:
    return Question("confirm", "yes_no", who, prompt, lapses=True)


@dataclass(frozen=True)
class Choice:
    """Something that a player may do just now: a command, with a value to pick for some slots."""

    kind: type[Command]
    slots: Mapping[str, Any] = field(default_factory=dict)
    options: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    typed: str | None = None  # a slot for what the player types
    current: Mapping[str, Any] = field(default_factory=dict)  # of a setting, the value in force
    alphabetical: bool = False  # a screen lists its values so
    grave: bool = False  # it cannot be undone, and only a screen can confirm it discreetly
    label: str | None = None  # its line under `button`, if that is not its command's
    until: float = 0  # it is not offered with less than this on the round clock

    def made(self, picks: Mapping[str, Any], by: str | None = None) -> Command:
        return replace(self.kind.of({**self.slots, **picks}), by=by)

    def allows(self, said: Command) -> bool:
        """Whether that command could be made of it."""
        allowed = {**{slot: [value] for slot, value in self.slots.items()}, **self.options}
        picked = {slot: value for slot, value in said.slots.items() if slot != self.typed}
        same = type(said) is self.kind and picked.keys() == allowed.keys()
        return same and all(value in allowed[slot] for slot, value in picked.items())


YES_OR_NO = (Choice(Yes), Choice(No))
