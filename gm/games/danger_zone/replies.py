"""The answers to what agents ask: about the board, the rules, and what is left to do."""

from dataclasses import replace
from typing import Literal

from gm.core.commands import Command
from gm.core.events import Event, event
from gm.core.game import ranked
from gm.core.options import Answers
from gm.games.danger_zone import commands
from gm.games.danger_zone.commands import LeaveObjective
from gm.games.danger_zone.rules import actions
from gm.games.danger_zone.rules.objectives import LAST_DELIVERY, POINTS, WINNING_SCORE
from gm.games.danger_zone.settings import THRESHOLDS, Settings
from gm.games.danger_zone.state import MAX_GUARDS, Evading, Fighting, Meeting, State

_BUSY = {Fighting: "fighting", Evading: "evading", Meeting: "meeting"}
_ACTIVATIONS = {"radio": "call_helicopter", "jamming": "jam"}


def answer(state: State, said: Command) -> list[Event]:
    """Empty if it is no question about the board."""
    # "I" is the phone's owner, or else the agent whose turn it is.
    asker = said.by if said.by and said.by in state.agents else state.active
    match said:
        case commands.Status():
            return status(state)
        case commands.WhereAgents(str(player)):
            return _agents(state, player)
        case commands.WhereAgents():
            return [*_agents(state), *(_guards(state) if state.guards else ()), *_vip(state)]
        case commands.WhereGuards():
            return _guards(state)
        case commands.WhereObjective():
            return _things(state) or [event("nothing_in_play")]
        case commands.RoomContents(room):
            return _room(state, room or state.here)
        case commands.AlertLevel():
            last = [event("guard_count", "4")] if len(state.guards) == MAX_GUARDS else []
            return [alert_level(state), *last]
        case commands.WhoseTurn():
            return [event("whose_turn", player=state.active)]
        case commands.StillNeeded(player, objective):
            return still_needed(state, player or asker, objective)
        case commands.OptionsHere(player):
            return options_here(state, player or asker)
    return explains(said, {"difficulty": state.settings.difficulty})


def status(state: State) -> list[Event]:
    return [
        event("whose_turn", player=state.active),
        *spent(state),
        *_agents(state),
        *_guards(state),
        *_things(state, carried="his" if len(state.guards) == 1 else "carried"),
        alert_level(state),
        event("scores", scores=ranked(state.scores)),
    ]


def alert_level(state: State) -> Event:
    threshold = THRESHOLDS.get(state.settings.difficulty)
    margin = threshold - state.level if threshold and state.level < threshold else None
    return event(
        "alert_level",
        "fixed" if threshold else "dynamic",
        level=state.level,
        threshold=threshold,
        margin=margin,
    )


def _agents(state: State, only: str | None = None) -> list[Event]:
    return [
        event(
            "agent_is", "decoding" if agent in state.decoding else "plain", player=agent, room=room
        )
        for agent, room in state.rooms.items()
        if only in (None, agent)
    ]


def _guards(state: State) -> list[Event]:
    kind = {0: "none", 1: "one"}.get(len(state.guards), "several")
    return [event("guards_are", kind, count=len(state.guards), rooms=state.guards)]


def _vip(state: State) -> list[Event]:
    return [event("vip_is", room=state.vip)] if state.vip else []


def _things(state: State, carried: Literal["carried", "his"] = "carried") -> list[Event]:
    found: list[Event] = []
    if objective := state.objective:
        found.append(
            event("objective_is", carried if objective.carried else "lying", room=objective.room)
        )
    found += _vip(state)
    if state.helicopter:
        found.append(event("helicopter_is"))
    if state.jammed:
        found.append(event("token_is"))
    if state.deliveries:
        found.append(event("deliveries", count=state.deliveries))
    return found


def _room(state: State, room: str) -> list[Event]:
    marks = contents(state, room)
    return [
        event("room_holds", "things" if marks else "nothing", room=room, things=marks),
        *_exits(state, room),
    ]


def _exits(state: State, room: str) -> list[Event]:
    given = state.room(room).next_to
    neighbours = [one.id for one in state.embassy if one.id in given or room in one.next_to]
    return [event("next_to", rooms=neighbours)] if neighbours else []


