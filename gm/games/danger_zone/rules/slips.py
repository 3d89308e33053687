"""Which earlier step a correction may be about, and what that step should have been."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from gm.core.commands import Command
from gm.games.danger_zone import commands as do
from gm.games.danger_zone.settings import CARD_VALUES
from gm.games.danger_zone.state import Acting, Briefing, Played, State


@dataclass(frozen=True)
class Slip:
    """The steps of the history from `start` up to `end` were really these."""

    start: int
    end: int
    steps: Sequence[Command] | None  # None for a card, which the table has to read again
    sure: bool = False  # the correction can hardly mean that something has happened since


def suspects(
    past: Sequence[Played], state: State, said: do.Correction, holds: Callable[[State], bool]
) -> Iterator[Slip]:
    """The likeliest first. `holds` tells whether the correction is true of a board."""
    card = _last(past, lambda one: isinstance(one.said, do.AlertCard | do.CardRoom))
    match said:
        case do.Locate(room, player=str(agent)):
            yield from _wrong_room(past, state, agent, room)
        case do.LastCard() if card is not None:
            yield _amended(past, card, sure=True, **said.slots)
        case do.SetCount("alert") if card is not None:
            sure = past[card].before.turns == state.turns
            yield from (_amended(past, card, sure, value=value) for value in CARD_VALUES)
        case do.LocateVip() | do.SetPiece("vip_safe"):  # an escort with no room goes home
            if (at := _last(past, lambda one: isinstance(one.said, do.Escort))) is not None:
                yield _amended(past, at, sure=False, room=said.slots.get("room", ""))
        case do.MoveGuard(room, origin=str(origin)):
            if (at := _last(past, lambda one: origin not in one.before.guards)) is not None:
                yield _amended(past, at, sure=False, room=room)
        case do.SetCount("pile" | "alert") | do.PileEmpty() | do.Occupied() | do.MoveGuard():
            pass  # no step tells of these
        case _:
            if (at := _last(past, lambda one: holds(one.before))) is not None:
                yield from _never_happened(past, state, at, said)
    yield from _missed(past, state, said)


def _wrong_room(past: Sequence[Played], state: State, agent: str, room: str) -> Iterator[Slip]:
    """In the last turn that the agent told of, a move was wrong or went unheard."""
    own = [at for at, one in enumerate(past) if _is_own(one, agent)]
    turn = past[own[-1]].before.turns if own else 0
    start = _last(past, lambda one: isinstance(one.before.phase, Briefing))
    moved = _last(past, lambda one: one.before.rooms[agent] != state.rooms[agent])
    if moved is None or past[moved].before.turns < turn:
        moved = -1
    else:
        yield _amended(past, moved, past[moved].before.turns == state.turns, room=room)
    if own and turn == state.turns:
        first = next(at for at in own if past[at].before.turns == turn)
        if moved < 0:
            yield Slip(first, first, [do.Move(room)], sure=True)
    elif own and moved < own[-1]:
        yield Slip(own[-1], own[-1], [do.Move(room)])
    elif not own and moved < 0 and start is not None:
        yield Slip(start, start, [do.Locate(room, player=agent)])


def _never_happened(
    past: Sequence[Played], state: State, at: int, said: do.Correction
) -> Iterator[Slip]:
    """That step is the one which made the correction untrue."""
    step, since = past[at].said, past[at + 1 :]
    drew = (since[0].before if since else state).guards != past[at].before.guards
    match step, said:
        case do.AlertCard() | do.CardRoom(), do.RemoveGuard(room):
            if not any(isinstance(one.said, do.Fight) and one.before.here == room for one in since):
                yield Slip(at, at + 1, None)
        case do.EndTurn(), do.SetAgent(doing="playing"):
            if not any(_is_own(one, state.active) for one in since):
                yield Slip(at, at + 1, [])
        case _, do.LocateObjective():
            take = _last(past[: at + 1], lambda one: isinstance(one.said, do.TakeObjective))
            if take is not None:
                yield Slip(take, take + 1, [do.LookAtObjective()], sure=True)
        case do.EndTurn() | do.AlertCard() | do.CardRoom(), _:
            pass
        case _ if isinstance(said, do.AddGuard | do.RemoveGuard) or not drew:
            yield Slip(at, at + 1, [])


def _missed(past: Sequence[Played], state: State, said: do.Correction) -> Iterator[Slip]:
    """What has happened since must come before a new guard, who may have avoided that room."""
    came = _last(past, lambda one: one.before.shuffles != state.shuffles)
    match said:
        case do.SetAgent(doing="playing") if isinstance(state.phase, Acting):
            yield Slip(len(past), len(past), [do.EndTurn()], sure=True)
        case do.RemoveGuard() | do.MoveGuard(origin=str()) if came is not None and not state.alerts:
            yield Slip(came, came, [said], sure=True)


def _amended(past: Sequence[Played], at: int, sure: bool, **slots: object) -> Slip:
    step = past[at].said
    known = {slot: value for slot, value in slots.items() if slot in step.slot_names()}
    return Slip(at, at + 1, [replace(step, **known)], sure)  # type: ignore[arg-type]


def _is_own(one: Played, agent: str) -> bool:
    acts = isinstance(one.before.phase, Acting) and isinstance(one.said, do.TurnPart)
    return acts and one.before.active == agent


def _last(past: Sequence[Played], test: Callable[[Played], bool]) -> int | None:
    return next((at for at in reversed(range(len(past))) if test(past[at])), None)
