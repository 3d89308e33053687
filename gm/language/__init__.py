"""Text to meaning (understanding.py), and events to text (narration.py)."""
