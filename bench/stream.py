"""Real people's speech as one long stream, in free talk."""

import math
import subprocess
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import cycle
from pathlib import Path

import numpy as np

from bench.overlap import behind
from bench.rig import Rig, report
from bench.sets import Clip, tally
from gm.audio.sound import FRAME, RATE, Frame, Samples, read_sound, silence
from gm.hearing.clips import frames_of
from gm.hearing.pipeline import Pipeline
from gm.host.host import AWAKE_SECONDS
from gm.language.meaning import Meaning
from tests.helpers.acoustics import speech_level

FRENCH = Path("/usr/share/asterisk/sounds/fr_CA_f_June")  # asterisk-core-sounds-fr-g722
LONGEST_GAP = 1.5

Piece = tuple[Samples, Clip | None]


def real_speech(rig: Rig, seed: int = 0) -> Iterator[Samples]:
    """Without end. Each recording is followed by its gap."""
    random = np.random.default_rng(seed)
    if rig.lang == "en":
        paths = sorted((rig.speech / "coffee/clips").glob("*.opus"))
    else:
        paths = sorted(path for path in FRENCH.rglob("*.g722") if path.parent.name != "silence")
    if not paths:
        raise SystemExit("no real speech was found: docs/hearing.md says what to install")
    for index in cycle(random.permutation(len(paths))):
        yield np.concatenate(
            [read_recording(paths[index]), silence(random.uniform(0, LONGEST_GAP))]
        )


def stream(rig: Rig) -> None:
    _talk_alone(rig, "one person", real_speech(rig), rig.minutes)


def crowd(rig: Rig) -> None:
    """A quarter as long, with another of the recordings always behind, 10 dB lower."""
    others = (np.trim_zeros(one) / speech_level(one) for one in real_speech(rig, seed=1))
    speech = (behind(one, next(others)) for one in real_speech(rig))
    _talk_alone(rig, "two people at once", speech, rig.minutes / 4)


def commands_in_stream(rig: Rig) -> None:
    """Each free-talk command comes between two recordings, with such a gap on either side."""
    clips = [clip for clip in rig.clips if clip.meant and clip.listening.expect == "talk"]
    random, pieces = np.random.default_rng(1), list[Piece]()
    for clip, talk in zip(clips, speech := real_speech(rig), strict=False):
        gap = silence(random.uniform(0, LONGEST_GAP))
        pieces += [(talk[-8 * RATE :], None), (np.concatenate([clip.samples, gap]), clip)]
    run = _Run(rig, [*pieces, (next(speech), None)])
    found = {clip.path: heard for clip, heard in run.heard if clip and heard.name != "wake"}
    for clip in (clip for clip in clips if found.get(clip.path) != clip.meant):
        print(f"  {clip.path.name} {clip.text!r} -> {found.get(clip.path)}")
    report("commands in the stream", tally((c, found.get(c.path)) for c in clips))


def _talk_alone(rig: Rig, name: str, speech: Iterator[Samples], minutes: float) -> None:
    def pieces() -> Iterator[Piece]:
        left = minutes * 60 * RATE
        while left > 0:
            yield (samples := next(speech)), None
            left -= len(samples)

    run = _Run(rig, pieces())
    report(
        f"{run.seconds / 60:.0f} minutes of real speech, {name}",
        f"speaks unasked {len(run.heard)} times, {run.cpu / run.seconds:.1%} of a core, "
        f"at most {run.worst_lag:.1f} s behind",
    )


class _Run:
    def __init__(self, rig: Rig, pieces: Iterable[Piece]) -> None:
        self.heard: list[tuple[Clip | None, Meaning]] = []  # each with the last command played
        self.seconds = self.cpu = self.worst_lag = lag = 0.0
        pipeline = Pipeline(rig.recognizer)
        asleep = next(clip.listening for clip in rig.clips if clip.listening.expect == "talk")
        awake, woke_at, last = replace(asleep, awake=True), -math.inf, None
        for samples, clip in pieces:
            last = clip or last
            for frame in frames_of(samples):
                self.seconds += FRAME / RATE
                listening = awake if self.seconds < woke_at + AWAKE_SECONDS else asleep
                began, cpu = time.perf_counter(), time.process_time()
                utterance = pipeline.hear(Frame(frame, self.seconds), listening)
                self.cpu += (cpu := time.process_time() - cpu)
                # Other programs stretch the wall's time, and further threads the processor's.
                lag = max(0, lag + min(cpu, time.perf_counter() - began) - FRAME / RATE)
                self.worst_lag = max(self.worst_lag, lag)
                if utterance and (intent := utterance.verdict.heard.meaning):
                    self.heard.append((last, intent))
                    woke_at = self.seconds if intent.name == "wake" else -math.inf
                    if not last:
                        print(f"  at {self.seconds:.0f} s: {utterance.verdict.heard}")


@cache
def read_recording(path: Path) -> Samples:
    if path.suffix != ".g722":
        return read_sound(path)
    command = ["ffmpeg", "-v", "error", "-f", "g722", "-i", str(path), "-f", "f32le", "-"]
    return np.frombuffer(subprocess.check_output(command), np.float32)
