"""Keeps the computer from going to sleep during a game, in which nobody touches a key."""

from contextlib import AbstractContextManager, nullcontext


def stay_awake(wanted: bool) -> AbstractContextManager[object]:
    """The screen may still lock, and closing the lid still suspends."""
    if not wanted:
        return nullcontext()
    from wakepy import keep  # imported late, because it takes a tenth of a second

    return keep.running(on_fail="pass")  # a machine with no desktop has nothing to ask
