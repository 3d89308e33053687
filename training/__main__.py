"""Trains the reader on examples/, and writes its weights. docs/languages.md says how to run it."""

import argparse
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from gm.core.names import fold
from gm.language.matching import TYPED, Slack
from gm.language.numbers import is_range
from gm.language.phrasebook import phrasebook
from gm.language.reader.clauses import listened_for
from gm.language.reader.network import (
    INSIDE,
    NO_ROLE,
    OPENS,
    OUTSIDE,
    SAME_ROLE,
    TALK,
    UNKNOWN,
    UNKNOWN_PIECE,
    WEIGHTS,
    Inventory,
    context_of,
)
from gm.language.reader.reading import MAX_WORDS
from gm.language.reader.sentence import Sentence
from gm.language.reader.slots import ANY_OTHER, CORRECTS, roles_of
from gm.language.text import tokens
from training import check, examples
from training.course import Course, from_people
from training.examples import SINGULAR, Example, all_moments, commands_of
from training.fills import fills, shipped_terms
from training.model import Model, vocabulary
from training.scenes import Scene

LAYERS = 6  # the first of the base model's twelve
BATCH = 700  # pieces
HEARD = Slack(by_sound=True, fixed=0.15, slot=0.25)
SKIPPED = -100  # a target that cross_entropy passes over


@dataclass
class Row:
    """A scene, in numbers."""

    pieces: list[int]
    marks: list[list[int]]
    edges: list[int]  # for each piece, as `roles` is. Only a word's first piece has a target
    roles: list[int]
    clauses: list[
        tuple[list[int], int, list[int]]
    ]  # its pieces, its label, its value for each slot
    wanted: list[bool]  # for each label


def inventory_of(
    found: Sequence[Example], courses: Sequence[Course]
) -> tuple[Inventory, list[int]]:
    """With the rows of the base model's vocabulary that it keeps."""
    everything = [*found, *(one for course in courses for one in course.grammar)]
    clauses = [clause for one in everything for clause in one.commands]
    labels = sorted({SINGULAR.get(clause.label, clause.label) for clause in clauses})
    roles = {SINGULAR.get(piece.slot, piece.slot) for one in clauses for piece in one.pieces} - {""}
    values = {f"{slot}={value}" for one in clauses for slot, value in one.settled.items()}
    langs, games = sorted({one.lang for one in found}), {one.game for one in all_moments()}
    for book in (phrasebook(langs[0], game) for game in games):
        lists = {slot: kind for slot, kind in book.slot_kinds.items() if not is_range(kind)}
        values |= {f"{slot}={v}" for slot in lists for v in book.fixed_list(lists[slot]).values()}
    words = {lang: Counter[str]() for lang in langs}
    for one in everything:
        plain = (piece.text for c in one.clauses for piece in c.pieces if not piece.slot)
        text = " ".join(word for word in " ".join(plain).split() if word == "I" or word.islower())
        words[one.lang].update(tokens(text, one.lang))
    things = [term for lang in langs for game in games for term in shipped_terms(lang, game)]
    names = " ".join([*(term.name for term in things), *(str(fills(lang)) for lang in langs)])
    pieces = vocabulary({*tokens(names, "en"), *(w for one in words.values() for w in one)}, langs)
    kinds = sorted({"player", "wake", *(term.kind for term in things)})
    contexts = (one.listening("en", (), awake=True) for one in all_moments())
    marks = {mark for listening in contexts for mark in context_of(listening, running=True)}
    inventory = Inventory(
        [*pieces.values()],
        [*sorted(marks), "capital", "number", "candidate", *kinds, *(f"near {k}" for k in kinds)],
        [TALK, UNKNOWN, *labels],
        ["", "same", *sorted(roles)],
        sorted({*values, f"{CORRECTS}=true", f"room={ANY_OTHER}"}),
        {game: [one for one in labels if one in commands_of(game)] for game in sorted(games)},
        sorted({one for course in courses for one in course.overheard}),
        sorted({one for course in courses for one in course.interjected}),
        {lang: sorted({fold(w) for w, n in words[lang].items() if n > 1}) for lang in langs},
    )
    return inventory, [*pieces]


