"""Single clips, by the speakers that nothing was fitted on."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from bench.rig import Rig, report
from bench.sets import Clip, tally
from bench.stream import real_speech
from gm.audio.sound import Samples
from gm.catalog.samples import listening_for
from gm.language.meaning import Unsure
from tests.helpers.acoustics import behind, bursts, speech_level, trimmed


def real(rig: Rig) -> None:
    score(rig, "real voices", rig.half(rig.speech / "real"))


def game(rig: Rig) -> None:
    score(rig, "game set", rig.clips)


def phrasing(rig: Rig) -> None:
    score(rig, "people's own words", rig.half(rig.speech.parent / "phrasing"))


def overlap(rig: Rig) -> None:
    commands = [clip for clip in rig.clips if clip.meant]
    score(rig, "commands over a real person", over_talk(commands, real_speech(rig)))


def over_talk(clips: Iterable[Clip], talk: Iterable[Samples]) -> Iterator[Clip]:
    """Each clip, with the next piece of talk 10 dB lower."""
    for clip, other in zip(clips, talk, strict=False):
        yield replace(clip, altered=behind(clip.samples, trimmed(other) / speech_level(other)))


def noise(rig: Rig) -> None:
    vote = replace(
        rig.clips[0], text="", listening=listening_for("yes_no", rig.lang, ()), meant=None
    )
    sounds = bursts(40, np.random.default_rng(1))
    score(rig, "bursts of noise during a vote", (replace(vote, altered=one) for one in sounds))


def score(rig: Rig, name: str, clips: Iterable[Clip]) -> None:
    results, asked = [], 0
    for clip in clips:
        heard = rig.hear(clip.samples, clip.listening)
        results.append((clip, heard.command))
        asked += bool(clip.meant and isinstance(heard.meaning, Unsure))
        if heard.command != clip.meant:
            print(f"  {clip.path.name} {clip.text!r} -> {heard.text!r} {heard.meaning or ''}")
    report(name, f"{tally(results)}; it asked about {asked} of the misses")
