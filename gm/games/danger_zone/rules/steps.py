"""Every transition of the mission."""

from collections.abc import Sequence
from dataclasses import replace

from gm.core import commands as shared
from gm.core.commands import Command
from gm.core.events import Event, Rules, ask, event, refused
from gm.core.question import confirmation
from gm.core.roster import Roster, free_name
from gm.core.step import Chance, Refusal, Step, after
from gm.games.danger_zone import commands as do
from gm.games.danger_zone import events
from gm.games.danger_zone.events import Activated, GameOpened, Located, ObjectiveIs, TurnStarted
from gm.games.danger_zone.rules import (
    actions,
    corrections,
    guards,
    hand_over,
    moves,
    naming,
    objectives,
    sentences,
    spots,
    undoing,
)
from gm.games.danger_zone.settings import ELSEWHERE, HIDEOUTS, Card, Settings
from gm.games.danger_zone.state import (
    BRIEFING,
    Acting,
    Aiming,
    Briefing,
    Drawing,
    Entering,
    Escorting,
    Evading,
    Fighting,
    Loading,
    Looking,
    Meeting,
    Naming,
    Placing,
    Searching,
    State,
    go,
)

Result = Step[State] | None


def start(settings: Settings, roster: Roster, chance: Chance) -> Step[State]:
    first = roster.id_of(settings.first or chance.draw("first agent", settings.players, 1)[0])
    hideouts = _hideouts(roster.seated, first, settings.hideout)
    scores = dict.fromkeys(roster.seated, 0)
    state = State(settings, roster, Briefing(), first, hideouts, hideouts, scores)
    rules = [Rules("danger-zone")] if settings.explain else []
    return Step(state, [GameOpened(settings.players), event("story"), *rules])


def _hideouts(agents: Sequence[str], first: str, chosen: str) -> dict[str, str]:
    [other] = set(HIDEOUTS) - {chosen}
    return {agent: chosen if agent == first else other for agent in agents}


def step(state: State, said: Command, chance: Chance) -> Result:
    if isinstance(said, shared.Quit):
        return replace(objectives.finish(state, "quit", []), costly=ask("quit"))
    if isinstance(said, shared.Leave):
        ended = objectives.finish(state, "quit", [])
        return replace(ended, confirm=confirmation(events.AskLeaving(said.player)))
    if isinstance(said, shared.Join):
        raise Refusal(
            events.TwoAgents(free_name(said.name, state.roster.named(state.agents)), state.rival)
        )
    if isinstance(said, shared.Rename):
        return hand_over.new_name_or_player(state, said)
    if isinstance(said, do.Locate) and not said.player:
        said = replace(said, player=said.by or state.active)
    said = spots.with_room(state, said)
    attacks = isinstance(said, do.Move) and isinstance(state.phase, Acting)
    if isinstance(said, do.ToRoom) and said.spot and not attacks:
        raise Refusal("which_guard")
    for transitions in _TRANSITIONS:
        if result := transitions(state, said, chance):
            result = replace(_carry_on(result, chance), costly=result.costly)
            told = sentences.name_the_room_once(result.events)
            return replace(result, events=told, undo=undoing.words(state, result.state, said))
    return None


def _briefing(state: State, said: Command, chance: Chance) -> Result:
    last = len(BRIEFING) - 1
    match state.phase, said:
        case Briefing(step), shared.Ready() | do.Skip() if step == last:
            return _begin_turn(state, chance)
        case Briefing(step), shared.Ready():
            return go(state, Briefing(step + 1))
        case Briefing(), do.Skip():
            return go(state, Briefing(last))  # the agents have yet to hear where they start
        case Briefing(), do.PickHideout(agent, named):
            if (room := named or state.hideouts[agent]) not in HIDEOUTS:
                raise Refusal("not_a_hideout")
            rooms = _hideouts(state.agents, agent, room)
            state = replace(state, active=agent, hideouts=rooms, rooms=rooms)
            picked = events.HideoutPicked(agent, room, state.rival, rooms[state.rival])
            return Step(state, [picked], asks=True)
    return None


def _acting(state: State, said: Command, chance: Chance) -> Result:
    match spots.with_room(state, said) if isinstance(state.phase, Acting) else None:
        case shared.Several(clauses):
            clauses = sentences.each_move_once(clauses)
            done = _carry_on(Step(replace(state, pending=clauses)), chance)
            return replace(done, state=state) if done.state == state else done
        case do.Stay(player):
            agent = player or state.active
            return Step(state, [events.Stays(agent, state.rooms[agent])])
        case do.Move(spot="guard"):
            return go(state, Aiming())
        case do.Move(room) if room == state.here != ELSEWHERE:
            return Step(state, [Located(state.active, room)])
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
            return objectives.leave(state)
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


