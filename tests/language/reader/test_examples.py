"""The examples are sound, and the shipped weights have learned them."""

from dataclasses import replace

import pytest

from gm.catalog.samples import listening_for
from gm.language.reader.network import WEIGHTS, network
from gm.language.reader.similar import MEANINGS
from gm.language.understanding import understand
from tests.helpers.reading import PLAYERS, in_words
from training import examples
from training.check import faults


@pytest.fixture(scope="module")
def found():
    return [one for path in examples.files() for one in examples.read(path)]


def test_no_example_has_a_mistake(found):
    assert [f"{one.where}: {fault}" for one in found for fault in faults(one)] == []


def test_the_weights_fit_in_the_package():
    assert WEIGHTS.stat().st_size + MEANINGS.stat().st_size < 35e6


def test_a_command_that_the_weights_do_not_know_plays_by_its_compact_grammar(monkeypatch):
    known = network().inventory.commands
    monkeypatch.setitem(known, "agent-trouble", [k for k in known["agent-trouble"] if k != "void"])
    listening = replace(listening_for("talk", "en", PLAYERS), awake=True)
    assert in_words(understand("void this round", listening)) == "void"
    assert in_words(understand("this round shouldn't count, bin it", listening)) != "void"


def test_the_weights_are_no_older_than_the_examples_commands(found):
    learned = network().inventory
    clauses = [clause for one in found for clause in one.commands]
    labels = {examples.SINGULAR.get(one.label, one.label) for one in clauses}
    roles = {examples.SINGULAR.get(part.slot, part.slot) for one in clauses for part in one.pieces}
    values = {f"{slot}={value}" for one in clauses for slot, value in one.settled.items()}
    missing = (labels | roles | values) - {*learned.labels, *learned.roles, *learned.values}
    assert not missing, "retrain: see docs/languages.md"
