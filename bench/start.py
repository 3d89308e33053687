"""From the command to the first sound of gm's voice, at a first start and at later ones.

python -m bench.start [--lang fr] [--model DIR]
The first start downloads Kokoro from a hub on loopback, so the network's own time is left out.
"""

import argparse
import os
import statistics
import tempfile
import time

import numpy as np

from bench.rig import report
from tests.helpers.hub import Hub
from tests.helpers.process import Gm, wait_for
from tests.helpers.sound_server import SoundServer
from tests.supplies import KOKORO, PARAKEET


def seconds_to_speak(server: SoundServer, *flags: object) -> float:
    loudspeaker, began = server.record("speaker"), time.monotonic()
    game = Gm(*flags, "--address", "127.0.0.1")
    wait_for(lambda: np.abs(loudspeaker()[-8000:]).max(initial=0) > 0.02)
    seconds = time.monotonic() - began
    game.reply()
    game.kill()
    assert "instead of" not in game.errors, game.errors
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--model", default=PARAKEET)
    parser.add_argument("--starts", type=int, default=5)
    flags = parser.parse_args()
    with SoundServer() as server, Hub(KOKORO) as hub, tempfile.TemporaryDirectory() as home:
        os.environ |= server.environment | {"HF_ENDPOINT": hub.url}
        os.environ |= {f"XDG_{kind}_HOME": f"{home}/{kind}" for kind in ("CACHE", "CONFIG", "DATA")}
        first, *later = (
            seconds_to_speak(server, "--lang", flags.lang, "--model", flags.model)
            for _ in range(1 + flags.starts)
        )
    report("first start", f"{first:.1f} s")
    report("later starts", f"median {statistics.median(later):.2f} s, longest {max(later):.2f} s")


if __name__ == "__main__":
    main()
