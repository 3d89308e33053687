"""Reads what the compact grammar does not match, with a small model trained on examples/.

names.py finds the players and things in a Sentence. network.py says which words are a command,
which command, and what part each name plays. clauses.py fills the slots, and reading.py decides
whether to carry it out, offer it, or leave it alone.
"""
