"""Decoding for a token-and-duration transducer: what it hears, and how likely a sentence is."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from gm.core.names import fold
from gm.hearing.engines.parakeet_model import Array, ParakeetModel
from gm.hearing.recognizer import Word

STEP = 0.08  # seconds in a frame
MOST_AT_ONE_FRAME = 6  # tokens
BEAM = 10  # beginnings followed from one frame
HOPELESS = math.exp(-22)


def likeliest_words(model: ParakeetModel, frames: Array) -> list[Word]:
    """The likeliest token and duration, step by step."""
    prediction, state = _start(model)
    words: list[Word] = []
    frame, stalled, spaced = 0, 0, True
    while frame < len(frames):
        tokens, durations = model.join(frames[frame] + prediction)
        token, duration = int(tokens.argmax()), model.durations[durations.argmax()]
        if token != model.blank:
            piece = _spoken(model.pieces[token])
            spaced |= piece.startswith(" ")
            start, end = frame * STEP, (frame + max(1, duration)) * STEP
            if fold(piece) and spaced:
                words.append(Word(piece.strip(), start, end))
                spaced = False
            elif words:  # punctuation takes no time
                text, start, ended = words[-1]
                words[-1] = Word(text + piece.strip(), start, end if fold(piece) else ended)
            prediction, state = model.predict([token], state)
        if not duration and (token == model.blank or stalled == MOST_AT_ONE_FRAME):
            duration = 1
        frame, stalled = frame + duration, 0 if duration else stalled + 1
    return words


class _Path(NamedTuple):
    probability: float
    tokens: tuple[int, ...]  # the likeliest way to write it


def likelihoods(
    model: ParakeetModel, frames: Array, sentences: Iterable[str], least: float = HOPELESS
) -> dict[str, float]:
    """The log-probability of each sentence, given as bare letters, unless it is under `least`.

    It is summed over timings, and over capitals, accents, punctuation and cuts into tokens.
    """
    tokens_of = _tokens_by_letters(model)
    wanted = set(sentences)
    known: dict[tuple[int, ...], tuple[Array, Array]] = {(): _start(model)}
    at: dict[int, dict[str, _Path]] = defaultdict(dict, {0: {"": _Path(1, ())}})

    def arrive(frame: int, letters: str, path: _Path) -> None:
        paths = at[min(frame, len(frames))]
        other = paths.get(letters, _Path(0, ()))
        paths[letters] = _Path(path.probability + other.probability, max(path, other).tokens)

    @cache
    def sequels(letters: str) -> list[tuple[str, Array]]:
        """The longer beginnings that one more token can make, and the tokens that make each."""
        longer = {
            text[:end]
            for text in wanted
            if text.startswith(letters)
            for end in range(len(letters), len(text) + 1)
        }
        added = ((one, tokens_of.get(one[len(letters) :])) for one in sorted(longer))
        return [(one, tokens) for one, tokens in added if tokens is not None]

    def steps(letters: str, path: _Path, chances: Array) -> Iterator[tuple[str, _Path]]:
        yield letters, _Path(path.probability * float(chances[model.blank]), path.tokens)
        for longer, tokens in sequels(letters):
            if (probability := path.probability * float(chances[tokens].sum())) > least:
                token = int(tokens[chances[tokens].argmax()])
                yield longer, _Path(probability, (*path.tokens, token))

    for frame in range(len(frames)):
        beam = BEAM
        for _ in range(MOST_AT_ONE_FRAME):
            best = sorted(at.pop(frame, {}).items(), key=lambda item: item[1], reverse=True)[:beam]
            if not best:
                break
            beam = max(2, beam // 2)
            predictions = _predictions(model, [path.tokens for _, path in best], known)
            chances, durations = model.join(frames[frame] + predictions)
            for (letters, path), row, spread in zip(best, chances, durations.tolist(), strict=True):
                for longer, step in steps(letters, path, row):
                    blank = step.tokens is path.tokens
                    for duration, share in zip(model.durations, spread, strict=True):
                        if share > 0.002 and (probability := step.probability * share) > least:
                            path_on = _Path(probability, step.tokens)
                            arrive(frame + max(duration, blank), longer, path_on)
    ends = at[len(frames)]
    return {text: math.log(ends[text].probability) for text in wanted & ends.keys()}


def _predictions(
    model: ParakeetModel,
    sentences: list[tuple[int, ...]],
    known: dict[tuple[int, ...], tuple[Array, Array]],
) -> Array:
    if new := [tokens for tokens in sentences if tokens not in known]:
        before = np.concatenate([known[tokens[:-1]][1] for tokens in new])
        predictions, states = model.predict([tokens[-1] for tokens in new], before)
        for row, tokens in enumerate(new):
            known[tokens] = predictions[row : row + 1], states[row : row + 1]
    return np.concatenate([known[tokens][0] for tokens in sentences])


def _start(model: ParakeetModel) -> tuple[Array, Array]:
    return model.predict([model.blank], np.zeros((1, model.state_size), np.float32))


def _spoken(piece: str) -> str:
    return "" if piece.startswith("<") else piece


@cache
def _tokens_by_letters(model: ParakeetModel) -> dict[str, Array]:
    found: dict[str, list[int]] = defaultdict(list)
    for token, piece in enumerate(model.pieces):
        found[fold(_spoken(piece))] += [token] * (token != model.blank)
    return {letters: np.array(tokens, np.int64) for letters, tokens in found.items()}
