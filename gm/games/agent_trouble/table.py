"""The table changes: players join, leave, take another name or another seat."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from gm.games.agent_trouble import prompts, refusals, rounds, undone
from gm.games.agent_trouble.events import TooFewCards
from gm.games.agent_trouble.moves import back_to_talk
from gm.games.agent_trouble.settings import SEATS
from gm.games.agent_trouble.state import (
    Accusation,
    Claim,
    Guess,
    Handover,
    Holding,
    Leaving,
    Lobby,
    Phase,
    Short,
    Starting,
    State,
    Suspects,
    Talk,
    Unveiling,
    Vote,
)
from gm.games.base import Chance, Event, Refusal, Step, confirmation
from gm.games.commands import Join, Leave, MoveSeat, No, Rename, SwapSeats, Yes
from gm.games.names import same_name
from gm.games.seating import Joined, Left, Renamed, Reseated, free_name, reseated, seated, without
from gm.games.typed import Command

# A place may be called what a player is.
_NOT_PLAYERS = ("settings", "in_play", "played", "location", "unchecked")


def change(state: State, command: Command, chance: Chance) -> Step[State] | None:
    match state.phase, command:
        case Holding() | Unveiling() | Leaving(), Join() | Leave() | Rename():
            raise Refusal(refusals.AnswerFirst())
        case _, Join() as join:
            return _join(state, join, chance)
        case _, Leave(player):
            if len(state.players) == 1:
                raise Refusal(refusals.LastPlayer())
            check = confirmation(prompts.Leaving("leaving", [player]))
            return replace(_ask_to_leave(state, player, chance), confirm=check)
        case Leaving(player, phase), Yes() | No():
            return _leave(replace(state, phase=phase), player, command == Yes(), chance)
        case _, Rename(player, name):
            return _rename(state, player, name)
        case _, (MoveSeat() | SwapSeats()) as move:
            players = reseated(state.players, move)
            return Step(replace(state, players=players), [Reseated(players)], undone.Seats())
        case Short(waiting=False), No():
            return Step(replace(state, phase=Short(waiting=True)), undo=undone.Waiting())
        case Short(waiting=False), Yes():
            return rounds.finish(state)
    return None


def _join(state: State, join: Join, chance: Chance) -> Step[State]:
    name = free_name(join.name, state.players)
    if len(state.players) == state.settings.most_players:
        full = refusals.BagIsFull if state.settings.deal == "cards" else refusals.TableIsFull
        raise Refusal(full(len(state.players)))
    name = next((known for known in state.scores if same_name(known, name)), name)
    players = seated(state.players, name, join.after, join.before)
    state = replace(
        state, players=players, scores={**state.scores, name: state.scores.get(name, 0)}
    )
    seats = [Reseated(players)] if join.after or join.before else []
    now, undo = [Joined("now", name, players), *seats], undone.Joining([name])
    if not state.seen:
        step = replace(_deal_afresh(state, chance, now), undo=undo)
    elif isinstance(state.phase, Short) and len(players) in SEATS:
        step = rounds.void(state, chance, now)
    else:
        step = Step(state, [Joined("next_round", name, players), *seats], undo)
    return replace(step, confirm=confirmation(prompts.Joining("joining", [name])))


def _ask_to_leave(state: State, player: str, chance: Chance) -> Step[State]:
    holds_a_card = state.seen and player in state.in_round
    if holds_a_card and not state.secret and len(state.players) > SEATS[0]:
        phase = Leaving(player, state.phase)
        return Step(replace(state, phase=phase), undo=undone.Leaving([player]))
    return _leave(state, player, holds_a_card and rounds.is_spy(state, player), chance)


def _leave(state: State, player: str, spy: bool, chance: Chance) -> Step[State]:
    seat, was_in = state.players.index(player), player in state.in_round
    players = without(state.players, player)
    state = replace(
        state,
        players=players,
        in_round=without(state.in_round, player),
        dealer=players[seat % len(players)] if state.dealer == player else state.dealer,
    )
    left, undo = Left("spy" if spy else "player", player, players), undone.Leaving([player])
    if not state.seen:
        return replace(_deal_afresh(state, chance, [left]), undo=undo)
    if spy:
        return rounds.void(state, chance, [left])
    if len(players) not in SEATS:
        return Step(replace(state, phase=Short()), [left], undo)
    if len(state.in_round) < state.spy_count + 2:  # a vote would be the accuser's alone
        return rounds.void(state, chance, [left, TooFewCards()])
    phase = _phase_without(state, player) if was_in else state.phase
    if isinstance(state.phase, Vote) and state.phase.accused == player:
        state = replace(state, accusers=state.accusers - {state.phase.accuser})
    if isinstance(phase, Talk) and phase != state.phase:
        return replace(back_to_talk(state, left), undo=undo)
    return Step(replace(state, phase=phase), [left], undo)


def _deal_afresh(state: State, chance: Chance, news: Sequence[Event]) -> Step[State]:
    """Nobody has looked at a card, so the round can be dealt to the new table."""
    if state.deals:
        step = rounds.deal(state, chance, news)
        return replace(step, state=replace(step.state, added_minutes=state.added_minutes))
    phase = Lobby() if len(state.players) in SEATS else Short()
    return Step(replace(state, phase=phase, in_round=state.players), news)


def _phase_without(state: State, player: str) -> Phase:
    match phase := state.phase:
        case Handover(queue):
            rest = without(queue, player)
            return Handover(rest) if rest else Talk() if state.started else Starting()
        case Accusation(accused) if accused == player:
            return Talk()
        case Vote(accuser, accused, voters, against):
            if player in (accuser, accused):
                return Talk()
            return Vote(accuser, accused, without(voters, player), without(against, player))
        case Guess(claimant) if claimant == player:
            return Claim(phase.earlier) if phase.earlier else Talk()
        case Claim(earlier) | Guess(earlier=earlier) if earlier and earlier.claimant == player:
            return Talk()
        case Suspects(named):  # whoever named the leaver is asked again
            return Suspects(dict(vote for vote in named.items() if player not in vote))
    return phase


def _rename(state: State, player: str, name: str) -> Step[State]:
    name = free_name(name, [other for other in state.scores if other != player or other == name])
    state = _renamed(state, player, name)
    check = confirmation(prompts.Renaming(player, name))
    undo = undone.Renaming(player)
    return Step(state, [Renamed(player, name, state.players)], undo, check)


def _renamed(value: Any, old: str, new: str) -> Any:
    """Any part of the state, with the new name wherever the old one stood."""
    if is_dataclass(value) and not isinstance(value, type):
        parts = {one.name: getattr(value, one.name) for one in fields(value)}
        changed = {key: _renamed(parts[key], old, new) for key in parts.keys() - _NOT_PLAYERS}
        if "roles" in parts:  # and so may a role
            changed["roles"] = {_renamed(k, old, new): v for k, v in parts["roles"].items()}
        return replace(value, **changed)
    if isinstance(value, Mapping):
        return dict(_renamed(item, old, new) for item in value.items())
    if isinstance(value, tuple | frozenset):
        return type(value)(_renamed(item, old, new) for item in value)
    return new if value == old else value
