"""What each phase waits for, and what each agent may answer."""

from collections.abc import Sequence

from gm.core import commands as shared
from gm.core.commands import Command
from gm.core.events import Event, ask
from gm.core.question import YES_OR_NO, Choice, Question
from gm.games.danger_zone import commands, events
from gm.games.danger_zone.rules import actions
from gm.games.danger_zone.settings import CARD_THRESHOLDS, CARD_VALUES
from gm.games.danger_zone.state import (
    BRIEFING,
    MAX_GUARDS,
    Acting,
    Aiming,
    Briefing,
    Drawing,
    Entering,
    Escorting,
    Evading,
    Fighting,
    Looking,
    Meeting,
    Naming,
    Over,
    Placing,
    Searching,
    State,
)

_QUERIES = (commands.Status, commands.OptionsHere, commands.StillNeeded, commands.HowToScore)
_TOPICS = ("actions", "alerts", "guards", "fights", "objective_cards", "meetings", "ending")


def question(state: State) -> Question | None:
    agent = state.active
    match state.phase:
        case Briefing(step):
            return Question("ready", "ready", None, _briefing(state, BRIEFING[step]))
        case Acting():
            return Question(None, "mission", agent)
        case Drawing():
            kind = "dynamic_card" if state.settings.difficulty == "dynamic" else "alert_card"
            first = not state.shuffles and not state.alerts
            prompt = ask(f"first_{kind}" if first else kind)
            return Question("alert_card", "alert_card", agent, prompt)
        case Placing(untried):
            if untried:
                return Question("room_free", "yes_no", agent, ask("card_room_free"))
            return Question("alert_card", "alert_card", agent, ask("further_card"))
        case Entering():
            return Question("room_free", "yes_no", agent, ask("room_free"))
        case Aiming():
            return Question("which_guard", "room", agent, events.AskWhichGuard(_guarded(state)))
        case Fighting():
            return Question("fight", "fight", agent, ask("fight"))
        case Evading():
            return Question("evade", "room", agent, ask("evade"))
        case Meeting(_, to_ask):
            return Question("meeting", "room", to_ask[0], events.AskMeeting(to_ask[0]))
        case Searching():
            return Question("carrier", "yes_no", agent, ask("carrier"))
        case Looking():
            return Question("vip", "yes_no", agent, ask("vip"))
        case Escorting():
            return Question("vip_along", "yes_no", agent, events.AskVipInside(state.here))
        case Naming(room, to_ask):
            inside = events.AskInside(f"{to_ask[0].kind}_inside", room, to_ask[0].player)
            return Question("inside", "yes_no", agent, inside)
        case Over():
            return None


def choices(state: State, player: str | None) -> Sequence[Choice]:
    asked = question(state)
    if not asked:
        return ()
    rooms = _rooms(state)
    if player and asked.who not in (None, player):
        return ()
    match asked.expect:
        case "ready":
            return [Choice(shared.Ready), Choice(commands.Skip)]
        case "alert_card":
            numbers = {"value": CARD_VALUES}
            if state.settings.difficulty == "dynamic":
                numbers["threshold"] = CARD_THRESHOLDS
            return [Choice(commands.AlertCard, options={**numbers, **rooms})]
        case "fight":
            return [Choice(commands.Fight, options={"result": ["win", "tie", "lose"]})]
        case "room":
            rooms = {"room": _guarded(state)} if isinstance(state.phase, Aiming) else rooms
            return [Choice(commands.Room, options=rooms)]
        case "mission":
            return _actions(state, rooms)
    return YES_OR_NO


def queries() -> list[Choice]:
    return [*map(Choice, _QUERIES), Choice(commands.Explain, options={"topic": _TOPICS})]


def extras(state: State, player: str | None) -> list[Choice]:
    if not player or player not in state.agents:
        return []
    rename = Choice(shared.Rename, {"player": player}, typed="name")
    return [*_corrections(state, player), rename, Choice(shared.Quit)]


def _rooms(state: State) -> dict[str, list[str]]:
    return {"room": [room.id for room in state.embassy]}


def _guarded(state: State) -> list[str]:
    return list(dict.fromkeys(state.guards))


def _corrections(state: State, player: str) -> list[Choice]:
    rooms = _rooms(state)
    locate = Choice(commands.Locate, {"player": player}, rooms)
    if not isinstance(state.phase, Acting):
        return [locate] if isinstance(state.phase, Drawing | Placing) else []
    free = [room for room in rooms["room"] if not state.occupied(room)]
    guarded = list(dict.fromkeys(state.guards))
    offered = [
        (locate, True),
        (Choice(commands.LocateVip, options=rooms), state.vip),
        (Choice(commands.AddGuard, options={"room": free}), len(state.guards) < MAX_GUARDS),
        (Choice(commands.RemoveGuard, options={"room": guarded}), guarded),
        (Choice(commands.Occupied), state.arrival),
        (Choice(commands.PileEmpty), True),
    ]
    return [choice for choice, possible in offered if possible]


def _actions(state: State, rooms: dict[str, list[str]]) -> list[Choice]:
    kinds: list[type[Command]] = [commands.Move, *actions.possible(state), commands.EndTurn]
    to_a_room = (commands.Move, commands.Escort)
    return [Choice(kind, options=rooms if kind in to_a_room else {}) for kind in kinds]


def _briefing(state: State, step: str) -> Event:
    if step == "alerts" and state.settings.deck:
        step = "virtual_alerts"
    first, second = state.active, state.rival
    idle = [room.id for room in state.embassy if room.activation == "none"]
    return events.AskBriefing(
        step,
        first=first,
        second=second,
        first_room=state.hideouts[first],
        second_room=state.hideouts[second],
        difficulty=ask(state.settings.difficulty),
        idle=events.IdleRooms("some" if idle else "none", idle),
    )
