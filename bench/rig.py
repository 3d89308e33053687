"""What every part of the benchmark is given."""

from argparse import ArgumentParser, Namespace
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from bench.sets import Clip, read_set
from gm.audio.sound import Samples
from gm.hearing import engines
from gm.hearing.clips import hear_clip
from gm.hearing.pipeline import Pipeline
from gm.hearing.recognizer import Recognizer
from gm.language.grammar import Listening
from gm.language.meaning import Heard
from gm.models import store
from gm.models.engine_choice import PARAKEET
from gm.settings import ENGINES


@dataclass
class Rig:
    lang: str
    engine: str
    model: Path | None
    speech: Path  # holds game/, real/ and coffee/, and has phrasing/ beside it
    tuning: bool = False  # the half of the data that may be tuned on, instead of the other

    @cached_property
    def folder(self) -> Path:
        names = {"vosk": f"vosk-{self.lang}", "parakeet": PARAKEET}
        return self.model or store.fetch(names[self.engine])

    @cached_property
    def recognizer(self) -> Recognizer:
        """In this process, so that its processor time is counted."""
        return engines.load(self.engine, self.folder, self.lang)

    @cached_property
    def clips(self) -> list[Clip]:
        return self.half(self.speech / "game")

    def half(self, folder: Path) -> list[Clip]:
        return [clip for clip in read_set(folder, self.lang) if clip.tuning == self.tuning]

    @property
    def flags(self) -> list[str]:
        return ["--engine", self.engine, "--model", str(self.folder)]

    def hear(self, samples: Samples, listening: Listening) -> Heard:
        return hear_clip(Pipeline(self.recognizer), samples, listening)


def rig_flags(command: str, description: str) -> ArgumentParser:
    parser = ArgumentParser(prog=command, description=description)
    parser.add_argument("speech", type=Path, help="the folder that holds game/, real/ and coffee/")
    parser.add_argument("--lang", choices=("en", "fr"), default="en")
    parser.add_argument("--engine", choices=ENGINES, default="parakeet")
    parser.add_argument("--model", type=Path)
    parser.add_argument("--tuning", action="store_true", help="use the half that is for tuning")
    return parser


def rig_from(flags: Namespace) -> Rig:
    return Rig(flags.lang, flags.engine, flags.model, flags.speech, flags.tuning)


def report(what: str, figures: str) -> None:
    print(f"{what}: {figures}", flush=True)
