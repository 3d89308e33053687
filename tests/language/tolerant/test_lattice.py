from tests.helpers.reading import BY_SOUND, sentence


def players(text, **options):
    edges = sentence(text, **options).lattice.edges
    return [edge.value for at in edges for edge in at.get("{player}", ())]


def test_a_name_is_found_from_a_slip_or_a_nickname_but_only_as_a_guess():
    assert players("Nicolaz") == players("Nico") == ["Nicolas"]
    assert sentence("Nico").lattice.named("player") == []
    assert sentence("ines").lattice.named("player") == ["Inès"]


def test_a_word_of_the_templates_is_no_slip_for_a_name():
    assert players("to") == []


def test_homophones_only_count_in_what_a_recognizer_wrote():
    assert "right" in sentence("write", slack=BY_SOUND).lattice.symbols_at(0)
    assert "right" not in sentence("write").lattice.symbols_at(0)


def test_a_stem_stands_for_no_other_tense():
    assert "repren*" in sentence("reprenez", lang="fr").lattice.symbols_at(0)
    assert "repren*" not in sentence("reprendrais", lang="fr").lattice.symbols_at(0)


def test_a_list_of_players():
    lists = sentence("Tom, Inès and Margaux").lattice.edges[0]["{players}"]
    assert [edge.value for edge in lists] == [("Tom", "Inès", "Margaux")]
