"""The answers to the set-up's own questions."""

from dataclasses import replace
from typing import Any

from gm.core.commands import Command, No, Quit, Ready, Repeat, Stop, Yes
from gm.core.deal import earphone_test
from gm.core.deal_options import DEAL_ANSWERS
from gm.core.events import ask, event, refused
from gm.core.options import Option
from gm.core.question import confirmation
from gm.core.step import Refusal, Step
from gm.evening import commands, menu
from gm.evening.agenda import AGAIN, PLAYERS, SAME_PLAYERS, START, Agenda
from gm.evening.record import omitting
from gm.evening.state import RollCall, State

GOODBYE = event("game_ended", "goodbye", winners=[], scores={})


def reply(agenda: Agenda, state: State, said: Command, aloud: bool) -> Step[State] | None:
    """None if it is no answer to the question that is due."""
    asked, wishes = agenda.due(state), agenda.wishes
    if asked is None:
        return None
    if asked is AGAIN:
        return _play_on(agenda, state, said, aloud)
    if agenda.reads_back(state) and isinstance(said, Yes):
        return Step(replace(state, agreed=True))
    if asked is PLAYERS:
        return wishes.sign_up(state, No() if isinstance(said, commands.Review) else said)
    if asked is START and isinstance(said, Ready):
        return wishes.start(state)
    if asked.key == "earphone":
        return _try_earphone(agenda, state, said)
    return _choose(agenda, state, asked, said)


def testing_earphones(agenda: Agenda, step: Step[State]) -> Step[State]:
    """From the first of the outputs that are connected now."""
    earphones = tuple(agenda.wishes.machine.earphones())
    return _with_test(replace(step, state=replace(step.state, earphones=earphones)))


def _play_on(agenda: Agenda, state: State, said: Command, aloud: bool) -> Step[State] | None:
    match said:
        case Yes():
            return Step(agenda.wishes.same_again(state))
        case No() | Stop() | Quit() | commands.NoMore():
            sure = ask("end_evening")
            check = confirmation(sure) if aloud and said == Stop() else None
            return Step(replace(state, abandoned=True), [GOODBYE], confirm=check, costly=sure)
    return None


def _choose(agenda: Agenda, state: State, option: Option, said: Command) -> Step[State] | None:
    value: Any
    if isinstance(said, commands.Default):
        value = option.default or option.value(omitting(state.answers, option.key))
    elif option.expect == "yes_no" and isinstance(said, Yes | No):
        value = isinstance(said, Yes)
    elif said.key == option.expect:
        [value] = said.slots.values()
    else:
        return None
    if option.key == "game":
        return agenda.wishes.change_setting(state, menu.Change("game", value))
    if option.allowed and value not in option.allowed:
        raise Refusal(refused("out_of_range", least=option.allowed[0], most=option.allowed[-1]))
    if option is SAME_PLAYERS and value:
        state = state.seating(agenda.last_time(state), RollCall())
    kind = option.key if value is not None else f"{option.key}_by_chance"
    if isinstance(value, bool):
        kind = f"{option.key}_{'yes' if value else 'no'}"
    return Step(
        agenda.wishes.choose(state, option.key, value), [event("chosen", kind, value=value)]
    )


def _try_earphone(agenda: Agenda, state: State, said: Command) -> Step[State] | None:
    """Each other output is tried in turn, until the table hears one in the earphone alone."""
    match said, state.earphones:
        case Yes(), [device, *_]:
            return Step(state.choosing(earphone=device))
        case No(), [_, *rest]:
            return _with_test(Step(replace(state, earphones=tuple(rest))))
        case Repeat(), [_, *_]:
            return _with_test(Step(state))
        case Yes(), []:
            return testing_earphones(agenda, Step(state))
        case No(), []:
            return Step(state.forgetting(*DEAL_ANSWERS, "start"))
    return None


def _with_test(step: Step[State]) -> Step[State]:
    state = step.state
    if not state.earphones:
        return step
    test = earphone_test(state.earphones[0], state.players[0])
    return replace(step, events=[*step.events, event("listen_to_earphone"), test])
