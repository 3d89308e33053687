"""Vosk, in two passes.

The first is held to the present question's grammar and its rivals, and is cheap. The second has
the model's whole vocabulary, and is free to hear "I choose Simon" where the grammar could only
offer "accuse". In free talk it is kept for the few utterances that may be commands.
"""

import contextlib
import json
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any

import vosk

from gm.audio.sound import RATE, Samples, read_sound, to_pcm
from gm.errors import VoiceError
from gm.files.demo import demo_clip, demo_script
from gm.hearing import sentences
from gm.hearing.engines.vosk_lexicon import Lexicon, SpelledGrammar
from gm.hearing.recognizer import Hypothesis, Recognition, Recognizer, Word
from gm.language.grammar import Grammar, Listening
from gm.language.matching import EXACT, matcher
from gm.language.text import words
from gm.language.understanding import candidates, understand, unfinished

UNKNOWN = "[unk]"
ALTERNATIVES = 6
# A recognizer keeps every path that it has explored. With the whole vocabulary that is 2 MB for
# each second of speech at first, and never stops, so it is replaced after this many seconds.
FREE_LIFETIME = 30


class Vosk(Recognizer):
    name = "vosk"
    verbatim = False

    def __init__(self, folder: Path, lang: str) -> None:
        vosk.SetLogLevel(-2)
        try:
            # On Windows it cannot open a path with an accent, as in C:\Users\Céline.
            with contextlib.chdir(folder):
                self._model = vosk.Model(".")
        except Exception as error:  # Vosk raises nothing narrower
            raise VoiceError(f"cannot load the Vosk model in {folder}: run `gm models`") from error
        self._lang = lang
        self.lexicon = Lexicon(folder, lang, lambda w: self._model.vosk_model_find_word(w) >= 0)
        self._decoder = lru_cache(maxsize=6)(lambda grammar: _HeldPass(self, grammar))
        self._decode_held = lru_cache(maxsize=1)(
            lambda sound, grammar: self._decoder(grammar).decode(sound)
        )
        # The free pass has a thread of its own, where it is also made ready between utterances.
        self._beside = ThreadPoolExecutor(1, "vosk")
        self._free: Any = None
        self._free_seconds = 0.0

    def recognize(self, samples: Samples, listening: Listening) -> Recognition:
        if listening.grammar.spells:  # the grammar has every letter, and spells them best
            best = self._held(samples, listening)[0]
            return Recognition(self.name, (Hypothesis(best.text, 0, "free"),))
        held: list[Hypothesis] = []
        if sentences.unaddressed(listening):
            held = self._held(samples, listening)
            if not _promising(held, listening):
                return Recognition(self.name, (held[0]._replace(score=0),))
        freely = self._beside.submit(self._freely, samples)
        if not listening.takes_any_words:
            held = held or self._held(samples, listening)
        free = freely.result()[: None if listening.takes_any_words else 1]
        self._beside.submit(self._renew)
        # Its scores have no scale of their own, so they are given against the free reading's.
        found = [one._replace(score=one.score - free[0].score) for one in (*free, *held)]
        return Recognition(self.name, tuple(found))

    def transcribe(self, samples: Samples, listening: Listening) -> list[Word]:
        return self._decode_held(to_pcm(samples), listening.grammar)[0]

    def prepare(self, listening: Listening) -> None:
        self._beside.submit(self._renew)
        self._decoder(listening.grammar)

    def close(self) -> None:
        self._beside.shutdown(wait=False, cancel_futures=True)

    def can_hear(self, name: str) -> bool:
        return all(self.lexicon.spell(word) or self.lexicon.stand_ins(word) for word in words(name))

    def knows(self, name: str) -> bool:
        return all(map(self.lexicon.spell, words(name)))

    def recognizer(self, texts: Iterable[str] | None = None) -> Any:
        """For those sentences, in words that the model knows, or for any."""
        if texts is None:
            recognizer = vosk.KaldiRecognizer(self._model, RATE)
        else:
            grammar = json.dumps([*texts, UNKNOWN], ensure_ascii=False)
            recognizer = vosk.KaldiRecognizer(self._model, RATE, grammar)
        recognizer.SetMaxAlternatives(ALTERNATIVES)
        return recognizer

    def _renew(self) -> None:
        """Replaces the free recognizer if it is old. A clip warms it up, which takes a second."""
        if not self._free or self._free_seconds > FREE_LIFETIME:
            self._free, self._free_seconds = self.recognizer(), 0
            line = demo_script(self._lang)["self_test"][0]["line"]
            decode(self._free, read_sound(demo_clip(line, self._lang)))

    def _freely(self, samples: Samples) -> list[Hypothesis]:
        self._renew()
        self._free_seconds += len(samples) / RATE
        found = decode(self._free, samples)
        return [Hypothesis(self.lexicon.joined(text), score, "free") for text, score, _ in found]

    def _held(self, samples: Samples, listening: Listening) -> list[Hypothesis]:
        return self._decode_held(to_pcm(samples), listening.grammar)[1]


class _HeldPass:
    def __init__(self, engine: Vosk, grammar: Grammar) -> None:
        self._spelled = SpelledGrammar(grammar, engine.lexicon)
        self._recognizer = engine.recognizer(self._spelled.sentences)
        self._recognizer.SetWords(True)
        self._seconds = 0.0  # Vosk counts its times from the first sound that it was ever given

    def decode(self, sound: bytes) -> tuple[list[Word], list[Hypothesis]]:
        found, readings = _alternatives(self._recognizer, sound), self._spelled.readings
        zero, self._seconds = self._seconds, self._seconds + len(sound) / 2 / RATE
        timed = [
            Word(readings(one["word"])[0], one["start"] - zero, one["end"] - zero)
            for one in found[0].get("result", ())
        ]
        return timed, [
            Hypothesis(reading, one["confidence"])
            for one in found
            for reading in readings(one["text"].strip())
        ]


def decode(recognizer: Any, samples: Samples) -> list[Hypothesis]:
    found = _alternatives(recognizer, to_pcm(samples))
    return [Hypothesis(one["text"].strip(), one["confidence"]) for one in found]


def _alternatives(recognizer: Any, sound: bytes) -> list[Any]:
    """At least one, and the best first."""
    # Given the clip in one piece, Vosk's own endpointer cannot cut it short.
    recognizer.AcceptWaveform(sound)
    found = json.loads(recognizer.FinalResult()).get("alternatives")
    return found or [{"text": "", "confidence": 0}]


def _promising(held: list[Hypothesis], listening: Listening) -> bool:
    """Whether it may be a command, and so is worth the costly free pass."""
    best = held[0].text
    return (
        any(candidates(one.text, listening, EXACT) for one in held)
        or matcher(listening.grammar, EXACT).opens_with_wake(best)
        or unfinished(best, listening, EXACT)
        or bool(understand(best, listening, EXACT))
    )
