"""Who plays. The mission takes two agents: a name can change, but not their number."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from gm.core.game import Refusal, Step, confirmation
from gm.core.roster import Renamed, free_name
from gm.games.danger_zone import events, objectives
from gm.games.danger_zone.state import Meeting, Naming, State

T = TypeVar("T")


def join(state: State, name: str) -> Step[State]:
    raise Refusal(events.TwoAgents(free_name(name, state.agents), state.rival))


def leave(state: State, agent: str) -> Step[State]:
    ended = objectives.finish(state, "quit", [])
    return replace(ended, confirm=confirmation(events.AskLeaving(agent)))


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
    check = confirmation(events.AskRenaming(old, new))
    return Step(state, [Renamed(old, new, state.agents)], confirm=check)
