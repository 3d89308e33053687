"""What a game is made of. Time and chance come in as arguments, and nothing here does I/O."""
