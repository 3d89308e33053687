"""Agent Trouble: everyone knows the location, except the spy."""

from gm.games.agent_trouble.game import AgentTrouble
from gm.games.agent_trouble.settings import DEALS, FORM, Location, Settings

__all__ = ["DEALS", "FORM", "AgentTrouble", "Location", "Settings"]
