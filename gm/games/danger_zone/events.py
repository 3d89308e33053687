"""What the table is told as the mission goes. `kind` picks one of an event's lines in voices/."""

from collections.abc import Sequence
from typing import Literal

from gm.core.events import Event


class GameOpened(Event, line="game_opened"):
    players: Sequence[str]


class HideoutPicked(Event, line="hideout_picked"):
    player: str
    room: str
    rival: str
    rival_room: str


class TurnStarted(Event, line="turn_started"):
    player: str


class AlertCard(Event, line="alert_card"):
    kind: Literal["fixed", "dynamic"]
    value: int
    room: str
    threshold: int


class AlertDrawn(Event, line="alert_drawn"):
    published = ("value", "room", "level")

    kind: str  # how near a guard is, or that the card is only drawn for its room
    value: int
    room: str
    level: int
    card: AlertCard | None = None


class RoomTaken(Event, line="room_taken"):
    room: str


class RoomHeld(Event, line="room_held"):
    kind: Literal["agent", "guard"]
    room: str
    player: str | None = None


class GuardArrived(Event, line="guard_arrived"):
    published = ("room", "guards")

    room: str
    guards: int
    load: Event
    count: Event


class GuardRemoved(Event, line="guard_removed"):
    room: str


class GuardIs(Event, line="guard_is"):
    room: str


class RoomNamed(Event, line="room_named"):
    room: str


class Moved(Event, line="moved"):
    player: str
    room: str


class Located(Event, line="located"):
    player: str
    room: str


class Stays(Event, line="stays"):
    player: str
    room: str


class Met(Event, line="met"):
    player: str


class SecondAction(Event, line="second_action"):
    kind: Literal["second", "further"]
    earlier: Event


class RestDropped(Event, line="rest_dropped"):
    deeds: Sequence[Event]
    player: str


class Activated(Event, line="activated"):
    kind: str
    room: str


class ObjectiveIs(Event, line="objective_is"):
    kind: Literal["carried", "his", "lying"]
    room: str


class ObjectiveLeft(Event, line="objective_left"):
    room: str


class VipFound(Event, line="vip_found"):
    room: str


class VipIs(Event, line="vip_is"):
    room: str


class VipStays(Event, line="vip_stays"):
    room: str


class Escorted(Event, line="escorted"):
    room: str


class DecodingLost(Event, line="decoding_lost"):
    player: str


class DecodingKept(Event, line="decoding_kept"):
    player: str


class Scored(Event, line="scored"):
    published = ("player", "objective", "points")

    kind: str
    player: str
    objective: str
    points: int
    total: int


class CanDo(Event, line="can_do"):
    kind: Literal["some", "none"]
    deeds: Sequence[Event]


class Night(Event, line="night"):
    kind: Literal["quiet", "unbeaten", "beaten"]
    turns: int
    guards: int
    beaten: int


class Feat(Event, line="feat"):
    kind: str  # the objective
    count: int


class Feats(Event, line="feats"):
    kind: Literal["some", "none"]
    player: str
    feats: Sequence[Feat]


# Replies to what players ask.


class WhoseTurn(Event, line="whose_turn"):
    player: str


class ActionSpent(Event, line="action_spent"):
    deed: Event


class AgentIs(Event, line="agent_is"):
    kind: Literal["plain", "decoding"]
    player: str
    room: str


class GuardsAre(Event, line="guards_are"):
    kind: str
    count: int
    rooms: Sequence[str]


class Deliveries(Event, line="deliveries"):
    count: int


class AlertLevel(Event, line="alert_level"):
    kind: Literal["fixed", "dynamic"]
    level: int
    threshold: int | None
    margin: int | None


class Mark(Event, line="mark"):
    kind: str  # a piece
    player: str = ""  # whose pawn it is


class RoomHolds(Event, line="room_holds"):
    kind: Literal["things", "nothing"]
    room: str
    things: Sequence[Mark]


class NextTo(Event, line="next_to"):
    rooms: Sequence[str]


class Needs(Event, line="needs"):
    kind: str  # how far an objective has got
    player: str
    hideout: str
    room: str | None  # the VIP's


class PointsShort(Event, line="points_short"):
    player: str
    total: int
    short: int


class Options(Event, line="options"):
    kind: str
    deeds: Sequence[Event]
    player: str
    room: str


class GuardComes(Event, line="guard_comes"):
    kind: Literal["fixed", "dynamic"]
    threshold: int | None


class Rule(Event, line="rule"):
    kind: str  # the topic
    when: GuardComes


class Headline(Event, line="headline"):
    player: str
    level: int
    guards: int


# The words of each question.


class IdleRooms(Event, line="idle_rooms"):
    kind: Literal["some", "none"]
    rooms: Sequence[str]


class Claim(Event, line="claim"):
    kind: str  # the name of an intent, or what it says is so
    player: str | None
    room: str | None
    number: int | None


class Corrected(Event, line="corrected"):
    claim: Event


class Uncounted(Event, line="uncounted"):
    deeds: Sequence[Event]


class OnTheBoard(Event, line="on_the_board"):
    pieces: Sequence[Event]


class AskSlip(Event, line="slip"):
    kind: str  # a wrong "step", a "missed" move, a "guard" who never came, or then his "card"
    deed: Event
    player: str  # in whose turn


class JustBegun(Event, line="just_begun"):
    player: str


class AskMoveGuard(Event, line="ask.move_guard"):
    origin: str
    room: str


class AskLoad(Event, line="ask.load"):
    room: str


class AskLowerCard(Event, line="ask.lower_card_room_free"):
    place: int  # from the top


class AskBriefing(Event, line="ask"):
    kind: str  # the step
    first: str
    second: str
    first_room: str
    second_room: str
    difficulty: Event
    idle: IdleRooms


class AskWhichGuard(Event, line="ask.which_guard"):
    rooms: Sequence[str]


class AskMeeting(Event, line="ask.meeting"):
    player: str


class AskInside(Event, line="ask"):
    kind: str  # the occupant's, then "_inside"
    room: str
    player: str


class AskEnding(Event, line="ask"):
    kind: str  # why the mission would be over
    player: str


class AskCorrection(Event, line="ask.correction"):
    player: str | None
    claim: Event


class AskGuardGone(Event, line="ask.guard_gone"):
    player: str
    room: str


class AskTurnOver(Event, line="ask.turn_over"):
    player: str
    rival: str


class AskLeaving(Event, line="ask.leaving"):
    player: str


# Why the rules forbid a step.


class RefusalAboutRoom(Event, line="refused"):
    kind: Literal[
        "no_function",
        "vip_elsewhere",
        "vip_already_there",
        "escort_into_guard",
        "objective_guarded",
        "objective_elsewhere",
        "guard_is_there",
        "no_guard_there",
        "room_is_occupied",
        "room_has_name",
        "room_exists",
    ]
    room: str


class EscortIntoAgent(Event, line="refused.escort_into_agent"):
    room: str
    player: str


class RefusalAboutPlayerAndRoom(Event, line="refused"):
    kind: Literal["not_in_hideout", "not_on_helipad"]
    player: str
    room: str


class TooManyRooms(Event, line="refused.too_many_rooms"):
    most: int


class HandedOver(Event, line="handed_over"):
    published = ("was", "player", "players")

    was: str
    player: str
    players: Sequence[str]


class AskHandOver(Event, line="ask.hand_over"):
    was: str
    player: str


class TwoAgents(Event, line="refused.two_agents"):
    name_: str
    player: str
