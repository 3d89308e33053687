"""What each `gm` command does."""
