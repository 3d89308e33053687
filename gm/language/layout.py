"""Which intents are listened for, and when: questions.yaml, and what one game adds to it."""

from functools import reduce
from typing import Any

from gm.files import read_yaml
from gm.files.overrides import extended, shipped
from gm.games import all_games

SETUP = "setup"  # the talk before and after a game, which is heard as if it were one


def layout_of(game: str) -> Any:
    """No game sees another's slots. The set-up has those that the games lend it."""
    shared = read_yaml("grammars/questions.yaml")
    if game != SETUP:
        own = read_yaml(f"grammars/{game}.questions.yaml")
        return reduce(extended, (own, {game: shared["any_game"]}), shared)
    own = (read_yaml(f"grammars/{name}.questions.yaml") for name in all_games())
    layout = reduce(extended, map(_lent_to_the_setup, own), shared)
    return extended(layout, {SETUP: {"again": layout[SETUP]["chained"]}})


def free_talk() -> tuple[str, ...]:
    """The `expect` of each moment, in any game, at which nobody has been asked anything."""
    names = ("questions", *(f"{game}.questions" for game in all_games()))
    files = (shipped(f"grammars/{name}.yaml") for name in names)
    return tuple(expect for file in files for expect in file.get("free_talk", ()))


def _lent_to_the_setup(layout: Any) -> Any:
    sections = layout.get(SETUP, {})
    slots = {slot: layout["slots"][slot] for slot in sections.get("slots", ())}
    return {"slots": slots, "answers": sections.get("answers", []), SETUP: sections}
