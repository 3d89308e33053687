"""Lists the sound cards' outputs and plays on one, in a process of its own.

PortAudio lists devices only as it starts, and cannot start again while the table's streams are
open. So only a new process knows what is plugged in now, and what each index stands for.
"""

import numpy as np
import sounddevice

from gm.audio.sound import Samples, resample
from gm.child import serve


def list_outputs() -> tuple[list[tuple[str, int]], list[str]]:
    """Each output's name and index, and the names of the default outputs."""
    defaults = [api["default_output_device"] for api in sounddevice.query_hostapis()]
    devices = [one for one in sounddevice.query_devices() if one["max_output_channels"]]
    usable = [one for one in devices if one["hostapi"] == sounddevice.default.hostapi]
    return (
        [(one["name"], one["index"]) for one in usable],
        [one["name"] for one in devices if one["index"] in defaults],
    )


def play(index: int, sound: Samples, rate: int) -> None:
    with sounddevice.OutputStream(device=index, channels=1, dtype="float32") as stream:
        stream.write(resample(sound.astype(np.float32), rate, stream.samplerate))


if __name__ == "__main__":
    serve(lambda request, *details: play(*details) if request == "play" else list_outputs())
