"""Every transition of the mission."""

from dataclasses import replace

from gm.games.base import Chance, Event, Intent, Refusal, Step, event, undone
from gm.games.danger_zone import guards, moves, objectives, report
from gm.games.danger_zone.settings import ELSEWHERE, HIDEOUTS, Card, Settings
from gm.games.danger_zone.state import (
    BRIEFING,
    MAX_GUARDS,
    Acting,
    Briefing,
    Drawing,
    Entering,
    Evading,
    Fighting,
    Looking,
    Meeting,
    Placing,
    State,
    after,
    go,
)

Result = Step[State] | None
ROOM_OF = {"call_helicopter": "radio", "jam": "jamming"}


def start(settings: Settings, chance: Chance) -> Step[State]:
    first = settings.first or chance.draw("first agent", settings.players, 1)[0]
    [other] = set(HIDEOUTS) - {settings.hideout}
    hideouts = {agent: settings.hideout if agent == first else other for agent in settings.players}
    scores = dict.fromkeys(settings.players, 0)
    state = State(settings, Briefing(), first, hideouts, hideouts, scores)
    return Step(state, [event("game_opened", players=settings.players)])


def step(state: State, intent: Intent, chance: Chance) -> Result:
    if answer := report.answer(state, intent):
        return Step(state, answer)
    if intent.name == "quit":
        return objectives.finish(state, "quit", [])
    for transitions in (_briefing, _acting, _correcting, _alerting, _encountering, _looking):
        if result := transitions(state, intent, chance):
            return replace(_carry_on(result, chance), undo=_undone(state, intent))
    return None


def _briefing(state: State, intent: Intent, chance: Chance) -> Result:
    last = len(BRIEFING) - 1
    match state.phase, intent.name:
        case Briefing(step), "ready" | "skip" if step == last:
            return _begin_turn(state, chance)
        case Briefing(step), "ready":
            return go(state, Briefing(step + 1))
        case Briefing(), "skip":
            return go(state, Briefing(last))  # the agents have yet to hear where they start
    return None


def _acting(state: State, intent: Intent, chance: Chance) -> Result:
    if not isinstance(state.phase, Acting):
        return None
    room = intent.slots.get("room") or ROOM_OF.get(intent.name, state.here)
    match intent.name:
        case "sequence":
            first, *rest = (Intent(one["intent"], one["slots"]) for one in intent.slots["steps"])
            begun = _acting(replace(state, pending=tuple(rest)), first, chance)
            return begun and _carry_on(begun, chance, all_or_nothing=True)
        case "move" if room == state.here != ELSEWHERE:
            return Step(state, [event("located", player=state.active, room=room)])
        case "move":
            return moves.enter(state, room)
        case "activate" | "call_helicopter" | "jam":
            return _activate(state, room, chance)
        case "take_objective" | "look_at_objective":
            return objectives.look(state, keeps=intent.name == "take_objective")
        case "leave_objective":
            return objectives.leave(state)
        case "vip_found":
            return objectives.find_vip(state)
        case "escort":
            room = intent.slots.get("room", state.hideouts[state.active])
            objectives.check_escort(state, room)
            state, lost = moves.put(state, state.active, room)
            return after(lost, objectives.bring_vip(state))
        case "decode":
            return objectives.start_decoding(state)
        case "send_data":
            return objectives.send_data(state)
        case "deliver":
            return objectives.deliver(state)
        case "end_turn":
            return _begin_turn(replace(state, active=state.rival, pending=()), chance)
    return None


def _correcting(state: State, intent: Intent, chance: Chance) -> Result:
    """Putting right what the players forgot to announce."""
    room = intent.slots.get("room", "")
    newest = state.arrival.room if state.arrival else None
    match state.phase, intent.name:
        case Acting() | Drawing() | Placing(), "locate" if not state.guarded(room):
            state, lost = moves.put(state, intent.slots["player"], room)
            return Step(state, [event("located", **intent.slots), *lost])
        case Acting(), "locate" if room == newest:
            state, lost = moves.put(state, intent.slots["player"], room)
            return after([event("located", **intent.slots), *lost], guards.move_last(state, chance))
        case Acting() | Drawing() | Placing(), "locate":
            raise Refusal("guard_is_there", room=room)
        case Acting(), "occupied" if room in ("", newest):
            return guards.move_last(state, chance)
        case Acting(), "occupied":
            raise Refusal("no_new_guard")
        case Acting(), "remove_guard" if room in state.guards:
            return Step(guards.remove(state, room), [event("guard_removed", room=room)])
        case Acting(), "remove_guard":
            raise Refusal("no_guard_there", room=room)
        case Acting(), "add_guard":
            if len(state.guards) == MAX_GUARDS:
                raise Refusal("four_guards")
            if room != ELSEWHERE and room in (*state.guards, *state.rooms.values()):
                raise Refusal("room_is_occupied", room=room)
            state = replace(state, guards=(*state.guards, room))
            count = event("guard_count", kind=str(len(state.guards)))
            return Step(state, [event("guard_added", room=room), count])
        case Acting(), "locate_vip":
            return Step(replace(state, vip=room, vip_found=True), [event("vip_is", room=room)])
        case Acting() | Drawing(), "pile_empty":
            return objectives.empty_pile(state)
    return None


