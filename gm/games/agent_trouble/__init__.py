"""Agent Trouble: everyone knows the location, except the spy."""
