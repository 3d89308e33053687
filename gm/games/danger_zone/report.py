"""The board by ear, and as a screen shows it."""

from typing import Literal

from gm.core.events import Event, Scores, event
from gm.core.game import Intent, Tile, ranked
from gm.games.danger_zone import advice, events
from gm.games.danger_zone.events import ObjectiveIs, VipIs
from gm.games.danger_zone.settings import ELSEWHERE, THRESHOLDS
from gm.games.danger_zone.state import State


def answer(state: State, intent: Intent) -> list[Event]:
    """Empty if the intent is no question about the board."""
    agent = _asked_about(state, intent)
    match intent.name:
        case "status":
            return status(state)
        case "where_agents" if "player" in intent.slots:
            return _agents(state, intent.slots["player"])
        case "where_agents":
            return [*_agents(state), *(_guards(state) if state.guards else ()), *_vip(state)]
        case "where_guards":
            return _guards(state)
        case "where_objective":
            return _things(state) or [event("nothing_in_play")]
        case "room_contents":
            return _room(state, intent.slots.get("room", state.here))
        case "alert_level":
            return [alert_level(state)]
        case "whose_turn":
            return [events.WhoseTurn(state.active)]
        case "how_to_score":
            return advice.how_to_score(intent.slots.get("objective"))
        case "still_needed":
            return advice.still_needed(state, agent, intent.slots.get("objective"))
        case "options_here":
            return advice.options_here(state, agent)
        case "explain":
            return advice.explain(state, intent.slots["topic"])
    return []


def _asked_about(state: State, intent: Intent) -> str:
    """ "I" is the phone's owner, or else the agent whose turn it is."""
    agent = intent.slots.get("player", intent.by)
    return agent if agent in state.agents else state.active


def status(state: State) -> list[Event]:
    return [
        events.WhoseTurn(state.active),
        *advice.spent(state),
        *_agents(state),
        *_guards(state),
        *_things(state, carried="his" if len(state.guards) == 1 else "carried"),
        alert_level(state),
        Scores(ranked(state.scores)),
    ]


def alert_level(state: State) -> Event:
    threshold = THRESHOLDS.get(state.settings.difficulty)
    return events.AlertLevel("fixed" if threshold else "dynamic", state.level, threshold)


def board(state: State) -> list[Tile]:
    tiles = (Tile(room.id, contents(state, room.id)) for room in state.embassy)
    return [tile for tile in tiles if tile.marks or tile.term != ELSEWHERE]


def _agents(state: State, only: str | None = None) -> list[Event]:
    return [
        events.AgentIs("decoding" if agent in state.decoding else "plain", agent, room)
        for agent, room in state.rooms.items()
        if only in (None, agent)
    ]


def _guards(state: State) -> list[Event]:
    kind = {0: "none", 1: "one"}.get(len(state.guards), "several")
    return [events.GuardsAre(kind, len(state.guards), state.guards)]


def _vip(state: State) -> list[Event]:
    return [VipIs(state.vip)] if state.vip else []


def _things(state: State, carried: Literal["carried", "his"] = "carried") -> list[Event]:
    found: list[Event] = []
    if objective := state.objective:
        found.append(ObjectiveIs(carried if objective.carried else "lying", objective.room))
    found += _vip(state)
    if state.helicopter:
        found.append(event("helicopter_is"))
    if state.jammed:
        found.append(event("token_is"))
    if state.deliveries:
        found.append(events.Deliveries(state.deliveries))
    return found


def _room(state: State, room: str) -> list[Event]:
    marks = contents(state, room)
    found: list[Event] = [events.RoomHolds("things" if marks else "nothing", room, marks)]
    rooms = state.embassy
    given = state.room(room).next_to
    if neighbours := [one.id for one in rooms if one.id in given or room in one.next_to]:
        found.append(events.NextTo(neighbours))
    return found


def contents(state: State, room: str) -> list[events.Mark]:
    marks = [events.Mark("agent", p) for p, at in state.rooms.items() if at == room]
    things = ["guard"] * state.guards.count(room)
    present = {
        "objective": state.objective is not None and state.objective.room == room,
        "vip": state.vip == room,
        "helicopter": state.helicopter and room == "helipad",
        "token": state.jammed and room == "jamming",
    }
    things += [thing for thing, here in present.items() if here]
    return marks + [events.Mark(thing) for thing in things]
