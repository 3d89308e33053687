"""Speech for a phone's earphone. It is made here: a browser's own voice may be a cloud's."""

import io
import threading
from typing import TYPE_CHECKING

from gm.settings import Preferences

if TYPE_CHECKING:
    from gm.speaking.synthesizer import Synthesizer


class Earphone:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._voices: dict[str, Synthesizer] = {}  # the system's, by language, for typed play
        self._lock = threading.Lock()

    def wav(self, text: str, lang: str, is_card: bool) -> bytes:
        import soundfile

        from gm.audio.sound import VOICE_RATE
        from gm.speaking.cards import as_card
        from gm.speaking.synthesizer import Synthesizer

        with self._lock:
            voice = self._preferences.voice
            if not voice or voice.lang != lang:
                voice = self._voices[lang] = self._voices.get(lang) or Synthesizer(lang)
        speed = self._preferences.speed
        samples = voice.secret(self._preferences.pronounce(text), speed)
        samples = as_card(samples, speed) if is_card else samples
        soundfile.write(file := io.BytesIO(), samples, VOICE_RATE, "PCM_16", format="WAV")
        return file.getvalue()

    def close(self) -> None:
        for voice in self._voices.values():
            voice.close()
