"""Answers about what to do: the rules, this room, and what each objective still needs."""

from dataclasses import replace

from gm.core.events import Event, event
from gm.games.danger_zone import actions, events
from gm.games.danger_zone.commands import LeaveObjective
from gm.games.danger_zone.objectives import LAST_DELIVERY, POINTS
from gm.games.danger_zone.settings import THRESHOLDS
from gm.games.danger_zone.state import Evading, Fighting, Meeting, State

_BUSY = {Fighting: "fighting", Evading: "evading", Meeting: "meeting"}
_ACTIVATIONS = {"radio": "call_helicopter", "jamming": "jam"}


def explain(state: State, topic: str) -> list[Event]:
    if topic in POINTS:
        return how_to_score(topic)
    threshold = THRESHOLDS.get(state.settings.difficulty)
    when = events.GuardComes("fixed" if threshold else "dynamic", threshold)
    return [events.Rule(topic, when)]


def how_to_score(objective: str | None) -> list[Event]:
    return [event("how_to_score", kind=one) for one in POINTS if objective in (None, one)]


def options_here(state: State, agent: str) -> list[Event]:
    if agent != state.active:
        deeds = _deeds(state := replace(state, active=agent))
        return [events.Options("waiting" if deeds else "waiting_none", deeds, agent, state.here)]
    if busy := _BUSY.get(type(state.phase)):
        return [events.Options(busy, (), state.active, state.here)]
    deeds = _deeds(state)
    kind = "none" if not deeds else "later" if state.actions else "some"
    return [*spent(state), events.Options(kind, deeds, state.active, state.here)]


def spent(state: State) -> list[Event]:
    return [events.ActionSpent(event("deed", kind=action)) for action in state.actions[:1]]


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
        events.Needs(stage, state.active, hideout, state.vip)
        for one, stage in stages(state).items()
        if objective in (None, one)
    ]
    last = objective in (None, "documents") and state.deliveries == LAST_DELIVERY - 1
    return [*needs, event("one_delivery_left")] if last else needs


def _vip_stage(state: State) -> str:
    if state.vip is None:
        return "vip_gone" if state.vip_found else "vip_file"
    return "escort" if state.vip == state.here else "reach_vip"


def _deeds(state: State) -> list[Event]:
    intents = [one.key for one in actions.possible(state) if one is not LeaveObjective]
    return [event("can", kind=_deed(state, intent)) for intent in intents]


def _deed(state: State, intent: str) -> str:
    if intent != "activate":
        return intent
    quiet = state.room(state.here).activation == "quiet"
    return _ACTIVATIONS.get(state.here, "activate_quietly" if quiet else "activate")
