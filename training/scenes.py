"""Makes an example into a scene: a moment of a game, a table, and the words as they might come."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from random import Random

from anyascii import anyascii

from gm.language.grammar import FREE_TALK, Listening
from gm.language.layout import SETUP
from gm.language.phrasebook import phrasebook
from gm.language.reader.network import UNKNOWN
from gm.language.reader.sentence import Sentence
from gm.language.reader.slots import ANY_OTHER, CORRECTS
from training.examples import NONE, SINGULAR, Clause, Example, Moment, Piece, commands_of
from training.fills import Filler, fills, misspelt

_ABOUT_A_PLAYER = ("vote", "suspects_named")  # the questions that have a candidate
_SIGNS = re.compile(r"(?<!\d)[,.:]|[,.:](?!\d)|[;!?…—\"«»]")


@dataclass
class Part:
    text: str
    clause: int | None  # None outside any command or near miss
    role: str = ""


@dataclass
class Scene:
    listening: Listening
    clauses: list[Clause]  # a NONE among them is a near miss, and so only looks like a command
    parts: list[Part] = field(default_factory=list)
    running: bool = False

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    def parts_of(self, sentence: Sentence) -> list[Part]:
        """The one that each word is in."""
        owners = [part for part in self.parts for _ in part.text]
        return [owners[word.start] for word in sentence.words]


def staged(example: Example, moment: Moment, called: bool, random: Random, slips: bool) -> Scene:
    """`called`: the wake phrase comes with it. Nothing else is added."""
    lang, filler = example.lang, Filler(example.lang, moment.game, random, slips)
    clauses = [replace(one, label=SINGULAR.get(one.label, one.label)) for one in example.clauses]
    amends: tuple[str, ...] = ()
    if example.context == "correction":
        clauses = [replace(one, settled=one.settled | {CORRECTS: "true"}) for one in clauses]
        amends = tuple(one.label for one in clauses)
    elif example.label == NONE and called:
        clauses = [replace(one, label=UNKNOWN) for one in clauses]
    parts: list[Part] = []
    for number, clause in enumerate(clauses):
        owner = None if clause.label == NONE and example.commands else number
        command = commands_of(moment.game).get(clause.label)
        parts += _parts(clause, owner, filler, not command or "guessed" not in command.slot_names())
    signing_up = moment.game == SETUP and moment.expect in ("name", "letters")
    new_table = slips and "name" in (one.label for one in clauses) and random.random() < 0.3
    terms = () if signing_up or (new_table and moment.game == SETUP) else filler.terms
    named = any(piece.text == "@C" for clause in clauses for piece in clause.pieces)
    candidate = filler.candidate if named or moment.also in _ABOUT_A_PLAYER else ""
    scene = Scene(moment.listening(lang, terms, candidate=candidate, amends=amends), clauses, parts)
    if called:
        _call(scene, random, slips)
    return scene


def _parts(clause: Clause, owner: int | None, filler: Filler, any_place: bool) -> list[Part]:
    parts = [Part("", owner)]
    for piece in clause.pieces:
        text = piece.text
        if text.startswith("@"):
            parts[-1].text, text = filler.fitted(parts[-1].text, filler.fill(piece, any_place))
            if piece.slot == "room" and filler.unlisted:
                clause.settled = clause.settled | {"room": ANY_OTHER}
        parts.append(Part(text, owner, SINGULAR.get(piece.slot, piece.slot)))
    return parts


def _call(scene: Scene, random: Random, varied: bool) -> None:
    lang, parts = scene.listening.lang, scene.parts
    usual, *others = _wake_phrases(lang)
    wake = random.choice(others) if varied and random.random() < 0.1 else usual
    owners = [part.clause for part in parts if part.text.strip()] or [0]
    luck = random.random() if varied else 1
    if luck < 0.15 and scene.text:  # it was said by itself, a moment before
        scene.listening = replace(scene.listening, awake=True)
    elif luck < 0.25 and scene.text:
        last = next(part for part in reversed(parts) if part.text)
        last.text = last.text.rstrip(" .!?")
        parts.append(Part(f", {wake}", owners[-1]))
    else:
        hail = f"{random.choice(fills(lang)['hails'])} " if luck < 0.4 else ""
        parts.insert(
            0, Part(f"{hail}{wake}{random.choice([', ', ', ', ', ', '. ', ' '])}", owners[0])
        )


@cache
def _wake_phrases(lang: str) -> list[str]:
    book = phrasebook(lang, SETUP)
    return [min(book.wake, key=len), *book.other_names("wake")]


def set_amid(scene: Scene, talk: Sequence[Example], cut: bool, random: Random) -> None:
    """Other people's words come before it, or after it, or both. A near miss is not `cut`."""
    filler = Filler(scene.listening.lang, scene.listening.game, random, slips=True)

    def remark(at_its_end: bool) -> str:
        """A window of sound cuts it anywhere, and a recognizer may run it into the next."""
        example = random.choice(talk)
        words = "".join(
            part.text for part in _parts(example.clauses[0], None, filler, True)
        ).split()
        keep = random.choice([2, 3, 5, 7, 10]) if cut else 12
        inner = cut and random.random() < 0.3
        return " ".join(words[-keep:] if at_its_end != inner and cut else words[:keep])

    def glue(text: str) -> str:
        return " " if text[-1:] in ".?!" else random.choice([". ", ". ", ", ", " "])

    if (luck := random.random()) < 0.7:
        before = remark(at_its_end=True)
        scene.parts.insert(0, Part(before + glue(before), None))
    if luck > 0.3:
        scene.parts.append(Part(glue(scene.text) + remark(at_its_end=False), None))


