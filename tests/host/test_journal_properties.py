"""However a journal is edited or torn, it is refused in gm's own words or it plays on."""

import json
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gm import saves
from gm.core.names import unprintable
from gm.errors import UsageError
from gm.host.journal import read_records
from tests.helpers.fixtures import TESTS
from tests.helpers.random_play import anything
from tests.helpers.seeded import seeded
from tests.helpers.typist import Typist

JOURNALS = [path.read_bytes() for path in sorted(TESTS.glob("journals/v1-*.jsonl"))]
GONE = object()
ODD = [GONE, None, True, 0, -1, 1.5, 10**400, float("nan"), "", " ", "x", "\ud800", "\x1b", "{x}"]
ODD += [[], [[]], [1], ["x"], ["x", "x"], {}, {"x": 1}, {"Ann": "x"}, "Ann", "Simon", "radio"]


def places(node, path=()):
    """The path to each value, but only to the first two of a long list."""
    keys = node if isinstance(node, dict) else range(len(node[:2])) if type(node) is list else ()
    for key in keys:
        yield (*path, key)
        yield from places(node[key], (*path, key))


def edited(journal, line, place, value, kept):
    records = [json.loads(one) for one in journal.splitlines()]
    node = records[line]
    for key in place[:-1]:
        node = node[key]
    if value is GONE:
        del node[place[-1]]
    else:
        node[place[-1]] = value
    return "".join(json.dumps(record) + "\n" for record in records[: max(kept, line + 1)]).encode()


def resume_and_play(data, inputs=25):
    path = Path("edited.jsonl")
    path.write_bytes(data)
    try:
        saved = saves.load(path)
    except UsageError as error:
        assert str(path) in str(error) and path.read_bytes() == data
        return
    saved.play.journal.close()
    saved.play.journal = None  # no waiting for the disk
    table = Typist(saved.play, saved.header["lang"], heard_as=saved.header.get("heard_as"))
    chance = random.Random(0)
    for _ in range(inputs):
        if table.host.question:
            anything(table, chance)
    assert not unprintable("".join(line.text for line in table.lines))


@st.composite
def edits(draw):
    journal = draw(st.sampled_from(JOURNALS))
    lines = journal.splitlines()
    line = draw(st.just(0) | st.integers(0, len(lines) - 1))
    place = draw(st.sampled_from([*places(json.loads(lines[line]))]))
    return edited(journal, line, place, draw(st.sampled_from(ODD)), draw(st.sampled_from([1, 999])))


@seeded(120)
@given(edits())
def test_an_edited_journal_is_refused_or_plays(data):
    resume_and_play(data, inputs=8)


@pytest.mark.slow
@pytest.mark.parametrize("journal", JOURNALS, ids=range(len(JOURNALS)))
def test_every_edit_of_the_header(journal):
    for place in places(json.loads(journal.splitlines()[0])):
        for value in ODD:
            resume_and_play(edited(journal, 0, place, value, kept=1))


@seeded(100)
@given(st.sampled_from(JOURNALS), st.integers(0, 2500), st.integers(0, 50), st.binary(max_size=8))
def test_garbled_bytes_are_refused_or_play(journal, from_the_end, length, noise):
    start = len(journal) - from_the_end
    resume_and_play(journal[:start] + noise + journal[start + length :], inputs=2)


@seeded(100)
@given(st.sampled_from(JOURNALS), st.data(), st.sampled_from([b"", b"\n", b" \r\n\n"]))
def test_a_torn_journal_keeps_every_whole_record(journal, data, blank):
    lines = journal.splitlines(keepends=True)
    whole = data.draw(st.integers(1, len(lines) - 1))
    torn = lines[whole][: data.draw(st.integers(0, len(lines[whole]) - 1))]
    kept = b"".join(lines[:whole])
    records = [*map(json.loads, lines[:whole])]
    assert read_records(kept + blank + torn, Path("torn")) == (records, len(kept))
