"""Cards on their way to the players: at the deal, again on request, or in another way."""

from dataclasses import replace

from gm.core.commands import (
    Cancel,
    Command,
    NoSpokenCards,
    Player,
    Repeat,
    SetDeal,
    SpokenCards,
)
from gm.core.deal import BY_EAR, Delivery, Handover, Holding, Passing
from gm.core.events import Event, event, refused, undone
from gm.core.step import Chance, Refusal, Step, after
from gm.games.agent_trouble.commands import ListInPrivate, ListLocations, MyCard
from gm.games.agent_trouble.rules import rounds, table
from gm.games.agent_trouble.rules.moves import Result, back_to_talk, go
from gm.games.agent_trouble.settings import BAG
from gm.games.agent_trouble.state import CardRequest, Short, Starting, State, Talk, Undealt


def showing(state: State, said: Command, chance: Chance) -> Result:
    match state.phase, said:
        case Handover() | Holding() as passing, _ if passed := _pass_on(state, passing, said):
            return passed
        case Holding(queue), ListLocations() | ListInPrivate():
            return Step(state, [_locations(state, to=queue[0])])
        case _, ListLocations():
            return Step(state, [_locations(state)])
        case _, ListInPrivate() if state.delivery in ("cards", "phones"):
            raise Refusal("list_is_on_poster" if state.delivery == "cards" else "list_is_on_phone")
        case Handover(), ListInPrivate():
            return Step(replace(state, listing=True), [event("list_with_card")], undone("answer"))
        case Talk() | Starting(), ListInPrivate():
            state, told = replace(state, listing=True), event("list_with_card")
            return go(state, CardRequest(), told, undo=undone("card_request"))
        case _, ListInPrivate():
            raise Refusal("nothing_private_now")
        case Talk() | Starting(), MyCard():
            if not state.secret:
                raise Refusal("card_is_physical")
            if state.delivery == "phones":
                raise Refusal("card_is_on_phone")
            return go(replace(state, listing=False), CardRequest(), undo=undone("card_request"))
        case CardRequest(), Player(player):
            return go(state, Handover((player,)), undo=undone("name"))
        case CardRequest() | Handover(), Cancel() if state.started:
            return back_to_talk(state, event("cancelled"))
        case CardRequest(), Cancel():
            return go(state, Starting(), event("cancelled"))
        case _, SetDeal(way, earphone, spoken):
            was = state.wanted
            return _switch(
                state, Delivery(way, earphone or was.earphone, spoken or was.spoken), chance
            )
        case _, SpokenCards() | NoSpokenCards():
            wanted = replace(state.wanted, spoken=said.switch)
            told = event("spoken_cards", wanted.way if wanted.spoken else "off")
            return Step(replace(state, wanted=wanted), [told], undone("deal"), aside=True)
    return None


def _pass_on(state: State, passing: Passing, said: Command) -> Result:
    deal = rounds.cards(state)
    if not (step := deal.step(passing, Repeat() if isinstance(said, MyCard) else said)):
        return None
    if not step.state:
        return _all_have_theirs(state)
    shown = list(step.events)
    # A screen shows it to everyone, so that the spy need not ask.
    if shown and (deal.delivery == "screen" or state.listing):
        shown.append(_locations(state, to=passing.queue[0]))
    if step.state is passing:
        return Step(state, shown)
    return go(replace(state, seen=True), step.state, *shown)


def _all_have_theirs(state: State) -> Step[State]:
    return back_to_talk(state) if state.started else go(state, Starting())


def _locations(state: State, to: str | None = None) -> Event:
    listed = event("locations", locations=state.unplayed, count=len(state.unplayed), to=to)
    return replace(listed, secret=False)


def _switch(state: State, wanted: Delivery, chance: Chance) -> Step[State]:
    way, was = wanted.way, state.delivery
    if wanted.spoken and way not in BY_EAR:
        raise Refusal("cannot_be_spoken")
    if way == "cards" and len(state.players) > BAG:
        raise Refusal(refused("bag_is_full", count=BAG))
    if way == "cards" and state.settings.vary_spy:
        raise Refusal("box_cannot_vary_spy")
    state = replace(state, wanted=wanted)
    told: list[Event] = [event("deal_changed", way)]
    if way == "cards" != was and state.played:
        told.append(event("bags", "leave_out", locations=state.played))
    if way == was or (isinstance(state.phase, Undealt | Short) and not state.seen):
        return Step(replace(state, delivery=way), told, undone("deal"), aside=True)
    if "cards" not in (way, was):
        return after(told, _same_cards(replace(state, delivery=way)))
    if state.seen:
        return Step(state, [*told, event("deal_changed", "later")], undone("deal"), aside=True)
    return after([*told, event("deal_changed", "afresh")], table.deal_afresh(state, chance))


def _same_cards(state: State) -> Step[State]:
    """The round's cards, which now come another way."""
    if state.delivery == "phones":
        passing = isinstance(state.phase, Handover | Holding | CardRequest)
        dealt = rounds.cards(state).hand_out(state.clockwise(state.dealer)).events
        state = replace(state, seen=True)
        return after(dealt, _all_have_theirs(state) if passing else Step(state, aside=True))
    if isinstance(state.phase, Handover | Holding):
        return go(state, Handover(state.phase.queue))
    return Step(state, [event("deal_changed", "ask_for_card")], undone("deal"), aside=True)
