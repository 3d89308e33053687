"""What may be said next, so that its speech can be made ahead."""

import contextlib
from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import Any

from gm.core.events import Event
from gm.core.step import Refusal, Step
from gm.host.play import Play

LIKELY_VALUES = 30  # of one choice


def likely_steps(play: Play) -> Iterator[Step[Any]]:
    for choice in play.game.choices(play.state, None):
        for values in islice(product(*choice.options.values()), LIKELY_VALUES):
            with contextlib.suppress(Refusal):
                said = choice.made(dict(zip(choice.options, values, strict=True)))
                if step := play.attempt(said):
                    yield step


def likely_replies(play: Play, steps: Iterable[Step[Any]], confirmed: bool) -> Iterator[Event]:
    """While gm keeps a secret, a step that is confirmed or cannot be undone may show it."""
    deal = play.game.deal(play.state)
    for step in steps:
        if not (deal and deal.cards) or (step.undo and not confirmed):
            question = play.game.question(step.state)
            told = [*step.events, question and question.prompt]
            if step.confirm and not confirmed:
                told = [step.confirm.prompt]
            yield from (one for one in told if one and one.to is None)
