"""Text to audio: pyttsx3, Piper, sound cues, and what is queued to be said."""
