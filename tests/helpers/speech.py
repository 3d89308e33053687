"""Synthetic players, from the clips of tests/clips and data/demo."""

from pathlib import Path

from gm.audio.sound import read_sound
from gm.files.demo import demo_clip, demo_script
from tests.supplies import PARAKEET, VOSK_EN

CLIPS = Path(__file__).parent.parent / "clips"
PARAKEET_FLAGS = ["--engine", "parakeet", "--model", PARAKEET]
ENGINE_FLAGS = {"en": ["--engine", "vosk", "--model", VOSK_EN], "fr": PARAKEET_FLAGS}
TABLE_TALK = (2, 3, 18)  # the lines of the demo that are no commands


def clip_path(line, lang):
    """`line` is "Player: words"."""
    player, text = line.split(": ", 1)
    demo = demo_clip({player: text}, lang)
    return demo if demo.exists() else CLIPS / lang / demo.name


def clip(line, lang="en"):
    return read_sound(clip_path(line, lang))


def demo_lines(lang, table_talk=False):
    lines = [": ".join(*line.items()) for line in demo_script(lang)["lines"]]
    return [line for index, line in enumerate(lines) if table_talk or index not in TABLE_TALK]


def demo_flags(lang, rounds, engine=None):
    players = demo_script(lang)["players"]
    return [
        *("play", "agent-trouble", "--lang", lang, "--deal", "cards", "--rounds", rounds),
        *("--players", ",".join(players), "--first", players[0], "--explain"),
        *(ENGINE_FLAGS[lang] if engine is None else engine),
    ]


class Players:
    """They speak into a sound server, and answer once more only if gm asks them to.

    Silence, or a line taken for another, is a failure.
    """

    def __init__(self, game, server, lang="en"):
        self.game, self.server, self.lang = game, server, lang

    def say(self, *lines):
        start = len(self.game.events)
        for line in lines:
            events = self._exchange(line)
            if "station" in line:  # the demo's first guess is ambiguous on purpose
                continue
            if events[0]["event"] == "said" and events[-1].get("question"):
                events = self._exchange(line)
            assert events[0]["event"] == "heard", f"{line!r} got {events}: {self.game.errors}"
        return self.game.events[start:]

    def _exchange(self, line):
        self.server.speak(clip(line, self.lang))
        return self.game.reply()
