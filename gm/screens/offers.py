"""What a screen offers one player, and whether a tap is still among it."""

from collections.abc import Mapping, Sequence

from gm.core.game import Choice, Intent
from gm.host.host import Host

MOVE, UNDO, MORE, ASK = "move", "undo", "more", "ask"
TIMELY = (MOVE, UNDO)  # these mean something else once the question has changed

Offers = Mapping[str, Sequence[Choice]]


def offers(host: Host, player: str | None) -> Offers:
    """By group. None is someone with no seat yet."""
    if not host.question:
        return {}
    players = host.play.game.players(host.play.state)
    if player not in players:  # they can only join, or start a game that has nobody to join yet
        joining = [choice for choice in host.extras(player) if choice.intent == "join"]
        return {MOVE: () if joining or players else host.choices(None), MORE: joining}
    return {
        MOVE: host.choices(player),
        UNDO: [Choice("undo")] if host.may_undo(player) else (),
        MORE: host.extras(player),
        ASK: host.queries(),
    }


def is_offered(host: Host, intent: Intent) -> bool:
    """The rules trust a slot to name what exists, and a screen is always a moment behind."""
    groups = offers(host, intent.by).values()
    return any(_allows(choice, intent) for group in groups for choice in group)


def _allows(choice: Choice, intent: Intent) -> bool:
    allowed = {**{slot: [value] for slot, value in choice.slots.items()}, **choice.options}
    picked = {slot: value for slot, value in intent.slots.items() if slot != choice.typed}
    return (
        choice.intent == intent.name
        and picked.keys() == allowed.keys()
        and all(value in allowed[slot] for slot, value in picked.items())
    )
