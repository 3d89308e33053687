import pytest
from hassil import parse_sentence

from gm.language.tolerant.templates import Edge, Node, Search, compiled, symbols


def tree(template):
    def leaf(part):
        return Node(frozenset([part]), slot=part[1:-1] if part[0] == "{" else None)

    return compiled(parse_sentence(template).expression, leaf)


def ends(template, text):
    edges = [*({word: [Edge(at + 1)]} for at, word in enumerate(text.split())), {}]
    return sorted(match.end for match in Search(edges, edges).phrases(tree(template), 0))


def test_alternatives_and_optional_words():
    assert ends("[please] (go|come) [back]|stop", "go back now") == [1, 2]
    assert ends("[please] (go|come) [back]|stop", "please stop") == []


def test_a_match_is_never_empty():
    assert ends("[please]", "go") == []


def test_its_words_leave_out_its_slots():
    assert symbols(tree("(give|hand) {player} [it]")) == {"give", "hand", "it"}


def test_hassils_permutations_are_refused():
    with pytest.raises(ValueError, match="semicolon"):
        tree("(one;other)")
