"""What is asked of a recognizer. It knows sound and words, and decides nothing."""

from typing import Literal, NamedTuple, Protocol

from gm.audio.sound import Samples
from gm.language.grammar import Listening


class Word(NamedTuple):
    text: str  # with its capital and punctuation, if the engine writes those
    start: float  # seconds into the sound
    end: float


class Hypothesis(NamedTuple):
    text: str
    score: float  # a log-likelihood
    # "free": what the recognizer writes by itself. "held": one of the grammar's sentences, scored
    # on the same scale.
    source: Literal["free", "held"] = "held"


class Recognition(NamedTuple):
    engine: str
    hypotheses: tuple[Hypothesis, ...] = ()
    trails_off: bool = False  # it sounds as if the sentence was not over

    def best(self, source: str) -> Hypothesis | None:
        found = (one for one in self.hypotheses if one.source == source)
        return max(found, key=lambda one: one.score, default=None)


class Recognizer(Protocol):
    name: str
    verbatim: bool = True  # if not, it transcribes table talk as a jumble of the grammar's words

    def transcribe(self, samples: Samples, listening: Listening) -> list[Word] | None:
        """The words of a few seconds of talk. None if the recognizer failed."""

    def recognize(self, samples: Samples, listening: Listening) -> Recognition:
        """What one command, cut out of the talk, may be."""

    def prepare(self, listening: Listening) -> None:
        """Do now what would otherwise delay the first answer."""

    def can_hear(self, name: str) -> bool:
        return True

    def knows(self, name: str) -> bool:
        """False if it has to listen for other words in the name's place."""
        return True

    def close(self) -> None:
        return
