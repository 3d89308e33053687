import pytest

from gm.errors import UsageError
from gm.files import SHIPPED
from gm.files.overrides import retired_keys
from gm.language.checks import check_phrasing
from tests.helpers.reading import asked, read

COMMON = "grammars/en/common.tolerant.yaml"
GAME = "grammars/en/agent-trouble.tolerant.yaml"


@pytest.mark.parametrize("group", ["keywords", "gist"])
def test_a_table_can_add_key_words_under_their_old_names_too(configure, group):
    configure(COMMON, f"other_matters: [oven]\nintents:\n  louder: {{{group}: [wellie + some]}}")
    check_phrasing("en")
    assert asked("give it some wellie") == asked("wellie, some") == "louder"
    assert read("give it some wellie") == "nothing"


def test_a_phrase_may_use_the_rules_that_were_shipped_and_add_to_them(configure):
    phrase = '"<want> zap the <volume>"'
    configure(COMMON, f"rules:\n  volume: [tannoy]\nintents:\n  quieter: {{everyday: [{phrase}]}}")
    assert check_phrasing("en") == []
    assert asked("we'd like to zap the tannoy") == asked("could you zap the sound") == "quieter"


def test_a_phrase_may_have_a_stem_a_new_name_or_a_length_of_time(configure):
    configure(
        GAME,
        'introductions:\n  join: ["{name} has materiali*"]\n'
        'intents:\n  add_time: {say: ["splosh {seconds}"]}',
    )
    assert asked("Zoé has materialised") == "join Zoé"
    assert read("splosh a minute and a half") == "add_time 90"


def test_an_action_may_settle_a_slot_and_a_room_may_get_another_name(configure):
    configure(
        "grammars/en/danger-zone.tolerant.yaml",
        "lists:\n  room: {radio: [wireless shack]}\n"
        "intents:\n  move spot=guard: {does: [boop the sentry]}",
    )
    assert read("I'll boop the sentry", "mission") == "move guard"
    assert read("I sneak into the wireless shack", "mission") == "move radio"


def test_a_table_may_call_the_game_master_by_another_name(configure):
    configure(COMMON, "wake: [hey jeeves]")
    assert read("hey Jeeves, turn the volume up") == "louder"


def test_a_phrase_that_is_denied_or_supposed_is_not_taken(configure):
    configure(GAME, 'intents:\n  accuse: {say: ["book {accused}"]}')
    assert read("book Tom, he's been sweating") == "accuse Tom"
    assert read("don't book Tom") == read("if we book Tom, what then") == "nothing"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('intents:\n  accuse: {say: ["nab him"]}', "these slots: accused"),
        ('intents:\n  accuse: {say: ["(nab {accused}"]}', "line 2: .*close each bracket"),
        ('intents:\n  accuse: {say: ["<nab> {accused}"]}', "<nab> is unknown"),
        ('intents:\n  accuse: {say: ["nab {acused}"]}', "no slot {acused}"),
        ("intents:\n  acuse: {say: [nab]}", "did you mean 'accuse'"),
        ("intents:\n  pause: {sya: [freeze]}", "did you mean 'say'"),
        ("intent:\n  pause: {say: [freeze]}", "did you mean 'intents'"),
    ],
)
def test_a_mistake_is_named(configure, text, why):
    configure(GAME, text)
    with pytest.raises(UsageError, match=why):
        check_phrasing("en")


def test_keys_that_no_longer_do_anything_are_listed(configure):
    configure(
        COMMON, "vetoes: [oven]\nrules:\n  volume: [tannoy]\nintents:\n  louder: {around: [x]}"
    )
    found = [*retired_keys(), *check_phrasing("en")]
    assert [one.rpartition("line ")[2] for one in found] == [
        "1: vetoes",
        "5: intents.louder.around",
        "3: rules.volume",
    ]


def test_the_manuals_first_example_does_what_it_says(configure):
    manual = (SHIPPED / "docs/languages.md").read_text(encoding="utf-8")
    configure(GAME, manual.split("```")[1].removeprefix("yaml"))
    assert read("Right, book Tom") == asked("nab Tom") == "accuse Tom"
    assert asked("what are the possible joints?") == "list_locations"
