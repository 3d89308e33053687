"""Failures that end in one line on standard error, never a traceback."""


class GmError(Exception):
    """The message names the cause and, where there is one, the cure."""

    status = 1

    @property
    def cause(self) -> str:
        """Without the cure, for when gm has found a way round by itself."""
        return str(self).partition(": ")[0]


class UsageError(GmError):
    """A bad flag or a bad file."""

    status = 2


class VoiceError(GmError):
    """Voice play is impossible: a device, library, voice or model is missing."""


class NoSuchVoice(VoiceError):
    """The `system_voice` setting matches none."""
