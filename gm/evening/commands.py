"""What the table can ask for before and after a game, besides what every game has."""

from collections.abc import Mapping
from typing import Any, Self

from gm.core.commands import Command, Commands, Setting


class LetsPlay(Command, key="lets_play"): ...


class Default(Command, key="default"): ...


class Start(Command, key="start"): ...


class WrongName(Command, key="wrong_name"):
    name: str


class DropName(Command, key="drop_name"):
    name: str


class Everyone(Command, key="everyone"): ...


class SomeoneMissing(Command, key="someone_missing"): ...


class StartOver(Command, key="start_over"): ...


class Spell(Command, key="spell"): ...


class Letters(Command, key="letters"):
    letters: str


class CodeName(Command, key="code_name"): ...


class ChooseGame(Command, key="game"):
    game: str


class SameAgain(Command, key="same_again"): ...


class OtherGame(Command, key="other_game"): ...


class Review(Command, key="review"): ...


class NoMore(Command, key="no_more"): ...


class Reopen(Command, key="reopen"):
    """ "Change the difficulty": the table wants to be asked about it."""

    setting: str


class AboutSetting(Command, key="about_setting"):
    """ "What's dynamic?": the answer is the game's `rule` line for that setting."""

    setting: str


class PartMissed(Command, key="part_missed"):
    """A clause of a sentence whose other clauses were understood."""


class NoBox(Setting, key="no_box"):
    option, switch = "box", False


class Beginners(Setting, key="beginners"):
    option = "explain"


class KnowsRules(Setting, key="knows_rules"):
    option, switch = "explain", False


class SetFirst(Setting, key="set_first"):
    option = "first"
    asked_for = ("player",)

    player: str = ""


class Choose(Command, key="choose"):
    """A setting, from a screen. Programs see one slot, which is named after the option."""

    option: str
    value: Any

    @classmethod
    def of(cls, slots: Mapping[str, Any], known: Commands = ()) -> Self:
        [(option, value)] = slots.items()
        return cls(option, value)

    @property
    def slots(self) -> dict[str, Any]:
        return {self.option: self.value}


class Unchoose(Choose, key="unchoose"):
    """For an option that takes several values."""
