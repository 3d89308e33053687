"""The talk before a game: which game, who plays, and how. It is hosted like any game."""

from gm.evening.idle import Idle
from gm.evening.rematch import Rematch
from gm.evening.setup import Setup
from gm.evening.state import Room

__all__ = ["Idle", "Rematch", "Room", "Setup"]
