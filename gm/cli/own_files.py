"""Checking what users wrote, before play."""

from gm.files.misnamed import misnamed
from gm.language import checks
from gm.reporting import warn


def check_own_files(lang: str) -> None:
    for warning in misnamed(lang):
        warn(warning)
    checks.check_grammars(lang)
    checks.check_voices(lang)
