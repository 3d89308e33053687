"""Faster speech at the same pitch, by overlapping slices where their waves agree (WSOLA)."""

import numpy as np

from gm.audio.sound import VOICE_RATE, Samples

HOP = VOICE_RATE // 100  # 10 ms: longer slices would skip whole consonants at the top speed
PLAY = HOP // 2  # how far a slice may move to find its place, so a whole period of 100 Hz


def faster(sound: Samples, factor: float) -> Samples:
    if factor == 1 or len(sound) < 2 * HOP:
        return sound
    slices = round(len(sound) / factor / HOP) + 1
    source = np.pad(sound, (HOP + PLAY, round((4 + 2 * factor) * HOP)))
    result = np.zeros((slices + 1) * HOP, np.float32)
    window = np.hanning(2 * HOP + 1)[:-1].astype(np.float32)
    start = PLAY - HOP
    for index in range(slices):
        sequel = source[start + HOP : start + 3 * HOP] * window
        earliest = round(index * HOP * factor)
        nearby = source[earliest : earliest + 2 * PLAY + 2 * HOP]
        start = earliest + int(np.correlate(nearby, sequel).argmax())
        result[index * HOP : (index + 2) * HOP] += source[start : start + 2 * HOP] * window
    return result[HOP:]
