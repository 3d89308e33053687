"""Putting a new answer in the place of an earlier one: "no, I said Simon"."""

from gm.core.commands import Command, Commands, parse
from gm.language.intent import Intent
from gm.language.layout import shipped_layout
from gm.language.meaning import Understood

YES_OR_NO = ("yes", "no")


def asked_as(slot: str) -> str:
    """The `expect` of the question that asks for the slot by itself, if there is one."""
    return str(shipped_layout()["asked_as"].get(slot, ""))


def taken_for(answer: Command) -> str:
    """The bare answer that this one stands for, when a slot is asked for by itself."""
    return str(shipped_layout()["taken_for"].get(answer.key, answer.key))


def corrected(earlier: Command, answer: Understood, known: Commands) -> Command | None:
    """As `amended`, for a command that has been carried out."""
    said = Intent(answer.command.key, answer.command.slots, instead_of=answer.instead_of)
    # The last slot that fits is the one amended, and a command has its main slot first.
    meant = amended(Intent(earlier.key, dict(reversed(earlier.slots.items()))), said)
    return parse(meant.name, meant.slots, known) if meant else None


def answers_that_correct(earlier: Command) -> tuple[str, ...]:
    return answers_that_amend(Intent(earlier.key, earlier.slots))


def answers_that_amend(earlier: Intent) -> tuple[str, ...]:
    if earlier.name in YES_OR_NO:
        return YES_OR_NO
    kinds = [kind for slot in earlier.slots if (kind := asked_as(slot))]
    return tuple(kinds) or ((earlier.name,) if earlier.slots else ())


def amended(earlier: Intent, answer: Intent) -> Intent | None:
    """The earlier command as it was meant. None if the answer has no bearing on it."""
    if answer.name not in answers_that_amend(earlier):
        return None
    slots = [slot for slot in earlier.slots if asked_as(slot) == answer.name]
    if not slots:
        return Intent(answer.name, answer.slots)
    if answer.instead_of is not None:
        slots = [slot for slot in slots if earlier.slots[slot] == answer.instead_of]
    if not slots:
        return None
    return Intent(earlier.name, {**earlier.slots, slots[-1]: answer.slots[answer.name]})
