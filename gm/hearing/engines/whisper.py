"""Whisper, which cannot be held to a grammar, and so is asked twice.

Unprompted, it writes "Jacques Simon" for "J'accuse Simon". Prompted with the names and some
commands, it spells them right, but also finds them in table talk. The sentences nearest
to either transcript are then scored under the prompt.
"""

import re
from functools import lru_cache
from pathlib import Path

from rapidfuzz.distance import Levenshtein

from gm.audio.sound import RATE, Samples
from gm.hearing import sentences
from gm.hearing.engines.whisper_model import WhisperModel
from gm.hearing.recognizer import Hypothesis, Recognition, Recognizer
from gm.language.grammar import Grammar, Listening
from gm.language.matching import EXACT
from gm.language.sounds import sound
from gm.language.text import words
from gm.language.understanding import candidates, unfinished

SHORTEST_WINDOW, TRAILING_SILENCE = 5, 2  # seconds; with less, it repeats itself or stops early
LONE_WORD, ITS_WINDOW = 1.1, 10  # seconds: one word is heard much better in a long window
TOKENS_PER_SECOND = 9
SURE = -0.5  # with a log-probability above this, no other sentence is scored
SLIP = 3  # the most that one sound heard wrong may cost in log-probability
MOST_SCORED = 3


class Whisper(Recognizer):
    name = "whisper"
    cheap = False

    def __init__(self, folder: Path, lang: str) -> None:
        self._model = WhisperModel(folder, lang)

    def recognize(self, samples: Samples, listening: Listening) -> Recognition:
        grammar, most = listening.grammar, _most_tokens(samples)
        prompt = _prompt(grammar, listening.behind)
        audio = self._model.encode(samples, _window(len(samples) / RATE, listening))
        text, score, noise = self._model.transcribe(audio, prompt, most)
        prompted = Hypothesis(_once(text), score, "prompted")
        near = sentences.nearest(prompted.text, listening)
        if sentences.table_talk(prompted.text, near, listening):
            return Recognition(self.name, (prompted,), noise)

        text, score, _ = self._model.transcribe(audio, "", most)
        free = Hypothesis(sentences.respelled(_once(text), grammar.lang), score, "free")
        found, heard = [free, prompted], sound(prompted.text, grammar.lang)
        exact = near[:1] if candidates(prompted.text, listening, EXACT) else []
        if not exact and unfinished(prompted.text, listening, EXACT):
            exact = [" ".join(words(prompted.text))]
        found += [Hypothesis(text, prompted.score) for text in exact]
        if not exact or prompted.score < SURE:
            ties = sentences.as_near(prompted.text, near[0], listening) if near else []
            others = dict.fromkeys([*near[:2], *sentences.nearest(free.text, listening), *ties])
            for text in [text for text in others if text not in exact][: MOST_SCORED - len(exact)]:
                # Whisper scores spelling, so a sentence that sounds like the transcript
                # ("C'est Céline" and "Cé Céline") gets nearly the transcript's score.
                slips = Levenshtein.distance(sound(text, grammar.lang), heard)
                score = prompted.score - SLIP * slips
                if slips:
                    written = _written(text, grammar, prompted.text)
                    score = max(score, self._model.score(audio, prompt, written))
                found.append(Hypothesis(text, score))
        return Recognition(self.name, tuple(found), noise)

    def skim(self, samples: Samples, listening: Listening) -> Recognition:
        text, score, noise = self._model.transcribe(
            self._model.encode(samples, 0), "", _most_tokens(samples)
        )
        return Recognition(self.name, (Hypothesis(text, score, "free"),), noise)

    def prepare(self, listening: Listening) -> None:
        sentences.warm_up(listening)


def _window(seconds: float, listening: Listening) -> float:
    if seconds < LONE_WORD and not sentences.unaddressed(listening):
        return ITS_WINDOW
    return max(SHORTEST_WINDOW, seconds + TRAILING_SILENCE)


def _most_tokens(samples: Samples) -> int:
    return 4 + round(TOKENS_PER_SECOND * len(samples) / RATE)


@lru_cache(maxsize=32)
def _prompt(grammar: Grammar, behind: str | None) -> str:
    """`behind` is the question that gm interrupted: "Étienne?" may get the name again."""
    texts = []
    for template in [*grammar.book.prompts(behind or ""), *grammar.book.prompts(grammar.expect)]:
        if slot := re.search(r"\{(\w+)\}", template):
            names = [term.name for term in grammar.terms if term.kind == slot[1]]
            texts += [template.replace(slot[0], name) for name in names]
        else:
            texts.append(template)
    return " ".join(sentence[:1].upper() + sentence[1:] for sentence in texts)


def _once(text: str) -> str:
    """On a short window Whisper may say a short thing over and over."""
    loop = re.fullmatch(r"(.+?)(?: \1){2,}(.*)", text) or re.fullmatch(r"(.{12,}?) \1(.*)", text)
    if loop and loop[1].startswith(loop[2].strip()):
        return loop[1]
    first, *others = re.split(r"(?<=[.,?!])\s+", text)
    repeated = others and all(words(other) == words(first) for other in others[:-1] or others)
    cut_short = len(others) == 1 and len(others[0]) > 3 and first.startswith(others[0].strip("."))
    return first if repeated or cut_short else text


def _written(text: str, grammar: Grammar, transcript: str) -> str:
    """The sentence as Whisper would write it, since it scores spelling too."""
    names = [term.name for term in grammar.terms]
    for name in [*names, *re.findall(r"\w+(?:-\w+)+", " ".join(names)), *grammar.book.compounds]:
        spelling = re.escape(" ".join(words(name)))
        text = re.sub(rf"\b{spelling}\b", name.replace("\\", ""), text)
    for wake in grammar.book.wake:
        if text.startswith(f"{wake} "):
            text = f"{wake},{text.removeprefix(wake)}"
    ending = re.search(r" ?[?!]$", transcript)
    return text[:1].upper() + text[1:] + (ending[0] if ending else ".")
