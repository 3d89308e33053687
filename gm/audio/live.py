"""What the sound card and every speaker on the network have in common."""

import time
from collections.abc import Sequence

from gm.audio import earphone
from gm.audio.sound import Playback, Samples


class LiveDevice:
    """It runs in real time, and its secrets go to an earphone on the computer."""

    def clock(self) -> float:
        return time.monotonic()

    def play_private(self, sound: Samples, device: str) -> Playback:
        return earphone.EarphonePlayback(sound, device, self._loudspeaker())

    def earphones(self) -> Sequence[str]:
        return earphone.possible_outputs(self._loudspeaker())

    def find_earphone(self, name: str) -> str:
        return earphone.find(name, self._loudspeaker())

    def _loudspeaker(self) -> str:
        """The computer's output that the table hears. A satellite uses none."""
        return ""
