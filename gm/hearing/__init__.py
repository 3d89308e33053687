"""Audio to Intent: endpointing, echo cancellation, Vosk and Whisper."""
