"""What the players must say, and how long gm talks, in scripted evenings: python -m bench.pace

The scripts in bench/pace.yaml are typed, in this process. The seconds are the length of the sound
that the voice makes of gm's replies.
"""

import argparse
from contextlib import closing
from pathlib import Path

import yaml

from gm import catalog
from gm.audio.sound import VOICE_RATE
from gm.cli.options import Options
from gm.host.play import Play
from gm.language.narration import Line
from gm.models.voice_choice import open_voice
from gm.settings import Preferences
from tests.helpers.typist import Typist, after_a_game, agent_trouble, setting_up


def to_the_deal(table: Typist, script: list[str]) -> list[Line]:
    """From the set-up's first words, through the game's opening, to its first deal."""
    lines, lang = [], table.host.lang
    for said in script:
        if not table.type(said).asked:
            lines += table.lines
            table = Typist(Play(catalog.create(table.state.answers, lang), 1), lang)
    assert table.events("round_opened"), f"no deal after {script}"
    return lines + table.lines


def to_the_result(table: Typist, script: list[str], time_up: bool) -> list[Line]:
    """From the accusation, or the call that time is up, to the question before the next deal."""
    table.start_clock()
    if time_up:
        table.wait(table.left - 1)
    heard = len(table.lines)
    table.wait(1).type(*script)
    assert table.events("round_ended"), f"no result after {script}"
    return table.lines[heard:]


def round_end(lines: list[Line]) -> list[Line]:
    """From the build-up to the reveal. With the box, that takes in "Who was the spy?"."""
    return lines[[line.event.name for line in lines].index("suspense") :]


def play(row: dict, lang: str, players: list[str]) -> list[Line]:
    script = row[lang]
    if row["from"] == "launch":
        return to_the_deal(setting_up(lang), script)
    if row["from"] == "rematch":
        return to_the_deal(after_a_game(tuple(players), lang), script)
    table = agent_trouble(tuple(players), lang, deal=row["deal"])
    return to_the_result(table, script, row["from"] == "time up")


def main() -> None:
    parser = argparse.ArgumentParser("python -m bench.pace", description=__doc__)
    parser.add_argument("--lang", nargs="+", default=["en", "fr"])
    parser.add_argument("--voice", default="kokoro")
    parser.add_argument("--voice-model", type=Path)
    flags = parser.parse_args()
    scripts = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    for lang in flags.lang:
        options = Options(lang, voice=flags.voice, voice_model=flags.voice_model)
        with closing(open_voice(options)) as voice:

            def seconds(lines: list[Line]) -> float:
                public = (line.text for line in lines if line.text and not line.event.to)
                return (
                    sum(len(voice.speech(text, Preferences().speed)) for text in public)
                    / VOICE_RATE
                )

            for name, row in scripts["rows"].items():
                lines = play(row, lang, scripts["players"][lang])
                end = (
                    f", {seconds(round_end(lines)):.1f} s at the round's end"
                    if "deal" in row
                    else ""
                )
                print(
                    f"{lang}  {name}: {len(row[lang])} said, {seconds(lines):.1f} s{end}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
