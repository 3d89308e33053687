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
        self._voices: dict[str, Synthesizer] = {}  # by language, started when first needed
        self._lock = threading.Lock()

    def wav(self, text: str, lang: str, is_card: bool) -> bytes:
        import soundfile

        from gm.audio.sound import VOICE_RATE
        from gm.speaking.cards import as_card
        from gm.speaking.synthesizer import Synthesizer

        with self._lock:
            # It is not the table's own, whose replies would then wait on a card.
            voice = self._voices.get(lang) or Synthesizer(lang, self._preferences.natural_voice)
            self._voices[lang] = voice
        speed = self._preferences.speed
        samples = voice.secret(self._preferences.pronounce(text), speed)
        samples = as_card(samples, speed) if is_card else samples
        soundfile.write(file := io.BytesIO(), samples, VOICE_RATE, "PCM_16", format="WAV")
        return file.getvalue()

    def close(self) -> None:
        for voice in self._voices.values():
            voice.close()
