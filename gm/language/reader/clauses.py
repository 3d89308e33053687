"""Cuts a sentence into the clauses that may be commands, and says what each one asks for."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np

from gm.core.commands import Command, by_key
from gm.language import signup
from gm.language.grammar import FREE_TALK, Listening
from gm.language.intent import Intent
from gm.language.layout import SETUP
from gm.language.numbers import Quantity
from gm.language.reader.network import (
    INSIDE,
    OPENS,
    OUTSIDE,
    TALK,
    UNKNOWN,
    Floats,
    network,
    softmax,
)
from gm.language.reader.sentence import Sentence
from gm.language.reader.slots import CORRECTS, INSTEAD_OF, Filling
from gm.language.signup import ABOUT_NAMES

FAINTEST = 0.3  # the least chance of being in a command, for a word to be looked at
MAX_GAP = 4  # words inside one command that seem to be no part of it
# The model knows these by their first form. The number of names picks between the two.
PLURALS = {"name": "names", "leave": "leave_together"}
PART_MISSED = "part_missed"  # in the set-up, a wish that gm has no setting for


@dataclass(frozen=True)
class Clause:
    words: range
    label: str  # a command's key, TALK or UNKNOWN
    probability: float
    options: tuple[Intent, ...] = ()  # two if a name could be either of two
    missing: str | None = None  # a slot that it needs, or whose words name nothing known
    nearest: str | None = None  # the likeliest command, however unlikely
    is_unknown: bool = False  # the missing slot was said


def listened_for(listening: Listening) -> set[str]:
    grammar = listening.grammar
    found = set(grammar.intents)
    if listening.game == SETUP and listening.expect not in (*FREE_TALK, "letters"):
        found.update(grammar.book.chained, ABOUT_NAMES, [PART_MISSED])
    return found.union(ABOUT_NAMES[:2] if listening.expect == "name" else ())


def clauses(sentence: Sentence, running: bool) -> Iterator[Clause]:
    net, listening = network(), sentence.listening
    states = net.states(sentence, running)
    edges = softmax(net.linear("edges", states))
    inside = 1 - edges[:, OUTSIDE]
    wanted = listened_for(listening).union(listening.amends)
    wanted = wanted.intersection(_learned(listening)) | {TALK, UNKNOWN}
    labels = net.inventory.labels
    for words in _runs(edges):
        pooled = states[words].mean(0)
        scores = np.where([one in wanted for one in labels], net.linear("labels", pooled), -np.inf)
        odds = softmax(scores)
        ranked = [(labels[at], float(odds[at])) for at in odds.argsort()[::-1][:3]]
        label, synonyms = ranked[0][0], sentence.book.synonyms
        agreed = sum(odd for one, odd in ranked if one == label or {one, label} in synonyms)
        # The edges of a command are often in doubt, so its surer half speaks for it.
        probability = min(agreed, float(np.quantile(inside[words], 0.75)))
        if label in sentence.book.chained:
            probability = min(probability, 1 - _chance_of_a_second(edges[words, OPENS]))
        nearest = next(one for one in ranked if one[0] not in (TALK, UNKNOWN))
        span = range(words[0], words[-1] + 1)
        if label in (TALK, UNKNOWN):
            yield Clause(
                span, label, probability, nearest=nearest[0] if nearest[1] > 0.25 else None
            )
            continue
        filling = Filling(sentence, by_key(listening.commands)[label]).read([*span], states, pooled)
        options, missing = intents_of(filling)
        probability = min(probability, filling.certainty)
        is_unknown = missing in filling.found
        yield Clause(span, label, probability, options, missing, label, is_unknown)


def _chance_of_a_second(opens: Floats) -> float:
    """That a clause hides another. Either of its first two words may be its own start."""
    return max(float(opens[:2].sum()) - 1, float(opens[2:].max(initial=0)))


def _learned(listening: Listening) -> list[str]:
    """Of a game that the model has never seen, it knows the commands that all the others have."""
    by_game = network().inventory.commands
    shared = [key for key in by_game[SETUP] if all(key in keys for keys in by_game.values())]
    return by_game.get(listening.game, shared)


def _runs(edges: Floats) -> list[list[int]]:
    runs: list[list[int]] = []
    for at in map(int, np.flatnonzero(edges[:, OUTSIDE] < 1 - FAINTEST)):
        opens = edges[at, OPENS] > edges[at, INSIDE]
        if not runs or opens or at - runs[-1][-1] > MAX_GAP + 1:
            runs.append([])
        runs[-1].append(at)
    return runs


def intents_of(filling: Filling) -> tuple[tuple[Intent, ...], str | None]:
    """Each way to fill the slots, and the slot that cannot be filled."""
    command, found = filling.command, dict(filling.found)
    book, names = filling.sentence.book, command.slot_names()
    corrects, instead_of = bool(found.pop(CORRECTS, ())), [*sum(found.pop(INSTEAD_OF, []), ())]
    missing = next((role for role, mentions in found.items() if not all(mentions)), None)
    if missing and book.slot_kinds.get(missing) in book.named_in_part:
        missing = None if hasattr(command, missing) else missing  # the game then asks for it
    choices: list[list[tuple[str, Any]]] = []
    for role, mentions in found.items():
        if not (mentions := [*dict.fromkeys(filter(None, mentions))]):
            continue
        several = "players" in names or "others" in names or command.key in PLURALS
        if several and role in ("player", "name") and (mentions[1:] or role not in names):
            missing = role if any(one[1:] for one in mentions) else missing
            choices.append([(role, [one[0] for one in mentions])])
        else:
            choices.append([(role, value) for one in mentions for value in one])
    options = []
    for picks in [*product(*choices)][:2]:
        key, slots = _as_slots(command, dict(picks), filling)
        options.append(Intent(key, slots, corrects or bool(instead_of), *instead_of[:1]))
    given = {*slots, *(slot.removesuffix("s") for slot in slots)}
    lacks = (one for one in names if one not in given and not hasattr(command, one))
    return tuple(options), missing or next(lacks, None)


def _as_slots(
    command: type[Command], roles: dict[str, Any], filling: Filling
) -> tuple[str, dict[str, Any]]:
    key, names, slots = command.key, command.slot_names(), dict[str, Any]()
    for role, value in roles.items():
        if isinstance(value, Quantity):
            slots |= _length_of_time(value)
        elif role == "seconds":  # a bare number
            slots["number"] = value
        elif not isinstance(value, list):
            slots[role] = [value] if role == "heard_as" else value
        elif "others" in names:
            slots |= signup.name_slots(value)
        else:
            key, slots[f"{role}s"] = PLURALS.get(key, key), value
    if key == PLURALS["name"]:
        slots = {"names": slots["names"]}
    elif key == "name" and filling.found.get(CORRECTS):
        slots.setdefault("replaces", "")  # the last name given
    return key, slots | ({"guessed": True} if filling.guessed and "guessed" in names else {})


def _length_of_time(said: Quantity) -> dict[str, int]:
    if said.number and said.amount and said.amount * 60 == said.seconds <= 3600:
        return {"number": said.amount}
    return {} if said.seconds == 60 and not said.number else {"seconds": said.seconds}  # "a minute"
