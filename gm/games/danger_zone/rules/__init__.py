"""The rules. steps.py has the transitions, and the other files have a topic each."""
