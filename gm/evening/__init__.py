"""The talk before a game: which game, who plays, and how. It is hosted like any game."""

from gm.evening.encore import Encore
from gm.evening.game import Setup
from gm.evening.idle import Idle
from gm.evening.state import Room

__all__ = ["Encore", "Idle", "Room", "Setup"]
