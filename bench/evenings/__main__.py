"""Plays whole games as sound, through the real pipeline, host and rules. See docs/hearing.md.

Each game is kept in FOLDER as it ends, so a run can be stopped and taken up again. With
`--games 0`, it only reports on those that are there.
"""

import argparse
import contextlib
import io
import json
import logging
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from bench.conversation import conversation
from bench.evenings import plans
from bench.evenings.live import LiveRoom, play_live
from bench.evenings.players import GaveUp, Players, Result
from bench.evenings.room import LivingRoom, Voices
from bench.rig import Rig, report, rig_flags, rig_from
from bench.sets import share
from gm import catalog
from gm.audio.sound import read_sound
from gm.cli.demo import play_recorded
from gm.core.game import Game
from gm.evening import Setup
from gm.hearing import explain
from gm.host.host import Host
from gm.host.play import Play
from gm.language.namesakes import is_command
from gm.language.sounds import sound_alike
from gm.screens.json_lines import JsonLines
from gm.settings import Preferences
from gm.speaking.synthesizer import Synthesizer

EVENING = 5  # games: four of Agent Trouble, then a mission. The first is set up by voice
TIME_UP = 2  # this one ends with the vote at time up
TALK_SECONDS = (2, 1.5)  # before and after each line
EVENINGS_AT_A_TABLE = 4  # with the same names and places, which saves synthesizing more lines
PLACES = 5
PREFERENCES = Preferences(speed=1.3, narration="brief")


class Lines(io.TextIOBase):
    """A stream that hands over each line that is written to it."""

    def __init__(self, take: Callable[[str], Any]) -> None:
        self._take = take

    def write(self, text: str) -> int:
        for line in filter(None, text.splitlines()):
            self._take(line)
        return len(text)


class BenchMachine:
    """What the set-up asks of it."""

    def __init__(self, rig: Rig) -> None:
        self.can_hear, self.earphones = rig.recognizer.can_hear, tuple
        self.sound_alike = partial(sound_alike, lang=rig.lang)
        self.is_command = partial(is_command, lang=rig.lang)


def play(
    number: int, rig: Rig, voices: Voices, synthesizer: Synthesizer, live: str | None
) -> Result:
    random, tables = Random(number), voices.script["tables"]
    table = number // (EVENING * EVENINGS_AT_A_TABLE) % len(tables)
    seats, places = tables[table], Random(table).sample(list(voices.places), PLACES)
    if number % EVENING == EVENING - 1:
        plan = plans.danger_zone(seats, random)
    else:
        plan = plans.agent_trouble(seats, places, number % EVENING == TIME_UP, random)
    noise = read_sound(rig.speech / "coffee/kitchen-noise.flac")
    talk = conversation(rig.speech, rig.lang, rig.tuning, TALK_SECONDS, number)
    room = (LivingRoom if live is None else LiveRoom)(seats, voices, talk, noise, random)
    players = Players(plan, room, random)
    room.on_frame, transcript = players.act, players.result.transcript
    explain.log.handlers = [logging.StreamHandler(Lines(lambda why: transcript.append(f"\t{why}")))]
    explain.switch_on()

    def host(game: Game[Any], heard_as: Any = None) -> Any:
        playing = Play(game, seed=0)
        players.state = lambda: playing.state
        one = Host(playing, rig.lang, heard_as=heard_as, preferences=PREFERENCES)
        play_recorded(one, room, rig.recognizer, synthesizer, [players, JsonLines()], PREFERENCES)
        return playing.state

    try:
        if live is not None:
            play_live(plan, room, players, rig, live)
            return players.result
        with contextlib.redirect_stdout(Lines(lambda line: players.notice(json.loads(line)))):
            answers = plan.options
            if number % EVENING == 0:
                given = {"deal": "cards", "rounds": 1}
                answers = host(
                    Setup(given, catalog.GAMES, BenchMachine(rig), (), {}, aloud=True)
                ).answers
                if len(answers.get("players", ())) != len(seats):
                    raise GaveUp(f"the set-up came to {answers}")
                players.spelled = dict(zip(seats, answers["players"], strict=True))
            host(catalog.create(answers, rig.lang), answers.get("heard_as"))
    except GaveUp as why:
        transcript.append(f"GAVE UP: {why}")
    return players.result


def summary(results: list[Result]) -> str:
    def total(field: str) -> int:
        return sum(getattr(one, field) for one in results)

    return (
        f"{total('right_scores')} of {len(results)} games with the right scores, "
        f"{share(total('said_again'), total('lines'))} lines said again, "
        f"{total('confirmed')} confirmed, {total('wrong_acts')} wrong acts"
    )


def main() -> None:
    parser = rig_flags("python -m bench.evenings", __doc__)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("voices", type=Path, help="Kokoro's folder of voices")
    parser.add_argument("folder", type=Path, help="for the players' speech, and the games")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--start", type=int, default=0, help="the first game's number and seed")
    parser.add_argument(
        "--live", metavar="FLAGS", help="through the sound server, with these flags"
    )
    flags = parser.parse_args()
    rig = rig_from(flags)
    voices = Voices(rig.lang, flags.voices, flags.folder / "speech")
    kept = flags.folder / f"{rig.engine}-{rig.lang}{'' if flags.live is None else '-live'}"
    kept.mkdir(parents=True, exist_ok=True)
    with contextlib.closing(Synthesizer(rig.lang)) as synthesizer:
        for number in range(flags.start, flags.start + flags.games):
            if not (path := kept / f"{number}.json").exists():
                result = play(number, rig, voices, synthesizer, flags.live)
                path.write_text(json.dumps(asdict(result), ensure_ascii=False, indent=0), "utf-8")
                report(f"game {number}", summary([result]))
    if results := [Result(**json.loads(path.read_bytes())) for path in kept.glob("*.json")]:
        report(kept.name, summary(results))
        if replies := [seconds for one in results for seconds in one.replies]:
            median, most = np.percentile(replies, [50, 90]) * 1000
            report(f"{len(replies)} replies", f"median {median:.0f} ms, 9 in 10 by {most:.0f} ms")


if __name__ == "__main__":
    main()
