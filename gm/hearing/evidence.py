"""What speaks for and against each thing that an utterance may mean. Nothing is decided here."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import Levenshtein

from gm.core.commands import Command, No, NotListed, Several, Yes
from gm.hearing import sentences
from gm.hearing.recognizer import Hypothesis, Recognition
from gm.hearing.segmenter import Segment
from gm.hearing.sentences import CLOSE
from gm.language.grammar import FREE_TALK, Listening
from gm.language.matching import EXACT
from gm.language.meaning import Meaning, Understood, Unsure, Wake, command_of
from gm.language.sounds import sound
from gm.language.text import words
from gm.language.understanding import candidates, meaning_of, read_freely, understand, unfinished

FARTHEST = 22  # in log-likelihood: beyond it, one bad score is as bad as another


def needs_no_weighing(meaning: Meaning) -> bool:
    """Whether it is taken with no weighing: a new name, or a sentence that was not understood."""
    if isinstance(meaning, Understood):
        said = meaning.command
        clauses = said.steps if isinstance(said, Several) else (said,)
        return any(one.key in ("name", "names", "letters", NotListed.key) for one in clauses)
    return isinstance(meaning, Unsure) or (isinstance(meaning, Wake) and meaning.unclear)


@dataclass(frozen=True)
class Candidate:
    meaning: Meaning
    text: str
    score: float  # the recognizer's log-probability for the likeliest wording of that meaning
    answers: bool  # it is an answer to the question that was asked
    paraphrase: bool  # it is in the player's own words, not the grammar's
    evidence: dict[str, float]  # data/calibration.yaml gives each item its weight

    @property
    def command(self) -> Command | None:
        return command_of(self.meaning)

    @property
    def kind(self) -> str:
        """Which of the three sets of weights in data/calibration.yaml applies."""
        return "paraphrase" if self.paraphrase else "answer" if self.answers else "command"


def weigh(recognition: Recognition, segment: Segment, listening: Listening) -> list[Candidate]:
    if not (free := recognition.best("free")):
        return []
    grammar = listening.grammar
    negation = grammar.book.negation
    negated = negation.search(" ".join(words(free.text)))
    meanings = list(_meanings(recognition, listening))
    found = []
    for hypothesis, meaning, paraphrase in meanings:
        text = hypothesis.text
        evidence = {
            **_scores(hypothesis, free, recognition),
            **_sounds(text, meaning, free, listening),
            **_circumstances(text, segment, listening),
            "by_sound": paraphrase and meaning != _as_spelled(text, listening),
            "negated": bool(negated) and not negation.search(" ".join(words(text))),
        }
        answers = bool((said := command_of(meaning)) and said.key in grammar.answers)
        if answers and paraphrase and recognition.trails_off:
            continue  # "yeah, so we moved it and" is on its way to something else
        score = max(one.score for one, other, _ in meanings if other == meaning)
        found.append(Candidate(meaning, text, score, answers, paraphrase, evidence))
    own = [one for one in found if not one.paraphrase]
    # "To computer room" is the grammar's "two, computer room", whatever else it could be read as.
    return own if any(one.evidence["sounds_the_same"] for one in own) else found


def _meanings(
    recognition: Recognition, listening: Listening
) -> Iterator[tuple[Hypothesis, Meaning, bool]]:
    for hypothesis in recognition.hypotheses:
        meaning, paraphrase = read(hypothesis.text, hypothesis.source == "free", listening)
        stray = paraphrase and _is_a_stray_word(hypothesis.text, command_of(meaning))
        if meaning and not needs_no_weighing(meaning) and not stray:
            yield hypothesis, meaning, paraphrase


def _is_a_stray_word(text: str, said: Command | None) -> bool:
    """One word outside the grammar is mostly noise, or misheard. A long one may be a vote."""
    vote = isinstance(said, Yes | No) and len(text) > len("maybe.")
    return bool(said and not said.slots) and len(words(text)) == 1 and not vote


@lru_cache(maxsize=512)
def read(text: str, free: bool, listening: Listening) -> tuple[Meaning | None, bool]:
    """The meaning, and whether it is a paraphrase.

    Only a free transcript can be one: a held text may be any jumble of the grammar's words.
    """
    found = candidates(text, listening, EXACT)
    if found and (meaning := meaning_of(found[0], listening)):
        return meaning, False
    if unfinished(text, listening, EXACT):
        stem = understand(text, listening, EXACT)
        if not command_of(stem):
            return stem, False
    return read_freely(text, listening, CLOSE) if free else None, True


@lru_cache(maxsize=512)
def _as_spelled(text: str, listening: Listening) -> Meaning | None:
    return read_freely(text, listening, EXACT)


def _scores(own: Hypothesis, free: Hypothesis, recognition: Recognition) -> dict[str, float]:
    def capped(difference: float) -> float:
        return math.sqrt(min(max(difference, 0), FARTHEST))

    held = recognition.best("held") or own
    return {
        "unlikely": capped(-own.score),
        "behind_free": capped(free.score - own.score),
        "ahead_of_free": capped(own.score - free.score),
        "behind_held": capped(held.score - own.score),
        "free_is_unsure": capped(-free.score),
    }


def _sounds(
    text: str, meaning: Meaning, free: Hypothesis, listening: Listening
) -> dict[str, float]:
    """How unlike the free transcript the text sounds. Names count apart, being often misspelled."""
    lang = listening.lang
    key, heard = sound(text, lang), sound(free.text, lang)
    named = _places_of_names(key, meaning, listening)
    edits = [min(edit.src_pos, len(key) - 1) for edit in Levenshtein.editops(key, heard)]
    in_names = sum(place in named for place in edits)
    in_words = len(edits) - in_names
    misses = sentences.near_misses([" ".join(words(text))], lang)
    nearest_miss = min(
        (Levenshtein.distance(sound(one, lang), heard) for one in misses), default=math.inf
    )
    return {
        "sounds_the_same": not edits,
        "names_differ": min(1, in_names / max(1, len(named))),
        "words_differ": min(1, in_words / max(1, len(key) - len(named))),
        "sounds_differ": math.sqrt(min(in_words, 6)),
        "contradicted": math.exp(free.score) * min(len(edits), 8) / 2,
        "nearer_a_miss": nearest_miss < len(edits),
        "is_a_miss": nearest_miss <= in_names < len(edits),
    }


def _places_of_names(key: str, meaning: Meaning, listening: Listening) -> set[int]:
    places: set[int] = set()
    named = said.slots.values() if (said := command_of(meaning)) else ()
    for kind in {term.kind for term in listening.terms}:
        for spelling, value in listening.grammar.lists.get(kind, {}).items():
            if value in named:
                name = sound(spelling, listening.lang)
                if (start := key.rfind(name)) >= 0:
                    places.update(range(start, start + len(name)))
    return places


def _circumstances(text: str, segment: Segment, listening: Listening) -> dict[str, float]:
    length = max(1, len(sound(text, listening.lang)))
    return {
        "always": 1,
        "short": 3 / max(3, length),
        # Even a slow speaker would not take this long over it, so something was left out.
        "unexplained": min(1, max(0, segment.voiced - 0.5 - 0.055 * length)),
        "free_talk": listening.expect in FREE_TALK,
    }
