"""What each command does in each phase, taken at its word."""

from dataclasses import replace

from gm.core import commands as shared
from gm.core.commands import Command
from gm.core.events import event, refused
from gm.core.step import Chance, Refusal, Step, after
from gm.games.danger_zone import commands as do
from gm.games.danger_zone.rules import (
    corrections,
    guards,
    moves,
    naming,
    objectives,
    sentences,
    spots,
    turns,
)
from gm.games.danger_zone.rules.turns import Result
from gm.games.danger_zone.settings import ELSEWHERE, HIDEOUTS, DeckCard
from gm.games.danger_zone.state import (
    BRIEFING,
    Acting,
    Aiming,
    Briefing,
    Caught,
    Correctable,
    Drawing,
    Entering,
    Evading,
    Fighting,
    Loading,
    Looking,
    Meeting,
    NamingRoom,
    Placing,
    Searching,
    State,
    go,
)


def play(state: State, said: Command, chance: Chance) -> Result:
    """The command, then whatever was waiting for it."""
    result = next(filter(None, (one(state, said, chance) for one in _TRANSITIONS)), None)
    return result and turns.play_the_rest(turns.noted(state, said, result), chance)


def _briefing(state: State, said: Command, chance: Chance) -> Result:
    last = len(BRIEFING) - 1
    match state.phase, said:
        case Briefing(step), shared.Ready() | do.Skip() if step == last:
            return turns.begin_turn(state, chance)
        case Briefing(step), shared.Ready():
            return go(state, Briefing(step + 1))
        case Briefing(), do.Skip():
            return go(state, Briefing(last))  # the agents have yet to hear where they start
        case Briefing(), do.PickHideout(agent, named):
            if (room := named or state.hideouts[agent]) not in HIDEOUTS:
                raise Refusal("not_a_hideout")
            rooms = moves.hideouts(state.agents, agent, room)
            state = replace(state, active=agent, hideouts=rooms, rooms=rooms)
            picked = event(
                "hideout_picked",
                player=agent,
                room=room,
                rival=state.rival,
                rival_room=rooms[state.rival],
            )
            return Step(state, [picked], asks=True)
    return None


def as_correction(state: State, said: Command) -> do.Correction | None:
    """None if it is none, or if it answers the question: "Simon is in the tunnel"."""
    if not isinstance(said, do.Correction):
        return None
    match state.phase, said:
        case Meeting(), do.Locate(room) if state.guarded(room):  # no meeting ends there
            return said
        case Meeting() | Evading() | Fighting(), do.Locate() if not _can_correct(state, said):
            return None
        case _, do.Occupied() if not _can_correct(state, said):
            return None
    return said


def _can_correct(state: State, said: do.Correction) -> bool:
    """Whether the board can change at this very moment. A slip can be put right at any."""
    if isinstance(said, do.Occupied):
        return isinstance(state.phase, Acting)
    if isinstance(state.phase, Fighting):
        if isinstance(said, do.Locate):  # the fight is settled before anyone joins it
            return (said.player, said.room) != (state.rival, state.here)
        return isinstance(said, do.RemoveGuard | do.MoveGuard)
    return isinstance(state.phase, Correctable | Briefing)


def _correcting(state: State, said: Command, chance: Chance) -> Result:
    if isinstance(said, do.Correction) and _can_correct(state, said):
        return corrections.put_right(state, said, chance)
    return None


