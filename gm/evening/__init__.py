"""The talk before and between games, which is hosted like any game, and the evening's record."""

from gm.evening.idle import Idle
from gm.evening.record import Evening
from gm.evening.setup import Setup
from gm.evening.state import Machine

__all__ = ["Evening", "Idle", "Machine", "Setup"]
