"""Single clips: alone, and with another person talking."""

import numpy as np

from bench.acoustics import speech_level
from bench.rig import Rig, report
from bench.sets import Clip, read_set, tally
from gm.games.base import Intent
from gm.hearing.clips import frames_of, hear_clip
from gm.hearing.loudness import measured
from gm.sound import Samples, silence

OTHER_DB = -10


def accuracy(rig: Rig) -> None:
    _compare(rig, "game set", [(clip, clip.samples) for clip in rig.clips])


def second(rig: Rig) -> None:
    if rig.second:
        _compare(rig, "second set", [(c, c.samples) for c in read_set(rig.second, rig.lang)])


def overlap(rig: Rig) -> None:
    """The other person says the set's own table talk, from the clip's start to its end."""
    random = np.random.default_rng(0)
    talk = [
        clip.samples for clip in rig.clips if not clip.meant and clip.listening.expect == "talk"
    ]
    mixed = []
    for clip in (clip for clip in rig.clips if clip.meant):
        others = (talk[index] for index in random.choice(len(talk), 6))
        other = np.concatenate([_trimmed(one) / speech_level(one) for one in others])
        gain = speech_level(clip.samples) * 10 ** (OTHER_DB / 20)
        mixed.append((clip, clip.samples + gain * other[: len(clip.samples)]))
    _compare(rig, "over another person", mixed)


def _trimmed(samples: Samples) -> Samples:
    loud = np.flatnonzero(np.abs(samples) > np.abs(samples).max() / 10)
    return samples[max(0, loud[0] - 800) : loud[-1] + 800]


def _compare(rig: Rig, name: str, sounds: list[tuple[Clip, Samples]]) -> None:
    results = []
    for clip, samples in sounds:
        heard = hear_clip(rig.engine, samples, clip.listening)
        results.append((clip, heard.command))
        if heard.command != clip.meant:
            print(f"  {clip.path.name} {clip.text!r} -> {heard.text!r} {heard.command or ''}")
    report(f"{name}, ours", tally(results))
    if rig.usual_share:
        some = sounds[:: rig.usual_share]
        report(f"{name}, usual", tally((clip, _usually(rig, clip, sound)) for clip, sound in some))


def _usually(rig: Rig, clip: Clip, samples: Samples) -> Intent | None:
    rig.usual.restart(clip.listening)
    for frame in frames_of(np.concatenate([samples, silence(2.5)])):
        utterance = rig.usual.feed(measured(frame), 0, clip.listening)
        if utterance and utterance.heard.command:
            return utterance.heard.command
    return None
