"""`gm serve`: wait to be called, all evening."""

from argparse import Namespace
from dataclasses import replace

from gm import catalog
from gm.cli.all_evening import play_all_evening
from gm.cli.devices import Devices
from gm.cli.one_game import given_answers
from gm.cli.options import Options
from gm.core.events import Event, event
from gm.errors import GmError
from gm.evening import Idle
from gm.host.play import Play
from gm.reporting import report


def serve(flags: Namespace) -> None:
    options = replace(Options.gather(flags), unattended=True)
    given = given_answers(flags, options.lang)
    catalog.check_flags(given, options.lang)
    opening: list[Event] = [event("asleep")]
    with Devices(options) as devices:
        while not devices.loop.input_ended and devices.host(Play(Idle(opening), 0)):
            opening = []
            try:
                play_all_evening(devices, flags, {**given, "no_screen": True})
            except GmError as error:
                report(error)
                opening = [event("problem")]
            devices.speak(options.lang)
