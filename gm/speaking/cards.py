"""The round's cards as sound. Neither its length nor the time it takes may tell of the deal."""

import math
import time
from collections.abc import Collection
from concurrent.futures import Future
from functools import cache, partial

import numpy as np

from gm.audio.sound import VOICE_RATE, Samples
from gm.speaking.script import phrases
from gm.speaking.stretch import faster
from gm.speaking.synthesizer import TRIAL, Synthesizer, joined

CARD_SECONDS = 8  # at the usual speed
# The time that a deal is allowed, in renderings of TRIAL: for what cards share, and for each role.
SHARED_TRIALS, ROLE_TRIALS = 5, 1.2


class Cards:
    """They are rendered all together or not at all, and kept in memory until the next deal."""

    def __init__(self, synthesizer: Synthesizer) -> None:
        self._synthesizer = synthesizer
        self._wanted: tuple[frozenset[str], float] = frozenset(), 0
        self.sounds: Future[dict[str, Samples]] = Future()

    def want(self, texts: Collection[str], speed: float, players: int) -> None:
        failed = self.sounds.done() and self.sounds.exception()
        if texts and (failed or speed != self._wanted[1] or not self._wanted[0].issuperset(texts)):
            self.sounds.cancel()
            self._wanted = frozenset(texts), speed
            self.sounds = self._synthesizer.run(partial(self._render, texts, speed, players))

    def _render(self, texts: Collection[str], speed: float, players: int) -> dict[str, Samples]:
        """It takes a time that is fixed beforehand, by how fast the machine is at this moment."""
        lang = self._synthesizer.lang
        render = cache(partial(self._synthesizer.render, speed=speed))
        began = time.monotonic()
        render(*phrases(TRIAL, lang))
        trial = max(0.01, time.monotonic() - began)
        half = trial * (SHARED_TRIALS + ROLE_TRIALS * players) / 2
        sounds = {text: as_card(joined(map(render, phrases(text, lang))), speed) for text in texts}
        spent = time.monotonic() - began
        time.sleep(max(2, math.ceil(spent / half)) * half - spent)  # if it is late, by halves
        return sounds


def as_card(sound: Samples, speed: float) -> Samples:
    """As long as any other card."""
    length = round(CARD_SECONDS / speed * VOICE_RATE)
    sound = faster(sound, max(1, len(sound) / length))[:length]
    return np.pad(sound, (0, length - len(sound)))
