"""Chance that can be replayed."""

import random
from collections.abc import Mapping, Sequence


class Dice:
    """Draws depend on the seed and the key alone, and are remembered.

    So an undone step draws the same again, and a resumed game goes on as it would have.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._drawn: dict[str, list[str]] = {}
        self._unsaved: dict[str, list[str]] = {}

    def draw(self, key: str, options: Sequence[str], count: int) -> list[str]:
        known = self._drawn.get(key)
        # After an undo the options may have changed under a key.
        if known is None or len(known) != count or not set(known) <= set(options):
            known = random.Random(f"{self._seed} {key}").sample(list(options), count)
            self._drawn[key] = self._unsaved[key] = known
        return [options[options.index(one)] for one in known]  # the caller's own objects

    def restore(self, drawn: Mapping[str, list[str]]) -> None:
        self._drawn.update(drawn)

    def take_unsaved(self) -> dict[str, list[str]]:
        unsaved, self._unsaved = self._unsaved, {}
        return unsaved
