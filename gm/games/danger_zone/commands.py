"""What agents can ask for, besides the commands that every game has."""

from typing import Literal

from gm.core.commands import Command, Rename, Setting


class Skip(Command, key="skip"): ...


class HandOver(Rename, key="hand_over"):
    """Whoever has that name takes the player's pawn."""


class PickHideout(Command, key="pick_hideout"):
    """Whoever picks plays first. With no room, they keep the hideout that they have."""

    asked_for = ("player",)

    player: str = ""
    room: str = ""


class ToRoom(Command):
    """It names a room, or else a `spot`, which tells the room by what is in it."""

    room: str = ""
    spot: str | None = None
    player: str | None = None  # whose hideout or room the spot is

    @property
    def missing(self) -> str | None:
        return None if self.room or self.spot else "room"


class TurnPart(Command):
    """What an agent does in their own turn."""


class Move(ToRoom, TurnPart, key="move"): ...


class Activate(TurnPart, key="activate"):
    room: str | None = None


class CallHelicopter(TurnPart, key="call_helicopter"): ...


class Jam(TurnPart, key="jam"): ...


class TakeObjective(TurnPart, key="take_objective"): ...


class LookAtObjective(TurnPart, key="look_at_objective"): ...


class LeaveObjective(TurnPart, key="leave_objective"): ...


class VipFound(Command, key="vip_found"): ...


class Escort(ToRoom, TurnPart, key="escort"):
    missing = None  # with no room, it leads to the agent's hideout


class Decode(TurnPart, key="decode"): ...


class SendData(TurnPart, key="send_data"): ...


class Deliver(TurnPart, key="deliver"): ...


class EndTurn(TurnPart, key="end_turn"): ...


class AlertCard(Command, key="alert_card"):
    value: int
    room: str
    threshold: int | None = None


class CardRoom(Command, key="card_room"):
    room: str


class Fight(Command, key="fight"):
    result: Literal["win", "tie", "lose"]


class RoomAnswer(ToRoom, key="room"): ...


class Stay(TurnPart, key="stay"):
    player: str | None = None


class Correction(Command):
    """The table says what is on the board."""


class Locate(ToRoom, Correction, key="locate"): ...


class LocateVip(ToRoom, Correction, key="locate_vip"): ...


class LocateObjective(ToRoom, Correction, key="locate_objective"): ...


class AddGuard(Correction, key="add_guard"):
    room: str


class RemoveGuard(Correction, key="remove_guard"):
    room: str


class MoveGuard(ToRoom, Correction, key="move_guard"):
    origin: str | None = None


class Occupied(Correction, key="occupied"):
    room: str | None = None


class PileEmpty(Correction, key="pile_empty"): ...


class SetPiece(Correction, key="set_piece"):
    fact: Literal[
        "token_on",
        "token_off",
        "helicopter_on",
        "helicopter_off",
        "objective_off",
        "objective_lying",
        "vip_off",
        "vip_safe",
    ]


class SetAgent(Correction, key="set_agent"):
    player: str
    doing: Literal["playing", "decoding", "idle"]


class SetScore(Correction, key="set_score"):
    asked_for = ("player",)  # "I" may be either agent
    number: int
    player: str = ""


class SetCount(Correction, key="set_count"):
    gauge: Literal["alert", "deliveries", "pile"]
    number: int


class LastCard(Correction, key="last_card"):
    """What is on the last Alert card. What is not said was heard right."""

    value: int | None = None
    room: str | None = None
    threshold: int | None = None

    @property
    def missing(self) -> str | None:
        return None if self.slots else "value"


class NameRoom(Command, key="name_room"):
    label: str


class AddRoom(Command, key="add_room"):
    label: str


# Questions about the board.


class Status(Command, key="status"): ...


class WhereGuards(Command, key="where_guards"): ...


class WhereObjective(Command, key="where_objective"): ...


class AlertLevel(Command, key="alert_level"): ...


class WhoseTurn(Command, key="whose_turn"): ...


class WhereAgents(Command, key="where_agents"):
    player: str | None = None


class RoomContents(Command, key="room_contents"):
    room: str | None = None


class HowToScore(Command, key="how_to_score"):
    objective: str | None = None


class StillNeeded(Command, key="still_needed"):
    player: str | None = None
    objective: str | None = None


class OptionsHere(Command, key="options_here"):
    player: str | None = None


class Explain(Command, key="explain"):
    topic: str


# At the set-up.


class Difficulty(Setting, key="difficulty"):
    option = "difficulty"

    difficulty: str


class SetAlerts(Setting, key="set_alerts"):
    option = "alerts"

    alerts: str


class Hideout(Setting, key="hideout"):
    option = "hideout"

    hideout: str
