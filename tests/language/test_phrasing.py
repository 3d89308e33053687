"""Sentences that nobody looked up in the manual, and the files that describe them."""

from dataclasses import replace

import pytest
import yaml

from gm.catalog.samples import listening_for
from gm.files import SHIPPED
from gm.files.overrides import shipped
from gm.language.checks import check_phrasing
from gm.language.matching import TYPED, Slack
from gm.language.meaning import Heard
from gm.language.narration import FIELD
from gm.language.phrasebook import Slot, phrasebook
from gm.language.understanding import read_freely, understand
from tests.helpers.fixtures import TESTS

PLAYERS = ("Margaux", "Tom", "Inès", "Nicolas")
GAMES = ("agent-trouble", "danger-zone", "setup")
BY_SOUND = Slack(by_sound=True, fixed=0.15, slot=0.25)
SENTENCES = {
    lang: yaml.load((TESTS / f"phrasing/{lang}.yaml").read_bytes(), yaml.BaseLoader)
    for lang in ("en", "fr")
}


def moment(expect, lang, players=PLAYERS):
    if expect == "briefing":
        return replace(listening_for("mission", lang, players), expect="ready")
    return listening_for(expect, lang, players)


def meaning(understood):
    if not (said := Heard(understood).command):
        return "nothing"
    steps = said.slots.get("steps", [{"intent": said.key, "slots": said.slots}])
    return " + ".join(
        " ".join([step["intent"], *sorted(map(str, step["slots"].values()))]) for step in steps
    )


@pytest.mark.parametrize(
    ("lang", "how", "expect"),
    [
        (lang, how, expect)
        for lang, sets in SENTENCES.items()
        for how in sets
        for expect in sets[how]
    ],
)
def test_sentences(lang, how, expect):
    read, slack = (understand, TYPED) if how == "typed" else (read_freely, BY_SOUND)
    listening = moment(expect, lang)
    meant = {
        text: intent
        for intent, texts in SENTENCES[lang][how][expect].items()
        for text in texts.split(" / ")
    }
    assert {text: meaning(read(text, listening, slack)) for text in meant} == meant


@pytest.mark.parametrize("lang", SENTENCES)
@pytest.mark.parametrize("expect", ["talk", "mission"])
def test_table_talk_gets_no_reply_of_any_kind(lang, expect):
    talk = SENTENCES[lang]["typed"][expect]["nothing"].split(" / ")
    calls = tuple(phrasebook(lang, "setup").wake)
    listening = moment(expect, lang)
    assert not [text for text in talk if understand(text, listening) and not text.startswith(calls)]


@pytest.mark.parametrize(
    ("text", "read"),
    [("Mary", "player Mary Jane"), ("MJ", "player Mary Jane"), ("Tommy", "player Tom")],
)
def test_short_forms_of_a_name(text, read):
    assert meaning(understand(text, moment("player", "en", ("Mary Jane", "Tom")))) == read


@pytest.mark.parametrize(("expect", "text"), [("player", "Nico"), ("talk", "I'm accusing Nico")])
def test_a_short_form_of_two_names_is_asked_about(expect, text):
    doubt = understand(text, moment(expect, "en", ("Nicolas", "Nicole", "Tom")))
    assert {[*option.slots.values()][-1] for option in doubt.options} == {
        "Nicolas",
        "Nicole",
    }


def test_a_name_that_is_taken_back_is_no_answer():
    for text in ("Tom, no wait", "Tom, not him", "Tom, no, not Tom"):
        assert meaning(understand(text, moment("player", "en"))) == "nothing"


def test_a_long_stammer_is_read():
    assert meaning(understand("sorry no " * 20 + "Tom", moment("player", "en"))) == "player Tom"


def test_wake_always_holds_for_the_trained_reader_too():
    listening = replace(moment("talk", "en"), always_wake=True)
    assert understand("right, I'm accusing Tom", listening) is None
    assert meaning(understand("game master, I'm accusing Tom", listening)) == "accuse Tom"


def test_a_table_can_add_its_own_phrasing(configure):
    configure("grammars/en/common.tolerant.yaml", 'intents:\n  "yes": {say: [och aye the noo]}')
    check_phrasing("en")
    assert meaning(understand("well, och aye the noo", moment("yes_no", "en"))) == "yes"


@pytest.mark.parametrize("game", GAMES)
def test_french_and_english_have_the_same_intents_and_slots(game):
    def compact(lang):
        book = phrasebook(lang, game)
        files = (shipped(f"grammars/{lang}/{name}.yaml") for name in ("common", game))
        return {
            (intent, frozenset(part.name for part in pattern.parts if isinstance(part, Slot)))
            for file in files
            for intent in file["intents"]
            for pattern in book.patterns(intent)
        }

    assert compact("fr") == compact("en")


@pytest.mark.parametrize("name", [path.name for path in sorted(SHIPPED.glob("voices/en/*.yaml"))])
def test_french_and_english_have_the_same_lines(name):
    def outline(entry):
        if isinstance(entry, dict):
            shared = entry.keys() - {"forms", "respell"}  # those are of one language
            return {key: outline(entry[key]) for key in shared}
        return {field[1] for field in FIELD.finditer(str(entry))}

    assert outline(shipped(f"voices/fr/{name}")) == outline(shipped(f"voices/en/{name}"))
