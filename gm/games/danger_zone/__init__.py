"""The Danger Zone mission: two agents, one embassy, and its guards."""
