"""Asking whether to fetch Parakeet, which hears much better. Only a refusal is remembered."""

import sys

from gm.cli.options import Options
from gm.errors import VoiceError
from gm.files import read_yaml
from gm.language.narration import labels
from gm.models import store
from gm.models.downloads import fetch, notes
from gm.models.engine_choice import PARAKEET, obstacle
from gm.reporting import report
from gm.screens import keyboard

COMMAND = "gm models --large"


def offer(options: Options) -> None:
    """Only someone who has just started gm at a terminal is asked, and the default is no."""
    chosen = options.engine or options.model or store.installed(PARAKEET)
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
