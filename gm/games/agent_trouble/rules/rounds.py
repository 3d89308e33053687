"""The two ends of a round: the deal, and the reveal. Only this file touches the secret."""

from collections.abc import Sequence
from dataclasses import replace

from gm.core.deal import Deal
from gm.core.events import Event, event, game_ended
from gm.core.game import leaders
from gm.core.step import Chance, Step, after
from gm.games.agent_trouble.rules.scoring import Ending, Guessed, TimedOut, exposed, score
from gm.games.agent_trouble.settings import SEATS
from gm.games.agent_trouble.state import (
    Interlude,
    Lobby,
    Over,
    PastRound,
    Secret,
    Short,
    Starting,
    State,
    Suspects,
    Unveiling,
    Vote,
)
from gm.games.agent_trouble.story import story

FRESH_SPY_ODDS = 3  # with `vary_spy`, anyone else is this much likelier than the last spy


def lobby(state: State) -> Step[State]:
    """What the table needs to know before the first round that counts."""
    settings, box = state.settings, state.wanted.way == "cards"
    events: list[Event] = []
    if len(state.in_play) < len(settings.locations):  # no poster shows this selection
        fresh = state.fresh
        events.append(
            event("bags", "only", locations=fresh)
            if box
            else event("locations", locations=fresh, count=len(fresh))
        )
    elif box and state.played:
        events.append(event("bags", "leave_out", locations=state.played))
    if not settings.first and not settings.games and (box or state.learning):
        events.append(event("deals_first", "by_chance", dealer=state.dealer))
    return Step(replace(state, phase=Lobby()), events)


def deal(state: State, chance: Chance) -> Step[State]:
    state = replace(
        _cleared(state),
        deals=state.deals + 1,
        spy_count=state.settings.spies_among(len(state.players)),
        added_minutes=0,
        given_back=0,
        accusations=(),
        last_vote=None,
    )
    if len(state.players) < SEATS[0]:
        return Step(replace(state, phase=Short()))
    box = state.delivery == "cards"
    practice = event("practice_opened", "cards" if box else "dealt", locations=state.practice)
    events: list[Event] = [
        practice
        if state.practice
        else event("round_opened", round=state.round, rounds=state.rounds)
    ]
    if state.spy_count > 1:
        events.append(event("two_spies", state.delivery))
    if box:
        return Step(replace(state, phase=Starting()), events)
    state = replace(state, secret=_draw_secret(state, chance))
    dealt = cards(state).hand_out(state.clockwise(state.dealer))
    state = replace(state, phase=dealt.state or Starting(), seen=not dealt.state)
    return Step(state, [*events, *dealt.events])


def _cleared(state: State) -> State:
    """With nothing left of the last round, and with those who were waiting for the next."""
    return replace(
        state,
        in_round=state.players,
        secret=None,
        seen=False,
        started=False,
        paused=False,
        accusers=frozenset(),
        disputable=None,
        listing=False,
        delivery=state.wanted.way,
    )


def _draw_secret(state: State, chance: Chance) -> Secret:
    spies = _draw_spies(state, chance)
    key = f"{'practice ' if state.practice else ''}location {state.deals}"
    [location] = chance.draw(key, state.unplayed, 1)
    roles = next(place.roles for place in state.settings.locations if place.id == location)
    titles = {role[0]: role for role in roles}
    order = chance.draw(f"roles {state.deals}", list(titles), len(titles))
    agents = [player for player in state.players if player not in spies]
    # A location with few roles gives some twice.
    dealt = {agent: titles[order[i % len(order)]] for i, agent in enumerate(agents) if order}
    return Secret(spies, location, dealt)


def _draw_spies(state: State, chance: Chance) -> tuple[str, ...]:
    hat = list(state.players)
    if state.settings.vary_spy and state.last_spies:
        hat += [one for one in hat if one not in state.last_spies] * (FRESH_SPY_ODDS - 1)
    spies: list[str] = []
    for _ in range(state.spy_count):
        # Steps are tried ahead, and a key keeps its draw. Under the same key, someone who
        # joined since then could never be the spy.
        names = state.roster.named(hat)  # as a journal has them
        among = "" if tuple(names) == state.settings.players else f" among {', '.join(names)}"
        spies += map(state.roster.id_of, chance.draw(f"spy {state.deals}{among}", names, 1))
        hat = [one for one in hat if one not in spies]
    return tuple(spies)


