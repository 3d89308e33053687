"""A turn: its start, what the agent does in it, and its end."""

from dataclasses import replace

from gm.core import commands as shared
from gm.core.commands import Command
from gm.core.events import Event, ask, event, refused
from gm.core.question import confirmation
from gm.core.step import Chance, Refusal, Step, after
from gm.games.danger_zone import commands as do
from gm.games.danger_zone.rules import (
    actions,
    guards,
    moves,
    objectives,
    sentences,
    spots,
)
from gm.games.danger_zone.settings import ELSEWHERE, DeckCard
from gm.games.danger_zone.state import (
    Acting,
    Aiming,
    Drawing,
    Placing,
    State,
    go,
    remembered,
)

Result = Step[State] | None


def act(state: State, said: Command, chance: Chance) -> Result:
    match spots.with_room(state, said) if isinstance(state.phase, Acting) else None:
        case shared.Several([do.TurnPart(), *_] as clauses):
            clauses = sentences.each_move_once(clauses)
            done = play_the_rest(Step(replace(state, pending=clauses)), chance)
            return replace(done, state=state) if done.state == state else done
        case do.Stay(player):
            agent = player or state.active
            return Step(state, [event("stays", player=agent, room=state.rooms[agent])])
        case do.Move(spot="guard"):
            return go(state, Aiming())
        case do.Move(room) if room == state.here != ELSEWHERE:
            return Step(state, [event("located", player=state.active, room=room)])
        case do.Move(room):
            return moves.enter(state, room)
        case do.Activate(named):
            return _activate(state, named or state.here, chance)
        case do.CallHelicopter():
            return _activate(state, "radio", chance)
        case do.Jam():
            return _activate(state, "jamming", chance)
        case do.TakeObjective():
            return actions.spend(actions.OBJECTIVE, objectives.look(state, keeps=True))
        case do.LookAtObjective():
            return actions.spend(actions.OBJECTIVE, objectives.look(state, keeps=False))
        case do.LeaveObjective():
            return objectives.leave_objective(state)
        case do.VipFound():
            return actions.spend(actions.OBJECTIVE, objectives.find_vip(state))
        case do.Escort(named):
            room = named or state.hideouts[state.active]
            objectives.check_escort(state, room)
            state, lost = moves.put(state, state.active, room)
            return actions.spend("escort", after(lost, objectives.bring_vip(state)))
        case do.Decode():
            return actions.spend("decode", objectives.start_decoding(state))
        case do.SendData():
            return actions.spend("send_data", objectives.send_data(state))
        case do.Deliver():
            return actions.spend("deliver", objectives.deliver(state))
        case do.EndTurn():
            return _end_turn(state, chance)
    return None


def ahead_of_the_card(state: State, said: Command, chance: Chance) -> Result:
    """A turn that is told while an Alert card is due is played after it."""
    clauses = said.steps if isinstance(said, shared.Several) else (said,)
    if not isinstance(state.phase, Drawing | Placing) or not isinstance(clauses[0], do.TurnPart):
        return None
    # The card may be due for an activation, which they are only telling again.
    again = actions.activations_of(state.here) if state.actions[-1:] == ("activate",) else ()
    new = [one for one in sentences.each_move_once(clauses) if one not in (*state.pending, *again)]
    if new == [do.EndTurn()] and not (state.pending or state.actions or state.moved):
        # It may as well be the last agent, who says "your turn" once more.
        return Step(state, [event("just_begun", player=state.active)])
    return Step(replace(state, pending=(*state.pending, *new)) if new else state, [event("kept")])


def play_the_rest(step: Step[State], chance: Chance) -> Step[State]:
    """Do the rest of the sentence, up to the next question or the first clause that is refused."""
    while isinstance(step.state.phase, Acting) and step.state.pending:
        clause, *rest = step.state.pending
        state = replace(step.state, pending=tuple(rest))
        try:
            clause = spots.with_room(state, clause)
            following = act(state, clause, chance)
        except Refusal as refusal:
            return sentences.drop_the_rest(replace(step, events=[*step.events, refusal.event]))
        if not following:
            return sentences.drop_the_rest(step)
        following = replace(following, confirm=following.confirm or step.confirm)
        step = after(step.events, noted(state, clause, following))
    return step


def noted(state: State, said: Command, result: Step[State]) -> Step[State]:
    """It goes in the history, unless it only waits its turn, or its parts are there already."""
    waits = replace(result.state, pending=state.pending) == state
    in_parts = result.state.history is not state.history
    return result if waits or in_parts else remembered(state, said, result)


def begin_turn(state: State, chance: Chance) -> Step[State]:
    state = replace(state, phase=Acting(), turns=state.turns + 1)
    events: list[Event] = [event("turn_started", player=state.active)]
    if state.active in state.decoding:
        decoded = objectives.score(objectives.with_decoding(state, state.active, False), "codes")
        if decoded.confirm:
            return after(events, decoded)
        state, events = decoded.state, [*events, *decoded.events]
    return after(events, guards.draw(state, chance))


def _end_turn(state: State, chance: Chance) -> Step[State]:
    # If a move was said and not heard, this is where the table finds out.
    stays = [] if state.moved else [event("stays", player=state.active, room=state.here)]
    return after(stays, sentences.drop_the_rest(begin_turn(moves.hand_over(state), chance)))


def next_agents_card(state: State, card: DeckCard, chance: Chance) -> Step[State]:
    """A card is read out that nobody asked for, so the end of the turn may have gone unheard."""
    if state.alerts[-1:] == (card,) or (state.arrival and state.arrival.room == card.room):
        return Step(state)  # it is only the last one, said again
    ended = remembered(state, do.EndTurn(), _end_turn(state, chance))
    if ended.confirm:
        return ended
    read = do.AlertCard(card.value, card.room, card.threshold)
    drawn = remembered(ended.state, read, guards.raise_alert(ended.state, card, chance))
    drawn = after(ended.events, drawn)
    check = confirmation(ask("turn_over", player=state.active, rival=state.rival))
    return replace(drawn, confirm=drawn.confirm or check)


def _activate(state: State, room: str, chance: Chance) -> Step[State]:
    activation = state.room(room).activation
    if activation == "none":
        raise Refusal(refused("no_function", room=room))
    if room != state.here:  # naming the room is as good as announcing the move
        entered = moves.enter(replace(state, pending=(do.Activate(), *state.pending)), room)
        return remembered(state, do.Move(room), entered)
    before = state
    kind = "quiet" if activation == "quiet" else "other"
    if room == "radio":
        kind = "helicopter_waits" if state.helicopter else "helicopter"
        state = replace(state, helicopter=True)
    elif room == "jamming":
        kind = "still_jammed" if state.jammed else "jammed"
        state = replace(state, jammed=True)
    activated = [event("activated", kind, room=room)]
    step = Step(state) if activation == "quiet" else guards.draw(state, chance)
    return remembered(before, do.Activate(), actions.spend("activate", after(activated, step)))
