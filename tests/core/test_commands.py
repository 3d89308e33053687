"""A command is checked where it is made, and every sentence of the grammars makes one."""

import pytest

from gm.core.commands import Join, Player, Several, Yes, by_key, parse
from gm.evening.setup import COMMANDS
from gm.games import all_games
from gm.language.layout import layout_of
from gm.language.phrasebook import Slot, phrasebook

KNOWN = {"setup": COMMANDS, **{name: game.commands for name, game in all_games().items()}}


@pytest.mark.parametrize(
    "make",
    [
        lambda: Player(player=3),
        lambda: Player(playr="Ann"),
        lambda: Player(),
        lambda: Join("Ann", others="Bob"),
        lambda: Several(("yes",)),
        lambda: parse("number", {"number": True}, COMMANDS),
    ],
)
def test_a_wrong_slot_fails_at_once(make):
    with pytest.raises(TypeError):
        make()


def test_slots_are_what_journals_hold_and_read_back():
    said = Several((Join("Ann", others=["Bob"]), Yes()))
    steps = [{"intent": "join", "slots": {"name": "Ann", "others": ["Bob"]}}]
    assert said.slots == {"steps": [*steps, {"intent": "yes", "slots": {}}]}
    assert parse(said.key, said.slots, COMMANDS) == said


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", KNOWN)
def test_every_intent_is_a_command_with_those_slots(game, lang):
    book, kinds = phrasebook(lang, game), by_key(KNOWN[game])
    for section in layout_of(game)[game].keys() - {"slots"}:
        for intent in book.intents(section):
            for pattern in book.patterns(intent):
                slots = {part.name for part in pattern.parts if isinstance(part, Slot)}
                assert slots <= set(kinds[intent].slot_names()), pattern
