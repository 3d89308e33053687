"""Whisper, which cannot be held to a grammar.

Its transcript is matched by sound. When the match is not exact, Whisper is asked how likely
each near command is, beside its own words: "Jacques Simon" is no likelier than "J'accuse
Simon", while a sentence that was really said leaves its look-alike far behind.
"""

import re
from functools import lru_cache
from pathlib import Path

from gm.hearing.whisper_model import Encoded, WhisperModel
from gm.language.grammar import Grammar, Listening, grammar_for
from gm.language.matching import EXACT, Reading, Slack
from gm.language.text import words
from gm.language.understanding import Heard, candidates, intent_of, unmatched
from gm.sound import RATE, Samples

WINDOW_SECONDS = 8
TOKENS_PER_SECOND = 9
CLOSE = Slack(by_sound=True, fixed=0.15, slot=0.25)
LOOSE = Slack(by_sound=True, fixed=0.5, slot=0.6)
RESCORED = 3
MARGIN = 3
DEBUG = []


class WhisperEngine:
    name = "whisper"
    slack = CLOSE

    def __init__(self, folder: Path, lang: str, threads=2) -> None:
        self._model = WhisperModel(folder, lang, threads)

    def recognize(self, samples: Samples, listening: Listening) -> Heard:
        audio, prompt, text = self._transcribe(samples, listening)
        near = candidates(text, listening, EXACT) or candidates(text, listening, LOOSE)
        if near and near[0].cost == 0:
            return Heard(intent_of(near[0], listening), text, self.name)
        if near:
            own = sum(self._model.token_scores(audio, prompt, text))
            scored = [
                (
                    sum(
                        self._model.token_scores(
                            audio, prompt, _written(r, grammar_for(listening), text)
                        )
                    ),
                    r,
                )
                for r in near[:RESCORED]
            ]
            score, best = max(scored, key=lambda x: x[0])
            if score > own - MARGIN:
                return Heard(intent_of(best, listening), best.text, self.name)
        return Heard(unmatched(text, listening, CLOSE), text, self.name)

    def skim(self, samples: Samples, listening: Listening) -> str:
        return self._transcribe(samples, listening)[2]

    def prepare(self, listening: Listening) -> None:
        candidates("-", listening, LOOSE)

    def can_hear(self, name: str) -> bool:
        return True

    def _transcribe(self, samples: Samples, listening: Listening) -> tuple[Encoded, str, str]:
        audio = self._model.encode(samples, WINDOW_SECONDS)
        prompt = _prompt(grammar_for(listening))
        most = 4 + round(TOKENS_PER_SECOND * len(samples) / RATE)
        return audio, prompt, _once(self._model.transcribe(audio, prompt, most))


@lru_cache(maxsize=32)
def _prompt(grammar: Grammar) -> str:
    sentences = []
    for template in grammar.book.prompts(grammar.expect):
        if slot := re.search(r"\{(\w+)\}", template):
            names = [term.name for term in grammar.terms if term.kind == slot[1]]
            sentences += [template.replace(slot[0], name) for name in names]
        else:
            sentences.append(template)
    return " ".join(sentence[:1].upper() + sentence[1:] for sentence in sentences)


def _once(text: str) -> str:
    """On a short window Whisper may say a short thing over and over."""
    parts = re.split(r"(?<=[.,?!])\s+", text)
    first = words(parts[0])
    return (
        parts[0]
        if len(parts) > 1 and all(words(p) == first for p in parts[1:-1] or parts)
        else text
    )


def _written(reading: Reading, grammar: Grammar, transcript: str) -> str:
    """The reading as Whisper would write it, since it scores spelling too."""
    text = reading.text
    for term in grammar.terms:
        spelling = " ".join(words(term.name))
        text = re.sub(rf"\b{re.escape(spelling)}\b", lambda _, name=term.name: name, text)
    for wake in grammar.book.wake:
        if text.startswith(f"{wake} "):
            text = f"{wake},{text.removeprefix(wake)}"
    ending = re.search(r" ?[?!]$", transcript)
    return text[:1].upper() + text[1:] + (ending[0] if ending else ".")
