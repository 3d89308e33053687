"""Putting a new answer in the place of an earlier one: "no, I said Simon"."""

from gm.core.commands import Command, Commands, parse
from gm.language.intent import Intent
from gm.language.meaning import Understood
from gm.language.phrasebook import Phrasebook

YES_OR_NO = ("yes", "no")


def corrected(
    earlier: Command, answer: Understood, known: Commands, book: Phrasebook
) -> Command | None:
    """As `amended`, for a command that has been carried out."""
    said = Intent(answer.command.key, answer.command.slots, instead_of=answer.instead_of)
    # The last slot that fits is the one amended, and a command has its main slot first.
    meant = amended(Intent(earlier.key, dict(reversed(earlier.slots.items()))), said, book)
    return parse(meant.name, meant.slots, known) if meant else None


def answers_that_correct(earlier: Command, book: Phrasebook) -> tuple[str, ...]:
    return answers_that_amend(Intent(earlier.key, earlier.slots), book)


def answers_that_amend(earlier: Intent, book: Phrasebook) -> tuple[str, ...]:
    if earlier.name in YES_OR_NO:
        return YES_OR_NO
    kinds = [kind for slot in earlier.slots if (kind := book.asked_as.get(slot))]
    return (*kinds, earlier.name) if earlier.slots else ()  # one of its slots, or all of it again


def amended(earlier: Intent, answer: Intent, book: Phrasebook) -> Intent | None:
    """The earlier command as it was meant. None if the answer has no bearing on it."""
    if answer.name not in answers_that_amend(earlier, book):
        return None
    slots = [slot for slot in earlier.slots if book.asked_as.get(slot) == answer.name]
    if not slots:
        return Intent(answer.name, answer.slots)
    if answer.instead_of is not None:
        slots = [slot for slot in slots if earlier.slots[slot] == answer.instead_of]
    if not slots or answer.name not in answer.slots:
        return None
    return Intent(earlier.name, {**earlier.slots, slots[-1]: answer.slots[answer.name]})
