"""`gm serve`: wait to be called, all evening."""

import sys
from argparse import Namespace
from dataclasses import replace

from gm.cli.encore import play_all_evening
from gm.cli.equipment import Equipment
from gm.cli.evening import given_answers
from gm.cli.options import Options
from gm.core.events import Event, event
from gm.errors import GmError, printable
from gm.evening import Idle
from gm.host.play import Play


def serve(flags: Namespace) -> None:
    options = replace(Options.gather(flags), unattended=True)
    given = given_answers(flags, options.lang)
    opening: list[Event] = [event("asleep")]
    with Equipment(options) as equipment:
        while not equipment.loop.input_ended and equipment.host(Play(Idle(opening), 0)):
            opening = []
            try:
                play_all_evening(equipment, flags, {**given, "no_screen": True}, serving=True)
            except GmError as error:
                print(f"gm: {printable(str(error))}", file=sys.stderr)
                opening = [event("problem")]
            equipment.speak(options.lang)
