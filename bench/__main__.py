"""The hearing benchmark. docs/hearing.md has the method and the figures."""

import argparse
from pathlib import Path

from bench.accuracy import accuracy, second
from bench.coffee import coffee
from bench.echo import echo
from bench.evenings import evenings
from bench.latency import latency
from bench.live import load, whole_game
from bench.overlap import long_overlap, overlap
from bench.rig import Rig
from bench.stream import commands_in_stream, crowd, stream

PARTS = {
    part.__name__: part
    for part in (
        *(evenings, accuracy, second, overlap, long_overlap, stream, crowd, commands_in_stream),
        *(latency, coffee, load, echo, whole_game),
    )
}

parser = argparse.ArgumentParser(prog="python -m bench", description=__doc__)
parser.add_argument("speech", type=Path, help="the folder that holds game/ and coffee/")
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
parser.add_argument("--lang", choices=("en", "fr"), default="en")
parser.add_argument(
    "--engine", choices=("vosk", "whisper"), help="default: vosk for en, else whisper"
)
parser.add_argument("--model", type=Path)
parser.add_argument("--second", type=Path, help="the folder made by bench.second_set")
parser.add_argument("--minutes", type=float, default=60, help="of the stream")
parser.add_argument(
    "--usual-share", type=int, default=1, help="give the usual recipe one part in N; 0 is none"
)
flags = parser.parse_args()
engine = flags.engine or ("vosk" if flags.lang == "en" else "whisper")
rig = Rig(
    flags.lang, engine, flags.model, flags.speech, flags.second, flags.minutes, flags.usual_share
)
for name in flags.only:
    PARTS[name](rig)
