"""The table overrules the game: its length, a score, a round that must not count."""

from dataclasses import replace

from gm.core.commands import Command
from gm.core.events import ask, duration, event, refused, undone
from gm.core.step import Chance, Refusal, Step, if_agreed
from gm.games.agent_trouble.commands import (
    AddPoints,
    AddTime,
    ChangeTime,
    EndAfter,
    LastRound,
    OneMoreRound,
    RemovePoints,
    RemoveTime,
    SetScore,
    Void,
)
from gm.games.agent_trouble.rules import rounds
from gm.games.agent_trouble.rules.moves import Result, back_to_talk, go
from gm.games.agent_trouble.settings import MAX_MINUTES, SPARE_LOCATIONS
from gm.games.agent_trouble.state import Debate, Short, State, Suspects, Talk, Undealt, Unveiling


def lengthen(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case _, ChangeTime() if isinstance(state.phase, Undealt | Short | Unveiling):
            raise Refusal("no_clock")
        case _, RemoveTime() as less:
            return _remove_time(state, less.length, less.said_at)
        case _, AddTime() as more:
            return _add_time(state, more.length)
        case _, OneMoreRound(count) if count:
            return _play_in_all(state, state.rounds + count, "more" if count == 1 else "several")
        case phase, EndAfter(count) if count:
            return _play_in_all(state, state.round - isinstance(phase, Undealt) + count, "several")
        case _, LastRound():
            return _play_in_all(state, state.round, "last")
    return None


def _play_in_all(state: State, count: int, kind: str) -> Step[State]:
    if count > max(state.rounds, len(state.fresh) + state.round - 1 - SPARE_LOCATIONS):
        raise Refusal("too_few_locations")
    told, asked = event("rounds_changed", kind, rounds=count), ask("round_count", rounds=count)
    undo = undone("rounds", rounds=state.rounds)
    return Step(replace(state, rounds=count), [told], undo, costly=asked, aside=True)


def _add_time(state: State, seconds: int) -> Step[State]:
    minutes = seconds / 60 if seconds % 60 else seconds // 60
    if not 0 < minutes <= MAX_MINUTES - state.added_minutes:
        raise Refusal(refused("too_much_time", minutes=MAX_MINUTES))
    longer, time = replace(state, added_minutes=state.added_minutes + minutes), duration(seconds)
    added, undo = (
        event("time_added", minutes=round(minutes, 2), time=time),
        undone("time", minutes=round(minutes, 2), time=time),
    )
    if isinstance(state.phase, Debate | Suspects):  # time was up, and no longer is
        return replace(back_to_talk(longer, added), undo=undo, costly=ask("more_time", time=time))
    return Step(longer, [added], undo, costly=ask("more_time", time=time), aside=True)


def _remove_time(state: State, seconds: int, left: float) -> Step[State]:
    if seconds >= left and not isinstance(state.phase, Talk):
        raise Refusal("too_little_time")
    time = duration(min(seconds, left))
    shorter = replace(state, added_minutes=state.added_minutes - min(seconds, left) / 60)
    undo = undone("less_time", time=time)
    if seconds >= left:
        return if_agreed(ask("no_time_left"), go(shorter, Debate(), event("time_up"), undo=undo))
    told = event("time_removed", time=time, left=duration(left - seconds))
    return Step(shorter, [told], undo, costly=ask("less_time", time=time), aside=True)


def correct(state: State, said: Command, chance: Chance) -> Result:
    match said:
        case Void() if not isinstance(state.phase, Undealt | Short):
            if not rounds.can_void(state):
                raise Refusal("no_spare_location")
            return if_agreed(ask("void"), rounds.void(state, chance))
        case SetScore(player, points):
            return _correct_score(state, player, points)
        case AddPoints(player, points):
            return _correct_score(state, player, state.scores[player] + points)
        case RemovePoints(player, points):
            return _correct_score(state, player, max(0, state.scores[player] - points))
    return None


def _correct_score(state: State, player: str, total: int) -> Step[State]:
    corrected = replace(state, scores={**state.scores, player: total})
    undo = undone("score", player=player, points=state.scores[player])
    return Step(corrected, [event("score_corrected", player=player, points=total)], undo)
