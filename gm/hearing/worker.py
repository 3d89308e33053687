"""Runs a big recognizer in a process of its own, which can be stopped if it hangs."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from gm.audio.sound import Samples
from gm.child import Child, NoAnswer, serve
from gm.errors import GmError, VoiceError
from gm.hearing import engines
from gm.hearing.recognizer import Recognition, Recognizer, Word
from gm.language.grammar import Listening
from gm.reporting import report

LOAD_SECONDS = 120
TIMEOUT_SECONDS = 15


class Worker(Recognizer):
    def __init__(self, name: str, folder: Path, lang: str, wait: bool = True) -> None:
        """Unless it must `wait`, the model loads at the first call, which raises if that fails."""
        self.name, self._model = name, (name, folder.absolute(), lang)
        self._closed = self._loaded = False
        self._child = Child(__name__)
        if wait:
            self._wait_for_model()

    def recognize(self, samples: Samples, listening: Listening) -> Recognition:
        return self._call("recognize", listening, samples) or Recognition(self.name)

    def transcribe(self, samples: Samples, listening: Listening) -> list[Word] | None:
        words: list[Word] | None = self._call("transcribe", listening, samples)
        return words

    def prepare(self, listening: Listening) -> None:
        self._call("prepare", listening)

    def close(self) -> None:
        self._closed = True
        self._child.stop()

    def _call(self, method: str, listening: Listening, *samples: Samples) -> Any:
        """None if it fails. One utterance is then lost, and the next gets a new process."""
        if self._closed:
            return None
        if not self._loaded:
            self._wait_for_model()
        try:
            if not self._child.alive:
                self._child.stop()
                self._child = Child(__name__)
                self._wait_for_model()
            # A copy of `listening`, without the grammar that it keeps.
            return self._ask(TIMEOUT_SECONDS, method, *samples, replace(listening))
        except VoiceError as error:
            if not self._closed:
                report(f"{error.cause}: starting it again")
            return None

    def _wait_for_model(self) -> None:
        self._ask(LOAD_SECONDS, None)
        self._loaded = True

    def _ask(self, seconds: float, method: str | None, *arguments: Any) -> Any:
        try:
            return self._child.ask(self._model, method, *arguments, seconds=seconds)
        except NoAnswer as error:
            raise VoiceError(
                f"{self.name} stopped answering: the machine may be short of memory"
            ) from error


_load = cache(engines.load)


def _answer(model: tuple[str, Path, str], method: str | None, *arguments: Any) -> Any:
    """In the child. With no method, the model is only loaded."""
    try:
        recognizer = _load(*model)
        return method and getattr(recognizer, method)(*arguments)
    except GmError:
        raise
    except Exception as error:
        raise VoiceError(
            f"the recognizer failed ({type(error).__name__}): run `gm doctor`"
        ) from error


if __name__ == "__main__":
    serve(_answer)
