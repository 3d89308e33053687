"""Real people's speech as one long stream, in free talk."""

import subprocess
import time
from collections.abc import Iterator
from functools import cache
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from bench.rig import Rig, report
from gm.audio.sound import FRAME, RATE, Frame, Samples, read_sound, silence
from gm.hearing.clips import frames_of
from gm.hearing.pipeline import Pipeline

FRENCH = Path("/usr/share/asterisk/sounds/fr_CA_f_June")  # asterisk-core-sounds-fr-g722
LONGEST_GAP = 1.5
SECONDS = 3600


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
    pipeline = Pipeline(rig.recognizer)
    asleep = next(clip.listening for clip in rig.clips if clip.listening.expect == "talk")
    frames = (frame for samples in real_speech(rig) for frame in frames_of(samples))
    unasked, busy, lag, worst_lag = 0, 0.0, 0.0, 0.0
    for count, frame in enumerate(islice(frames, SECONDS * RATE // FRAME), 1):
        began, cpu = time.perf_counter(), time.process_time()
        utterance = pipeline.hear(Frame(frame, count * FRAME / RATE), asleep)
        busy += (cpu := time.process_time() - cpu)
        # Other programs stretch the wall's time, and further threads the processor's.
        lag = max(0, lag + min(cpu, time.perf_counter() - began) - FRAME / RATE)
        worst_lag = max(worst_lag, lag)
        if utterance and utterance.verdict.heard.meaning:
            unasked += 1
            print(f"  at {utterance.end:.0f} s: {utterance.verdict.heard}")
    report(
        f"{SECONDS // 60} minutes of real speech",
        f"speaks unasked {unasked} times, {busy / SECONDS:.1%} of a core, "
        f"at most {worst_lag:.1f} s behind",
    )


@cache
def read_recording(path: Path) -> Samples:
    if path.suffix != ".g722":
        return read_sound(path)
    command = ["ffmpeg", "-v", "error", "-f", "g722", "-i", str(path), "-f", "f32le", "-"]
    return np.frombuffer(subprocess.check_output(command), np.float32)
