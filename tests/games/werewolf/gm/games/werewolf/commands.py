from gm.core.commands import Command


class Pick(Command, key="pick"):
    """A victim, on a phone. Aloud, it takes a number that only the speaker can decode."""

    value: str
