"""Any file gives a pack or gm's own error, and a pack in any shape reads back the same."""

import csv
import html
import io
import json
from itertools import chain
from pathlib import Path
from unittest.mock import patch

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from gm.catalog.agent_trouble.packs import read_pack
from gm.core.names import fold, unprintable
from gm.errors import UsageError
from gm.files.text import decode
from tests.helpers.seeded import seeded
from tests.helpers.workbooks import ods, xlsx


def read(name, content):
    Path(name).write_bytes(content)
    return read_pack(Path(name), "en")


def as_csv(rows, separator=","):
    csv.writer(file := io.StringIO(), delimiter=separator, lineterminator="\n").writerows(rows)
    return file.getvalue()


def as_json(document):
    return json.dumps(document, ensure_ascii=False)


def records(pack, name="name"):
    return [{name: place, "roles": roles} for place, roles in pack.items()]


def rows(pack):
    return [["Location", "Role 1", "Role 2", "Role 3"], *([p, *roles] for p, roles in pack.items())]


def lines(pack, pattern):
    return "\n".join(
        pattern.format(number=number, name=name, roles=", ".join(roles))
        for number, (name, roles) in enumerate(pack.items(), 1)
    )


def app_export(pack):
    own = [
        {"name": name, **{f"role{n}": role for n, role in enumerate(roles, 1)}}
        for name, roles in pack.items()
    ]
    return {"custom_locations": {f"k{n}": place for n, place in enumerate(own)}}


def a_row_for_each_role(pack):
    return [["lieu", "rôle"], *([p, role] for p, roles in pack.items() for role in roles or [""])]


def indented(pack):
    return "\n".join(chain(*([p, *(f"  - {role}" for role in roles)] for p, roles in pack.items())))


SHAPES = {
    "records.json": lambda pack: json.dumps(records(pack), indent=2),
    "titles.json": lambda pack: as_json({"author": "Al", "locations": records(pack, "title")}),
    "mapping.json": as_json,
    "export.json": lambda pack: as_json(app_export(pack)),
    "records.yaml": lambda pack: yaml.safe_dump(records(pack), allow_unicode=True),
    "mapping.yaml": lambda pack: yaml.safe_dump(pack, sort_keys=False),
    "columns.csv": lambda pack: as_csv(rows(pack)),
    "semicolons.csv": lambda pack: as_csv([["Our pack"], [], *rows(pack)], ";"),
    "bare.tsv": lambda pack: as_csv(rows(pack)[1:], "\t"),
    "numbered.csv": lambda pack: as_csv([[n, *row] for n, row in enumerate(rows(pack)[1:], 1)]),
    "long.csv": lambda pack: as_csv(a_row_for_each_role(pack)),
    "plain.txt": lambda pack: lines(pack, "{name}: {roles}"),
    "numbered.txt": lambda pack: lines(pack, "{number}.\t{name}: {roles}"),
    "bullets.txt": lambda pack: lines(pack, "• {name}: {roles}"),
    "web.txt": lambda pack: html.escape(lines(pack, "{name}: {roles}")),
    "indented.txt": indented,
}
WORKBOOKS = {"p.xlsx": lambda pack: xlsx(Pack=rows(pack)), "p.ods": lambda pack: ods(rows(pack))}

syllables = st.sampled_from(["ba", "ké", "zû", "Œu", "Mi", "ço", "d’a", "l'o", "x-y", "R&D", "k 9"])
made_up = st.lists(syllables, min_size=1, max_size=4).map("".join)
odd = st.sampled_from(["No", "null", "1984", "Drive-in", "St. Louis", 'the "Ritz"', "7 Dials"])
packs = st.lists(
    st.tuples(made_up | odd, st.lists(made_up | odd, max_size=3, unique=True)),
    min_size=4,
    max_size=8,
    unique_by=lambda place: fold(place[0]),
).map(dict)
encodings = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])


def contents(pack):
    return [(place.name, [*map(" / ".join, place.roles)]) for place in pack.locations]


@seeded(20)
@given(packs, encodings, st.sampled_from(["\n", "\r\n", "\r"]))
def test_a_pack_reads_back_the_same_in_every_shape(pack, encoding, ending):
    for name, shape in SHAPES.items():
        content = shape(pack).replace("\n", ending).encode(encoding)
        assert contents(read(name, content)) == [*pack.items()], name


@seeded(20)
@given(packs)
def test_invented_names_in_windows_1252_read_back_the_same_or_get_a_warning(pack):
    for name, shape in SHAPES.items():
        with patch("gm.files.text._warn_once") as warn:
            text = decode(shape(pack).encode("cp1252"), Path(name))
        assert text == shape(pack) or warn.called, name


@pytest.mark.parametrize("name", WORKBOOKS)
@seeded(5)
@given(packs)
def test_a_pack_reads_back_the_same_from_a_workbook(name, pack):
    assert contents(read(name, WORKBOOKS[name](pack))) == [*pack.items()]


WORDS = ["name", "roles", "role1", "locations", "id", "title", "Place", "en", "data", "enabled"]
WORDS += ["custom_locations", "selected_locations", "location.zoo", "location.zoo.role1"]
WORDS += ["Bank", "Zoo", "Farm", "vet", "Spy", "1", "2", "false", "é", "", " ", "&#27;", "&#10;"]
SIGNS = [*'\n\n\n\t,,;|:"-#()[]{}*&/=•\0²', ": ", "  ", "\n- ", "\n  ", "1. ", "sep=", "\n\n"]
words = st.sampled_from(WORDS)
documents = st.recursive(
    words | st.none() | st.booleans() | st.integers(0, 3),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(words, inner, max_size=4),
    max_leaves=12,
)
texts = st.lists(st.sampled_from(WORDS + SIGNS), max_size=30).map("".join)
tables = st.lists(st.lists(words, max_size=4), max_size=6).map(as_csv)


@seeded(200)
@given((texts | tables | documents.map(json.dumps)).map(str.encode) | st.binary())
def test_any_file_gives_a_pack_or_an_error_that_names_it(content):
    for name in ("any.txt", "any.csv", "any.yaml"):
        try:
            pack = read(name, content)
        except UsageError as error:
            assert name in str(error)
        else:
            for name, roles in contents(pack):
                assert name and all(roles) and not unprintable("".join([name, *roles]))
