"""Random games played by each release, and the state that it resumed each one to."""

import json
import shutil

import pytest

from gm import saves
from gm.core.commands import Command
from tests.helpers.fixtures import JOURNALS

# Never regenerate these: users have the like.
STATES = {
    name: state
    for path in JOURNALS.glob("*-states.json")
    for name, state in json.loads(path.read_bytes()).items()
}


def as_recorded(value, recorded):
    """The value as JSON, without the fields that were added since."""
    if isinstance(value, Command):
        return {"name": value.key, "slots": value.slots}
    if isinstance(recorded, dict) and value is not None and not isinstance(value, dict):
        return {key: as_recorded(getattr(value, key), recorded[key]) for key in recorded}
    if isinstance(value, tuple) and len(value) == len(recorded):
        return [as_recorded(*pair) for pair in zip(value, recorded, strict=True)]
    return sorted(value) if isinstance(value, frozenset) else value


@pytest.mark.parametrize("name", sorted(STATES))
def test_a_released_journal_resumes_to_the_same_state(name, tmp_path):
    play = saves.load(shutil.copy(JOURNALS / f"{name}.jsonl", tmp_path / "copy")).play
    play.close(0)
    game, state, question, expected = play.game, play.state, play.question, STATES[name]
    cards = [(deal := game.deal(state)) and deal.cards.get(player) for player in play.players]
    found = {
        "question": question and [question.name, question.who],
        "players": play.players,
        "scores": game.scores(state),
        "seconds_left": play.clock.left(0),
        "can_undo": play.can_undo,
        "cards": [card and [*map(card.fields.get, ("location", "role"))] for card in cards],
        "state": as_recorded(state, expected["state"]),
    }
    found = play.roster.named({key: found[key] for key in expected})
    assert json.loads(json.dumps(found)) == expected
