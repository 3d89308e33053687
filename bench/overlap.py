"""Clips with another person talking 10 dB lower: the set's own table talk."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from bench.accuracy import score
from bench.rig import Rig
from bench.sets import Clip
from gm.audio.sound import RATE
from tests.helpers.acoustics import behind, speech_level, trimmed


def overlap(rig: Rig) -> None:
    score(rig, "game set over another person", mixed(rig.clips))


def long_overlap(rig: Rig) -> None:
    """The other person began 4 s before the clip, and goes on for 2 s after it."""
    score(rig, "game set over long talk", mixed(rig.clips, before=4, after=2))


def mixed(clips: Sequence[Clip], before: int = 0, after: int = 0) -> Iterator[Clip]:
    random = np.random.default_rng(0)
    talk = [clip.samples for clip in clips if not clip.meant and clip.listening.expect == "talk"]
    for clip in sorted(clips, key=lambda clip: not clip.meant):
        samples = np.pad(clip.samples, (before * RATE, after * RATE))
        others = (talk[index] for index in random.choice(len(talk), 6 + before + after))
        other = np.concatenate([trimmed(one) / speech_level(one) for one in others])
        yield replace(clip, altered=behind(samples, other))
