"""Missions under way. Céline starts, in the telex room. Simon hides in the tunnel."""

from tests.helpers.typist import danger_zone

NOTHING = "zero, storage"
NEXT = ("end of turn", NOTHING)
ROUND = (*NEXT, *NEXT)
DELIVER = ("I activate the radio room", NOTHING, "I move to the helipad", "I deliver the documents")
SEND = ("I activate the jamming room", NOTHING, "I move to the telex room", "I send the data")
BEAT_THE_GUARD = ("I move to the computer room", "I win")


def mission(first_card=NOTHING, **answers):
    return danger_zone(**answers).start_clock().type(first_card)


def with_guards(*places):
    table = mission()
    for place in places:
        table.type("end of turn", f"five, {place}")
    return table


def with_the_vip():
    return mission("five, computer").type(*BEAT_THE_GUARD, "I take the objective", "yes")


def scored(table):
    return [(one["player"], one["objective"], one["points"]) for one in table.events("scored")]