class Teacher:
    def __init__(self, inventory: Inventory, random: Random) -> None:
        self._inventory, self._random = inventory, random
        self._everyday = {lang: frozenset(words) for lang, words in inventory.everyday.items()}
        self._slots = sorted({value.partition("=")[0] for value in inventory.values})
        # For each slot, which scores compete. The last score stands for no value at all.
        self._rivals = torch.tensor(
            [[*(one.startswith(f"{s}=") for one in inventory.values), True] for s in self._slots]
        )

    def row(self, scene: Scene) -> Row | None:
        inventory, listening = self._inventory, scene.listening
        slack = HEARD if self._random.random() < 0.3 else TYPED
        sentence = Sentence(scene.text, listening, slack, self._everyday[listening.lang])
        if not 0 < len(sentence.words) <= MAX_WORDS:
            return None
        pieces, marks, firsts = inventory.encoded(sentence, context_of(listening, scene.running))
        listened = {TALK, UNKNOWN, *listened_for(listening), *listening.amends}
        row = Row(pieces, marks, [SKIPPED] * len(pieces), [SKIPPED] * len(pieces), [], [])
        row.wanted = [label in listened for label in inventory.labels]
        spans: dict[int, list[int]] = {}
        last = None
        for at, part in zip(firsts, scene.parts_of(sentence), strict=True):
            row.edges[at] = OUTSIDE
            if part.clause is not None:
                if scene.clauses[part.clause].label != TALK:
                    row.edges[at] = INSIDE if part.clause in spans else OPENS
                    role = inventory.roles.index(part.role)
                    row.roles[at] = SAME_ROLE if part is last and role != NO_ROLE else role
                spans.setdefault(part.clause, []).append(at)
            last = part
        for number, span in spans.items():
            clause = scene.clauses[number]
            command = commands_of(listening.game).get(clause.label)
            values = [
                self._value(slot, clause.settled)
                if command and slot in roles_of(command)
                else SKIPPED
                for slot in self._slots
            ]
            row.clauses.append((span, inventory.labels.index(clause.label), values))
        return row

    def _value(self, slot: str, settled: dict[str, str]) -> int:
        values = self._inventory.values
        return values.index(f"{slot}={settled[slot]}") if slot in settled else len(values)

    def batches(self, rows: list[Row]) -> list[list[Row]]:
        """Rows of one length go together, which spares the padding."""
        batches: list[list[Row]] = [[]]
        for row in sorted(rows, key=lambda row: len(row.pieces) + 3 * self._random.random()):
            if (len(batches[-1]) + 1) * (len(row.pieces) + 4) > BATCH:
                batches.append([])
            batches[-1].append(row)
        self._random.shuffle(batches)
        return batches

    def loss(self, model: Model, batch: list[Row]) -> Tensor:
        length = max(len(row.pieces) for row in batch)

        def padded(lists: Iterator[list[int]], filler: int) -> Tensor:
            return torch.tensor([one + [filler] * (length - len(one)) for one in lists])

        pieces = padded((row.pieces for row in batch), -1)
        marks = torch.zeros(len(batch), length, len(self._inventory.marks))
        where = [
            (n, at, m) for n, r in enumerate(batch) for at, own in enumerate(r.marks) for m in own
        ]
        marks[tuple(torch.tensor(where).T)] = 1
        clauses = [(number, *one) for number, row in enumerate(batch) for one in row.clauses]
        shares = torch.zeros(len(clauses), length)
        for number, (_, span, _, _) in enumerate(clauses):
            shares[number, span] = 1 / len(span)
        owners = [one[0] for one in clauses]

        # A few pieces of the longer sentences are hidden, so that no one word decides.
        hidden = torch.rand(pieces.shape) < (0.04 if length > 10 else 0)
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            states = model(pieces.masked_fill(hidden, UNKNOWN_PIECE), marks, pieces >= 0)
        states = torch.nn.functional.dropout(states.float(), 0.1)
        pooled = (shares[:, :, None] * states[owners]).sum(1)
        wanted = torch.tensor([row.wanted for row in batch])[owners]
        labels = model.labels(pooled).masked_fill(~wanted, -1e4)
        values = torch.nn.functional.pad(model.values(pooled), (0, 1))[:, None]
        values = values.masked_fill(~self._rivals, -1e4)
        edges, roles = (
            padded((r.edges for r in batch), SKIPPED),
            padded((r.roles for r in batch), SKIPPED),
        )
        return (
            cross_entropy(labels, torch.tensor([one[2] for one in clauses]), reduction="sum")
            + cross_entropy(values.mT, torch.tensor([one[3] for one in clauses]), reduction="sum")
            + cross_entropy(model.edges(states).mT, edges, reduction="sum") * 2 / length
            + cross_entropy(model.roles(states).mT, roles, reduction="sum") / 2
        ) / 40


