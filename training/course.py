"""What one pass of training goes through: each example, and the scenes that follow from it."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from gm.language.grammar import FREE_TALK
from gm.language.layout import SETUP
from gm.language.numbers import is_range
from gm.language.phrasebook import Pattern, phrasebook
from gm.language.reader.clauses import PART_MISSED
from training.examples import (
    NONE,
    SINGULAR,
    Clause,
    Example,
    Moment,
    Piece,
    all_moments,
    commands_of,
    moments_of,
)
from training.fills import fills
from training.scenes import Scene, joined, likely, roughen, set_amid, staged

FEWEST = 50  # a command with fewer examples in a language has them repeated
STRESSED = "stressed"  # so have the files whose names hold this
MOST = 6000  # of one label in a pass: there is far more table talk than that
# A file of clauses that are no command, and the number of turns that get one in each pass.
ASIDES, WITH_ASIDES = "base-game", 400
REPLIES = 600  # in each pass: remarks with a yes or a no that is no vote
SEQUENCES = 500  # for each game that has them, and pass
SENTENCES_OF_THE_GRAMMAR = 4  # for each command and pass
# These may follow any answer, so the model must also know when they are not being said.
AMENDS = [("yes", "no"), ("player", "accuse"), ("room", "move"), ("location",), ("number",)]
BARE_ANSWERS = ("yes", "no", "player", "location", "number", "name")
# The sources of `--people` whose licences (CC BY 3.0 and MIT) ask only for credit.
FREE_SOURCES = ("clinc", "clinc-maybe", "clinc-out-of-scope", "avalon")


def from_people(folder: Path) -> Iterator[Example]:
    """The even rows: bench.phrasing measures on the odd ones."""
    for line in (folder / "en.jsonl").read_text(encoding="utf-8").splitlines()[::2]:
        if (row := json.loads(line))["source"] in FREE_SOURCES:
            text = re.sub(r"(?i)^game master\W*", "", row["text"])
            context = "wake" if text != row["text"] else row["expect"]
            label = row["intent"] or NONE
            yield Example(
                "en", "common", context, label, [Clause(label, [Piece(text.lstrip("@"))])]
            )


def from_the_grammar(lang: str, random: Random, most: int) -> Iterator[Example]:
    for game in dict.fromkeys(one.game for one in all_moments()):
        book, moments = phrasebook(lang, game), moments_of(game, "wake")
        overheard = {name for one in moments_of(game, "talk") for name in one.intents}
        for name in sorted({name for one in moments for name in one.intents}):
            patterns = [one for one in book.patterns(name) if one.group != "then"]
            for pattern in random.sample(patterns, min(most, len(patterns))):
                plain = "talk" if name in overheard else "question"
                context = "wake" if pattern.group == "everyday" else plain
                yield Example(lang, game, context, name, [_clause(pattern, lang, game, random)])


def _clause(pattern: Pattern, lang: str, game: str, random: Random) -> Clause:
    book, clause = phrasebook(lang, game), Clause(pattern.intent)
    for part in pattern.parts:
        if isinstance(part, str):
            clause.pieces.append(Piece(part + " " * (not part.endswith("'"))))
            continue
        kind = book.slot_kinds[part.name]
        if not is_range(kind) and (listed := book.fixed_list(kind)):
            text, clause.settled[part.name] = random.choice([*listed.items()])
            clause.pieces.append(Piece(f"{text} "))
        else:
            clause.pieces += [Piece(f"@{part.name}", part.name), Piece(" ")]
    return clause


class Course:
    """Of one language."""

    def __init__(self, examples: Sequence[Example], random: Random, share: float) -> None:
        """A pass takes that `share` of the examples, and all the stressed ones."""
        self._share = share
        self._examples, self._random, self._lang = examples, random, examples[0].lang
        self.grammar = [*from_the_grammar(self._lang, Random(0), 1000)]
        self.overheard, self.interjected = set[str](), set[str]()
        for one in (*examples, *self.grammar):
            if one.context not in ("wake", "correction"):
                asked = moments_of(one.game, one.context)[0].expect not in FREE_TALK
                labels = (SINGULAR.get(clause.label, clause.label) for clause in one.commands)
                (self.interjected if asked else self.overheard).update(labels)
        self._counts = Counter((one.label, str(one.clauses[0].settled)) for one in examples)
        talk = [one for one in examples if (one.context, one.label) == ("talk", NONE)]
        self._neutral = [one for one in talk if self._is_neutral(one)]
        self._talk = defaultdict(list)
        for one in talk:
            self._talk[one.game].append(one)
        self._moments: dict[tuple[str, ...], list[Moment]] = {}

    def scenes(self) -> Iterator[Scene]:
        random = self._random
        grammar = from_the_grammar(self._lang, random, SENTENCES_OF_THE_GRAMMAR)
        for example in [
            *self._repeated(),
            *grammar,
            *self._sequences(),
            *self._quoted(),
            *self._rambling(),
            *self._replies(),
            *self._fragments(),
            *self._calls(),
        ]:
            taken = STRESSED in example.where or random.random() < self._share
            for scene in self._staged(example) if taken else ():
                self._surround(scene)
                roughen(scene, random)
                if not scene.listening.amends and random.random() < 0.4:
                    scene.listening = replace(scene.listening, amends=random.choice(AMENDS))
                yield scene

    def _repeated(self) -> Iterator[Example]:
        for one in self._examples:
            fewest = FEWEST / 3 if one.clauses[0].settled else FEWEST
            count = self._counts[one.label, str(one.clauses[0].settled)]
            times = min(max(fewest / count, 1), 3, MOST / count)
            times = 3 if STRESSED in one.where else times
            yield from [one] * int(times + self._random.random())

    def _quoted(self) -> Iterator[Example]:
        """Commands that are not meant: "I won't say I accuse Tom"."""
        commands = [one for one in self._examples if one.context == "talk" and one.commands]
        short = [
            one for one in (*commands, *self.grammar) if re.fullmatch(r"[^,?]{,32}", _text(one))
        ]
        for one in self._random.choices([one for one in short if one.context == "talk"], k=350):
            before, after = self._random.choice(fills(self._lang)["governing"]).split("#")
            pieces = [piece for piece in (Piece(before), *_pieces(one), Piece(after)) if piece.text]
            yield replace(one, label=NONE, clauses=[Clause(NONE, pieces)], where="")

    def _rambling(self) -> Iterator[Example]:
        """Talk that goes on during a vote, with a yes or a no in it."""
        random, own = self._random, fills(self._lang)
        for _ in range(300):
            pieces: list[Piece] = []
            while sum(len(piece.text) for piece in pieces) < 40:
                link = random.choice(own["rambling"]) + random.choice([", ", " "])
                pieces += [Piece(f" {link}"), *_pieces(random.choice(self._neutral))]
            context = random.choice(["yes_no", "yes_no", "question"])
            yield Example(self._lang, "common", context, NONE, [Clause(NONE, pieces)])

    def _replies(self) -> Iterator[Example]:
        """A yes or a no to another player. Unlike a voter's reason, the rest is off the subject."""
        random = self._random
        for one in random.choices([one for one in self._neutral if _text(one)[24:]], k=REPLIES):
            word, said = random.choice(fills(self._lang)["replies"]), _pieces(one)
            if random.random() < 0.75 or said[-1].text.endswith(("?", ".", "!")):
                pieces = [Piece(f"{word}, "), *said]
            else:
                pieces = [*said, Piece(f", {word}")]
            yield Example(self._lang, "common", "yes_no", NONE, [Clause(NONE, pieces)])

    def _fragments(self) -> Iterator[Example]:
        """A few words from the middle of a remark, as a window of sound may hold."""
        random = self._random
        for one in random.choices([one for one in self._neutral if "@" not in _text(one)], k=1200):
            words, length = _text(one).split(), random.randint(3, 6)
            start = random.randint(0, max(0, len(words) - length))
            pieces = [Piece(" ".join(words[start : start + length]))]
            context = random.choice(["question", "question", "yes_no", "talk"])
            yield Example(self._lang, "common", context, NONE, [Clause(NONE, pieces)])

    def _calls(self) -> Iterator[Example]:
        """The wake phrase with nothing after it."""
        return (Example(self._lang, "common", "wake", NONE, [Clause(NONE)]) for _ in range(40))

    def _sequences(self) -> Iterator[Example]:
        """Short commands, strung together. The commoner a command, the more often it is one."""
        random = self._random
        for game in dict.fromkeys(one.game for one in all_moments()):
            book = phrasebook(self._lang, game)
            chained = book.chained | ({"names", "name", PART_MISSED} if game == SETUP else set())
            own = [one for one in (*self._examples, *self.grammar) if one.game == game]
            pool = [one for one in own if one.label in chained and one.context in ("talk", "setup")]
            pool += [
                replace(one, clauses=[c], label=c.label)
                for one in own
                if one.commands[1:]
                for c in one.commands
                if c.label in chained
            ] * 2
            pool = [
                one for one in pool if not one.clauses[1:] and re.fullmatch("[^?]{,36}", _text(one))
            ]
            for _ in range(SEQUENCES if pool else 0):
                drawn = random.sample(pool, random.choice([2, 2, 3, 4]))
                # One of each: a name beside a list of names is a longer list, not a second clause.
                picked = {SINGULAR.get(one.label, one.label): one for one in drawn}
                steps = sorted(
                    picked.values(),
                    key=lambda one: (one.label == "end_turn") - (one.label == "game"),
                )
                if steps[1:]:
                    yield replace(
                        joined(steps, random), context="setup" if game == SETUP else "talk"
                    )
            asides = [one for one in own if ASIDES in one.where]
            moves = [one for one in pool if one.label == "move"]
            ends = [one for one in pool if one.label == "end_turn"]
            for _ in range(WITH_ASIDES if asides else 0):
                steps = [random.choice(random.choice([moves, moves, pool]))]
                steps.insert(random.random() < 0.7, random.choice(asides))
                if random.random() < 0.4 and not any(one in ends for one in steps):
                    steps.append(random.choice(ends))
                yield replace(joined(steps, random), context="talk", where=STRESSED)
            # An answer, and then a turn. It is dropped if that question does not allow the turn.
            answers = [one for one in own if one.context == one.label and not one.clauses[1:]]
            for one in random.sample(answers, len(answers) // 4 if pool and game != SETUP else 0):
                yield joined([one, random.choice(pool)], random)

    def _staged(self, example: Example) -> Iterator[Scene]:
        """At a moment of its context. Now and then also at one where it is no command."""
        random, context, label = self._random, example.context, example.label
        if not (moments := self._moments_of(example)):
            return
        moment, luck = likely(moments, random), random.random()
        if context == "talk" and label != NONE and random.random() < 0.15:
            moment = likely(self._moments_of(replace(example, context="wake")), random)
        if context == "correction" and random.random() < 0.5:
            moment = random.choice(moments)
        plain = replace(moment, also=None)  # as `gm hear --expect` and a follow-up question have it
        if (
            plain.expect not in FREE_TALK
            and label in (NONE, *plain.intents)
            and random.random() < 0.15
        ):
            moment = plain
        called = context == "wake" or (
            label != NONE and luck < (0.25 if context == "talk" else 0.1)
        )
        yield staged(example, moment, called, random, slips=True)
        if not example.clauses[0].pieces:
            return

        luck, book = random.random(), phrasebook(self._lang, moment.game)
        as_talk = replace(
            example, label=NONE, context="talk", clauses=[Clause(NONE, _pieces(example))]
        )
        questions = moments_of(moment.game, "question")
        if label in book.queries and label not in commands_of(SETUP) and random.random() < 0.08:
            setting_up = random.choice(moments_of(SETUP, "setup"))  # the game is then consulted
            yield staged(as_talk, setting_up, random.random() < 0.3, random, slips=True)
        if context == "wake" and label in book.interjections and luck < 0.4:
            if asked := [one for one in questions if label in one.intents]:
                yield staged(example, likely(asked, random), False, random, slips=True)
        elif context == "wake" and label not in self.overheard and luck > 0.85:
            yield staged(
                as_talk, likely(moments_of(moment.game, "talk"), random), False, random, True
            )
        elif context == "wake" and label != NONE and luck < 0.08:
            others = [one for one in moments_of(moment.game, "wake") if label not in one.intents]
            if others := [one for one in others if one.expect != "ready"]:
                yield staged(as_talk, likely(others, random), True, random, slips=True)
        elif label in BARE_ANSWERS and luck < 0.15 and len(_text(example)) < 25:
            yield staged(
                as_talk, likely(moments_of(moment.game, "talk"), random), False, random, True
            )
        elif (context, label) == ("talk", NONE) and luck < 0.5 and self._is_neutral(example):
            yield staged(
                example,
                random.choice([random.choice(all_moments()), likely(questions, random)]),
                False,
                random,
                True,
            )

    def _surround(self, scene: Scene) -> None:
        listening, luck = scene.listening, self._random.random()
        free_talk = listening.expect in FREE_TALK
        scene.running = luck < 0.3
        if luck < 0.22 or (free_talk and luck > 0.96):
            own = self._talk[listening.game] if free_talk and self._random.random() < 0.3 else []
            set_amid(scene, own or self._neutral, not own, self._random)

    def _moments_of(self, example: Example) -> list[Moment]:
        key = example.game, example.context, *sorted(one.label for one in example.commands)
        if key not in self._moments:
            self._moments[key] = example.moments()
        return self._moments[key]

    def _is_neutral(self, talk: Example) -> bool:
        """Whether it is no answer to any question, and no command in any game."""
        text = _text(talk).lower()
        names_something = re.search(r"@[lrndt]", text) or ("@" in text and not text.startswith("@"))
        plain = not names_something and not re.search(fills(self._lang)["answer_like"], text)
        return plain and len(text.split()) > 3


def _pieces(example: Example) -> list[Piece]:
    return [replace(piece, slot="") for clause in example.clauses for piece in clause.pieces]


def _text(example: Example) -> str:
    return "".join(piece.text for piece in _pieces(example))
