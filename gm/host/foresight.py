"""What may be said next, so that its speech can be made ahead."""

import contextlib
from collections.abc import Iterator
from itertools import islice, product

from gm.core.events import Event
from gm.core.game import Intent, Refusal
from gm.host.play import Play

LIKELY_VALUES = 12  # of one choice


def likely_replies(play: Play) -> Iterator[Event]:
    """How the next reply may well begin. A step that cannot be undone may show a secret."""
    for choice in play.game.choices(play.state, None):
        for values in islice(product(*choice.options.values()), LIKELY_VALUES):
            slots = {**choice.slots, **dict(zip(choice.options, values, strict=True))}
            with contextlib.suppress(Refusal):
                step = play.attempt(Intent(choice.intent, slots))
                if step and step.undo and not step.confirm:
                    question = play.game.question(step.state)
                    first = step.events[0] if step.events else question and question.prompt
                    if first and first.to is None:
                        yield first


def cards(play: Play) -> list[Event]:
    """Every card of the present deal."""
    dealt = (play.game.card(play.state, player) for player in play.game.players(play.state))
    return [card for card in dealt if card]
