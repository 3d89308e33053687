"""The sound of a cue."""

from functools import cache

import numpy as np

from gm.audio.sound import VOICE_RATE, Samples
from gm.core.cues import Cue


@cache
def played(cue: Cue) -> Samples:
    notes = []
    for hertz, seconds in cue.notes:
        phase = 2 * np.pi * hertz * np.arange(round(seconds * VOICE_RATE)) / VOICE_RATE
        # The overtone carries low notes through a small loudspeaker.
        tone = np.sin(phase) + 0.3 * np.sin(3 * phase)
        notes.append(0.25 * tone * np.sqrt(np.hanning(len(tone))))
    return np.concatenate(notes).astype(np.float32)
