"""Which words of running talk may be a command, and whether those around it let it be one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from gm.hearing import sentences
from gm.hearing.sentences import CLOSE, unaddressed
from gm.hearing.transcript import Spoken
from gm.language.grammar import FREE_TALK, Grammar, Listening
from gm.language.matching import EXACT
from gm.language.meaning import Heard, Wake, command_of
from gm.language.sounds import sound
from gm.language.text import words
from gm.language.understanding import candidates, stretches

UNLIKE = 0.35  # the share of a sentence's sounds that may be misheard, and it still be spotted
UNLIKE_APART = 0.45  # the same, for a whole phrase
SHORTEST = 6  # sounds: a shorter sentence would be found anywhere, so it must be a whole phrase
LONGEST = 12  # words
BRIEF = 3  # words: a phrase this short may belong to the next one, as "sure," does
CONTEXT = 8  # words on either side


class Run(NamedTuple):
    start: int
    end: int  # as in a slice of the words


def spot(said: Sequence[Spoken], listening: Listening, verbatim: bool = True) -> list[list[Run]]:
    """For each thing that may be a command, in order, the ways to cut it out: the widest first."""
    texts = [word.text for word in said]
    runs = [Run(one.start, one.end) for one in stretches(texts, listening, CLOSE)]
    runs += _by_sound(said, listening)
    if verbatim and listening.expect not in FREE_TALK:  # a bare answer may be written as anything
        runs += (run for run in _phrases(said) if run.end - run.start < BRIEF)
    groups: list[list[Run]] = []
    for run in sorted(set(runs)):
        if groups and _goes_with(groups[-1], run, texts, listening.grammar):
            groups[-1].append(run)
        else:
            groups.append([run])
    return [_ways_to_cut(group, said) for group in groups]


def is_meant(
    heard: Heard,
    before: Sequence[Spoken],
    after: Sequence[Spoken],
    listening: Listening,
    verbatim: bool,
) -> bool:
    """ "I accuse Simon" is not, after "I won't say". Nor is "no", before "never at night"."""
    head, tail = _leading_up(before), _trailing(after)
    # Vosk writes table talk as a jumble of the grammar's words, which would unsay any command.
    if not verbatim and listening.expect in FREE_TALK:
        head = () if head and head[-1].gap and not _is_a_retort(head, listening) else head
        tail = () if after[0].gap else tail
    if heard.meaning == Wake() and (after[0].gap or not tail):  # a call needs no other pause
        return True
    if not head and not tail:
        return True
    own = heard.text.rstrip(".!?").split()
    talk = [*(word.text for word in head), *own, *(word.text for word in tail)]
    found = stretches(talk, listening, CLOSE)
    here = [one for one in found if one.start < len(head) + len(own) and one.end > len(head)]
    if heard.command:
        return any(command_of(one.meaning) == heard.command for one in here)
    return any(isinstance(heard.meaning, Wake | type(one.meaning)) for one in here)


def _is_a_retort(said: Sequence[Spoken], listening: Listening) -> bool:
    """A nod, a yes or a no, as in "sure, I'm the spy"."""
    text, asked = " ".join(word.text for word in said), replace(listening, expect="yes_no")
    return sentences.is_a_nod(text, listening.lang) or bool(candidates(text, asked, EXACT))


def _leading_up(before: Sequence[Spoken]) -> Sequence[Spoken]:
    """The words that the same person may have said before it."""
    if not before:
        return before
    start = max((run.start for run in _phrases(before)), default=0)
    opens = not start or before[start - 1].ends_sentence or before[-1].text.endswith(",")
    if before[-1].gap and not (opens and len(before) - start <= BRIEF):
        return ()
    return () if before[-1].ends_sentence else before[start:][-CONTEXT:]


def _trailing(after: Sequence[Spoken]) -> Sequence[Spoken]:
    """`after` begins with the command's own last word."""
    if after[0].ends_sentence or (after[0].gap and not after[0].text.endswith(",")):
        return ()
    return after[1 : next(run.end for run in _phrases(after) if run.end > 1 or not after[1:])]


def _phrases(said: Sequence[Spoken]) -> Iterator[Run]:
    ends = [index for index, word in enumerate(said[:-1], 1) if word.gap or word.ends_sentence]
    return map(Run, [0, *ends], [*ends, len(said)]) if said else iter(())


def _goes_with(group: list[Run], run: Run, texts: Sequence[str], grammar: Grammar) -> bool:
    """They overlap, or only an "and" lies between them, as between two clauses of a turn."""
    end = max(one.end for one in group)
    between = " ".join(words(" ".join(texts[end : run.start])))
    return run.start < end or (
        bool(grammar.book.chained) and between in ("", *grammar.book.joiners)
    )


def _ways_to_cut(group: list[Run], said: Sequence[Spoken]) -> list[Run]:
    start, end = group[0].start, max(run.end for run in group)
    phrases = list(_phrases(said))
    # A few more words may belong to it: "okay", or a name that was written as three.
    first = next(run.start for run in phrases if run.end > start)
    last = next(run.end for run in phrases if run.end >= end)
    wide = Run(first if start - first < BRIEF else start, last if last - end <= BRIEF else end)
    return [wide, *sorted(group, key=lambda run: run.start - run.end)]


def _by_sound(said: Sequence[Spoken], listening: Listening) -> list[Run]:
    """The runs that sound most like a sentence of the grammar."""
    keys, lengths = _keys(listening.grammar)[unaddressed(listening) and not listening.speaking]
    sounds = [sound(word.text, listening.lang) for word in said]
    whole, at = "".join(sounds), [0, *accumulate(map(len, sounds))]
    runs = [
        Run(start, end)
        for start in range(len(said))
        for end in range(start + 1, min(start + LONGEST, len(said)) + 1)
    ]
    if not runs:
        return []
    heard = [whole[at[start] : at[end]] for start, end in runs]
    edits = process.cdist(heard, keys, scorer=Levenshtein.distance, dtype=np.int16)
    phrases = set(_phrases(said))
    apart = np.array([[run in phrases] for run in runs])
    near = edits <= np.where(apart, UNLIKE_APART, UNLIKE * (lengths >= SHORTEST) - 0.01) * lengths
    fits = np.where(near, np.maximum(1, lengths - 2 * edits), 0).max(axis=1)
    found: list[Run] = []
    for index in np.argsort(-fits, kind="stable")[: np.count_nonzero(fits)]:
        run = runs[index]
        if run in phrases or all(run.end <= one.start or one.end <= run.start for one in found):
            found.append(run)
    return found


@lru_cache(maxsize=32)
def _keys(grammar: Grammar) -> dict[bool, tuple[list[str], np.ndarray]]:
    """How each sentence sounds, by whether the everyday ones need the wake phrase."""
    lang, call = grammar.lang, sound(grammar.book.wake[-1], grammar.lang)
    plain, everyday = (
        {sound(text, lang) for text in sentences.whole_sentences(grammar, everyday)} - {""}
        for everyday in (False, True)
    )
    always = {*plain, call, *(call + key for key in everyday)}
    found = {True: sorted(always), False: sorted(always | everyday)}
    return {
        needs: (keys, np.array(list(map(len, keys)), np.int16)) for needs, keys in found.items()
    }