def _alerting(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Drawing(), do.AlertCard(value, room, threshold):
            return guards.raise_alert(state, DeckCard(value, threshold, room), chance)
        case Acting(), do.AlertCard(value, room, threshold) if not state.settings.deck:
            return turns.next_agents_card(state, DeckCard(value, threshold, room), chance)
        case Drawing(), do.CardRoom():
            # The usual prompt would have them draw another.
            return Step(state, [refused("value_needed")], asks=True)
        case Placing(()) as search, do.AlertCard(value, room, threshold):
            return guards.try_card(state, search, DeckCard(value, threshold, room), chance)
        case Placing(()) as search, do.CardRoom(room):
            return guards.try_card(state, search, DeckCard(0, None, room), chance)
        case Placing([_, *rest]) as search, shared.Yes():
            return guards.arrive(state, ELSEWHERE, replace(search, untried=tuple(rest)))
        case Placing([_, *rest]) as search, shared.No() | do.Occupied():
            return guards.place(state, replace(search, untried=tuple(rest)), chance)
        case Caught(), shared.Yes():
            return replace(objectives.end_mission(state, "fifth_guard", []), confirm=None)
        case Caught(), shared.No():
            return go(state, Caught(disputed=True))
    return None


def _encountering(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Aiming(), do.RoomAnswer(room) | do.Move(room):
            return turns.act(replace(state, phase=Acting()), do.Move(room), chance)
        case Aiming(), shared.Cancel() | do.Stay():
            stays = event("stays", player=state.active, room=state.here)
            return sentences.drop_the_rest(go(state, Acting(), stays))
        case Entering(), shared.Yes():
            return go(state, Acting(), event("room_clear"))
        case Entering(), shared.No() | do.Occupied():
            return moves.fight(state)
        case Fighting(), do.Fight(result):
            fought = moves.end_fight(state, result)
            nothing_to_decide = fought.state.objective == state.objective
            won = isinstance(fought.state.phase, Acting)
            return fought if won and nothing_to_decide else sentences.drop_the_rest(fought)
        case Evading(), do.Locate(room, player=state.active):
            return _encountering(state, do.RoomAnswer(room), chance)
        case Evading(), do.RoomAnswer(room) | do.Move(room) if (
            room != state.here or room == ELSEWHERE
        ):
            return moves.enter(state, room)
        case Evading(), do.RoomAnswer() | do.Move() | do.Stay():
            raise Refusal("must_evade")
        case Meeting(_, [agent, *_]) as meeting, do.RoomAnswer(room) | do.Move(room):
            return moves.end_up(state, meeting, agent, room)
        case Meeting() as meeting, do.Locate(room, player=str(agent)):
            return moves.end_up(state, meeting, agent, room)
        case Meeting(_, [asked, *_]) as meeting, do.Stay(named):
            return moves.end_up(state, meeting, named or asked, state.rooms[named or asked])
        case Searching(then), shared.Yes():
            return guards.drop_objective(replace(state, phase=then))
        case Searching(then), shared.No():
            return go(state, then, event("objective_is", "carried", room=ELSEWHERE))
        case Loading() as asked, shared.Yes() | shared.No():
            return corrections.settle_load(state, asked, carries=isinstance(said, shared.Yes))
    return None


def _looking(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Looking(), shared.Yes() | do.VipFound():
            return objectives.find_vip(replace(state, just_taken=False))
        case Looking(keeps), shared.No():
            return objectives.not_the_vip(state, keeps)
    return None


def _naming(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case NamingRoom() as asked, shared.Yes() | shared.No():
            return naming.place_occupant(state, asked, inside=isinstance(said, shared.Yes))
        case NamingRoom() | Fighting(), _:
            return None
        case _, do.NameRoom(label):
            return naming.name_room(state, label)
        case _, do.AddRoom(label):
            return naming.add_room(state, label)
    return None


def _answer_and_more(state: State, said: Command, chance: Chance) -> Result:
    """A sentence may go on after its answer: "I lose, and I run to the tunnel"."""
    if not isinstance(said, shared.Several):
        return None
    first, *rest = said.steps
    done = play(state, spots.outright(state, first), chance)
    if not done or not rest or done.confirm:
        return done
    told, more = [*done.events], None
    try:
        more = play(done.state, shared.Several(tuple(rest)), chance)
    except Refusal as refusal:
        told.append(refusal.event)
    return after(told, more or Step(done.state, [event("uncounted", deeds=sentences.deeds(rest))]))


_TRANSITIONS = (
    *(_briefing, turns.act, _correcting, turns.ahead_of_the_card, _alerting),
    *(_encountering, _looking, _naming, _answer_and_more),
)
