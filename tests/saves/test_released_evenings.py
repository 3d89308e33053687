"""Data folders that a release left in the middle of an evening. Never regenerate them."""

import shutil

from tests.helpers.fixtures import TESTS
from tests.helpers.process import run


def restore(name, tmp_path):
    """The files name their own folder, which the fixtures write as DATA."""
    folder = shutil.copytree(TESTS / "evenings" / name, tmp_path / "data/gm")
    for path in folder.glob("*.json"):
        path.write_text(path.read_text().replace("DATA", str(folder.resolve())))


def test_an_evening_cut_short_in_a_vote_goes_on_with_its_wins_and_its_new_name(tmp_path):
    restore("v1-mid-game", tmp_path)
    typed = "game master, quit the game\nyes\nsame again\n"
    result = run("resume", "--text", typed=typed)
    assert "Dee accuses Rob." in result.stdout
    assert "after 3 games: Ann 1 win, Zoé 1 win." in result.stdout
    assert "Agent Trouble, in 1 round, with Ann, Rob, Zoé and Dee." in result.stdout
    assert "Bank and beach." in result.stdout


def test_an_evening_cut_short_between_games_keeps_its_tally_and_settings(tmp_path):
    restore("v1-between-games", tmp_path)
    result = run("resume", "--text", typed="les scores\non rejoue\n")
    assert "après une partie : Léa une victoire." in result.stdout
    assert "Agent Trouble, en une manche, avec Camille, Julien, Fatou et Léa." in result.stdout
