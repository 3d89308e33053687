"""Taking names as people give them, and keeping players apart."""

import pytest

from gm.core.commands import Name
from gm.errors import UsageError
from gm.language.namesakes import check_said_apart, is_command
from gm.language.sounds import sound_alike
from tests.helpers.typist import Keyboard, agent_trouble, setting_up


class LatinEars:
    """A recognizer that has no words in other scripts."""

    def can_hear(self, name):
        return name.isascii()

    def is_command(self, name):
        return is_command(name, "en")

    def sound_alike(self, one, other):
        return sound_alike(one, other, "en")


def signing_up(lang="en", room=Keyboard, **flags):
    return setting_up(lang, room, game="agent-trouble", **flags)


def seated(table):
    return ", ".join(table.state.signups.players)


@pytest.mark.parametrize(
    ("lang", "lines", "players"),
    [
        ("en", "Ann, Bob and Mary Jane", "Ann, Bob, Mary Jane"),
        ("en", "so we've got ann bob and cy", "Ann, Bob, Cy"),
        ("en", "Hi, I'm Ann, and this is my brother Bob", "Ann, Bob"),
        ("en", "call me Nico", "Nico"),
        ("en", "I'm Nicolas, but call me Nico", "Nico"),
        ("en", "Nicolas;Ann;Nicole;just call me Nic", "Nicolas, Ann, Nic"),
        (
            "en",
            "So-young;Do Kim;An;He;Will;my name is Hope",
            "So-young, Do Kim, An, He, Will, Hope",
        ),
        ("en", "李明;黎明;王伟;汪伟", "李明, 黎明, 王伟, 汪伟"),
        ("en", "Anna van Dijk;Tom B;Sam two", "Anna van Dijk, Tom B, Sam 2"),
        ("en", "hang on;wait;sorry;so;who's next;pass the crisps;hmm", ""),
        ("en", "Ann;Simone;no, I said Simon", "Ann, Simon"),
        ("en", "Ann, Simone, Bob;not Simone, Simon", "Ann, Simon, Bob"),
        ("en", "Simone, no wait, Simon", "Simon"),
        ("fr", "alors il y a Anne, Jean-Noël et Zoé", "Anne, Jean-Noël, Zoé"),
        ("fr", "moi c'est Nicolas mais appelez-moi Nico", "Nico"),
        ("fr", "Attendez;attends-moi;une seconde;j'arrive;pardon;d'accord;c'est à qui", ""),
        ("fr", "So-young;Do Kim;An;He;Aimé;Ben", "So-young, Do Kim, An, He, Aimé, Ben"),
        ("fr", "Anne;Simone;non, j'ai dit Simon", "Anne, Simon"),
    ],
)
def test_names_as_people_give_them(lang, lines, players):
    assert seated(signing_up(lang).type(*lines.split(";"))) == players


@pytest.mark.parametrize(
    ("lines", "players"),
    [
        ("Bob;Rob", "Ann, Rob, Cy, Di Wu"),
        ("it's Rob, not Bob", "Ann, Rob, Cy, Di Wu"),
        ("Zoe is missing", "Ann, Bob, Cy, Di Wu, Zoe"),
        ("you forgot someone;Zoe;that's everyone", "Ann, Bob, Cy, Di Wu, Zoe"),
        ("Bob isn't playing", "Ann, Cy, Di Wu"),
        ("Cy, Bob and Ann", "Cy, Bob, Ann"),
        ("never mind", "Ann, Bob, Cy, Di Wu"),
    ],
)
def test_a_refused_roll_call_asks_what_is_wrong(lines, players):
    table = signing_up().type("Ann, Bob, Cy, Di Wu", "no")
    assert table.said.startswith("What is wrong?")
    assert (seated(table.type(*lines.split(";"))), table.asked[0]) == (players, "confirm")


@pytest.mark.parametrize("names", [("Sam 2", "Sam two"), ("Sam 😀", "Sam ❤️"), ("Zoé", "zoe")])
def test_names_that_are_said_alike_are_refused_with_the_reason(names):
    table = signing_up().type(*names)
    assert "could not tell you apart by ear" in table.said
    assert seated(table) == names[0]
    with pytest.raises(UsageError, match="told apart by ear"):
        check_said_apart(names, "en")


def test_a_name_that_cannot_be_heard_is_kept_and_gets_a_nickname():
    table = signing_up(room=LatinEars).type("李明")
    assert table.asked[0] == "nickname"
    table.type("Lee", "黎明", "call me Dawn")
    assert table.state.signups.heard_as == {"李明": ("Lee",), "黎明": ("Dawn",)}


def test_what_a_name_was_heard_as_is_kept_unless_it_is_another_player():
    table = signing_up(room=LatinEars).type("Ann")
    table.do(Name(name="Neve", heard_as=["Leaf", "Anne"]))
    table.type("no", "spell it", "N I A M H", "done")
    assert table.state.signups.heard_as["Niamh"] == ("Neve", "Leaf")
    assert table.type("Leaf").state.signups.heard_as["Niamh"] == ("Neve",)


@pytest.mark.parametrize("pair", [("李明", "黎明"), ("王伟", "汪伟"), ("An", "He")])
def test_players_with_close_names_stay_two_players(pair):
    for accuser, accused in (pair, pair[::-1]):
        table = agent_trouble((*pair, "Bob")).start_clock()
        vote = table.type(f"{accuser} accuses {accused}", "yes").state.phase
        assert (vote.accuser, vote.accused) == (accuser, accused)


def test_flags_narrow_the_table():
    assert signing_up(spies=2).type("Ann, Bob, Cyril").refused("that's everyone") == "too_few"
    nine = "Ann, Bob, Cyril, Dora, Eve, Fred, Gus, Hal, Ivy"
    assert signing_up(deal="cards").refused(nine) == "setting_limits"


@pytest.mark.parametrize(
    ("lang", "known", "text", "answers"),
    [
        ("en", {}, "ten minutes", (None, 10)),
        ("en", {}, "let's go for ten minutes a round", (None, 10)),
        ("en", {}, "three rounds", (3, None)),
        ("en", {"rounds": 5}, "three rounds", (3, None)),
        ("en", {"rounds": 5}, "three minutes per round", (5, 3)),
        ("fr", {}, "dix minutes", (None, 10)),
        ("fr", {"rounds": 5}, "on va faire trois manches", (3, None)),
    ],
)
def test_a_number_sets_what_it_counts_whichever_was_asked(lang, known, text, answers):
    asked = {
        "en": ("change the rounds", "change the minutes"),
        "fr": ("change les manches", "change la durée"),
    }
    table = signing_up(lang, players=("Ann", "Bob", "Cy"), **known).type(asked[lang][bool(known)])
    assert table.host.question.expect == "number"
    given = table.type(text).state.answers
    assert (given.get("rounds"), given.get("minutes")) == answers


def test_a_name_that_is_a_command_is_not_seated():
    table = signing_up().type("my name is Undo")
    assert "nickname" in table.said
    assert seated(table.type("my name is Ann")) == "Ann"
