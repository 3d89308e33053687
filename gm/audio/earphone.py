"""Playing a secret on one output, with no way for it to end up on another."""

import contextlib
import threading
import time

from gm.audio import devices, pulse
from gm.audio.sound import VOICE_RATE, Playback, Samples
from gm.child import Child, NoAnswer
from gm.errors import VoiceError

PATIENCE_SECONDS = 10


class Outputs(Child):
    """The sound cards' outputs at this moment, as a new process sees them."""

    def __init__(self) -> None:
        super().__init__("gm.audio.earphone_worker")
        self.indexes: list[tuple[str, int]] = []
        self.defaults: list[str] = []
        with contextlib.suppress(NoAnswer):  # without PortAudio there are no outputs
            self.indexes, self.defaults = self.ask("list", seconds=PATIENCE_SECONDS)

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self.indexes]

    def objection(self, name: str, loudspeaker: str) -> str | None:
        """Why that output must not be given a secret, if there is a reason."""
        # Windows cuts the names that we see at 31 characters, but gives the default's name whole.
        is_default = any(default.startswith(name) for default in self.defaults)
        if name not in self.names:
            return "is not connected"
        if self.names.count(name) > 1:
            return "is the name of several outputs"
        if devices.follows_default(name) or name == loudspeaker:
            return "is the loudspeaker"
        if devices.follows_default(loudspeaker) and is_default:
            return "is the loudspeaker"
        return None

    def play(self, sound: Samples, name: str) -> None:
        """Returns once the sound has been played. Raises NoAnswer if the output fails."""
        seconds = len(sound) / VOICE_RATE + PATIENCE_SECONDS
        self.ask("play", dict(self.indexes)[name], sound, VOICE_RATE, seconds=seconds)


def possible_outputs(loudspeaker: str) -> list[str]:
    """The outputs that could be an earphone."""
    if sinks := pulse.devices(outputs=True):
        return [sink for sink in sinks if sink != loudspeaker]
    with Outputs() as outputs:
        return [name for name in outputs.names if not outputs.objection(name, loudspeaker)]


def find(name: str, loudspeaker: str) -> str:
    """The full name of the output that `--earphone` means. Later, only this name is used."""
    device, _ = devices.resolve(name, outputs=True)
    if sink := _sink_of(device):
        device, objection = sink, "is the loudspeaker" if sink == loudspeaker else None
    else:
        with Outputs() as outputs:
            objection = outputs.objection(device, loudspeaker)
    if objection:
        raise VoiceError(f"{name!r} {objection}: the earphone needs an output of its own")
    return device


def _sink_of(device: str) -> str | None:
    """The sound server's sink, if that is where the device leads."""
    sinks = pulse.devices(outputs=True)
    if device in sinks:
        return device
    if not sinks or "hw:" in device or device not in (aliases := devices.listed(outputs=True)):
        return None
    # An ALSA alias may lead to the server, which could move its stream to the loudspeaker.
    # So open a silent stream on it, and see which sink that lands on.
    sd, before = devices.portaudio(), pulse.own_streams()
    try:
        with sd.OutputStream(device=aliases[device], channels=1):
            after = pulse.own_streams()
    except sd.PortAudioError as error:
        raise VoiceError(f"cannot open the earphone {device!r}: {error.args[0]}") from error
    return next((sink for stream, sink in after.items() if stream not in before), None)


class EarphonePlayback(Playback):
    """The earphone is looked up again by its full name for each sound."""

    def __init__(self, sound: Samples, name: str, loudspeaker: str) -> None:
        super().__init__(sound)
        self._outputs: Outputs | None = None
        self._thread = threading.Thread(target=self._play, args=(name, loudspeaker), daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        super().cancel()
        if self._outputs:
            self._outputs.stop()
        self._thread.join(1)

    def _play(self, name: str, loudspeaker: str) -> None:
        try:
            if sink := _sink_of(name):
                if sink == loudspeaker:
                    raise OSError("that is the loudspeaker")
                pulse.play_pinned(self, sink)
            else:
                with Outputs() as outputs:
                    self._outputs = outputs
                    if objection := outputs.objection(name, loudspeaker):
                        raise OSError(objection)
                    if not self.cancelled:
                        outputs.play(self.rest, name)
        except Exception:  # whatever went wrong, the table is told and nothing else is tried
            self.failed = not self.cancelled
        self.ends_at = time.monotonic()
