"""Putting a new answer in the place of an earlier one: "no, I said Simon"."""

from gm.core.game import Intent
from gm.language.layout import shipped_layout

YES_OR_NO = ("yes", "no")


def asked_as(slot: str) -> str:
    """The `expect` of the question that asks for the slot by itself, if there is one."""
    return str(shipped_layout()["asked_as"].get(slot, ""))


def taken_for(answer: Intent) -> str:
    """The bare answer that this one stands for, when a slot is asked for by itself."""
    return str(shipped_layout()["taken_for"].get(answer.name, answer.name))


def asked_for(intent: Intent) -> str | None:
    """The slot that the command came without, and cannot do without: "someone is joining"."""
    needed = shipped_layout()["asked_for"].get(intent.name, ())
    return next((slot for slot in needed if slot not in intent.slots), None)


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
