"""Alert cards, and the guards that they bring."""

from dataclasses import replace

from gm.core.events import Event, event
from gm.core.step import Chance, Refusal, Step
from gm.games.danger_zone.events import (
    AlertCard,
    AlertDrawn,
    GuardArrived,
    ObjectiveLeft,
    RoomHeld,
    RoomTaken,
)
from gm.games.danger_zone.rules.objectives import finish
from gm.games.danger_zone.settings import ELSEWHERE, THRESHOLDS, Card
from gm.games.danger_zone.state import (
    MAX_GUARDS,
    Acting,
    Arrival,
    Drawing,
    Objective,
    Placing,
    Searching,
    State,
    after,
    go,
)


def draw(state: State, chance: Chance) -> Step[State]:
    """Draw a virtual card, or ask for a real one."""
    if not state.settings.deck:
        return go(state, Drawing())
    return raise_alert(state, _deck(state, state.shuffles, chance)[len(state.alerts)], chance)


def raise_alert(state: State, card: Card, chance: Chance) -> Step[State]:
    threshold = THRESHOLDS.get(state.settings.difficulty, card.threshold)
    if threshold is None:
        raise Refusal("threshold_needed")
    # From the next card on, it is too late to say that the last guard's room was occupied.
    state = replace(state, alerts=(*state.alerts, card), arrival=None)
    margin = threshold - state.level
    mood = (
        "alarm" if margin <= 0 else "tense" if margin == 1 else "uneasy" if margin <= 3 else "calm"
    )
    dynamic = state.settings.difficulty == "dynamic"
    read = AlertCard("dynamic" if dynamic else "fixed", card.value, card.room, threshold)
    drawn = AlertDrawn(mood, card.value, card.room, state.level, read)
    if margin > 0:
        return go(state, Acting(), drawn)
    if len(state.guards) == MAX_GUARDS:
        return after([drawn], finish(state, "fifth_guard", []))
    rooms = tuple(one.room for one in reversed(state.alerts))
    search = Placing(rooms, state.level, state.shuffles, len(state.alerts))
    shuffled = replace(state, alerts=(), shuffles=state.shuffles + 1)
    return after([drawn], place(shuffled, search, chance))


def place(state: State, search: Placing, chance: Chance) -> Step[State]:
    """Go down the cards, then through the deck, to a free room or a question for the players."""
    if search.untried:
        room = search.untried[0]
        if room == ELSEWHERE:
            return go(state, search)
        search = replace(search, untried=search.untried[1:])
        if not state.occupied(room) and room not in search.ruled_out:
            return arrive(state, room, search)
        told = [] if room in search.untried else [_passed_over(state, room)]
        return after(told, place(state, search, chance))
    if not state.settings.deck:
        return go(state, search)
    deck = _deck(state, search.shuffle, chance)
    if search.drawn >= len(deck):  # the players have ruled out every room on it
        return arrive(state, ELSEWHERE, search)
    return try_card(state, search, deck[search.drawn], chance)


def try_card(state: State, search: Placing, card: Card, chance: Chance) -> Step[State]:
    """A further card, drawn for its room."""
    level = search.level + card.value
    search = replace(search, untried=(card.room,), level=level, drawn=search.drawn + 1)
    # What becomes of the guard names the room, unless the players have to be asked about it.
    kind = "further" if card.room == ELSEWHERE else "next"
    drawn = AlertDrawn(kind=kind, value=card.value, room=card.room, level=level)
    return after([drawn], place(state, search, chance))


def arrive(state: State, room: str, search: Placing) -> Step[State]:
    load = "nothing"
    if state.objective is None and state.pile > 0:
        load = "objective" if state.undrawn else "discarded_objective"
        undrawn = (state.undrawn or state.pile) - 1
        state = replace(state, objective=Objective(room), pile=state.pile - 1, undrawn=undrawn)
    arrival = Arrival(room, search, carries=load != "nothing")
    state = replace(state, guards=(*state.guards, room), arrival=arrival)
    count = len(state.guards)
    arrived = GuardArrived(
        room=room,
        guards=count,
        load=event("guard_load", kind=load),
        count=event("guard_count", kind=str(count)),
    )
    return go(state, Acting(), arrived, *([] if state.settings.deck else [event("reshuffle")]))


def move_last(state: State, chance: Chance, recalled: Event) -> Step[State]:
    """The last guard's room was occupied after all: its search goes on."""
    assert state.arrival
    room, search, events = state.arrival.room, state.arrival.search, [recalled]
    if state.newcomer_carries:
        state = replace(state, objective=None, pile=state.pile + 1, undrawn=state.undrawn + 1)
        events.append(event("objective_recalled"))
    search = replace(search, ruled_out=search.ruled_out | {room})
    return after(events, place(state.without_guard(room), search, chance))


def remove(state: State, room: str) -> Step[State]:
    """The guard is gone, and leaves what it carried."""
    state = state.without_guard(room)
    if not (state.objective and state.objective.carried and state.objective.room == room):
        return go(state, Acting())
    if room not in state.guards:
        return drop_objective(state)
    return go(state, Searching())


def drop_objective(state: State) -> Step[State]:
    assert state.objective
    lying = replace(state.objective, carried=False)
    told = event("objective_dropped") if lying.room == state.here else ObjectiveLeft(lying.room)
    return go(replace(state, objective=lying), Acting(), told)


def _passed_over(state: State, room: str) -> Event:
    for agent, at in state.rooms.items():
        if at == room:
            return RoomHeld(kind="agent", room=room, player=agent)
    if room in state.guards:
        return RoomHeld("guard", room)
    return RoomTaken(room)


def _deck(state: State, shuffle: int, chance: Chance) -> list[Card]:
    """Each shuffle fixes the whole order, so an undone draw brings the same card again."""
    deck = state.settings.deck
    order = chance.draw(f"alerts {shuffle}", [str(i) for i in range(len(deck))], len(deck))
    return [deck[int(index)] for index in order]
