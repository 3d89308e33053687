"""A game is a package and its YAML: no shared file has to know of it."""

import shutil

import pytest

from gm.files import SHIPPED
from tests.helpers.fixtures import TESTS
from tests.helpers.process import events_of, named, run, said

OWN = TESTS / "third_game"


@pytest.fixture(autouse=True)
def with_a_third_game(tmp_path, monkeypatch):
    tree = tmp_path / "tree"
    for folder in ("gm", "grammars", "voices", "data"):
        shutil.copytree(SHIPPED / folder, tree / folder)
    assert not [path for path in OWN.rglob("*.*") if (tree / path.relative_to(OWN)).exists()]
    shutil.copytree(OWN, tree, dirs_exist_ok=True)
    monkeypatch.chdir(tree)  # `python -m gm` looks here first


def play(*arguments, typed):
    return events_of(run(*arguments, "--text", "--json", typed=typed.replace(";", "\n") + "\n"))


def test_it_has_its_flags_its_events_undo_and_resume():
    flags = ("--players", "Ann,Bob", "--heap", 4, "--lang", "en")
    events = play("play", "stones", *flags, typed="I take three;undo;I take two")
    assert [one["left"] for one in named(events, "took")] == [1, 2]
    assert play("resume", typed="I take two")[-1]["winners"] == ["Bob"]


def test_it_is_offered_set_up_aloud_and_played_again():
    typed = "Stones;Ann and Bob;that's everyone;yes;two;I take two;same again;I take two;no"
    heard = said(play("--lang", "en", typed=typed))
    assert "Danger Zone or Stones?" in heard and heard.count("How many stones?") == 1
    assert "Ann 2 wins" in heard
