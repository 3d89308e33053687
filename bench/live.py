"""The real program on a private PulseAudio server: start-up, load, and a busy machine."""

import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from bench.conversation import endless_talk
from bench.rig import Rig, report
from gm.audio.sound import RATE
from tests.helpers.process import Gm, children
from tests.helpers.sound_server import SoundServer
from tests.helpers.speech import Players, clip, demo_flags, demo_lines
from tests.supplies import KOKORO

TALK_SECONDS = 480
VOICE = ("--voice", "kokoro", "--voice-model", KOKORO)


@contextlib.contextmanager
def _playing(rig: Rig, *arguments: object) -> Iterator[tuple[Gm, SoundServer]]:
    with SoundServer() as server, tempfile.TemporaryDirectory() as home:
        os.environ.update(server.environment, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        game = Gm(*arguments, *rig.flags, *VOICE, "--address", "127.0.0.1")
        try:
            yield game, server
        finally:
            game.kill()


def load(rig: Rig) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or no start would be a warm one
    for _ in range(2):  # the second one is
        with _playing(rig, *demo_flags(rig.lang, 1, [])) as (game, _):
            began = time.monotonic()
            game.send(demo_lines(rig.lang)[0].split(": ")[1])  # read after the first frame of sound
            game.until(lambda event: event["event"] == "heard")
            start = time.monotonic() - began
    report("warm start, until it listens", f"{start:.1f} s")

    # The round outlasts the talk, or the question after it would meet the call of time.
    with _playing(rig, *demo_flags(rig.lang, 1, []), "--minutes", 12) as (game, server):
        game.reply()
        Players(game, server, rig.lang).say(*demo_lines(rig.lang)[:6])
        talk = np.resize(endless_talk(rig.speech, rig.lang), TALK_SECONDS * RATE)
        pid, began = game.process.pid, time.monotonic()
        family = [pid, *children(pid)]
        before, sizes = sum(map(_cpu_seconds, family)), []
        for quarter in np.split(talk, 4):
            server.speak(quarter)
            sizes.append(sum(memory(one, "VmRSS") for one in family))
        cpu = (sum(map(_cpu_seconds, family)) - before) / (time.monotonic() - began)
        time.sleep(1)
        server.speak(clip(demo_lines(rig.lang)[6], rig.lang))
        asked = time.monotonic()
        game.until(lambda event: event.get("intent") == "time_left")
        report("a question just after that talk", f"heard in {time.monotonic() - asked:.1f} s")
        report(
            f"gm and its workers, through {TALK_SECONDS} s of real talk",
            f"{cpu:.1%} of a core, and after each quarter {', '.join(map(str, sizes))} MB",
        )


def busy(rig: Rig) -> None:
    """The demo's game, while other programs keep every core at work."""
    spin = [sys.executable, "-c", "while True: pass"]
    with _playing(rig, *demo_flags(rig.lang, 2, [])) as (game, server):
        game.process.stdin.close()
        game.reply()
        others = [subprocess.Popen(spin, start_new_session=True) for _ in range(os.cpu_count())]
        try:
            Players(game, server, rig.lang).say(*demo_lines(rig.lang))
        finally:
            for other in others:
                other.kill()
        scores = game.events[-1]["scores"]
        assert list(scores.values()) == [0, 5, 1, 2], scores
        report("a whole game on a busy machine", str(scores))


def memory(pid: int, field: str) -> int:
    """In MB."""
    status = Path(f"/proc/{pid}/status").read_text()
    return round(int(re.findall(rf"{field}:\s+(\d+)", status)[0]) * 1024 / 1e6)


def _cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
