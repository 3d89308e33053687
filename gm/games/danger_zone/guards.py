"""Alert cards, and the guards that they bring."""

from dataclasses import replace
from typing import Any

from gm.games.base import Chance, Refusal, Step, event
from gm.games.danger_zone.objectives import finish
from gm.games.danger_zone.settings import ELSEWHERE, THRESHOLDS, Card
from gm.games.danger_zone.state import (
    MAX_GUARDS,
    Acting,
    Arrival,
    Drawing,
    Objective,
    Placing,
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
    fields: dict[str, Any] = {"value": card.value, "room": card.room, "threshold": threshold}
    read = event("alert_card", kind="dynamic" if dynamic else "fixed", **fields)
    drawn = event("alert_drawn", kind=mood, card=read, level=state.level, **fields)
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
        if room not in (*state.guards, *state.rooms.values(), *search.ruled_out):
            return arrive(state, room, search)
        return after([event("room_taken", room=room)], place(state, search, chance))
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
    drawn = event("alert_drawn", kind="further", value=card.value, room=card.room, level=level)
    return after([drawn], place(state, search, chance))


def arrive(state: State, room: str, search: Placing) -> Step[State]:
    carries = state.objective is None and state.pile > 0
    if carries:
        state = replace(state, objective=Objective(room), pile=state.pile - 1)
    state = replace(state, guards=(*state.guards, room), arrival=Arrival(room, search))
    count = len(state.guards)
    arrived = event(
        "guard_arrived",
        room=room,
        guards=count,
        load=event("guard_load", kind="objective" if carries else "nothing"),
        count=event("guard_count", kind=str(count)),
    )
    return go(state, Acting(), arrived, *([] if state.settings.deck else [event("reshuffle")]))


def move_last(state: State, chance: Chance) -> Step[State]:
    """The last guard's room was occupied after all: its search goes on."""
    if not state.arrival:
        raise Refusal("no_new_guard")
    room, search = state.arrival.room, state.arrival.search
    if state.objective and state.objective.carried and state.objective.room == room:
        state = replace(state, objective=None, pile=state.pile + 1)
    search = replace(search, ruled_out=search.ruled_out | {room})
    return after(
        [event("guard_recalled", room=room)], place(state.without_guard(room), search, chance)
    )


def remove(state: State, room: str) -> State:
    """The guard is gone, and leaves what it carried."""
    state = state.without_guard(room)
    if state.objective and state.objective.room == room and room not in state.guards:
        return replace(state, objective=replace(state.objective, carried=False))
    return state


def _deck(state: State, shuffle: int, chance: Chance) -> list[Card]:
    """Each shuffle fixes the whole order, so an undone draw brings the same card again."""
    deck = state.settings.deck
    order = chance.draw(f"alerts {shuffle}", [str(i) for i in range(len(deck))], len(deck))
    return [deck[int(index)] for index in order]
