"""The mission on the screens."""

from gm.core.events import Event, event
from gm.core.scene import Card, Gauge, Icon, Mark, Scene, Tone, shown
from gm.games.danger_zone import commands as do
from gm.games.danger_zone import replies
from gm.games.danger_zone.rules.objectives import LAST_DELIVERY, POINTS, WINNING_SCORE
from gm.games.danger_zone.settings import ELSEWHERE
from gm.games.danger_zone.state import (
    BRIEFING,
    MAX_GUARDS,
    Acting,
    Briefing,
    Caught,
    Evading,
    Fighting,
    Meeting,
    Over,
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
    briefing, over = isinstance(state.phase, Briefing), isinstance(state.phase, Over)
    return Scene(
        headline=None
        if over
        else event("headline", player=state.active, level=state.level, guards=len(state.guards)),
        progress=shown("goal", points=WINNING_SCORE),
        title=_title(state),
        details=replies.spent(state) if isinstance(state.phase, Acting) else (),
        places=_rooms(state),
        figure="spy",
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
        case Over():
            return shown("over")
        case Placing() | Caught():
            return shown("guard_coming")
    return shown("turn", player=state.active)


def _alert(state: State) -> Gauge:
    dynamic = state.settings.difficulty == "dynamic"
    return Gauge(
        shown("dynamic_alert" if dynamic else "alert"), state.level, state.threshold, "active"
    )


def _rooms(state: State) -> list[Card]:
    listed = [room.id for room in state.embassy if room.id != ELSEWHERE]
    places = [(room, replies.contents(state, room)) for room in listed]
    places += [(ELSEWHERE, pieces) for pieces in _apart(state)]
    return [
        Card(
            event("tile", term=room),
            [_piece(state, **one.fields) for one in pieces],
            "bad" if any(one.kind == "guard" for one in pieces) else "plain",
            minor=len(state.embassy) > MOST_ROOMS and not pieces,
        )
        for room, pieces in places
    ]


def _apart(state: State) -> list[list[Event]]:
    """Pieces in unnamed rooms have a place each, unless they are known to be together."""
    pieces = replies.contents(state, ELSEWHERE)
    with_guard = [event("mark", "objective")] if state.carrier == ELSEWHERE else []
    if isinstance(state.phase, Fighting | Evading) and state.here == ELSEWHERE:
        with_guard.append(event("mark", "agent", player=state.active))
    places = [[piece] for piece in pieces if piece not in with_guard]
    vip, escort = [event("mark", "vip")], [event("mark", "agent", player=_escort(state))]
    if vip in places and escort in places:
        places.remove(vip)
        places[places.index(escort)] += vip
    if [event("mark", "guard")] in places:
        places[places.index([event("mark", "guard")])] += with_guard
    return places


def _escort(state: State) -> str:
    """The agent who last brought the VIP along, unless either has moved since."""
    moved = set[str]()
    for played in reversed(state.history):
        match played.said:
            case do.Escort():
                return "" if played.before.active in moved else played.before.active
            case do.Move():
                moved.add(played.before.active)
            case do.Locate(player=player):
                moved.add(player or played.before.active)
            case do.LocateVip():
                break
    return ""


def _piece(state: State, kind: str, player: str = "") -> Mark:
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
