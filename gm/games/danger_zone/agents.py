"""Who plays. The mission takes two agents: a name can change, but not their number."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from gm.games.base import Refusal, Step, confirmation
from gm.games.danger_zone import objectives
from gm.games.danger_zone.state import Meeting, Naming, State
from gm.games.seating import Renamed, free_name

T = TypeVar("T")


def join(state: State, name: str) -> Step[State]:
    raise Refusal("two_agents", name=free_name(name, state.agents), player=state.rival)


def leave(state: State, agent: str) -> Step[State]:
    ended = objectives.finish(state, "quit", [])
    return replace(ended, confirm=confirmation("leaving", player=agent))


def rename(state: State, old: str, name: str) -> Step[State]:
    if isinstance(state.phase, Meeting | Naming):  # these hold names of their own
        raise Refusal("answer_first")
    new = free_name(name, [agent for agent in state.agents if agent != old or agent == name])

    def now(agent: str) -> str:
        return new if agent == old else agent

    def rekeyed(by_agent: Mapping[str, T]) -> dict[str, T]:
        return {now(agent): value for agent, value in by_agent.items()}

    state = replace(
        state,
        active=now(state.active),
        hideouts=rekeyed(state.hideouts),
        rooms=rekeyed(state.rooms),
        scores=rekeyed(state.scores),
        decoding=frozenset(map(now, state.decoding)),
        strayed=frozenset(map(now, state.strayed)),
    )
    check = confirmation("renaming", was=old, player=new)
    return Step(state, [Renamed(old, new, state.agents)], confirm=check)
