"""The two ends of a round: the deal, and the reveal. Only this file touches the secret."""

from collections.abc import Sequence
from dataclasses import replace

from gm.games.agent_trouble.scoring import Ending, Guessed, score
from gm.games.agent_trouble.state import Handover, Over, Secret, Starting, State, Unveiling
from gm.games.base import Chance, Event, Refusal, Step, event, leaders, ranked


def deal(state: State, chance: Chance, before: Sequence[Event] = ()) -> Step[State]:
    state = replace(state, deals=state.deals + 1, started=False, paused=False, accusers=frozenset())
    opening = event("round_opened", round=state.round, rounds=state.settings.rounds)
    if state.settings.deal == "cards":
        return Step(replace(state, phase=Starting()), [*before, opening])
    state = replace(state, secret=_draw_secret(state, chance))
    players = state.clockwise(state.dealer)
    if state.settings.deal == "phones":
        cards = [card(state, player) for player in players]
        return Step(replace(state, phase=Starting()), [*before, opening, *cards])
    return Step(replace(state, phase=Handover(players)), [*before, opening])


def _draw_secret(state: State, chance: Chance) -> Secret:
    players = state.settings.players
    [spy] = chance.draw(f"spy {state.deals}", players, 1)
    [location] = chance.draw(f"location {state.deals}", state.unplayed, 1)
    roles = next(place.roles for place in state.settings.locations if place.id == location)
    titles = {role[0]: role for role in roles}
    order = chance.draw(f"roles {state.deals}", list(titles), len(titles))
    agents = [player for player in players if player != spy]
    # A location with few roles gives some twice.
    dealt = {agent: titles[order[i % len(order)]] for i, agent in enumerate(agents) if order}
    return Secret(spy, location, dealt)


def card(state: State, player: str) -> Event:
    secret = state.secret
    assert secret, "physical cards are never shown by the game master"
    if player == secret.spy:
        return event("dealt", to=player, kind="spy", spy=True, location=None, role=None)
    titles = secret.roles.get(player, ())
    return event(
        "dealt",
        to=player,
        kind="agent" if titles else "agent_without_role",
        spy=False,
        location=secret.location,
        role=titles[0] if titles else None,
        titles=titles,
    )


def reveal(state: State, ending: Ending, chance: Chance) -> Step[State]:
    """Show the secret and score, or ask for the secret when the cards are physical."""
    if state.secret:
        return settle(state, ending, state.secret.spy, state.secret.location, chance)
    # A spy who stops the round turns their card over.
    spy = ending.claimant if isinstance(ending, Guessed) else None
    return Step(replace(state, phase=Unveiling(ending, spy)), [event("cards_up")])


def settle(state: State, ending: Ending, spy: str, location: str, chance: Chance) -> Step[State]:
    outcome, points = score(ending, state.settings.players, spy, location)
    scores = {player: total + points[player] for player, total in state.scores.items()}
    state = replace(state, scores=scores, dealer=spy, played=(*state.played, location))
    result = event(
        "round_ended",
        kind=outcome,
        spy=spy,
        location=location,
        points=points,
        scores=scores,
        ending=vars(ending),
    )
    standings = event("scores", scores=ranked(scores))
    if state.round == state.settings.rounds:
        return finish(state, leaders(scores), [result, standings])
    return deal(replace(state, round=state.round + 1), chance, [result, standings])


def void(state: State, chance: Chance) -> Step[State]:
    if not state.secret:
        return deal(state, chance, [event("round_voided", kind="cards")])
    rounds_to_play = state.settings.rounds - state.round + 1
    if len(state.unplayed) <= rounds_to_play:
        raise Refusal("no_spare_location")
    # Some know the location and the spy does not: naming it puts everyone level again.
    location = state.secret.location
    voided = event("round_voided", kind="dealt", location=location)
    return deal(replace(state, played=(*state.played, location)), chance, [voided])


def finish(state: State, winners: list[str], before: Sequence[Event] = ()) -> Step[State]:
    kind = {0: "nobody", 1: "winner"}.get(len(winners), "tie")
    ended = event("game_ended", kind=kind, winners=winners, scores=state.scores)
    return Step(replace(state, phase=Over()), [*before, ended])