def roughen(scene: Scene, random: Random) -> None:
    """As a recognizer might write it, or someone in a hurry."""
    lang, parts, luck = scene.listening.lang, scene.parts, random.random()
    first = next(part for part in parts if part.text)
    if random.random() < 0.08:
        parts.insert(0, Part(random.choice(fills(lang)["hesitations"]) + ", ", first.clause))
    if random.random() < 0.08 and (part := random.choice(parts)).role == "":
        words = part.text.split(" ")
        at = random.randrange(len(words))
        words[at] = (
            misspelt(words[at], random) if random.random() < 0.7 else f"{words[at]} {words[at]}"
        )
        part.text = " ".join(words)
    if random.random() < 0.12 and (part := random.choice(parts)).role == "":
        alike = [one for one in fills(lang)["homophones"] if re.search(one[0], part.text)]
        part.text = re.sub(*random.choice(alike), part.text, count=1) if alike else part.text
    # Without its question mark, a few words may be the very command that they only resemble.
    fragile = scene.clauses[0].label == NONE and "?" in scene.text and len(scene.text) < 30
    if luck < 0.35 and not fragile:
        keeps_case, accents = luck < 0.08, random.random() < 0.85
        for part in parts:
            text = _SIGNS.sub(" ", part.text if keeps_case else part.text.lower())
            part.text = text if accents or part.role else anyascii(text)
    elif luck < 0.7:
        first = next(part for part in parts if part.text)
        first.text = first.text[0].upper() + first.text[1:]
        parts.append(Part("" if scene.text[-1] in ".?!" else ".", None))


def joined(examples: Sequence[Example], random: Random) -> Example:
    """Several commands as the clauses of one sentence."""
    own = fills(examples[0].lang)
    clauses: list[Clause] = []
    for example in examples:
        pieces = [*example.clauses[0].pieces]
        pieces[-1] = replace(pieces[-1], text=pieces[-1].text.rstrip(".!"))
        if clauses:
            company = example.label in ("name", "names") and random.random() < 0.5
            join = own["with"] if company and pieces[0].slot else random.choice(own["joins"])
            clauses.append(Clause(NONE, [Piece(join)]))
            if random.random() < 0.5:
                pieces[0] = replace(pieces[0], text=re.sub(own["subject"], "", pieces[0].text))
        clauses.append(replace(example.clauses[0], pieces=[one for one in pieces if one.text]))
    return replace(examples[0], label="sequence", clauses=clauses, where="")


def likely(moments: Sequence[Moment], random: Random) -> Moment:
    """A table spends most of its time in free talk, and argues most in a vote."""

    def weights() -> Iterator[float]:
        for one in moments:
            playing = one.expect in FREE_TALK and not one.also and one.game != SETUP
            yield 25 if playing else 6 if one.also in ("vote", "suspect") else 1

    return random.choices(moments, [*weights()])[0]
