"""An agent takes another name, or another person takes their pawn."""

import pytest

from gm.core.commands import Rename
from tests.helpers.typist import danger_zone


@pytest.mark.parametrize(
    ("lang", "said", "same_person"),
    [
        ("en", "game master, rename Céline to Patrick", True),
        ("en", "game master, Patrick replaces Céline", False),
        ("fr", "maître du jeu, Céline s'appelle Patrick", True),
        ("fr", "maître du jeu, Patrick remplace Céline", False),
    ],
)
def test_the_pawn_keeps_all_that_it_has(lang, said, same_person):
    table = danger_zone(lang, alerts="virtual").start_clock()
    before = table.tap(None, "decode").state
    state = table.type(said).tap(None, "yes").state
    patrick = state.roster.id_of("Patrick")
    assert (state.agents, state.decoding) == ((patrick, "Simon"), {patrick})
    assert (state.here, table.asked) == ("telex", (None, patrick))
    assert (patrick == before.active) == same_person
    assert table.tap(None, "undo").state == before


def test_a_watchers_name_is_no_new_name():
    table = danger_zone(known={"Ivy": "Ivy"}).start_clock()
    assert table.do(Rename("Céline", "ivy")).said == "Ivy takes over from Céline. Is that right?"
    assert table.type("yes").state.agents == ("Ivy", "Simon")
