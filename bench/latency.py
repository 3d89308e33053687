"""From the last sound of a command to the first of the reply, through the sound server.

python -m bench.latency LANG "NAME=FLAGS"...   Each contender plays the demo's game, as on a first
evening: no speech is cached. FLAGS may begin with the folder of another checkout, to be run in
place of this one.
"""

import os
import queue
import shlex
import shutil
import sys
import tempfile
import threading
import time
from pathlib import Path
from subprocess import PIPE

import numpy as np

from bench.live import memory
from bench.rig import report
from gm.audio.sound import FRAME
from gm.files import cache_folder
from tests.helpers.process import Gm, children
from tests.helpers.sound_server import RAW, SoundServer
from tests.helpers.speech import Players, demo_flags, demo_lines

LOUD = 0.01
SETTINGS = "cues: no\n"  # a cue costs nothing to make, and would pass for the first word
TALK_SECONDS = 10  # before each accusation or question of the round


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


def play(name: str, lang: str, flags: list[str]) -> None:
    checkout = flags.pop(0) if Path(flags[0]).is_dir() else str(Path(__file__).parent.parent)
    shutil.rmtree(cache_folder() / "speech", ignore_errors=True)
    with SoundServer() as server, tempfile.TemporaryDirectory() as home:
        Path(home, "gm").mkdir()
        Path(home, "gm/settings.yaml").write_text(SETTINGS)
        os.environ.update(server.environment, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        os.environ.update(PYTHONPATH=checkout, PYTHONSAFEPATH="1")
        room, speaker = loud_moments(server, "room"), loud_moments(server, "speaker")
        flags = [flag for flag in demo_flags(lang, 2, flags) if flag != "--explain"]
        game = Gm(*flags, "--address", "127.0.0.1")
        replies, answers, gaps, sizes = [], [], [], []
        try:
            asked = game.reply()[-1].get("question")
            for line in demo_lines(lang):
                if game.process.poll() is not None:
                    break  # an older checkout does not ask to confirm the result
                time.sleep(0.5 if asked else TALK_SECONDS)
                family = [game.process.pid, *children(game.process.pid)]
                sizes.append(sum(memory(pid, "VmRSS") for pid in family))
                try:
                    events = Players(game, server, lang).say(line)
                except queue.Empty:
                    print(f"  not heard, and said again: {line}")
                    events = Players(game, server, lang).say(line)
                if events[-1]["event"] == "game_ended":  # it comes before the last words
                    game.process.wait()
                reply = [moment for moment in speaker if moment > room[-1]]
                replies.append(reply[0] - room[-1])
                answers += replies[-1:] if asked else []
                gaps.append(np.diff(reply).max())
                print(f"  {replies[-1]:.2f} s, gap {gaps[-1]:.2f} s, {sizes[-1]} MB: {line}")
                asked = events[-1].get("question")
        finally:
            game.kill()
    report(f"{name}, {len(answers)} answers", f"median {np.median(answers) * 1000:.0f} ms")
    median, most = np.percentile(replies, [50, 90]) * 1000
    report(f"{name}, {len(replies)} replies", f"median {median:.0f} ms, 9 in 10 by {most:.0f} ms")
    report(f"{name}, longest gap in a speech", f"{max(gaps) * 1000:.0f} ms")
    report(f"{name}, all processes", f"{sizes[0]} MB at first, {max(sizes)} at most")


def main() -> None:
    lang, *contenders = sys.argv[1:]
    for name, flags in (one.split("=", 1) for one in contenders):
        play(name, lang, shlex.split(flags))


if __name__ == "__main__":
    main()
