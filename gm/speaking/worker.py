"""The voice's own process, since speech engines hang, print and crash."""

from typing import Any

from gm.child import serve
from gm.errors import NoSuchVoice, VoiceError
from gm.speaking import natural_voice


def _answer(voice: object, method: str, *arguments: Any) -> Any:
    try:
        return getattr(voice, method)(*arguments)
    except NoSuchVoice:
        raise
    except Exception as error:  # each engine has its own
        raise VoiceError(" ".join(str(error).split()) or type(error).__name__) from error


if __name__ == "__main__":
    serve(_answer, natural_voice.interrupt)
