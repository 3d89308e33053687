"""A correction gives the game that would have been: the slip is put right, and all is played again.

Only if no slip explains it is it taken for something that has just happened (corrections.py).
"""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from gm.core.commands import Command, No, Several, Yes
from gm.core.events import Event, event, refused
from gm.core.step import Chance, Refusal, Step, after
from gm.games.danger_zone import commands as do
from gm.games.danger_zone.rules import corrections, sentences, transitions, undoing
from gm.games.danger_zone.rules.slips import Slip, suspects
from gm.games.danger_zone.state import (
    Acting,
    Doubting,
    Drawing,
    Fighting,
    NamingRoom,
    Placing,
    Played,
    State,
    go,
)


@dataclass(frozen=True)
class Replay:
    last: Step[State]
    before_last: State
    lost: Sequence[Command]  # what the table did since, and could not have done


def correct(
    state: State, said: do.Correction, chance: Chance, agreed: bool | None = None
) -> Step[State] | None:
    """`agreed` is the table's answer, once it has been asked whether a step was a slip."""
    past = _within_reach(state)
    for slip, replay in _explanations(past, state, said, chance):
        if replay and (agreed or not _needs_asking(state, said, slip, replay)):
            return _announced(state, said, replay)
        if agreed is not False and not (replay and replay.lost and slip.start == slip.end):
            blamed = past[slip.start]
            [deed] = sentences.deeds([blamed.said])
            kind = "missed" if slip.start == slip.end else "step" if replay else "guard"
            asked = event(
                "slip", "card" if agreed else kind, deed=deed, player=blamed.before.active
            )
            return go(state, Doubting(said, asked, state.phase))
    return transitions.play(state, said, chance)


def resolve_doubt(
    state: State, doubt: Doubting, answer: Command, chance: Chance
) -> Step[State] | None:
    state = replace(state, phase=doubt.then)
    match answer:
        case Yes():
            return correct(state, doubt.said, chance, agreed=True)
        case No():
            return _no_slip(state, doubt.said, chance)
        case do.AlertCard() | do.CardRoom() if doubt.asked.kind == "card":
            past = _within_reach(state)
            slip, _ = next(_explanations(past, state, doubt.said, chance))
            replay = _replayed(past, state, replace(slip, steps=[answer]), chance)
            if replay and _holds(replay.last.state, doubt.said):
                return _announced(state, doubt.said, replay)
            return _no_slip(state, doubt.said, chance)  # the guard did come
        case do.Correction():
            return correct(state, answer, chance)
        case do.TurnPart() | Several(steps=[do.TurnPart(), *_]):  # they play on
            clauses = answer.steps if isinstance(answer, Several) else (answer,)
            return _no_slip(replace(state, pending=(*state.pending, *clauses)), doubt.said, chance)
    return None


def _no_slip(state: State, said: do.Correction, chance: Chance) -> Step[State]:
    """The question is over, even if the correction is then refused."""
    try:
        return correct(state, said, chance, agreed=False) or Step(state, [refused("not_now")])
    except Refusal as refusal:
        return Step(state, [refusal.event])


def _within_reach(state: State) -> Sequence[Played]:
    """The history since a room was last named."""

    def same_rooms(one: Played) -> bool:
        return one.before.named == state.named and not isinstance(one.before.phase, NamingRoom)

    return [*takewhile(same_rooms, reversed(state.history))][::-1]


def _explanations(
    past: Sequence[Played], state: State, said: do.Correction, chance: Chance
) -> Iterator[tuple[Slip, Replay | None]]:
    """The slips without which the table would have had nothing to correct."""
    if _holds(state, said):
        return
    for slip in suspects(past, state, said, lambda board: _holds(board, said)):
        replay = None if slip.steps is None else _replayed(past, state, slip, chance)
        # A guard who was gone may have left his room to the next one.
        explains = replay and (slip.steps == [said] or _holds(replay.last.state, said))
        if explains or slip.steps is None:
            yield slip, replay


def _holds(state: State, said: do.Correction) -> bool:
    match said:
        case do.AddGuard(room):
            return room in state.guards
        case do.RemoveGuard(room):
            return room not in state.guards
        case do.LocateVip(room) if state.vip_found and not state.vip:  # safe, with whoever scored
            return any(state.rooms[one] == room for one, feat in state.feats if feat == "vip")
        case do.LastCard():
            cards = [one.said for one in state.history if isinstance(one.said, do.AlertCard)]
            return bool(cards) and said.slots.items() <= cards[-1].slots.items()
    with contextlib.suppress(Refusal):
        return corrections.as_told(state, said) == state
    return False


