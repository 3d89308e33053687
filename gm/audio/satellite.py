"""What every speaker on the network has in common."""

import contextlib
import time
from collections.abc import Sequence

from gm.audio import earphone
from gm.audio.sound import Playback, Samples
from gm.errors import VoiceError


class Satellite:
    """It has a single output, so secrets go to an earphone on the computer instead."""

    def clock(self) -> float:
        return time.monotonic()

    def play_private(self, sound: Samples, device: str) -> Playback:
        return earphone.EarphonePlayback(sound, device, loudspeaker="")

    def earphones(self) -> Sequence[str]:
        with contextlib.suppress(VoiceError):
            return earphone.candidates(loudspeaker="")
        return ()

    def find_earphone(self, name: str) -> str:
        return earphone.find(name, loudspeaker="")
