"""What the players mean to do in one game, and the scores that should come of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

DELIVERIES = 3  # the last one ends the mission


@dataclass(frozen=True)
class Line:
    """An intent and its slots, as the `heard` event gives them."""

    who: str
    intent: str
    slots: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Move:
    """A command in free talk, and the answers to the questions that it leads to."""

    opening: Line | None  # with none, they talk until time is up
    until: str  # the intent that is heard last, or the event that ends it
    answers: dict[str, Line] = field(
        default_factory=dict
    )  # by question, and whom it is for if that matters
    against: str | None = None  # the player who votes no


@dataclass(frozen=True)
class Plan:
    options: dict[str, Any]
    moves: list[Move]
    scores: dict[str, int]
    cards: Sequence[dict[str, Any]] = ()  # the Alert cards, in the order in which they are drawn


def agent_trouble(
    players: Sequence[str], places: Sequence[str], time_up: bool, random: Random
) -> Plan:
    """One round: a conviction or a guess, often after a vote that fails, or the vote at time up."""
    spy, accuser, suspect, other = random.sample(players, 4)
    place, wrong_place = random.sample(places, 2)
    options = {"game": "agent-trouble", "players": players, "deal": "cards", "rounds": 1}
    truth = {
        "spy": Line(spy, "player", {"player": spy}),
        "true_location": Line(other, "location", {"location": place}),
    }
    if time_up:
        named = {who: suspect if who == spy else spy for who in players}
        truth |= {f"suspect {who}": Line(who, "player", {"player": named[who]}) for who in players}
        scores = {who: int(who != spy) for who in players}
        return Plan({**options, "minutes": 1}, [Move(None, "game_ended", truth)], scores)
    moves = []
    if random.random() < 0.5:
        moves.append(Move(Line(suspect, "time_left"), "time_left"))
    if random.random() < 0.6:
        opening, answers = _accusation(other, suspect)
        moves.append(Move(opening, "no", answers, random.choice([spy, accuser])))
    if random.random() < 0.5:
        opening, answers = _accusation(accuser, spy)
        points = {accuser: 2, suspect: 1, other: 1}
    else:
        guess = random.choice([place, wrong_place])
        opening, answers = (
            Line(spy, "reveal"),
            {"guess": Line(spy, "location", {"location": guess})},
        )
        points = {spy: 4} if guess == place else {accuser: 1, suspect: 1, other: 1}
    return Plan(
        options,
        [*moves, Move(opening, "game_ended", answers | truth)],
        dict.fromkeys(players, 0) | points,
    )


def danger_zone(players: Sequence[str], random: Random) -> Plan:
    """One agent calls the helicopter and delivers, three times, while the other walks about."""
    runner, walker = players[1], players[2]
    lines = []
    for stroll in [*random.sample(["ballroom", "jamming"], DELIVERIES - 1), None]:
        lines += [Line(runner, "move", {"room": "radio"}), Line(runner, "activate")]
        lines += [Line(runner, "move", {"room": "helipad"}), Line(runner, "deliver")]
        if stroll:
            lines += [Line(runner, "end_turn"), Line(walker, "move", {"room": stroll})]
            lines += [Line(walker, "where_guards")] * random.randint(0, 1)
            lines += [Line(walker, "end_turn")]
    moves = [Move(line, line.intent) for line in lines[:-1]]
    # The first guard comes to the ballroom, to be fought. Nobody walks into the others' rooms.
    cards = [{"value": value, "room": "ballroom"} for value in (2, 3)] + [
        {"value": random.randint(0, 2), "room": random.choice(["storage", "computer"])}
        for _ in range(4 * DELIVERIES)
    ]
    return Plan(
        {"game": "danger-zone", "players": (runner, walker), "first": runner},
        [*moves, Move(lines[-1], "game_ended")],
        {runner: 2 * DELIVERIES, walker: 0},
        cards,
    )


def _accusation(accuser: str, accused: str) -> tuple[Line, dict[str, Line]]:
    opening = Line(accuser, "accuse", {"accused": accused})
    return opening, {"accuser": Line(accuser, "player", {"player": accuser})}
