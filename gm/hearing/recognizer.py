"""What is asked of a recognizer. It knows sound and words, and decides nothing."""

from typing import Literal, NamedTuple, Protocol

from gm.audio.sound import Samples
from gm.language.grammar import Listening


class Hypothesis(NamedTuple):
    text: str
    score: float  # a log-likelihood
    # "free": what the recognizer writes by itself. "held": one of the grammar's sentences, scored
    # on the same scale. "prompted": what it writes once it has been told what to expect.
    source: Literal["free", "held", "prompted"] = "held"


class Recognition(NamedTuple):
    engine: str
    hypotheses: tuple[Hypothesis, ...] = ()
    noise: float = 0  # the probability that nobody spoke, where the engine gives one

    def best(self, source: str) -> Hypothesis | None:
        found = (one for one in self.hypotheses if one.source == source)
        return max(found, key=lambda one: one.score, default=None)


class Recognizer(Protocol):
    name: str
    cheap: bool  # fast enough to be run at every short pause, in case the speaker has finished

    def recognize(self, samples: Samples, listening: Listening) -> Recognition:
        """What one whole utterance may be."""

    def skim(self, samples: Samples, listening: Listening) -> Recognition:
        """One cheap hypothesis, for a stretch of continuous talk."""

    def prepare(self, listening: Listening) -> None:
        """Do now what would otherwise delay the first answer."""

    def can_hear(self, name: str) -> bool:
        return True

    def knows(self, name: str) -> bool:
        """False if it has to listen for other words in the name's place."""
        return True

    def close(self) -> None:
        return
