"""The rules: pure state machines, one package per game."""