def cards(state: State) -> Deal:
    """With the box, or once the game is over, there are none to show."""
    secret = None if isinstance(state.phase, Over) else state.secret
    dealt = {player: _card(secret, player) for player in state.in_round} if secret else {}
    return Deal(state.delivery, state.deals, dealt)


def _card(secret: Secret, player: str) -> Event:
    if player in secret.spies:
        return event("dealt", "spy", spy=True, to=player)
    if titles := secret.roles.get(player):
        return event(
            "dealt",
            "agent",
            spy=False,
            location=secret.location,
            role=titles[0],
            titles=titles,
            to=player,
        )
    return event("dealt", "agent_without_role", spy=False, location=secret.location, to=player)


def is_spy(state: State, player: str) -> bool:
    """For a player who leaves, and for nothing else."""
    return bool(state.secret and player in state.secret.spies)


def reveal(state: State, ending: Ending) -> Step[State]:
    """Show the secret and score, or ask for the secret when the cards are physical."""
    if isinstance(state.phase, Vote | Suspects):
        state = replace(state, last_vote=state.phase)
    suspect = next(iter(exposed(ending)), None)
    build_up = event(
        "suspense",
        "guess" if isinstance(ending, Guessed) else "verdict" if suspect else "no_verdict",
        player=suspect,
    )
    if state.secret:
        return after([build_up], settle(state, ending, state.secret.spies, state.secret.location))
    # A spy who stops the round turns their card over.
    spies = tuple(ending.guesses) if isinstance(ending, Guessed) else ()
    return Step(replace(state, phase=Unveiling(ending, spies)), [build_up, event("cards_up")])


def settle(state: State, ending: Ending, spies: Sequence[str], location: str | None) -> Step[State]:
    spies = tuple(dict.fromkeys([*(one for one in exposed(ending) if one in spies), *spies]))
    outcome, won = score(ending, state.in_round, spies, location)
    points = {player: won.get(player, 0) for player in state.scores}
    scores = {player: total + points[player] for player, total in state.scores.items()}
    other_spy = spies[1] if spies[1:] else None
    kind = f"{outcome}_of_two" if other_spy else outcome
    ended = event(
        "round_ended",
        kind,
        spy=spies[0],
        spies=spies,
        other_spy=other_spy,
        location=location,
        points=points,
        scores=scores,
        ending=vars(ending),
    )
    if state.practice:
        told = event("practice_ended", "dealt" if state.secret else "cards", result=ended)
        return after([told], lobby(replace(_cleared(state), practice=())))

    events: list[Event] = (
        [event("played_twice", location=location)] if location and location in state.played else []
    )
    events.append(ended)
    if other_spy and outcome in ("right_guess", "false_claim"):
        events.append(event("spies_score", points=won))
    roles = state.secret.roles if state.secret else {}
    accused = tuple(whom for _, whom in state.accusations)
    accused += tuple(exposed(ending) if isinstance(ending, TimedOut) else ())
    past = PastRound(state.round, ending, outcome, spies, location, roles, accused, points, scores)
    played = (*state.played, location) if location else state.played
    state = replace(state, scores=scores, dealer=spies[0], played=played, last_spies=spies)
    state = replace(state, past=(*state.past, past))
    if state.round == state.rounds:
        return after([*events, event("scores", scores=state.standings)], finish(state))
    return Step(replace(_cleared(state), phase=Interlude(), round=state.round + 1), events)


def can_void(state: State) -> bool:
    return not state.secret or bool(state.practice) or len(state.unplayed) > state.rounds_to_play


def void(state: State, chance: Chance) -> Step[State]:
    if not state.secret:
        return after([event("round_voided", "cards")], deal(state, chance))
    # Some know the location and the spy does not: naming it puts everyone level again.
    told = [event("round_voided", "dealt", location=state.secret.location)]
    if state.practice:  # it uses up no location
        return after(told, deal(state, chance))
    state = replace(state, played=(*state.played, state.secret.location))
    if not state.unplayed:  # so many have left in mid-round that the list has run out
        return after(told, finish(state))
    rounds = min(state.rounds, state.round - 1 + len(state.unplayed))
    return after(told, deal(replace(state, rounds=rounds), chance))


def finish(state: State) -> Step[State]:
    winners = leaders(state.scores) if any(state.scores.values()) else []
    told = [*story(state), game_ended(winners, state.scores)]
    return Step(replace(state, phase=Over()), told)
