"""The games on offer, and how each is built from its data files and the table's answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from gm.files import read_yaml
from gm.games import agent_trouble
from gm.games.agent_trouble.settings import chosen_deal
from gm.games.base import Game
from gm.games.names import check_players, find_player
from gm.games.options import Answers, Form


@dataclass(frozen=True)
class Entry:
    form: Form
    create: Callable[[Answers, str], Game[Any]]  # from the answers and the language
    restore: Callable[[Mapping[str, Any]], Game[Any]]  # from a journal's settings


def create(answers: Answers, lang: str) -> Game[Any]:
    entry = GAMES[answers["game"]]
    check_players(answers["players"], entry.form.seats)
    first = answers.get("first") and find_player(answers["first"], answers["players"])
    return entry.create({**answers, "first": first or None}, lang)


def locations(lang: str) -> tuple[agent_trouble.Location, ...]:
    return tuple(
        agent_trouble.Location(
            place["id"],
            place["name"],
            tuple(place.get("aliases", ())),
            tuple(tuple(role.split(" / ")) for role in place["roles"]),
        )
        for place in read_yaml(f"data/locations/{lang}.yaml")
    )


def _agent_trouble(answers: Answers, lang: str) -> Game[Any]:
    settings = agent_trouble.Settings(
        players=tuple(answers["players"]),
        locations=locations(lang),
        deal=chosen_deal(answers) or "screen",
        in_play=answers.get("locations"),
        **{key: answers[key] for key in ("rounds", "minutes", "first") if key in answers},
    )
    return agent_trouble.AgentTrouble(settings)


GAMES = {
    "agent-trouble": Entry(
        agent_trouble.FORM,
        _agent_trouble,
        lambda saved: agent_trouble.AgentTrouble(agent_trouble.Settings.from_json(saved)),
    ),
}