def on_entering(state: State) -> list[Event]:
    """What a sighted agent sees, and can do. One who has said what comes next needs no advice."""
    seen = [event(f"{one.kind}_here") for one in contents(state, state.here) if one.kind != "agent"]
    if state.pending:
        return seen
    deeds = _deeds(state)
    advice = [] if state.actions else [event("can_do", "some" if deeds else "none", deeds=deeds)]
    return [*seen, *advice, *_exits(state, state.here)]


def contents(state: State, room: str) -> list[Event]:
    marks = [event("mark", "agent", player=p) for p, at in state.rooms.items() if at == room]
    things = ["guard"] * state.guards.count(room)
    present = {
        "objective": state.objective is not None and state.objective.room == room,
        "vip": state.vip == room,
        "helicopter": state.helicopter and room == "helipad",
        "token": state.jammed and room == "jamming",
    }
    things += [thing for thing, here in present.items() if here]
    return marks + [event("mark", thing) for thing in things]


def explains(said: Command, answers: Answers) -> list[Event]:
    """The rules need no board, so the set-up can tell them too."""
    match said:
        case commands.HowToScore(None):
            return [event("how_to_score", one) for one in ("goal", *POINTS)]
        case commands.HowToScore(topic) | commands.Explain(topic) if topic in POINTS:
            return [event("how_to_score", topic)]
        case commands.Explain(topic):
            threshold = THRESHOLDS.get(answers.get("difficulty", Settings.difficulty))
            when = event("guard_comes", "fixed" if threshold else "dynamic", threshold=threshold)
            return [event("rule", topic, when=when)]
    return []


def options_here(state: State, agent: str) -> list[Event]:
    if agent != state.active:
        deeds = _deeds(state := replace(state, active=agent))
        return [
            event(
                "options",
                "waiting" if deeds else "waiting_none",
                deeds=deeds,
                player=agent,
                room=state.here,
            )
        ]
    if busy := _BUSY.get(type(state.phase)):
        return [event("options", busy, deeds=(), player=state.active, room=state.here)]
    deeds = _deeds(state)
    kind = "none" if not deeds else "later" if state.actions else "some"
    return [
        *spent(state),
        event("options", kind, deeds=deeds, player=state.active, room=state.here),
    ]


def spent(state: State) -> list[Event]:
    return [event("action_spent", deed=event("deed", action)) for action in state.actions[:1]]


def stages(state: State) -> dict[str, str]:
    """What each objective needs next, from the agent whose turn it is."""
    return {
        "vip": _vip_stage(state),
        "codes": "decoding" if state.active in state.decoding else "microfilm",
        "data": "floppy" if state.jammed else "token",
        "documents": "secrets" if state.helicopter else "helicopter",
    }


def still_needed(state: State, agent: str, objective: str | None) -> list[Event]:
    state = replace(state, active=agent)
    hideout = state.hideouts[state.active]
    needs: list[Event] = [
        event("needs", stage, player=state.active, hideout=hideout, room=state.vip)
        for one, stage in stages(state).items()
        if objective in (None, one)
    ]
    if not objective:
        total = state.scores[agent]
        needs.insert(
            0, event("points_short", player=agent, total=total, short=WINNING_SCORE - total)
        )
    last = objective in (None, "documents") and state.deliveries == LAST_DELIVERY - 1
    return [*needs, event("one_delivery_left")] if last else needs


def _vip_stage(state: State) -> str:
    if state.vip is None:
        return "vip_gone" if state.vip_found else "vip_file"
    return "escort" if state.vip == state.here else "reach_vip"


def _deeds(state: State) -> list[Event]:
    intents = [one.key for one in actions.possible(state) if one is not LeaveObjective]
    return [event("can", _deed(state, intent)) for intent in intents]


def _deed(state: State, intent: str) -> str:
    if intent != "activate":
        return intent
    quiet = state.room(state.here).activation == "quiet"
    return _ACTIVATIONS.get(state.here, "activate_quietly" if quiet else "activate")
