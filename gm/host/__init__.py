"""The conversation: asks, confirms, repeats, helps and undoes. Owns the clock and the journal."""
