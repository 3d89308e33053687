"""Checking what users wrote, before play."""

import sys

from gm.errors import printable
from gm.files.misnamed import misnamed
from gm.language import checks


def warn(message: str) -> None:
    print(f"gm: warning: {printable(message)}", file=sys.stderr)


def check_own_files(lang: str) -> None:
    for warning in misnamed(lang):
        warn(warning)
    checks.check_grammars(lang)
    checks.check_voices(lang)
