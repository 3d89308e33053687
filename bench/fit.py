"""Fits one engine's weights in data/calibration.yaml: python -m bench.fit ENGINE SET...

Each SET is a folder of labelled speech. Only its tuning speakers are used, so that the others can
be reported on. It is a logistic regression of whether a candidate was what the speaker meant.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

import numpy as np
import yaml
from rapidfuzz.distance import Levenshtein

from bench.accuracy import over_talk
from bench.conversation import Talk, conversation
from bench.sets import Clip, read_set
from gm.audio.sound import RATE
from gm.catalog.samples import listening_for
from gm.files import SHIPPED
from gm.hearing import arbiter, evidence
from gm.hearing.clips import hear_clip
from gm.hearing.evidence import Candidate
from gm.hearing.pipeline import Pipeline
from gm.hearing.recognizer import Recognition, Recognizer
from gm.hearing.segmenter import Segment
from gm.language.grammar import Listening
from gm.language.meaning import Heard
from gm.language.sounds import sound
from gm.language.understanding import understand
from gm.models.engine_choice import load_recognizer
from tests.helpers.acoustics import bursts, in_a_room

CALIBRATION = SHIPPED / "data/calibration.yaml"
HEADER = "# Log-odds for each unit of evidence (gm/hearing/evidence.py). Written by bench/fit.py.\n"
# There are few clips, so the weights are pulled toward these, and toward zero for other items.
PRIOR = {
    **{"unlikely": -1.5, "behind_held": -1, "unexplained": -3, "by_sound": -2},
    **{"sounds_the_same": 2, "names_differ": -4, "words_differ": -4, "sounds_differ": -0.5},
    **{"contradicted": -1, "nearer_a_miss": -2},
}
PULL = 0.4
# Any other item can only speak against a candidate, whatever a few clips suggest.
IN_FAVOUR = ("ahead_of_free", "free_is_unsure", "sounds_the_same")
EITHER_WAY = ("always", "short")

Example = tuple[list[Candidate], bool]  # the wordings of one meaning, and whether it was meant


def tuning_clips(folders: Iterable[Path], lang: str) -> Iterator[Clip]:
    random = np.random.default_rng(0)
    for folder in folders:
        clips = [clip for clip in read_set(folder, lang) if clip.tuning]
        yield from clips
        yield from filter(None, map(_with_its_place_absent, clips[::2]))
        if folder.name == "game":  # with another player behind, the free transcript is worth less
            talk = [c.samples for c in clips if not c.meant and c.listening.expect == "talk"]
            yield from over_talk(clips[::2], cycle(talk))
            yield from _scraps_of_talk(clips, conversation(folder.parent, lang, True), random)
        if folder.name == "real":  # real voices are few, so each is used again
            yield from (_at_another_question(clip, random) for clip in clips)
            in_rooms = (clip for clip in clips if lang == "fr" and clip.meant)
            yield from (replace(c, altered=in_a_room(c.samples, random)) for c in in_rooms)
            for burst in bursts(20, random):
                yield _at_another_question(replace(clips[0], text="", altered=burst), random)


def _scraps_of_talk(
    clips: Iterable[Clip], talk: Iterator[Talk], random: np.random.Generator
) -> Iterator[Clip]:
    """In the place of each clip, a second or so of real conversation, cut anywhere."""
    for clip, (before, _) in zip(clips, talk, strict=False):
        length = round(random.uniform(0.4, 1.6) * RATE)
        start = random.integers(max(1, len(before) - length))
        scrap = in_a_room(before[start : start + length], random)
        yield replace(clip, text="", meant=None, altered=scrap)


def _with_its_place_absent(clip: Clip) -> Clip | None:
    """At a table that has no such place or room, it is no command."""
    named = list(clip.meant.slots.values()) if clip.meant else []
    terms = tuple(
        term for term in clip.listening.terms if term.kind == "player" or term.id not in named
    )
    listening = replace(clip.listening, terms=terms)
    if terms == clip.listening.terms or Heard(understand(clip.text, listening)).command:
        return None
    return replace(clip, listening=listening, meant=None)


def _at_another_question(clip: Clip, random: np.random.Generator) -> Clip:
    others = [one for one in ("yes_no", "player", "number") if one != clip.listening.expect]
    players = [term.name for term in clip.listening.terms if term.kind == "player"]
    listening = listening_for(random.choice(others * 2 + ["ready"]), clip.listening.lang, players)
    return replace(clip, listening=listening, meant=Heard(understand(clip.text, listening)).command)


def examples(recognizer: Recognizer, clips: Iterable[Clip]) -> Iterator[Example]:
    """The candidates for each whole clip, as the clips go through the live path."""
    seen: dict[int, list[Candidate]] = {}  # by the length of the sound

    def noted(recognition: Recognition, segment: Segment, listening: Listening) -> list[Candidate]:
        seen[len(segment.samples)] = found = evidence.weigh(recognition, segment, listening)
        return found

    with patch.object(arbiter, "weigh", noted):
        for clip in clips:
            seen.clear()
            hear_clip(Pipeline(recognizer), clip.samples, clip.listening)
            yield from labelled(seen[max(seen)] if seen else [], clip)


def labelled(candidates: list[Candidate], clip: Clip) -> Iterator[Example]:
    meanings = defaultdict(list)
    for one in candidates:
        weighed = one.command and not arbiter.ruled_out(one)
        if weighed and not _right_by_luck(one, clip):
            meanings[one.kind, repr(one.command)].append(one)
    return ((wordings, wordings[0].command == clip.meant) for wordings in meanings.values())


def _right_by_luck(candidate: Candidate, clip: Clip) -> bool:
    """It means what was meant, in words that were never said, and so proves nothing."""
    said, worded = (sound(text, clip.listening.lang) for text in (clip.text, candidate.text))
    unlike = Levenshtein.normalized_distance(said, worded) > 0.3
    return candidate.command == clip.meant and unlike and not candidate.paraphrase


def fit(found: list[Example]) -> dict[str, float]:
    """The arbiter goes by a meaning's best wording, and which is best depends on the weights."""
    weights = PRIOR
    for _ in range(4):
        odds = partial(arbiter.log_odds, weights=weights)
        weights = _regression([(max(wordings, key=odds), right) for wordings, right in found])
    return weights


