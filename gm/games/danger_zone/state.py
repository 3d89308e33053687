"""The state of a mission. Each phase is its own type and holds only what that phase knows."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gm.core.commands import Command
from gm.core.events import Event
from gm.core.roster import Roster
from gm.core.step import Step
from gm.games.danger_zone.commands import Correction
from gm.games.danger_zone.settings import ELSEWHERE, THRESHOLDS, DeckCard, Room, Settings

MAX_GUARDS = 4
OBJECTIVE_PILE = 5
REMEMBERED_STEPS = 200
BRIEFING = ("story", "remove", "objective_pile", "item_deck", "weapons", "alerts", "hideouts")


@dataclass(frozen=True)
class Briefing:
    step: int = 0


@dataclass(frozen=True)
class Acting:
    """The active agent moves and acts, until "end of turn"."""


@dataclass(frozen=True)
class Drawing:
    """An Alert card is due."""


@dataclass(frozen=True)
class Placing:
    """A guard is looking for a free room."""

    untried: tuple[str, ...]  # the rooms of the cards on the table, top first
    level: int
    shuffle: int  # which order the virtual deck was in,
    drawn: int  # and how many cards are gone from it
    ruled_out: frozenset[str] = frozenset()  # by the players' word
    passed: tuple[str, ...] = ()  # as occupied
    further: bool = False  # the cards on the table are used up, and more are being drawn


@dataclass(frozen=True)
class Entering:
    """The agent walks into an unlisted room, and a guard is in one of those."""


@dataclass(frozen=True)
class Aiming:
    """The agent goes for "the guard", and has yet to say which."""


@dataclass(frozen=True)
class Fighting:
    pass


@dataclass(frozen=True)
class Evading:
    pass


@dataclass(frozen=True)
class Meeting:
    room: str
    to_ask: tuple[str, ...]  # who has yet to say where they end up
    then: "Phase" = Acting()  # a correction can bring a meeting while a card is due


@dataclass(frozen=True)
class Searching:
    """A guard is gone from an unnamed room. The Objective was his, or another such guard's."""

    then: "Phase" = Acting()


@dataclass(frozen=True)
class Loading:
    """After a correction, the guard in that room may have the Objective, or not."""

    room: str
    then: "Phase"


@dataclass(frozen=True)
class Looking:
    """At an Objective, which may be the VIP file."""

    keeps: bool


@dataclass(frozen=True)
class Doubting:
    """A correction may be about a slip, or about what has happened since."""

    said: Correction
    asked: Event
    then: "Phase"


@dataclass(frozen=True)
class Caught:
    """Our own deck has brought a fifth guard. Only a wrong board can save the agents."""

    disputed: bool = False


@dataclass(frozen=True)
class Occupant:
    kind: str  # "agent", "guard", "objective" or "vip"
    player: str = ""


@dataclass(frozen=True)
class NamingRoom:
    """A room has just been named. Whatever was in an unnamed one may be in it."""

    room: str
    to_ask: tuple[Occupant, ...]
    then: "Phase"


@dataclass(frozen=True)
class Over:
    pass


Phase = (
    Briefing
    | Acting
    | Drawing
    | Placing
    | Entering
    | Aiming
    | Fighting
    | Evading
    | Meeting
    | Searching
    | Loading
    | Looking
    | Doubting
    | Caught
    | NamingRoom
    | Over
)
Correctable = Acting | Drawing | Placing | Fighting | Caught


@dataclass(frozen=True)
class Objective:
    """The one face-down Objective card that can be on the boards."""

    room: str
    carried: bool = True  # by a guard
    seen: bool = False


@dataclass(frozen=True)
class Arrival:
    """The last guard to come, kept so that it can be moved if its room was not free after all."""

    room: str
    search: Placing  # as it would have gone on
    carries: bool = False  # the Objective, which a room does not tell if it has no name


@dataclass(frozen=True)
class Played:
    before: "State"  # with no history of its own
    said: Command


@dataclass(frozen=True)
class State:
    settings: Settings
    roster: Roster
    phase: Phase
    active: str
    hideouts: Mapping[str, str]
    rooms: Mapping[str, str]  # where each agent is
    scores: Mapping[str, int]
    pending: tuple[Command, ...] = ()  # what was told of the turn, and waits for an answer
    actions: tuple[str, ...] = ()  # of this turn
    moved: bool = False  # in this turn
    alerts: tuple[DeckCard, ...] = ()
    miscount: int = 0  # what the table's word has added to their values
    shuffles: int = 0
    guards: tuple[str, ...] = ()
    arrival: Arrival | None = None
    fights: int = 0
    objective: Objective | None = None
    pile: int = OBJECTIVE_PILE  # with its discards
    undrawn: int = OBJECTIVE_PILE  # without them
    just_taken: bool = False  # an Objective, in this room and turn: it may still be put back
    vip_found: bool = False
    vip: str | None = None
    decoding: frozenset[str] = frozenset()
    jammed: bool = False
    helicopter: bool = False
    deliveries: int = 0
    named: tuple[Room, ...] = ()  # unlisted rooms that the players have named
    history: tuple[Played, ...] = field(default=(), compare=False, repr=False)  # for corrections
    # For the story that is told at the end.
    turns: int = 0
    beaten: int = 0  # guards
    feats: tuple[tuple[str, str], ...] = ()  # who scored, and with which objective

    @property
    def agents(self) -> tuple[str, ...]:
        return self.roster.seated

    @property
    def here(self) -> str:
        return self.rooms[self.active]

    @property
    def rival(self) -> str:
        return next(agent for agent in self.rooms if agent != self.active)

    @property
    def level(self) -> int:
        if isinstance(self.phase, Placing):  # its cards are still on the table
            return self.phase.level
        return sum(card.value for card in self.alerts) + self.miscount

    @property
    def threshold(self) -> int | None:
        """At dynamic difficulty it is the last card's, and so there may be none."""
        last = self.alerts[-1].threshold if self.alerts else None
        return THRESHOLDS.get(self.settings.difficulty, last)

    @property
    def embassy(self) -> tuple[Room, ...]:
        rooms = (*self.settings.rooms, *self.named)
        return tuple(sorted(rooms, key=lambda room: room.id == ELSEWHERE))

    def room(self, room: str) -> Room:
        return {one.id: one for one in self.embassy}[room]

    def guarded(self, room: str) -> bool:
        return room != ELSEWHERE and room in self.guards

    def occupied(self, room: str) -> bool:
        return room != ELSEWHERE and room in (*self.guards, *self.rooms.values())

    @property
    def carrier(self) -> str | None:
        """The room of the guard who has the Objective."""
        return self.objective.room if self.objective and self.objective.carried else None

    @property
    def newcomer_carries(self) -> bool:
        """Whether the Objective is with the guard who has just come."""
        if not self.arrival or self.carrier != self.arrival.room:
            return False
        return self.arrival.carries or self.guards.count(self.carrier) == 1

    def without_guard(self, room: str) -> "State":
        guards = list(self.guards)
        guards.remove(room)
        arrival = None if self.arrival and self.arrival.room == room else self.arrival
        return replace(self, guards=tuple(guards), arrival=arrival)


def go(state: State, phase: Phase, *events: Event) -> Step[State]:
    return Step(replace(state, phase=phase), events)


def remembered(before: State, said: Command, step: Step[State]) -> Step[State]:
    played = Played(replace(before, history=(), pending=()), said)
    history = (*before.history[1 - REMEMBERED_STEPS :], played)
    return replace(step, state=replace(step.state, history=history))