def train(found: list[Example], flags: argparse.Namespace) -> None:
    random = Random(flags.seed)
    torch.manual_seed(flags.seed)
    langs = sorted({one.lang for one in found})
    courses = [
        Course([one for one in found if one.lang == lang], random, flags.share) for lang in langs
    ]
    inventory, rows = inventory_of(found, courses)
    model, teacher = Model(inventory, rows, range(LAYERS)), Teacher(inventory, random)
    if flags.resume:
        model.move_towards(flags.resume, 1)
    body = [*model.norm.parameters(), *model.layers.parameters(), model.marks]
    heads = [
        w
        for one in (model.edges, model.labels, model.roles, model.values)
        for w in one.parameters()
    ]
    optimizers = {  # each with its highest rate, and the share of the training that leads up to it
        torch.optim.AdamW(body, betas=(0.9, 0.98), fused=True): (3e-4, 0.05),
        torch.optim.AdamW(heads, betas=(0.9, 0.98), fused=True): (3e-3, 0.005),
        torch.optim.SparseAdam(model.pieces.parameters(), betas=(0.9, 0.98)): (5e-4, 0.02),
    }
    for number in range(flags.passes):
        scenes = (scene for course in courses for scene in course.scenes())
        lessons = [row for row in map(teacher.row, scenes) if row and row.clauses]
        batches, total = teacher.batches(lessons), 0.0
        print(
            f"pass {number + 1}: {len(lessons)} scenes at {time.process_time():.0f} s", flush=True
        )
        for step, batch in enumerate(batches):
            done = (number + step / len(batches)) / flags.passes
            (loss := teacher.loss(model, batch)).backward()
            torch.nn.utils.clip_grad_norm_([*body, *heads], 2, foreach=True)
            for optimizer, (rate, ramp) in optimizers.items():
                optimizer.param_groups[0]["lr"] = (
                    flags.pace * rate * min(done / ramp, 1) * (1 - done)
                )
                optimizer.step()
                optimizer.zero_grad()
            total += loss.item()
        print(f"  loss {total / len(batches):.3f} at {time.process_time():.0f} s", flush=True)
    if flags.resume:  # the mean keeps more of what the old weights knew
        model.move_towards(flags.resume, 0.5)
    model.save(flags.out)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--people", type=Path, help="a folder of real people's sentences")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--passes", type=int, default=8)
    parser.add_argument("--share", type=float, default=1, help="of the examples, in each pass")
    parser.add_argument("--pace", type=float, default=1, help="multiplies the learning rates")
    parser.add_argument("--resume", type=Path, help="weights to start from, for fewer passes")
    parser.add_argument("--spare", type=int, default=0, help="leave out one line in so many")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    flags = parser.parse_args()
    found = [one for path in examples.files() for one in examples.read(path)]
    if faulty := [one.where for one in found if any(check.faults(one))]:
        print(f"leaving out {len(faulty)} lines, which python -m training.check explains")
    found = [one for one in found if one.where not in faulty]
    found = [one for one in found if not (flags.spare and one.is_spared(flags.spare))]
    train([*found, *(from_people(flags.people) if flags.people else ())], flags)


if __name__ == "__main__":
    main()
