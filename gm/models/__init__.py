"""Which recognizer and which voice run on this machine, and how their models get there.

The two `*_choice` modules choose, `downloads` decides when to fetch, `store` builds and keeps each
model, and `hub` gets one file.
"""
