from gm.language.tolerant.segments import Segment
from gm.language.tolerant.vocabulary import Role
from tests.helpers.reading import sentence


def clause(text, word):
    said = sentence(text)
    return " ".join(said.words[at] for at in sorted(said.clauses_of([said.words.index(word)])))


def unexplained(text, intent):
    said = sentence(text)
    everything = Segment(0, len(said.words), Role.UNKNOWN)
    return [said.words[at] for at in sorted(said.unexplained([everything], [intent]))]


def test_a_clause_ends_at_a_comma_or_at_a_new_subject():
    assert clause("pause, the baby woke", "pause") == "pause"
    assert clause("pause the clock I need a drink", "pause") == "pause the clock"


def test_a_pronoun_inside_a_clause_does_not_end_it():
    assert clause("how long do I boil eggs", "long") == "how long do i boil eggs"
    assert clause("cancel that appointment", "cancel") == "cancel that appointment"


def test_the_words_of_an_intents_own_templates_are_explained():
    assert unexplained("turn the volume up a notch", "louder") == []
    assert unexplained("turn the heating up a notch", "louder") == ["heating"]


def test_asking_words_are_only_explained_by_a_query():
    assert unexplained("why the scores", "scores") == []
    assert unexplained("why quit", "quit") == ["why"]