def _regression(found: list[tuple[Candidate, bool]]) -> dict[str, float]:
    """Newton's method. A weight with the wrong sign is taken out, and the rest fitted again."""
    items = [item for item in found[0][0].evidence if any(one.evidence[item] for one, _ in found)]
    right = np.array([right for _, right in found], float)
    while True:
        table = np.array([[one.evidence[item] for item in items] for one, _ in found], float)
        pull = PULL * np.diag([0.01 if item == "always" else 1 for item in items])
        weights, prior = np.zeros(len(items)), np.array([PRIOR.get(item, 0) for item in items])
        for _ in range(40):
            chance = 1 / (1 + np.exp(-table @ weights))
            curvature = table.T * (chance * (1 - chance)) @ table + pull
            weights += np.linalg.solve(
                curvature, table.T @ (right - chance) - pull @ (weights - prior)
            )
        signs = [0 if item in EITHER_WAY else 1 if item in IN_FAVOUR else -1 for item in items]
        if (weights * signs).min() >= 0:
            return {item: round(float(w), 2) for item, w in zip(items, weights, strict=True)}
        del items[(weights * signs).argmin()]


def save(engine: str, found: list[Example]) -> None:
    weights = yaml.safe_load(CALIBRATION.read_bytes())
    weights[engine] = {
        kind: fit([one for one in found if one[0][0].kind == kind])
        for kind in ("answer", "command", "paraphrase")
    }
    CALIBRATION.write_text(HEADER + yaml.safe_dump(weights))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--langs", nargs="+", default=["en", "fr"])
    parser.add_argument("--model", type=Path)
    flags, found = parser.parse_args(), []
    for lang in flags.langs:
        recognizer = load_recognizer(lang, flags.engine, flags.model)
        found += examples(recognizer, tuning_clips(flags.sets, lang))
    save(flags.engine, found)


if __name__ == "__main__":
    main()
