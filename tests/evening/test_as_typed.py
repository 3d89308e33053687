"""What a player types as a name is kept as they typed it."""

import pytest

from tests.helpers.missions import mission
from tests.helpers.typist import agent_trouble, setting_up

NAMES = ("McCoy", "DeShawn", "JP", "R2D2", "Zoooe")


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("en", "Agent Trouble;McCoy, DeShawn, JP, R2D2 and Zoooe"),
        ("en", "McCoy, DeShawn, JP, R2D2 and Zoooe"),
        ("en", "Agent Trouble with McCoy, DeShawn, JP, R2D2 and Zoooe, three rounds"),
        ("en", "Agent Trouble;McCoy;DeShawn;JP;R2D2;Zoooe"),
        ("fr", "Agent Trouble avec McCoy, DeShawn, JP, R2D2 et Zoooe"),
    ],
)
def test_the_players_names(lang, lines):
    table = setting_up(lang).type(*lines.split(";"))
    assert table.state.players == NAMES


@pytest.mark.parametrize("name", NAMES)
def test_a_latecomers_name(name):
    table = agent_trouble().type(f"game master, {name} is joining us", "yes")
    assert table.state.players[-1] == name


def test_a_rooms_name():
    table = mission().type("game master, add a room called the 5m pool")
    assert [room.name for room in table.state.named] == ["the 5m pool"]
