"""Whatever a release let users override still loads, and plays."""

import tarfile
from random import Random

import pytest

from gm.cli.own_files import check_own_files
from gm.core.events import ask, event
from gm.language.narration import Narrator
from tests.helpers.fixtures import TESTS
from tests.helpers.random_play import anything
from tests.helpers.typist import agent_trouble, danger_zone


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("release", ["327e40c", "6803785", "66f78a3"])
def test_all_the_files_of_a_release_load_as_overrides_and_play(release, lang, configure):
    with tarfile.open(TESTS / f"releases/{release}.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            configure(member.name, archive.extractfile(member).read().decode())
    check_own_files(lang)
    random = Random(1)
    for table in (agent_trouble(lang=lang, deal="screen"), danger_zone(lang, alerts="virtual")):
        table.start_clock()
        for _ in range(100):
            if table.asked:
                anything(table, random)
        assert table.events("round_opened") or table.events("alert_drawn")


def test_a_line_may_use_any_field_of_its_event(configure):
    line = '"{room:name}! A guard. {load} {count} That makes {guards}."'
    configure("voices/en/danger-zone.yaml", f"lines:\n  guard_arrived: {line}")
    check_own_files("en")
    said = danger_zone().start_clock().type("five, radio").said
    assert "The radio room! A guard." in said and "That makes 1." in said


def test_a_key_that_has_moved_to_another_file_still_applies(configure):
    configure(
        "voices/en/agent-trouble.yaml", 'lines:\n  ask:\n    take_screen: "Over to {player}."'
    )
    configure(
        "voices/en/setup.yaml", "lines:\n  ask: {rounds: How long?}\n  help: {number: Count!}"
    )
    configure("grammars/en/agent-trouble.yaml", "intents:\n  done: {say: [roger]}")
    check_own_files("en")
    table = agent_trouble(deal="screen").type("ready", "ready", "roger")
    assert table.said == "Over to Simon."
    narrator = Narrator("en", "agent-trouble.setup")
    assert narrator.line(ask("rounds")).text == "How long?"
    assert narrator.line(event("help", "number")).text == "Count!"
