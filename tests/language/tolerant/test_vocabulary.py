import pytest
import yaml

from gm.files import SHIPPED
from gm.language.checks import check_phrasing
from tests.helpers.reading import asked, read

COMMON = "grammars/en/common.tolerant.yaml"


@pytest.mark.parametrize("group", ["keywords", "gist"])
def test_a_table_can_add_key_words_under_their_old_names_too(configure, group):
    configure(COMMON, f"other_matters: [oven]\nintents:\n  louder: {{{group}: [belt + out]}}")
    check_phrasing("en")
    assert asked("belt it out") == "louder"


def test_words_around_a_command_make_an_offer_an_order(configure):
    assert asked("turn up the tannoy") == "louder?"
    configure(COMMON, "intents:\n  louder: {around: [tannoy]}")
    assert asked("turn up the tannoy") == "louder"


def test_a_list_adds_to_a_rule(configure):
    configure(COMMON, "rules:\n  volume: [tannoy]")
    assert asked("more tannoy") == asked("more volume") == "louder"


def test_no_shipped_template_is_too_long_to_edit():
    def texts(value):
        inside = value.values() if isinstance(value, dict) else value
        return [value] if isinstance(value, str) else [t for one in inside for t in texts(one)]

    files = SHIPPED.glob("grammars/*/*.tolerant.yaml")
    found = texts([yaml.load(path.read_bytes(), yaml.CBaseLoader) for path in files])
    assert not [text for text in found if len(text) > 200]


def test_the_manuals_first_example_does_what_it_says(configure):
    manual = (SHIPPED / "docs/languages.md").read_text(encoding="utf-8")
    configure(
        "grammars/en/agent-trouble.tolerant.yaml", manual.split("```")[1].removeprefix("yaml")
    )
    assert read("Right, book Tom") == asked("nab Tom") == "accuse Tom"
    assert asked("what are the possible joints?") == "list_locations"
    assert asked("read the blasted list") == "list_locations"
