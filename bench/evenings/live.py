"""The same players, in real time, with the real program on a private PulseAudio server."""

import os
import queue
import shlex
import tempfile
import threading
import time
from pathlib import Path
from types import SimpleNamespace

from bench.evenings.plans import Plan
from bench.evenings.players import Players
from bench.evenings.room import LivingRoom
from bench.latency import loud_moments
from bench.rig import Rig
from gm.audio.sound import Samples
from tests.helpers.process import Gm
from tests.helpers.sound_server import SoundServer

SETTINGS = "cues: no\nspeed: 1.45\nnarration: brief\n"  # a cue would pass for the first word


class LiveRoom(LivingRoom):
    server: SoundServer
    began = 0.0

    def clock(self) -> float:
        return time.monotonic() - self.began

    def speak(self, samples: Samples) -> None:
        def play() -> None:
            self.server.speak(samples)
            self.players.done = True

        self.players = SimpleNamespace(done=False)
        self.spoke_at = time.monotonic()
        self.playing = threading.Thread(target=play, daemon=True)
        self.playing.start()


def play_live(plan: Plan, room: LiveRoom, players: Players, rig: Rig, flags: str) -> None:
    options = {**plan.options, "players": ",".join(plan.options["players"])}
    arguments = ["play", options.pop("game"), "--lang", rig.lang, "--address", "127.0.0.1"]
    arguments += [part for key, value in options.items() for part in (f"--{key}", value)]
    with SoundServer() as room.server, tempfile.TemporaryDirectory() as home:
        Path(home, "gm").mkdir()
        Path(home, "gm/settings.yaml").write_text(SETTINGS)
        os.environ.update(room.server.environment, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        microphone, loudspeaker = (loud_moments(room.server, one) for one in ("room", "speaker"))
        room.began = time.monotonic()
        game = Gm(*arguments, *rig.flags, *shlex.split(flags))
        ends = []  # of the lines that were heard
        try:
            while not game.events or game.events[-1]["event"] != "game_ended":
                try:
                    [event] = game.until(bool, timeout=0.02)
                except queue.Empty:
                    players.act()
                    continue
                players.notice(event)
                if event["event"] == "heard":
                    since = [moment for moment in microphone if moment > room.spoke_at]
                    ends += [began + room.line_ends for began in since[:1]]
        finally:
            game.kill()
        room.playing.join()  # the talk after the last line still needs the server
    replies = ((next((at for at in loudspeaker if at > end), None), end) for end in ends)
    players.result.replies = [round(at - end, 2) for at, end in replies if at]
