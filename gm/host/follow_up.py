"""Asking rather than guessing: about a command that was cut short, or heard in two ways."""

from collections.abc import Sequence
from dataclasses import dataclass

from gm.core.events import Event, event
from gm.core.game import Choice, Intent, Question
from gm.host.events import Unsure
from gm.host.play import Play
from gm.language.corrections import asked_as, taken_for
from gm.language.signup import name_slots


@dataclass(frozen=True)
class FollowUp:
    """A command that waits for one slot, which a bare name, room or number then fills."""

    command: Intent
    slot: str
    prompt: Event
    who: str | None

    @property
    def question(self) -> Question:
        return Question("follow_up", asked_as(self.slot), self.who, self.prompt, lapses=True)

    def choices(self, play: Play) -> list[Choice]:
        expect = self.question.expect
        if expect == "name":
            return [Choice(expect, typed=expect), Choice("cancel")]
        known = [term.id for term in play.terms if term.kind == expect]
        everyone = play.game.players(play.state) if expect == "player" else known
        values = self.prompt.fields.get("choices") or everyone
        return [*([Choice(expect, options={expect: values})] if values else []), Choice("cancel")]

    def completed(self, answer: Intent) -> Intent:
        """Anything but the bare answer is a command of its own."""
        expect = self.question.expect
        if answer.name == "names":
            slots = {**self.command.slots, **name_slots(answer.slots["names"])}
        elif taken_for(answer) == expect:
            slots = {**self.command.slots, self.slot: answer.slots[expect]}
        else:
            return answer
        return Intent(self.command.name, slots, by=self.command.by or answer.by)


def query(intent: Intent, standing: Question) -> FollowUp | Event:
    """What to ask about an `unsure` or `unfinished` intent. An event leaves the question open."""
    if intent.name == "unfinished":
        command = Intent(intent.slots["intent"], intent.slots["slots"], by=intent.by)
        slot = intent.slots["missing"]
        return _about(command, slot, event("missing", kind=slot), standing)

    options: Sequence[Intent] = intent.slots["options"]
    if standing.expect == "yes_no" and {option.name for option in options} <= {"yes", "no"}:
        return Unsure("yes_no")  # never "a no?", which "yes" would turn round
    if slot := _only_difference(options):
        choices = [option.slots[slot] for option in options]
        prompt = Unsure(asked_as(slot), choices)
        return _about(options[0], slot, prompt, standing)
    return event("not_understood", kind=standing.expect)


def _about(command: Intent, slot: str, prompt: Event, standing: Question) -> FollowUp | Event:
    if standing.private or command.name == standing.expect == slot:
        return prompt
    return FollowUp(command, slot, prompt, standing.who)


def _only_difference(options: Sequence[Intent]) -> str | None:
    """The one slot that tells two readings apart, if it can be asked for by itself."""
    one, other = options[0], options[-1]
    if one.name != other.name or one.slots.keys() != other.slots.keys():
        return None
    slots = [slot for slot in one.slots if one.slots[slot] != other.slots[slot]]
    return slots[0] if len(slots) == 1 and asked_as(slots[0]) else None
