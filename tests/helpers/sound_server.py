"""A private PulseAudio server whose null sinks stand for the room."""

import contextlib
import os
import shutil
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from subprocess import PIPE

import numpy as np

from gm.audio.sound import FRAME, RATE, to_pcm
from tests.helpers.acoustics import Reverb

RAW = ["--raw", "--format=s16le", f"--rate={RATE}", "--channels=1"]


class SoundServer:
    """Players speak into the sink `room`, whose monitor is the microphone."""

    def __init__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="gm-pulse-"))  # a socket's path must be short
        self.environment = {
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PULSE_SINK": "speaker",
            "PULSE_SOURCE": "room.monitor",
        }
        own = {"HOME": str(self._folder), "XDG_RUNTIME_DIR": str(self._folder)}
        self._env = {**os.environ, **self.environment, **own}
        self._children = []

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        for child in self._children:
            child.kill()
            child.wait()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        (self._folder / "socket").unlink(missing_ok=True)
        protocol = f"module-native-protocol-unix auth-anonymous=1 socket={self._folder}/socket"
        flags = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"]
        sinks = [f"--load=module-null-sink {self._sink(name)}" for name in ("speaker", "room")]
        self._server = self.spawn("pulseaudio", *flags, *sinks, f"--load={protocol}")
        for _ in range(200):
            if not subprocess.run(["pactl", "info"], env=self._env, capture_output=True).returncode:
                return
            time.sleep(0.05)
        raise TimeoutError("PulseAudio did not start")

    def kill(self):
        self._server.kill()
        self._server.wait()

    def plug(self, name):
        """Adds a sink, and returns the function that unplugs it."""
        module = self._pactl("load-module", "module-null-sink", *self._sink(name).split())
        return lambda: self._pactl("unload-module", module)

    def speak(self, samples, sink="room"):
        # With a short buffer, a busy machine would leave holes in the words.
        command = ["pacat", *RAW, "--latency-msec=2000", f"--device={sink}"]
        subprocess.run(command, input=to_pcm(samples), env=self._env, check=True, timeout=600)

    def record(self, sink):
        """Returns the function that gives all that the sink has played so far."""
        path = self._folder / f"{sink}-{len(self._children)}.raw"
        with path.open("wb") as file:
            self.spawn("parec", *RAW, "--latency-msec=50", f"--device={sink}.monitor", stdout=file)
        return lambda: np.fromfile(path, "<i2").astype(np.float32) / 32768

    def feed_back(self, delay=0.06, gain=0.5):
        """From now on the microphone hears the loudspeaker, late and reverberant."""
        latency = "--latency-msec=60"
        source = self.spawn("parec", *RAW, latency, "--device=speaker.monitor", stdout=PIPE)
        sink = self.spawn("pacat", *RAW, latency, "--device=room", stdin=PIPE, bufsize=0)
        room = Reverb(delay, gain)

        def carry():
            with contextlib.suppress(OSError, ValueError):
                sink.stdin.write(bytes(12 * FRAME))  # slack, so that the echo has no dropouts
                while block := source.stdout.read(2 * FRAME):
                    sink.stdin.write(to_pcm(room.echo(np.frombuffer(block, "<i2") / 32768)))

        threading.Thread(target=carry, daemon=True).start()

    def spawn(self, *command, **streams):
        streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **streams}
        self._children.append(subprocess.Popen(command, env=self._env, **streams))
        return self._children[-1]

    def _pactl(self, *arguments):
        return subprocess.check_output(["pactl", *arguments], env=self._env, text=True).strip()

    @staticmethod
    def _sink(name):
        # Without norewinds, an idle null sink renders two seconds at a time.
        return f"sink_name={name} rate=48000 channels=1 norewinds=1"
