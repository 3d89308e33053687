"""The table overrules the game: its length, a score, a round that must not count."""

from dataclasses import replace

from gm.core.commands import Command
from gm.core.events import Duration, ask, event
from gm.core.step import Chance, Refusal, Step, if_agreed
from gm.games.agent_trouble import events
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
from gm.games.agent_trouble.events import RoundsChanged, ScoreCorrected, TimeAdded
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
            changed = RoundsChanged("more" if count == 1 else "several", state.rounds + count)
        case phase, EndAfter(count) if count:
            changed = RoundsChanged("several", state.round - isinstance(phase, Undealt) + count)
        case _, LastRound():
            changed = RoundsChanged("last", state.round)
        case _:
            return None
    if changed.rounds > max(state.rounds, len(state.fresh) + state.round - 1 - SPARE_LOCATIONS):
        raise Refusal("too_few_locations")
    undo, asked = events.UndoneRounds(state.rounds), events.AskRounds(changed.rounds)
    return Step(replace(state, rounds=changed.rounds), [changed], undo, costly=asked, aside=True)


def _add_time(state: State, seconds: int) -> Step[State]:
    minutes = seconds / 60 if seconds % 60 else seconds // 60
    if not 0 < minutes <= MAX_MINUTES - state.added_minutes:
        raise Refusal(events.TooMuchTime(MAX_MINUTES))
    longer, time = replace(state, added_minutes=state.added_minutes + minutes), Duration.of(seconds)
    added, undo = TimeAdded(round(minutes, 2), time), events.UndoneTime(round(minutes, 2), time)
    if isinstance(state.phase, Debate | Suspects):  # time was up, and no longer is
        return replace(back_to_talk(longer, added), undo=undo, costly=events.AskTime(time))
    return Step(longer, [added], undo, costly=events.AskTime(time), aside=True)


def _remove_time(state: State, seconds: int, left: float) -> Step[State]:
    if seconds >= left and not isinstance(state.phase, Talk):
        raise Refusal("too_little_time")
    time = Duration.of(min(seconds, left))
    shorter = replace(state, added_minutes=state.added_minutes - min(seconds, left) / 60)
    undo = events.UndoneLessTime(time)
    if seconds >= left:
        return if_agreed(ask("no_time_left"), go(shorter, Debate(), event("time_up"), undo=undo))
    told = events.TimeRemoved(time, Duration.of(left - seconds))
    return Step(shorter, [told], undo, costly=events.AskLessTime(time), aside=True)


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
    undo = events.UndoneScore(player, state.scores[player])
    return Step(corrected, [ScoreCorrected(player, total)], undo)
