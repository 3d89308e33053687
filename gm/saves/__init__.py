"""What outlasts a run of gm: each game's journal, and the evening around them."""

from gm.saves import evening
from gm.saves.games import Saved, begin, latest, load, newest_first, unfinished

__all__ = ["Saved", "begin", "evening", "latest", "load", "newest_first", "unfinished"]
