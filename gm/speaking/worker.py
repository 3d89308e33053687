"""The voice's own process, since speech engines hang, print and crash."""

import signal
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from gm.child import serve
from gm.errors import NoSuchVoice, VoiceError
from gm.speaking import natural_voice

INTERRUPT = getattr(signal, "SIGUSR1", None)  # Windows has none, and finishes what it has begun
# Python handles a signal only in a main thread that is waiting, so graphs run in another.
_beside = ThreadPoolExecutor(1)


def _answer(voice: object, method: str, *arguments: Any) -> Any:
    try:
        if isinstance(voice, natural_voice.NaturalVoice):
            return _beside.submit(getattr(voice, method), *arguments).result()
        return getattr(voice, method)(*arguments)
    except NoSuchVoice:
        raise
    except Exception as error:  # each engine has its own
        raise VoiceError(" ".join(str(error).split()) or type(error).__name__) from error


if __name__ == "__main__":
    if INTERRUPT:
        signal.signal(INTERRUPT, lambda *_: natural_voice.interrupt())
    serve(_answer)