def _alerting(state: State, intent: Intent, chance: Chance) -> Result:
    slots = intent.slots
    card = Card(slots.get("value", 0), slots.get("threshold"), slots.get("room", ""))
    match state.phase, intent.name:
        case Drawing(), "alert_card":
            return guards.raise_alert(state, card, chance)
        case Drawing(), "card_room":
            raise Refusal("value_needed")
        case Placing(()) as search, "alert_card" | "card_room":
            return guards.try_card(state, search, card, chance)
        case Placing([_, *rest]) as search, "yes":
            return guards.arrive(state, ELSEWHERE, replace(search, untried=tuple(rest)))
        case Placing([_, *rest]) as search, "no" | "occupied":
            return guards.place(state, replace(search, untried=tuple(rest)), chance)
    return None


def _encountering(state: State, intent: Intent, chance: Chance) -> Result:
    room = intent.slots.get("room", state.here)
    match state.phase, intent.name:
        case Entering(), "yes":
            return go(state, Acting())
        case Entering(), "no" | "occupied":
            return moves.fight(state)
        case Fighting(), "fight":
            fought = moves.end_fight(state, intent.slots["result"])
            nothing_to_decide = fought.state.objective == state.objective
            won = isinstance(fought.state.phase, Acting)
            return fought if won and nothing_to_decide else _drop_the_rest(fought)
        case Evading(), "room" | "move" | "stay":
            if intent.name == "stay" or room == state.here != ELSEWHERE:
                raise Refusal("must_evade")
            return moves.enter(state, room)
        case Meeting(place, [agent, *_]) as meeting, "room" | "move" | "stay" | "locate":
            if intent.slots.get("player", agent) != agent:
                return None
            room = intent.slots.get("room", place)
            if state.guarded(room):
                raise Refusal("guard_is_there", room=room)
            parted = moves.end_up(state, meeting, room)
            return parted if parted.state.here == place else _drop_the_rest(parted)
    return None


def _looking(state: State, intent: Intent, chance: Chance) -> Result:
    match state.phase, intent.name:
        case Looking(), "yes" | "vip_found":
            return objectives.find_vip(replace(state, just_taken=False))
        case Looking(keeps), "no":
            return objectives.not_the_vip(state, keeps)
    return None


def _begin_turn(state: State, chance: Chance) -> Step[State]:
    state = replace(state, phase=Acting(), just_taken=False)
    events = [event("turn_started", player=state.active)]
    if state.active in state.decoding:
        decoded = objectives.score(
            replace(state, decoding=state.decoding - {state.active}), "codes"
        )
        if decoded.confirm:
            return after(events, decoded)
        state, events = decoded.state, [*events, *decoded.events]
    return after(events, guards.draw(state, chance))


def _activate(state: State, room: str, chance: Chance) -> Step[State]:
    activation = state.settings.room(room).activation
    if activation == "none":
        raise Refusal("no_function", room=room)
    if room != state.here:  # naming the room is as good as announcing the move
        return moves.enter(replace(state, pending=(Intent("activate"), *state.pending)), room)
    kind = "quiet" if activation == "quiet" else "other"
    if room == "radio":
        kind = "helicopter_waits" if state.helicopter else "helicopter"
        state = replace(state, helicopter=True)
    elif room == "jamming":
        kind = "still_jammed" if state.jammed else "jammed"
        state = replace(state, jammed=True)
    activated = [event("activated", kind=kind, room=room)]
    if activation == "quiet":
        return Step(state, activated)
    return after(activated, guards.draw(state, chance))


def _carry_on(step: Step[State], chance: Chance, all_or_nothing: bool = False) -> Step[State]:
    """Do the rest of the sentence, up to the next question."""
    while isinstance(step.state.phase, Acting) and step.state.pending:
        intent, *rest = step.state.pending
        try:
            following = _acting(replace(step.state, pending=tuple(rest)), intent, chance)
        except Refusal as refusal:
            if all_or_nothing:
                raise
            return _drop_the_rest(replace(step, events=[*step.events, refusal.event]))
        assert following, "only the active agent's actions are chained"
        step = after(list(step.events), following)
    return step


def _drop_the_rest(step: Step[State]) -> Step[State]:
    """Things did not go as the sentence assumed."""
    if not step.state.pending:
        return step
    return Step(replace(step.state, pending=()), [*step.events, event("rest_dropped")])


def _undone(state: State, intent: Intent) -> Event:
    if isinstance(state.phase, Briefing):
        return undone("briefing")
    if not isinstance(state.phase, Acting) and intent.name not in ("locate", "pile_empty"):
        answers = {Drawing: "alert_card", Fighting: "fight"}
        return undone(answers.get(type(state.phase), "answer"))
    return undone(intent.name, agent=state.active, here=state.here)
