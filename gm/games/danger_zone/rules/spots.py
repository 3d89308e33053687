"""Rooms that are named by what is in them: "my hideout", "where the VIP is"."""

from dataclasses import replace
from typing import TypeVar

from gm.core.commands import Command
from gm.core.step import Refusal
from gm.games.danger_zone.commands import Locate, Move, ToRoom
from gm.games.danger_zone.state import Acting, Drawing, State

C = TypeVar("C", bound=Command)


def rooms_meant(state: State, said: ToRoom) -> list[str]:
    """There are several only for "the guard's room"."""
    owner = said.player
    match said.spot:
        case "here":
            return [state.here]
        case "my_hideout":
            return [state.hideouts[state.active]]
        case "hideout":
            return [state.hideouts[owner or state.active]]
        case "their_hideout":
            return [state.hideouts[owner or state.rival]]
        case "agent":
            return [state.rooms[owner or state.rival]]
        case "guard" if state.guards:
            return list(dict.fromkeys(state.guards))
        case "objective" if state.objective:
            return [state.objective.room]
        case "vip" if state.vip:
            return [state.vip]
        case "vip" if state.vip_found:
            raise Refusal("vip_gone")
    raise Refusal(f"no_{said.spot}")


def with_room(state: State, said: C) -> C:
    """The command with its room named outright, unless the players have to say which."""
    if not isinstance(said, ToRoom) or not said.spot:
        return said
    room, *others = rooms_meant(state, said)
    return said if others else replace(said, room=room, spot=None)


def outright(state: State, said: C) -> C:
    """With its agent and its room named outright."""
    if isinstance(said, Locate) and not said.player:
        said = replace(said, player=said.by or state.active)
    said = with_room(state, said)
    attacks = isinstance(said, Move) and isinstance(state.phase, Acting | Drawing)
    if isinstance(said, ToRoom) and said.spot and not attacks:
        raise Refusal("which_guard")
    return said
