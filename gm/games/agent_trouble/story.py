"""What the table is told of the rounds that are over: on request, and at the end of the game."""

from collections import Counter
from collections.abc import Iterator, Mapping

from gm.core.events import Event, event
from gm.core.game import leaders
from gm.games.agent_trouble.state import PastRound, State

SENTENCES = 3


def recalled(state: State, number: int | None) -> list[Event]:
    """With no number, the last round to have ended."""
    if not (past := _past(state, number)):
        return [_no_such_round(number)]
    kind = "spies" if past.spies[1:] else "spy"
    outcome = event("outcome", past.outcome)
    return [
        event("recalled", kind, round=past.number, spies=past.spies, location=past.location),
        outcome,
    ]


def roles(state: State, number: int | None, player: str | None) -> list[Event]:
    if not (past := _past(state, number)):
        return [_no_such_round(number)]
    if not past.roles:
        return [event("no_roles")]
    players = [player] if player else [*past.roles, *past.spies]
    heading = event(
        "recalled", "roles", round=past.number, spies=past.spies, location=past.location
    )
    return [heading, *(_role(past, one) for one in players)]


def points_of(state: State, player: str) -> list[Event]:
    """Each round that they scored in, and what the table added or took away by hand."""
    total, scored = state.scores[player], [one for one in state.past if one.points.get(player)]
    told = [event("points_from", "total", player=player, points=total)]
    for past in scored:
        points = past.points[player]
        kind = "spy" if player in past.spies else "accuser" if points > 1 else "agent"
        told.append(event("points_from", kind, player=player, points=points, round=past.number))
    if by_hand := total - sum(past.points[player] for past in scored):
        told.append(
            event(
                "points_from",
                "added" if by_hand > 0 else "removed",
                player=player,
                points=abs(by_hand),
            )
        )
    return [*told, *(event("why", one.outcome) for one in scored[-1:] if player in one.spies)]


def last_points(state: State) -> list[Event]:
    return [event("why", state.past[-1].outcome) if state.past else _no_such_round(None)]


def story(state: State) -> list[Event]:
    """Each fact has two wordings, and an evening's games use them in turn."""
    facts = [*_facts(state)][:SENTENCES] if state.past else []
    turn = "_anew" * (state.settings.games % 2)
    return [
        event("story", f"{kind}{turn}", player=player, count=count) for kind, player, count in facts
    ]


def _facts(state: State) -> Iterator[tuple[str, str | None, int]]:
    """The most remarkable come first."""
    as_spy: Counter[str] = Counter()
    accused: Counter[str] = Counter()
    caught: Counter[str] = Counter()
    for past in state.past:
        as_spy.update({spy: past.points[spy] for spy in past.spies})
        accused.update(one for one in past.accused if one not in past.spies)
        if past.outcome == "spy_convicted":
            caught.update(one for one, points in past.points.items() if points > 1)
    if (winner := _alone_on_top(state.scores)) and (earlier := state.past[:-1]):
        behind = max(max(one.scores.values()) - one.scores.get(winner, 0) for one in earlier)
        if behind > 1:
            yield "comeback", winner, behind
        elif all(_alone_on_top(one.scores) == winner for one in earlier):
            yield "led", winner, len(state.past)
    for kind, counts in {"best_spy": as_spy, "wronged": accused, "sleuth": caught}.items():
        if player := _alone_on_top(counts):
            yield kind, player, counts[player]
    lost = sum(one.outcome in ("spy_convicted", "spy_named", "wrong_guess") for one in state.past)
    if state.past[1:]:
        yield "agents_won" if lost else "spies_won", None, lost
    best, second, *_ = sorted(state.scores.values(), reverse=True)
    yield "margin" if winner else "level", winner, best - second


def _alone_on_top(counts: Mapping[str, int]) -> str | None:
    ahead = leaders(counts) if any(counts.values()) else []
    return ahead[0] if len(ahead) == 1 else None


def _past(state: State, number: int | None) -> PastRound | None:
    return next((one for one in reversed(state.past) if number in (None, one.number)), None)


def _no_such_round(number: int | None) -> Event:
    return event("no_past_round", "none" if number is None else "not_over", round=number)


def _role(past: PastRound, player: str) -> Event:
    if titles := past.roles.get(player):
        return event("role", "agent", player=player, titles=titles)
    return event("role", "spy" if player in past.spies else "none", player=player)
