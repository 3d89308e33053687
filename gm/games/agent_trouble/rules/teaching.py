"""For newcomers: a lesson, a practice round, a word on each thing as it comes, and ideas."""

from dataclasses import replace
from zlib import crc32

from gm.core.commands import Command, Done, No, Ready, Yes
from gm.core.events import event, undone
from gm.core.step import Chance, Refusal, Step
from gm.games.agent_trouble.commands import Practise, QuestionIdea, SkipLesson, Teach
from gm.games.agent_trouble.rules import rounds
from gm.games.agent_trouble.rules.moves import Result, go
from gm.games.agent_trouble.state import (
    Debate,
    Guess,
    Interlude,
    Lesson,
    Lobby,
    Starting,
    State,
    Suspects,
    Talk,
    Vote,
)

PARTS = ("cards", "questions", "endings", "practice")  # the last is the offer of that round
PRACTICE_LOCATIONS = 6
LARGE_TABLE = 6  # players, for whom a vote in turn is slow
_EXPLAINED_AT = {Starting: "talk", Vote: "vote", Guess: "guess", Debate: "time_up"}


def teach(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Lobby(), Teach():
            return replace(lesson(replace(state, learning=True)), undo=undone("lesson"))
        case (Lesson() | Lobby(), Practise()) | (Lesson("practice"), Yes()):
            return _practice(state, chance)
        case (Lesson(), SkipLesson()) | (Lesson("practice"), Ready() | Done() | No()):
            return replace(rounds.lobby(state), undo=undone("lesson"))
        case Lesson(part), Ready() | Done():
            return replace(lesson(state, PARTS[PARTS.index(part) + 1]), undo=undone("lesson"))
        case Talk() | Starting(), QuestionIdea():
            return _idea(state)
    return None


def lesson(state: State, part: str = PARTS[0]) -> Step[State]:
    return go(state, Lesson(part), event("lesson", part))


def with_tips(step: Step[State]) -> Step[State]:
    """Adds what has to be explained in the phase that the step leads to. Each is said once."""
    state, phase = step.state, step.state.phase
    due = [_EXPLAINED_AT.get(type(phase))] if state.learning else []
    if state.learning and isinstance(phase, Interlude):
        due.append("scores")
    if state.disputable:
        due.append("objection")
    if len(state.in_round) >= LARGE_TABLE and isinstance(phase, Vote):
        due.append("vote_together")
    if len(state.in_round) >= LARGE_TABLE and phase == Suspects({}):
        due.append("name_together")
    if not (new := [one for one in due if one and one not in state.told]):
        return step
    tips = (event("explained", one) for one in new)
    state = replace(state, told=(*state.told, *new))
    return replace(step, state=state, events=[*step.events, *tips])


def _practice(state: State, chance: Chance) -> Step[State]:
    few = chance.draw("practice", state.fresh, min(PRACTICE_LOCATIONS, len(state.fresh)))
    return rounds.deal(replace(state, practice=tuple(few)), chance)


def _idea(state: State) -> Step[State]:
    if not (left := [one for one in state.settings.ideas if one not in state.ideas_given]):
        raise Refusal("no_idea_left")
    # The choice comes from what everyone knows, and not from the dice, which also make the deal.
    known = f"{state.players} {state.played} {len(left)}"
    idea = left[crc32(known.encode(), state.settings.whim) % len(left)]
    given = replace(state, ideas_given=(*state.ideas_given, idea))
    return Step(given, [event("idea", text=idea)], undone("idea"), aside=True)