def _replayed(past: Sequence[Played], state: State, slip: Slip, chance: Chance) -> Replay | None:
    """None if it runs into a question that the table never answered."""
    start = past[slip.start].before if past[slip.start :] else state
    history = state.history[: len(state.history) - len(past) + slip.start]
    before = replace(start, roster=state.roster, history=history, pending=())
    step, lost = Step(before), []
    script = [(start.phase, said) for said in slip.steps or ()]
    # A step is played where it fits the question. An answer to one that no longer comes is dropped.
    for asked, said in (*script, *((one.before.phase, one.said) for one in past[slip.end :])):
        phase, done = step.state.phase, None
        card_due = isinstance(phase, Drawing | Placing)
        fits = (card_due and isinstance(said, do.AlertCard)) or type(phase) is type(asked)
        if fits or isinstance(said, do.Correction) or (card_due and isinstance(asked, Acting)):
            with contextlib.suppress(Refusal):
                done = transitions.play(step.state, said, chance)
        if done:
            before, step = step.state, done
        elif not isinstance(phase, Acting):
            return None
        elif not isinstance(said, do.AlertCard | do.CardRoom | Yes | No):  # gm asked for those
            lost.append(said)
    waiting = (*step.state.pending, *state.pending)
    return Replay(replace(step, state=replace(step.state, pending=waiting)), before, lost)


def _needs_asking(state: State, said: do.Correction, slip: Slip, replay: Replay) -> bool:
    """Whether it matters that this was a slip, and not something that went unheard later."""
    if replay.lost or slip.sure:
        return bool(replay.lost)
    told, replayed = _as_told(state, said), replay.last.state
    watched = ["rooms", "scores", "helicopter", "jammed", "vip", "deliveries", "alerts", "shuffles"]
    # In their own turn an agent may have gone for a guard, unless he was only just sent there.
    if isinstance(said, do.Locate) and said.player == state.active:
        just_sent = isinstance(state.phase, Acting) and state.arrival and state.arrival.room
        watched += [] if just_sent == said.room else ["guards"]
    return any(getattr(told, part) != getattr(replayed, part) for part in watched)


def _as_told(state: State, said: do.Correction) -> State:
    with contextlib.suppress(Refusal):
        return corrections.as_told(state, said)
    return state


def _announced(state: State, said: do.Correction, replay: Replay) -> Step[State]:
    """What is different on the board, then whatever the last step now leads to."""
    new, told = replay.last.state, _as_told(state, said)
    pieces, sequel = undoing.pieces(new, told), Step(new)
    asks = not isinstance(new.phase, Acting | Drawing) and new.phase != state.phase
    begins = new.turns > state.turns
    if asks or begins or len(new.feats) > max(len(state.feats), len(replay.before_last.feats)):
        pieces = [one for one in pieces if one in undoing.pieces(replay.before_last, told)]
        news = [one for one in replay.last.events if one.name not in _ALREADY_SAID]
        sequel = replace(replay.last, events=news)
    changes: list[Event] = [event("corrected", claim=corrections.claim(said))]
    if replay.lost:
        changes.append(event("uncounted", deeds=sentences.deeds(replay.lost)))
    if pieces:
        changes.append(event("on_the_board", pieces=pieces))
    if not sequel.events:
        changes += _hidden_changes(told, new)
    return after(changes, sequel)


_ALREADY_SAID = ("moved", "located", "corrected")


def _hidden_changes(was: State, new: State) -> Iterator[Event]:
    yield from (event("decoding_kept", player=one) for one in new.decoding - was.decoding)
    strayed = (one for one in was.decoding - new.decoding if new.rooms[one] != new.hideouts[one])
    yield from (event("decoding_lost", player=one) for one in strayed)
    if len(new.guards) > len(was.guards):
        yield event("guard_count", str(len(new.guards)))
    if new.shuffles > was.shuffles and not new.settings.deck:
        yield event("reshuffle")
    if new.level != was.level and not isinstance(was.phase, Placing):
        yield event("alert_level", "fixed", level=new.level, threshold=None, margin=None)
    if isinstance(new.phase, Acting) and isinstance(was.phase, Fighting | Drawing):
        yield event("room_clear" if isinstance(was.phase, Fighting) else "no_card")
