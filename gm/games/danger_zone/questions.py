"""What each phase waits for, and what each agent may answer."""

from collections.abc import Sequence
from dataclasses import replace

from gm.core import commands as shared
from gm.core.commands import Command
from gm.core.events import Event, ask, event
from gm.core.question import YES_OR_NO, Choice, Question
from gm.games.danger_zone import commands
from gm.games.danger_zone.rules import actions
from gm.games.danger_zone.rules.objectives import WINNING_SCORE
from gm.games.danger_zone.settings import CARD_THRESHOLDS, CARD_VALUES, ELSEWHERE, HIDEOUTS
from gm.games.danger_zone.state import (
    BRIEFING,
    MAX_GUARDS,
    Acting,
    Aiming,
    Briefing,
    Caught,
    Correctable,
    Doubting,
    Drawing,
    Entering,
    Evading,
    Fighting,
    Loading,
    Looking,
    Meeting,
    NamingRoom,
    Over,
    Placing,
    Searching,
    State,
)

_QUERIES = (commands.Status, commands.OptionsHere, commands.StillNeeded, commands.HowToScore)
_DOINGS = ("playing", "decoding", "idle")
TOPICS = (
    *("goal", "ending", "actions", "moving", "rooms", "hideout", "meetings", "items"),
    *("alerts", "difficulty", "guards", "fights", "weapons", "evading", "wounds"),
    *("objective_cards", "pile", "vip", "escort", "codes", "data", "documents", "setup"),
)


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
        case Placing(untried, drawn=drawn, further=further):
            if untried:
                place = 1 if further else drawn - len(untried) + 1
                card = (
                    ask("lower_card_room_free", place=place) if place > 1 else ask("card_room_free")
                )
                return Question("room_free", "yes_no", agent, card)
            return Question("alert_card", "alert_card", agent, ask("further_card"))
        case Entering():
            return Question("room_free", "yes_no", agent, ask("room_free"))
        case Aiming():
            return Question("which_guard", "room", agent, ask("which_guard", rooms=_guarded(state)))
        case Fighting():
            return Question("fight", "fight", agent, ask("fight"))
        case Evading():
            return Question("evade", "room", agent, ask("evade"))
        case Meeting(_, to_ask):
            return Question("meeting", "room", to_ask[0], ask("meeting", player=to_ask[0]))
        case Searching():
            return Question("carrier", "yes_no", agent, ask("carrier"))
        case Loading(room):
            return Question("carrier", "yes_no", agent, ask("load", room=room))
        case Looking():
            return Question("vip", "yes_no", agent, ask("vip"))
        case Doubting(_, slip) if slip.kind == "card":
            return Question("alert_card", "alert_card", slip.fields["player"], slip)
        case Doubting(said, slip):
            name = "vip_along" if isinstance(said, commands.LocateVip) else "slip"
            return Question(name, "yes_no", slip.fields["player"], slip, also="mission")
        case Caught(disputed):
            lost = ask("caught" if disputed else "fifth_guard", player=agent)
            asked = Question("confirm", "yes_no", None, lost, also="mission")
            return replace(asked, lapses=not disputed, silence=shared.Yes())
        case NamingRoom(room, to_ask):
            inside = ask(f"{to_ask[0].kind}_inside", room=room, player=to_ask[0].player)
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
            picks = [Choice(commands.PickHideout, {"player": player}, {"room": HIDEOUTS})]
            last = player and state.phase == Briefing(len(BRIEFING) - 1)
            return [Choice(shared.Ready), *(picks if last else [Choice(commands.Skip)])]
        case "alert_card":
            return [Choice(commands.AlertCard, options=_card(state))]
        case "fight":
            return [Choice(commands.Fight, options={"result": ["win", "tie", "lose"]})]
        case "room":
            rooms = {"room": _guarded(state)} if isinstance(state.phase, Aiming) else rooms
            return [Choice(commands.RoomAnswer, options=rooms)]
        case "mission":
            return _actions(state, rooms)
    return YES_OR_NO


def queries() -> list[Choice]:
    return [*map(Choice, _QUERIES), Choice(commands.Explain, options={"topic": TOPICS})]


def extras(state: State, player: str | None) -> list[Choice]:
    if not player:
        return []
    if player not in state.agents:
        name = {"name": state.roster.named(player)}
        return [Choice(commands.HandOver, name, {"player": state.agents}, label="take_over")]
    own = [
        Choice(one, {"player": player}, typed="name") for one in (shared.Rename, commands.HandOver)
    ]
    return [*_corrections(state, player), *own, Choice(shared.Quit)]


def _rooms(state: State) -> dict[str, list[str]]:
    return {"room": [room.id for room in state.embassy]}


def _card(state: State) -> dict[str, Sequence[int | str]]:
    middle = {"threshold": CARD_THRESHOLDS} if state.settings.difficulty == "dynamic" else {}
    return {"value": CARD_VALUES, **middle, **_rooms(state)}


def _guarded(state: State) -> list[str]:
    return list(dict.fromkeys(state.guards))


def _corrections(state: State, player: str) -> list[Choice]:
    if not isinstance(state.phase, Correctable):
        return []
    rooms, guarded, agents = _rooms(state), _guarded(state), {"player": state.agents}
    free = {"room": [room for room in rooms["room"] if not state.occupied(room)]}
    [other] = set(state.agents) - {player}
    acting, at_leisure = isinstance(state.phase, Acting), not isinstance(state.phase, Fighting)
    facts = [
        "token_off" if state.jammed else "token_on",
        "helicopter_off" if state.helicopter else "helicopter_on",
        *(["objective_off"] if state.objective else []),
        *(["objective_lying"] if state.carrier else []),
        *(["vip_off"] if state.vip_found else []),
        *(["vip_safe"] if state.vip or not state.vip_found else []),
    ]
    counts = {"gauge": ["alert", "deliveries", "pile"], "number": CARD_VALUES}
    offered = [
        (Choice(commands.Locate, {"player": player}, rooms), True),
        (Choice(commands.Locate, {"player": other}, rooms, label="locate_other"), True),
        (Choice(commands.MoveGuard, options={"origin": guarded, **free}), guarded),
        (Choice(commands.RemoveGuard, options={"room": guarded}), guarded),
        (Choice(commands.AddGuard, options=free), at_leisure and len(state.guards) < MAX_GUARDS),
        (Choice(commands.Occupied), acting and state.arrival),
        (Choice(commands.LocateObjective, options=rooms), at_leisure),
        (Choice(commands.LocateVip, options=rooms), at_leisure),
        (Choice(commands.SetPiece, options={"fact": facts}), at_leisure),
        (Choice(commands.SetAgent, options={**agents, "doing": _DOINGS}), at_leisure),
        (
            Choice(commands.SetScore, options={**agents, "number": range(WINNING_SCORE + 1)}),
            at_leisure,
        ),
        (Choice(commands.SetCount, options=counts), at_leisure),
        (Choice(commands.PileEmpty), at_leisure and state.pile),
        (Choice(commands.LastCard, options=_card(state)), not state.settings.deck),
        (Choice(commands.NameRoom, typed="label"), at_leisure and state.here == ELSEWHERE),
        (Choice(commands.AddRoom, typed="label"), at_leisure),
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
    return ask(
        step,
        first=first,
        second=second,
        first_room=state.hideouts[first],
        second_room=state.hideouts[second],
        difficulty=ask(state.settings.difficulty),
        idle=event("idle_rooms", "some" if idle else "none", rooms=idle),
    )
