"""Asking whether to fetch Parakeet, which hears much better. Only a refusal is remembered."""

import sys

from gm.cli.downloads import fetch, notes
from gm.cli.engines import PARAKEET, obstacle
from gm.cli.options import Options
from gm.errors import VoiceError
from gm.files import read_yaml
from gm.hearing import models
from gm.language.narration import labels
from gm.reporting import report
from gm.screens import keyboard

COMMAND = "gm models --large"


def offer(options: Options) -> None:
    """Only someone who has just started gm at a terminal is asked, and the default is no."""
    chosen = options.engine or options.model or models.installed(PARAKEET)
    at_terminal = keyboard.at_keyboard() and sys.stdout.isatty()
    if chosen or options.json or options.unattended or not at_terminal:
        return
    if notes().recall("asked").get(PARAKEET) or obstacle():
        return
    words, size = labels(options.lang), read_yaml("data/models.yaml")[PARAKEET]["size"]
    try:
        answer = input(words["ask_large"].replace("{size}", size))
        if answer.strip().lower() in words["offer_consents"].split():
            fetch(PARAKEET)
            return
        notes().keep("asked", {PARAKEET: True})
    except EOFError:
        print()
    except VoiceError as error:
        report(error.cause)
    print(words["offer_large"].replace("{size}", size).replace("{command}", COMMAND))
