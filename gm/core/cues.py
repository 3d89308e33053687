"""Short sounds that go with the words. Nothing is ever told by a cue alone."""

from typing import NamedTuple


class Cue(NamedTuple):
    notes: tuple[tuple[float, float], ...]  # hertz and seconds; 0 Hz is a rest
    after: bool = False  # it follows its line


LISTENING = Cue(((660, 0.05), (990, 0.06)), after=True)  # rises, like a question
UNDERSTOOD = Cue(((1320, 0.05),))
CLOCK = Cue(((880, 0.08), (0, 0.06)) * 3)

# By the name of the event, in every game.
COMMON_CUES = {
    "ask": LISTENING,
    "attentive": LISTENING,
    "clock_warning": CLOCK,
    "not_understood": Cue(((440, 0.09), (311, 0.13))),  # falls
}
