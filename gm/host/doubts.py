"""Asking rather than guessing: about a command that was cut short, or not heard for sure."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gm.core.commands import Command, Join, Names, No, Several, Yes
from gm.core.events import Event, event
from gm.core.question import Question
from gm.host.pending import Asking, Completing, Offering
from gm.language.meaning import Unfinished
from gm.language.phrasebook import Phrasebook
from gm.language.signup import name_slots


def about_unfinished(
    said: Unfinished, standing: Question, by: str | None, book: Phrasebook
) -> Asking | Event:
    """An event is only a remark, which leaves the standing question open."""
    kind = "own_name" if said.kind.of_the_speaker else said.missing
    return _completing(said, event("missing", kind), standing, by, book)


def about_unsure(
    options: Sequence[Command],
    standing: Question,
    has_words: Callable[[Event], bool],
    book: Phrasebook,
) -> Asking | Event:
    first, again = options[0], event("not_understood", standing.expect)
    if all(isinstance(one, Yes | No) for one in options):
        # Never "a no?", which "yes" would turn round.
        return event("unsure", "yes_no") if standing.expect == "yes_no" else again
    if slot := _only_difference(options, book):
        prompt = event("unsure", book.asked_as[slot], choices=[one.slots[slot] for one in options])
        return _completing(Unfinished(type(first), first.slots, slot), prompt, standing, None, book)
    if options[1:] or standing.private:
        return again
    bare = list(first.slots) == [first.key] and book.asked_as.get(first.key)
    offer = event("unsure", bare, choices=[*first.slots.values()]) if bare else _guess(first)
    question = Question("follow_up", "yes_no", standing.who, offer, lapses=True)
    if bare or has_words(offer):
        return Offering(question, first)
    if first.missing:  # asking for the rest is an offer too
        return about_unfinished(
            Unfinished(type(first), first.slots, first.missing), standing, None, book
        )
    return again


def completed(waiting: Completing, answer: Command, book: Phrasebook) -> Command | None:
    """Anything but the bare answer is a command of its own. None if it cannot fill the slot."""
    expect = waiting.question.expect
    if isinstance(answer, Names):
        if waiting.kind is not Join:
            return None
        given = name_slots(answer.names)
    elif book.taken_for.get(answer.key, answer.key) != expect:
        return answer
    else:
        given = {waiting.missing if key == expect else key: v for key, v in answer.slots.items()}
        if not given.keys() <= set(waiting.kind.slot_names()):
            return None
    return replace(waiting.kind.of({**waiting.slots, **given}), by=waiting.by or answer.by)


def _guess(command: Command) -> Event:
    if isinstance(command, Several):
        return event("guess", command.key, steps=[*map(_guess, command.steps)])
    slots = dict.fromkeys(command.slot_names()) | command.slots
    return event("guess", command.key, **slots)


def _completing(
    said: Unfinished, prompt: Event, standing: Question, by: str | None, book: Phrasebook
) -> Asking | Event:
    if standing.private or said.kind.key == standing.expect == said.missing:
        return prompt
    question = Question("follow_up", book.asked_as[said.missing], standing.who, prompt, lapses=True)
    return Completing(question, said.kind, said.slots, said.missing, by)


def _only_difference(options: Sequence[Command], book: Phrasebook) -> str | None:
    """The one slot that tells two readings apart, if it can be asked for by itself."""
    one, other = options[0], options[-1]
    if type(one) is not type(other) or one.slots.keys() != other.slots.keys():
        return None
    slots = [slot for slot in one.slots if one.slots[slot] != other.slots[slot]]
    return slots[0] if len(slots) == 1 and slots[0] in book.asked_as else None
