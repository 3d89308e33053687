"""Renders speech in a process of its own, since speech engines hang, print and crash.

In: one JSON request per line. Out: a JSON line with `bytes` or `error`, then a sound file.
"""

import contextlib
import io
import json
import os
import re
import sys
import tempfile
import threading
import time
import wave
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

USUAL_RATE = 175  # words per minute


def main() -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # espeak's driver prints
    for line in sys.stdin.buffer:
        request = json.loads(line)
        try:
            sound = _piper(request) if request["piper"] else _pyttsx3(request)
            reply: dict[str, Any] = {"bytes": len(sound)}
        except Exception as error:
            sound, reply = b"", {"error": str(error) or type(error).__name__}
        replies.write(json.dumps(reply).encode() + b"\n" + sound)
        replies.flush()


def _pyttsx3(request: dict[str, Any]) -> bytes:
    if sys.platform != "linux":
        _engine.cache_clear()  # elsewhere an engine is reported to speak only once
    engine, finished = _engine(tuple(request["voices"]))
    engine.setProperty("rate", round(USUAL_RATE * request["speed"]))
    _settle(engine)
    finished.clear()
    with _scratch_file() as path:
        # Windows reads <tags> and macOS [[commands]]: a name must stay a name.
        engine.save_to_file(re.sub(r"[<>\[\]]", " ", request["text"]), str(path))
        engine.runAndWait()
        if sys.platform == "linux":
            finished.wait()  # espeak returns before the file is whole
        _settle(engine)
        return path.read_bytes()


def _settle(engine: Any) -> None:
    """espeak works in a thread, and runAndWait cancels what that has yet to do, a new rate too."""
    if sys.platform == "linux":
        from pyttsx3.drivers import _espeak

        engine.proxy.setBusy(False)  # a new engine holds its settings back until then
        while _espeak.IsPlaying():
            time.sleep(0.001)


@cache
def _engine(wanted: tuple[str, ...]) -> tuple[Any, threading.Event]:
    import pyttsx3

    engine = pyttsx3.Engine()
    engine.setProperty("voice", _find_voice(engine.getProperty("voices"), wanted))
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    return engine, finished


def _find_voice(voices: list[Any], wanted: tuple[str, ...]) -> str:
    """Each driver names languages in its own way, so compare tidied tags."""
    for tag in wanted:
        for voice in voices:
            for language in voice.languages:
                if f"{language}-".lower().replace("_", "-").startswith(f"{tag}-"):
                    return str(voice.id)
    raise LookupError(f"no voice for {wanted[-1]!r} is installed")


@contextlib.contextmanager
def _scratch_file() -> Iterator[Path]:
    """pyttsx3 renders only to a file. The text may be a card, so keep it off the disk if we can."""
    if sys.platform == "linux" and hasattr(os, "memfd_create"):
        with os.fdopen(os.memfd_create("speech")) as memory:
            yield Path(f"/proc/self/fd/{memory.fileno()}")
    else:
        with tempfile.TemporaryDirectory(prefix="gm-") as folder:
            yield Path(folder) / "speech.wav"


def _piper(request: dict[str, Any]) -> bytes:
    from piper import SynthesisConfig

    sound = io.BytesIO()
    with wave.open(sound, "wb") as file:
        config = SynthesisConfig(length_scale=1 / request["speed"])
        text = re.sub(r"[\[\]]", " ", request["text"])  # Piper reads [[phonemes]]
        _piper_voice(request["piper"]).synthesize_wav(text, file, config)
    return sound.getvalue()


@cache
def _piper_voice(path: str) -> Any:
    from piper import PiperVoice

    return PiperVoice.load(path)


if __name__ == "__main__":
    main()
