from gm.language.tolerant.segments import cut
from gm.language.tolerant.vocabulary import Role
from tests.helpers.reading import sentence


def roles(text):
    said = sentence(text, "yes_no")
    templates = said.vocabulary.templates(Role.SAY, ["yes", "no"])
    found = cut(said.lattice, templates + said.vocabulary.general, ["yes", "no"])
    return [one.name or one.role.value for one in found]


def test_a_long_phrase_beats_the_short_ones_inside_it():
    assert roles("I don't see why not") == ["yes"]


def test_an_adverb_may_stand_inside_a_phrase():
    assert roles("I really disagree") == ["no"]


def test_each_word_gets_a_role():
    assert roles("well yes because maybe") == ["fillers", "yes", "reasons", "vetoes"]
