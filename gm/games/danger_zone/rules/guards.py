"""Alert cards, and the guards that they bring."""

from dataclasses import replace

from gm.core.events import Event, event
from gm.core.step import Chance, Refusal, Step, after
from gm.games.danger_zone.rules.objectives import end_mission
from gm.games.danger_zone.settings import ELSEWHERE, DeckCard
from gm.games.danger_zone.state import (
    MAX_GUARDS,
    Acting,
    Arrival,
    Caught,
    Drawing,
    Objective,
    Placing,
    Searching,
    State,
    go,
)


def draw(state: State, chance: Chance) -> Step[State]:
    """Draw a virtual card, or ask for a real one."""
    if not state.settings.deck:
        return go(state, Drawing())
    deck = _deck(state, state.shuffles, chance)
    return raise_alert(state, deck[len(state.alerts) % len(deck)], chance)


def raise_alert(state: State, card: DeckCard, chance: Chance) -> Step[State]:
    # From the next card on, it is too late to say that the last guard's room was occupied.
    state = replace(state, phase=Acting(), alerts=(*state.alerts, card), arrival=None)
    if (threshold := state.threshold) is None:
        raise Refusal("threshold_needed")
    margin = threshold - state.level
    mood = (
        "alarm" if margin <= 0 else "tense" if margin == 1 else "uneasy" if margin <= 3 else "calm"
    )
    dynamic = state.settings.difficulty == "dynamic"
    read = event(
        "alert_card",
        "dynamic" if dynamic else "fixed",
        value=card.value,
        room=card.room,
        threshold=threshold,
    )
    drawn = event(
        "alert_drawn", mood, value=card.value, room=card.room, level=state.level, card=read
    )
    return after([drawn], check_alert(state, chance))


def check_alert(state: State, chance: Chance) -> Step[State]:
    """At the threshold, a guard comes."""
    if state.threshold is None or state.level < state.threshold:
        return Step(state)
    if len(state.guards) == MAX_GUARDS:
        # A card of theirs may have been misheard. One of ours stays drawn, whatever they answer.
        return go(state, Caught()) if state.settings.deck else end_mission(state, "fifth_guard", [])
    rooms = tuple(one.room for one in reversed(state.alerts))
    search = Placing(rooms, state.level, state.shuffles, len(state.alerts))
    return place(shuffled(state), search, chance)


def shuffled(state: State) -> State:
    return replace(state, alerts=(), miscount=0, shuffles=state.shuffles + 1)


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
        search = replace(search, passed=(*search.passed, room))
        return after(told, place(state, search, chance))
    if not state.settings.deck:
        return go(state, search)
    deck = _deck(state, search.shuffle, chance)
    if search.drawn >= len(deck):  # the players have ruled out every room on it
        return arrive(state, ELSEWHERE, search)
    return try_card(state, search, deck[search.drawn], chance)


def try_card(state: State, search: Placing, card: DeckCard, chance: Chance) -> Step[State]:
    """A further card, drawn for its room."""
    level = search.level + card.value
    search = replace(
        search, untried=(card.room,), level=level, drawn=search.drawn + 1, further=True
    )
    # What becomes of the guard names the room, unless the players have to be asked about it.
    kind = "further" if card.room == ELSEWHERE else "next"
    drawn = event("alert_drawn", kind, value=card.value, room=card.room, level=level)
    return after([drawn], place(state, search, chance))


def arrive(state: State, room: str, search: Placing) -> Step[State]:
    if len(state.guards) == MAX_GUARDS:  # a correction has added one while this one was coming
        return end_mission(state, "fifth_guard", [])
    load = "nothing"
    if state.objective is None and state.pile > 0:
        load = "objective" if state.undrawn else "discarded_objective"
        undrawn = (state.undrawn or state.pile) - 1
        state = replace(state, objective=Objective(room), pile=state.pile - 1, undrawn=undrawn)
    arrival = Arrival(room, search, carries=load != "nothing")
    state = replace(state, guards=(*state.guards, room), arrival=arrival)
    count = len(state.guards)
    carried, counted = event("guard_load", load), event("guard_count", str(count))
    arrived = event("guard_arrived", room=room, guards=count, load=carried, count=counted)
    return go(state, Acting(), arrived, *([] if state.settings.deck else [event("reshuffle")]))


def move_last(state: State, search: Placing, chance: Chance) -> Step[State]:
    """The last guard came to the wrong room, and looks for another."""
    assert state.arrival
    room, events = state.arrival.room, [event("guard_withdrawn")]
    if state.newcomer_carries:
        state = replace(state, objective=None, pile=state.pile + 1, undrawn=state.undrawn + 1)
        events.append(event("objective_recalled"))
    return after(events, place(state.without_guard(room), search, chance))


def remove(state: State, room: str) -> Step[State]:
    """The guard is gone, and leaves what it carried."""
    state = state.without_guard(room)
    if state.carrier != room:
        return Step(state)
    return go(state, Searching(state.phase)) if room in state.guards else drop_objective(state)


def drop_objective(state: State) -> Step[State]:
    assert state.objective
    lying = replace(state.objective, carried=False)
    told = (
        event("objective_dropped")
        if lying.room == state.here
        else event("objective_left", room=lying.room)
    )
    return Step(replace(state, objective=lying), [told])


def _passed_over(state: State, room: str) -> Event:
    for agent, at in state.rooms.items():
        if at == room:
            return event("room_held", "agent", room=room, player=agent)
    if room in state.guards:
        return event("room_held", "guard", room=room)
    return event("room_taken", room=room)


def _deck(state: State, shuffle: int, chance: Chance) -> list[DeckCard]:
    """Each shuffle fixes the whole order, so an undone draw brings the same card again."""
    deck = state.settings.deck
    order = chance.draw(f"alerts {shuffle}", [str(i) for i in range(len(deck))], len(deck))
    return [deck[int(index)] for index in order]
