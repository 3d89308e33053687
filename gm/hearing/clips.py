"""A recording, heard as live play would hear it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, repeat, takewhile

import numpy as np

from gm.audio.sound import FRAME, RATE, Frame, Samples, silence
from gm.hearing.explain import explain
from gm.hearing.loudness import level
from gm.hearing.pipeline import Pipeline
from gm.hearing.segmenter import MARGIN
from gm.language.grammar import Listening
from gm.language.meaning import Heard, Wake

# A clip has some of the room's own noise if this many frames are this many dB under its loudest.
ROOM_FRAMES, ROOM_BELOW = 8, 12


def hear_clip(pipeline: Pipeline, samples: Samples, listening: Listening) -> Heard:
    """The clip's first command or, failing that, what came nearest to one."""
    heard = Heard(None)
    for frame in _frames(pipeline, samples):
        if utterance := pipeline.hear(frame, listening):
            explain(utterance)
            if utterance.verdict.heard.meaning or not heard.meaning:
                heard = utterance.verdict.heard
            if heard.command:
                break
            if heard.meaning == Wake():
                listening = replace(listening, awake=True)
    return heard


def frames_of(samples: Samples) -> list[Samples]:
    return list(samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME))


def _frames(pipeline: Pipeline, samples: Samples) -> Iterator[Frame]:
    """The clip, then silence for as long as an utterance is open."""
    segmenter, nothing = pipeline.utterances.segmenter, silence(FRAME / RATE)
    own = frames_of(np.concatenate([samples, nothing[1:]]))
    levels = sorted(level(frame) for frame in own[: 3 * RATE // FRAME])
    # In live play the noise floor is known beforehand, so it is learned from the clip first.
    # A clip that is cut tight to its word has no noise to learn from, and gets silence instead.
    if len(levels) > ROOM_FRAMES and (
        levels[ROOM_FRAMES] < levels[-1] - ROOM_BELOW or len(own) > 1.5 * RATE / FRAME
    ):
        for one in levels:
            segmenter.floor.add(one)
    else:
        own[:0] = [nothing] * MARGIN
    after = takewhile(
        lambda _: segmenter.start is not None or pipeline.utterances.ready, repeat(nothing)
    )
    for count, frame in enumerate(chain(own, after), 1):
        yield Frame(frame, count * FRAME / RATE)
