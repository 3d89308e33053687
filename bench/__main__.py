"""The hearing benchmark, clip by clip. docs/hearing.md has the method and the figures."""

from bench.accuracy import game, noise, overlap, phrasing, real
from bench.live import busy, load
from bench.rig import rig_flags, rig_from
from bench.stream import stream
from bench.tables import answers, near_misses, tables

CLIPS = real, game, phrasing, noise, overlap, tables, answers, near_misses
PARTS = {part.__name__: part for part in (*CLIPS, stream, load, busy)}

parser = rig_flags("python -m bench", __doc__)
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
flags = parser.parse_args()
rig = rig_from(flags)
for name in flags.only:
    PARTS[name](rig)