def _correcting(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Acting(), do.Occupied() as correction:
            return corrections.correct(state, correction, chance)
        case _, do.Occupied():  # at other times it answers a question
            return None
        case (Acting() | Drawing() | Placing(), do.Correction() as correction) | (
            Fighting(),
            do.Locate() | do.RemoveGuard() | do.MoveGuard() as correction,
        ):
            return corrections.correct(state, correction, chance)
    return None


def _alerting(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Drawing(), do.AlertCard(value, room, threshold):
            return guards.raise_alert(state, Card(value, threshold, room), chance)
        case Acting(), do.AlertCard(value, room, threshold) if not state.settings.deck:
            return _next_agents_card(state, Card(value, threshold, room), chance)
        case Drawing(), do.CardRoom():
            # The usual prompt would have them draw another.
            return Step(state, [refused("value_needed")], asks=True)
        case Placing(()) as search, do.AlertCard(value, room, threshold):
            return guards.try_card(state, search, Card(value, threshold, room), chance)
        case Placing(()) as search, do.CardRoom(room):
            return guards.try_card(state, search, Card(0, None, room), chance)
        case Placing([_, *rest]) as search, shared.Yes():
            return guards.arrive(state, ELSEWHERE, replace(search, untried=tuple(rest)))
        case Placing([_, *rest]) as search, shared.No() | do.Occupied():
            return guards.place(state, replace(search, untried=tuple(rest)), chance)
    return None


def _next_agents_card(state: State, card: Card, chance: Chance) -> Step[State]:
    """A card is read out that nobody asked for, so the end of the turn may have gone unheard."""
    if state.alerts[-1:] == (card,) or (state.arrival and state.arrival.room == card.room):
        return Step(state)  # it is only the last one, said again
    ended = _end_turn(state, chance)
    if ended.confirm:
        return ended
    drawn = after(ended.events, guards.raise_alert(ended.state, card, chance))
    check = confirmation(events.AskTurnOver(state.active, state.rival))
    return replace(drawn, confirm=drawn.confirm or check)


def _encountering(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Aiming(), do.Room(room) | do.Move(room):
            return _acting(replace(state, phase=Acting()), do.Move(room), chance)
        case Aiming(), shared.Cancel() | do.Stay():
            stays = events.Stays(state.active, state.here)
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
        case Evading(), do.Room(room) | do.Move(room) if room != state.here or room == ELSEWHERE:
            return moves.enter(state, room)
        case Evading(), do.Room() | do.Move() | do.Stay():
            raise Refusal("must_evade")
        case Meeting(_, [agent, *_]) as meeting, do.Room(room) | do.Move(room):
            return moves.end_up(state, meeting, agent, room)
        case Meeting() as meeting, do.Locate(room, player=str(agent)):
            return moves.end_up(state, meeting, agent, room)
        case Meeting(_, [asked, *_]) as meeting, do.Stay(named):
            return moves.end_up(state, meeting, named or asked, state.rooms[named or asked])
        case Escorting(), shared.Yes() | shared.No():
            return corrections.settle_escort(state, with_vip=isinstance(said, shared.Yes))
        case Searching(then), shared.Yes():
            return guards.drop_objective(replace(state, phase=then))
        case Searching(then), shared.No():
            return go(state, then, ObjectiveIs("carried", ELSEWHERE))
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
        case Acting(), do.NameRoom(label):
            return naming.name_room(state, label)
        case Acting(), do.AddRoom(label):
            return naming.add_room(state, label)
        case Naming() as asked, shared.Yes() | shared.No():
            return naming.settle(state, asked, inside=isinstance(said, shared.Yes))
    return None


_TRANSITIONS = (_briefing, _acting, _correcting, _alerting, _encountering, _looking, _naming)


def _end_turn(state: State, chance: Chance) -> Step[State]:
    # If a move was said and not heard, this is where the table finds out.
    stays = [] if state.moved else [events.Stays(state.active, state.here)]
    return after(stays, sentences.drop_the_rest(_begin_turn(moves.hand_over(state), chance)))


def _begin_turn(state: State, chance: Chance) -> Step[State]:
    strayed = state.strayed - {state.active}
    state = replace(state, phase=Acting(), strayed=strayed, turns=state.turns + 1)
    events: list[Event] = [TurnStarted(state.active)]
    if state.active in state.decoding:
        decoded = objectives.score(objectives.with_decoding(state, state.active, False), "codes")
        if decoded.confirm:
            return after(events, decoded)
        state, events = decoded.state, [*events, *decoded.events]
    return after(events, guards.draw(state, chance))


def _activate(state: State, room: str, chance: Chance) -> Step[State]:
    activation = state.room(room).activation
    if activation == "none":
        raise Refusal(events.RefusalAboutRoom("no_function", room))
    if room != state.here:  # naming the room is as good as announcing the move
        return moves.enter(replace(state, pending=(do.Activate(), *state.pending)), room)
    kind = "quiet" if activation == "quiet" else "other"
    if room == "radio":
        kind = "helicopter_waits" if state.helicopter else "helicopter"
        state = replace(state, helicopter=True)
    elif room == "jamming":
        kind = "still_jammed" if state.jammed else "jammed"
        state = replace(state, jammed=True)
    activated = [Activated(kind, room)]
    step = Step(state) if activation == "quiet" else guards.draw(state, chance)
    return actions.spend("activate", after(activated, step))


def _carry_on(step: Step[State], chance: Chance) -> Step[State]:
    """Do the rest of the sentence, up to the next question or the first clause that is refused."""
    while isinstance(step.state.phase, Acting) and step.state.pending:
        clause, *rest = step.state.pending
        try:
            following = _acting(replace(step.state, pending=tuple(rest)), clause, chance)
        except Refusal as refusal:
            return sentences.drop_the_rest(replace(step, events=[*step.events, refusal.event]))
        assert following, "only the active agent's actions are chained"
        step = after(step.events, following)
    return step
