"""A small Werewolf: the example of docs/new-game.md. It is not shipped."""
