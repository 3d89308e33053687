"""Who plays. The mission takes two agents: a name can change, but not their number."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from gm.games.base import Refusal, Step, confirmation
from gm.games.danger_zone import objectives
from gm.games.danger_zone.events import Renamed
from gm.games.danger_zone.state import Meeting, Naming, State
from gm.games.names import fault, fold, same_name, tidy

T = TypeVar("T")


def join(state: State, name: str) -> Step[State]:
    raise Refusal("two_agents", name=_usable(state, name), player=state.rival)


def leave(state: State, agent: str) -> Step[State]:
    ended = objectives.finish(state, "quit", [])
    return replace(ended, confirm=confirmation("leaving", player=agent))


def rename(state: State, old: str, name: str) -> Step[State]:
    if isinstance(state.phase, Meeting | Naming):  # these hold names of their own
        raise Refusal("answer_first")
    new = _usable(state, name, instead_of=old)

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


def _usable(state: State, name: str, instead_of: str | None = None) -> str:
    name = tidy(name)
    if fault(name) or any(fold(name) == fold(room.name) for room in state.named):
        raise Refusal("bad_name")
    for agent in state.agents:
        if same_name(agent, name) and (agent != instead_of or agent == name):
            raise Refusal("name_taken", twin=agent)
    return name
