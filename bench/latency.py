"""From the last sound of a command to the first of the reply, through the sound server.

python -m bench.latency LANG "NAME=FLAGS"...   Each contender plays the demo's first round.
FLAGS may begin with the folder of another checkout, to be run in place of this one.
"""

import os
import shlex
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median
from subprocess import PIPE

import numpy as np

from bench.rig import report
from gm.audio.sound import FRAME
from tests.helpers.process import Gm
from tests.helpers.sound_server import RAW, SoundServer
from tests.helpers.speech import Players, clear_lines, demo_flags

LOUD = 0.01
SETTINGS = "voice: system\nspeed: 2.1\nnarration: brief\ncues: no\n"  # a cue costs nothing to make


def loud_moments(server: SoundServer, sink: str) -> list[float]:
    """A list that goes on growing."""
    moments: list[float] = []
    tap = server.spawn("parec", *RAW, "--latency-msec=20", f"--device={sink}.monitor", stdout=PIPE)

    def watch() -> None:
        while block := tap.stdout.read(2 * FRAME):
            if np.abs(np.frombuffer(block, "<i2")).max() > LOUD * 32768:
                moments.append(time.monotonic())

    threading.Thread(target=watch, daemon=True).start()
    return moments


def delays(lang: str, flags: list[str]) -> list[float]:
    checkout = flags.pop(0) if Path(flags[0]).is_dir() else str(Path(__file__).parent.parent)
    with SoundServer() as server, tempfile.TemporaryDirectory() as home:
        Path(home, "gm").mkdir()
        Path(home, "gm/settings.yaml").write_text(SETTINGS)
        os.environ.update(server.environment, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        os.environ.update(PYTHONPATH=checkout, PYTHONSAFEPATH="1")
        room, speaker, found = loud_moments(server, "room"), loud_moments(server, "speaker"), []
        game = Gm(*(flag for flag in demo_flags(lang, 1, flags) if flag != "--explain"))
        try:
            game.reply()
            for line in clear_lines(lang)[:12]:
                Players(game, server, lang).say(
                    line.replace("This is", "My name is")
                )  # as released
                found.append(next(moment for moment in speaker if moment > room[-1]) - room[-1])
        finally:
            game.kill()
        return found


def main() -> None:
    lang, *contenders = sys.argv[1:]
    for name, flags in (one.split("=", 1) for one in contenders):
        seconds = delays(lang, shlex.split(flags))
        report(name, f"median {median(seconds) * 1000:.0f} ms, of {len(seconds)} replies")


if __name__ == "__main__":
    main()
