"""The mission on the screens."""

from dataclasses import replace

from gm.core.events import Event, event
from gm.core.scene import Card, Gauge, Icon, Mark, Scene, Tone, shown
from gm.games.danger_zone import replies
from gm.games.danger_zone.events import Headline
from gm.games.danger_zone.rules.objectives import LAST_DELIVERY, POINTS, WINNING_SCORE
from gm.games.danger_zone.settings import ELSEWHERE, THRESHOLDS
from gm.games.danger_zone.state import (
    BRIEFING,
    MAX_GUARDS,
    Acting,
    Briefing,
    Evading,
    Fighting,
    Meeting,
    Placing,
    State,
)

MOST_ROOMS = 16  # past that, the table view leaves empty rooms out
_PIECES: dict[str, tuple[Tone, Icon]] = {
    "guard": ("bad", "shield"),
    "objective": ("plain", "card"),
    "vip": ("good", "star"),
    "helicopter": ("good", "disc"),
    "token": ("good", "disc"),
}
_UNDER_WAY = ("reach_vip", "escort", "decoding", "floppy", "secrets")


def scene(state: State) -> Scene:
    briefing = isinstance(state.phase, Briefing)
    return Scene(
        headline=Headline(state.active, state.level, len(state.guards)),
        progress=shown("goal", points=WINNING_SCORE),
        title=_title(state),
        details=replies.spent(state) if isinstance(state.phase, Acting) else (),
        places=_rooms(state),
        places_are="room",
        goals=[] if briefing else [_goal(state, *stage) for stage in _stages(state).items()],
        gauges=[
            _alert(state),
            Gauge(shown("guards"), len(state.guards), MAX_GUARDS, "bad"),
            Gauge(shown("deliveries"), state.deliveries, LAST_DELIVERY, "good"),
        ],
        marks={agent: _whereabouts(state, agent) for agent in state.agents},
    )


def _title(state: State) -> Event:
    match state.phase:
        case Briefing(step):
            return shown("briefing", step=step + 1, steps=len(BRIEFING))
        case Fighting():
            return shown("fighting", player=state.active)
        case Evading():
            return shown("evading", player=state.active)
        case Meeting(room):
            return shown("meeting", room=room)
        case Placing():
            return shown("guard_coming")
    return shown("turn", player=state.active)


def _alert(state: State) -> Gauge:
    if threshold := THRESHOLDS.get(state.settings.difficulty):
        return Gauge(shown("alert"), state.level, threshold, "active")
    last = state.alerts[-1].threshold if state.alerts else None
    return Gauge(shown("dynamic_alert"), state.level, last, "active")


def _rooms(state: State) -> list[Card]:
    crowded = len(state.embassy) > MOST_ROOMS
    cards = {room.id: _room(state, room.id) for room in state.embassy}
    listed = (card for room, card in cards.items() if card.marks or room != ELSEWHERE)
    return [replace(card, minor=crowded and not card.marks) for card in listed]


def _room(state: State, room: str) -> Card:
    marks = [_piece(state, one.kind, one.player) for one in replies.contents(state, room)]
    return Card(event("tile", term=room), marks, "bad" if room in state.guards else "plain")


def _piece(state: State, kind: str, player: str) -> Mark:
    if player:
        return Mark(shown(kind, player=player), _colour(state, player), "pawn")
    return Mark(shown(kind), *_PIECES[kind])


def _stages(state: State) -> dict[str, str]:
    """For either agent, where the voice answers for the active one."""
    return {**replies.stages(state), "codes": "decoding" if state.decoding else "microfilm"}


def _goal(state: State, objective: str, stage: str) -> Card:
    decoders = [agent for agent in state.agents if agent in state.decoding]
    need = shown(f"needs_{stage}", room=state.vip, players=decoders)
    tone: Tone = "good" if stage in _UNDER_WAY else "faint" if stage == "vip_gone" else "plain"
    return Card(shown(f"goal_{objective}", points=POINTS[objective]), [Mark(need)], tone)


def _whereabouts(state: State, agent: str) -> list[Mark]:
    marks = [
        Mark(event("tile", term=state.rooms[agent]), _colour(state, agent), "pawn"),
        Mark(shown("hideout", room=state.hideouts[agent]), "faint"),
    ]
    return [*marks, Mark(shown("decoding"), "good")] if agent in state.decoding else marks


def _colour(state: State, agent: str) -> Tone:
    return "active" if agent == state.agents[0] else "rival"
