"""Turns per guard with the virtual deck, by playing the real rules: python -m bench.guard_rate"""

from gm.games.danger_zone.commands import Activate, EndTurn, Move, RemoveGuard
from gm.games.danger_zone.settings import DIFFICULTIES
from tests.helpers.typist import danger_zone

TURNS = 5000


def turns_per_guard(difficulty: str, activates_every: int | None) -> float:
    table = danger_zone(alerts="virtual", difficulty=difficulty).start_clock()
    for turn in range(TURNS):
        steps = [EndTurn()]
        if activates_every and turn % activates_every == 0:
            home = table.state.hideouts[table.state.active]
            steps[:0] = [Activate(room="radio"), Move(room=home)]
        for step in steps:
            for room in table.state.guards:
                table.do(RemoveGuard(room=room))
            table.do(step)
    return TURNS / len(table.events("guard_arrived"))


for difficulty in DIFFICULTIES:
    quiet, busy = (turns_per_guard(difficulty, every) for every in (None, 3))
    print(f"{difficulty}: {quiet:.1f}, or {busy:.1f} with an activation every third turn")
