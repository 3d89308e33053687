"""Where people meet the game master: terminal, sound card, recordings."""
