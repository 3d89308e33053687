"""Short sounds that go with the words. Nothing is ever told by a cue alone."""

from functools import cache

import numpy as np

from gm.audio.sound import VOICE_RATE, Samples

# (hertz, seconds) for each note; 0 Hz is a rest.
NOTES = {
    "listening": [(660, 0.05), (990, 0.06)],  # rises, like a question
    "understood": [(1320, 0.05)],
    "not_understood": [(440, 0.09), (311, 0.13)],  # falls
    "clock": [(880, 0.08), (0, 0.06), (880, 0.08), (0, 0.06), (880, 0.08), (0, 0.06)],
    "guard": [(147, 0.14), (0, 0.1), (147, 0.14), (0, 0.1), (110, 0.3)],  # boots
    # A beat of silence, then three quick notes that climb to a held one.
    "reveal": [(0, 0.6), (294, 0.09), (349, 0.09), (440, 0.09), (587, 0.3)],
}


@cache
def cue(name: str) -> Samples:
    notes = []
    for hertz, seconds in NOTES[name]:
        phase = 2 * np.pi * hertz * np.arange(round(seconds * VOICE_RATE)) / VOICE_RATE
        # The overtone carries low notes through a small loudspeaker.
        tone = np.sin(phase) + 0.3 * np.sin(3 * phase)
        notes.append(0.25 * tone * np.sqrt(np.hanning(len(tone))))
    return np.concatenate(notes).astype(np.float32)
