"""The intents that the host answers by itself."""

from gm.core.typed import Command


class Help(Command): ...


class Invitation(Command): ...


class TimeLeft(Command): ...
