"""Bare `gm` and `gm serve`: one game after another, with the evening saved at each change."""

from argparse import Namespace
from dataclasses import replace
from functools import partial

from gm import catalog, saves
from gm.cli.devices import Devices
from gm.cli.one_game import begin_game, carry_on, given_answers, new_setup, set_up
from gm.core.options import Answers
from gm.evening import Evening
from gm.evening.record import omitting
from gm.evening.state import State


def play_all_evening(devices: Devices, flags: Namespace, given: Answers) -> None:
    lang = devices.options.lang
    setup = new_setup(devices, given, saves.evening.recent(lang, given))
    match set_up(devices, setup):
        case State(abandoned=False) as state:
            play_on(devices, given, *_begin(devices, state))
        case saves.Saved() as saved:
            if saved.header["lang"] != lang:
                given = {**given, **given_answers(flags, saved.header["lang"])}
            evening = saves.evening.around(saved) or Evening(playing=True)
            play_on(devices, given, saved, evening)


def play_on(devices: Devices, given: Answers, saved: saves.Saved, evening: Evening) -> None:
    """That game, and then others until the table has had enough."""
    given = omitting(given, "journal", "players", "first")
    while True:
        keep, play = partial(saves.evening.keep, saved), saved.play
        keep(evening)
        if not carry_on(devices, saved):
            return None
        keep(evening := evening.after(play.game, play.state, play.last_events))
        seed = {"seed": given["seed"] + len(evening.played)} if "seed" in given else {}
        setup = new_setup(devices, {**given, **seed}, evening)
        setup = replace(setup, rematch=True, last_game=(play.game, play.state))
        state = set_up(devices, setup, saved.header.get("heard_as"), keep)
        if not isinstance(state, State):
            return None
        if state.abandoned:
            return saves.evening.forget()
        saved, evening = _begin(devices, state)


def _begin(devices: Devices, state: State) -> tuple[saves.Saved, Evening]:
    game = catalog.create(state.answers, devices.options.lang)
    evening = state.record.before(game, state.answers, state.everyone)
    return begin_game(devices, game, state.answers), evening
