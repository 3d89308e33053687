import pytest

from gm.language.addressing import addressed
from tests.helpers.typist import SIX, agent_trouble


@pytest.mark.parametrize(
    ("lang", "talk", "names"),
    [
        ("en", "Tom, is it hot here?", ["Tom"]),
        ("en", "okay so tom do you come here often", ["Tom"]),
        ("en", "Tom? What do you wear?", ["Tom"]),
        ("en", "Do you work nights, Nicholas?", ["Nicolas"]),
        ("en", "do you like it here simon", ["Simon"]),
        ("en", "Mostly. And you, Celine, are you paid well?", ["Céline"]),
        ("en", "Tom, do you trust Simon?", ["Tom"]),
        ("en", "Is Tom lying?", []),
        ("en", "What do you think of Tom?", []),
        ("en", "Tom, you look nervous.", []),
        ("en", "Tom is always late.", []),
        ("fr", "Dis-moi Etienne, il fait chaud ici ?", ["Étienne"]),
        ("fr", "Ma question est pour Tom, on mange bien.", ["Tom"]),
        ("fr", "Il fait chaud ici, Tom.", ["Tom"]),
        ("en", "My question is for Tom, do you eat here?", ["Tom"]),
        ("fr", "Nicolas tu viens souvent ici", ["Nicolas"]),
        ("fr", "Tu es bien payée, Céline ?", ["Céline"]),
        ("fr", "Tu as entendu Simon ?", []),
        ("fr", "Simon a l'air louche, non ?", []),
    ],
)
def test_only_a_name_that_is_called_with_a_question_counts(lang, talk, names):
    assert addressed(talk, agent_trouble(SIX, lang).start_clock().host.listening(0)) == names
