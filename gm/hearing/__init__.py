"""Audio to meaning: frames, a Segment, a Recognizer's hypotheses, and the arbiter's verdict."""
