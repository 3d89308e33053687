"""From the microphone's sound to what a player meant.

`pipeline` takes gm's own voice out, and `utterances` follows what is left. One of the `engines`
writes the `transcript`, `spotting` picks the words that may be a command, and the engine scores
their sound against the grammar. `evidence` measures those scores, and `arbiter` decides.
"""
