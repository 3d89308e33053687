"""What may be said next, so that its speech can be made ahead."""

import contextlib
from collections.abc import Iterator
from itertools import islice, product

from gm.core.events import Event
from gm.core.step import Refusal
from gm.host.play import Play

LIKELY_VALUES = 12  # of one choice


def likely_replies(play: Play) -> Iterator[Event]:
    """A step that cannot be undone may show a secret, so it is never looked at."""
    for choice in play.game.choices(play.state, None):
        for values in islice(product(*choice.options.values()), LIKELY_VALUES):
            with contextlib.suppress(Refusal):
                step = play.attempt(choice.made(dict(zip(choice.options, values, strict=True))))
                if step and step.undo:
                    asked = step.confirm or play.game.question(step.state)
                    told = [*(() if step.confirm else step.events), asked and asked.prompt]
                    yield from (one for one in told if one and one.to is None)
