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
from pathlib import Path
from random import Random
from typing import Any

from bench.evenings import plans
from bench.evenings.players import GaveUp, Players, Result
from bench.evenings.room import LivingRoom, Voices
from bench.rig import Rig, report, rig_flags, rig_from
from bench.sets import share
from bench.stream import real_speech
from gm.audio.sound import read_sound
from gm.cli.demo import new_host, play_recorded
from gm.hearing import explain
from gm.screens.json_lines import JsonLines
from gm.settings import Preferences
from gm.speaking.synthesizer import Synthesizer

EVENING = 5  # games: four of Agent Trouble, then a mission
EVENINGS_AT_A_TABLE = 2  # with the same names and places, which saves synthesizing more lines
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


def play(number: int, rig: Rig, voices: Voices, synthesizer: Synthesizer) -> Result:
    random, tables = Random(number), voices.script["tables"]
    table = number // (EVENING * EVENINGS_AT_A_TABLE) % len(tables)
    seats, places = tables[table], Random(table).sample(list(voices.places), PLACES)
    if number % EVENING == EVENING - 1:
        plan = plans.danger_zone(seats, random)
    else:
        plan = plans.agent_trouble(seats, places, random)
    noise = read_sound(rig.speech / "coffee/kitchen-noise.flac")
    room = LivingRoom(seats, voices, real_speech(rig, number), noise, random)
    host = new_host(plan.options, rig.lang, PREFERENCES)
    players = Players(plan, room, random, lambda: host.play.state)
    room.on_frame, transcript = players.act, players.result.transcript
    explain.log.handlers = [logging.StreamHandler(Lines(lambda why: transcript.append(f"\t{why}")))]
    explain.switch_on()
    try:
        with contextlib.redirect_stdout(Lines(lambda line: players.notice(json.loads(line)))):
            play_recorded(host, room, rig.recognizer, synthesizer, [JsonLines()], PREFERENCES)
    except GaveUp as why:
        transcript.append(f"GAVE UP: {why}")
    return players.result


def summary(results: list[Result]) -> str:
    def total(field: str) -> int:
        return sum(getattr(one, field) for one in results)

    return (
        f"{total('right_scores')} of {len(results)} games with the right scores, "
        f"{share(total('said_again'), total('lines'))} lines said again, "
        f"{total('wrong_acts')} wrong acts"
    )


def main() -> None:
    parser = rig_flags("python -m bench.evenings", __doc__)
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("voices", type=Path, help="Kokoro's folder of voices")
    parser.add_argument("folder", type=Path, help="for the players' speech, and the games")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--start", type=int, default=0, help="the first game's number and seed")
    flags = parser.parse_args()
    rig = rig_from(flags)
    voices = Voices(rig.lang, flags.voices, flags.folder / "speech")
    kept = flags.folder / f"{rig.engine}-{rig.lang}"
    kept.mkdir(parents=True, exist_ok=True)
    with contextlib.closing(Synthesizer(rig.lang)) as synthesizer:
        for number in range(flags.start, flags.start + flags.games):
            if not (path := kept / f"{number}.json").exists():
                result = play(number, rig, voices, synthesizer)
                path.write_text(json.dumps(asdict(result), ensure_ascii=False, indent=0), "utf-8")
                report(f"game {number}", summary([result]))
    if results := [Result(**json.loads(path.read_bytes())) for path in kept.glob("*.json")]:
        report(kept.name, summary(results))


if __name__ == "__main__":
    main()
