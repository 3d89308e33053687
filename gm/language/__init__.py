"""Text to Intent (grammar, matching) and Event to text (narration)."""
