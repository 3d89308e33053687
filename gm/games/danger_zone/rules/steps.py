"""Where every command of the mission comes in."""

from dataclasses import replace

from gm.core import commands as shared
from gm.core.commands import Command
from gm.core.events import ask, event, refused
from gm.core.question import confirmation
from gm.core.roster import Roster, free_name
from gm.core.step import Chance, Refusal, Step
from gm.games.danger_zone.rules import (
    corrections,
    hand_over,
    hindsight,
    moves,
    objectives,
    sentences,
    spots,
    transitions,
    turns,
    undoing,
)
from gm.games.danger_zone.rules.turns import Result
from gm.games.danger_zone.settings import Settings
from gm.games.danger_zone.state import Briefing, Doubting, State


def start(settings: Settings, roster: Roster, chance: Chance) -> Step[State]:
    first = roster.id_of(settings.first or chance.draw("first agent", settings.players, 1)[0])
    hideouts = moves.hideouts(roster.seated, first, settings.hideout)
    scores = dict.fromkeys(roster.seated, 0)
    state = State(settings, roster, Briefing(), first, hideouts, hideouts, scores)
    rules = [event("rules", game="danger-zone")] if settings.explain else []
    return Step(state, [event("game_opened", players=settings.players), event("story"), *rules])


def step(state: State, said: Command, chance: Chance) -> Result:
    if isinstance(said, shared.Quit | shared.Leave):
        return None
    if isinstance(said, shared.Join):
        raise Refusal(
            refused(
                "two_agents",
                name=free_name(said.name, state.roster.named(state.agents)),
                player=state.rival,
            )
        )
    if isinstance(said, shared.Rename):
        return hand_over.new_name_or_player(state, said)
    said = spots.outright(state, said)
    correction = transitions.as_correction(state, said)
    if isinstance(doubt := state.phase, Doubting):
        result = hindsight.resolve_doubt(state, doubt, said, chance)
    elif correction:
        result = hindsight.correct(state, correction, chance)
    else:
        result = transitions.play(state, said, chance)
    if result and correction:
        result = corrections.with_consent(state, correction, result)
    return result and concluded(state, said, result, chance)


def finish(state: State) -> Step[State]:
    return objectives.end_mission(state, "quit", [])


def leave(state: State, leavers: tuple[str, ...], chance: Chance) -> Step[State]:
    return replace(finish(state), confirm=confirmation(ask("leaving", player=leavers[0])))


def concluded(state: State, said: Command, result: Step[State], chance: Chance) -> Step[State]:
    result = replace(turns.play_the_rest(result, chance), costly=result.costly)
    told = sentences.name_the_room_once(result.events)
    return replace(result, events=told, undo=undoing.undo_line(state, result.state, said))
