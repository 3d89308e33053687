"""200 seeded games, each killed with SIGKILL and resumed: python -m bench.kills"""

import os
import tempfile
from pathlib import Path

from tests.helpers.killing import survives_a_kill

GAMES = 200

with tempfile.TemporaryDirectory() as home:
    os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
    lost = [seed for seed in range(GAMES) if not survives_a_kill(seed, Path(home, f"{seed}.jsonl"))]
print(f"{GAMES - len(lost)} of {GAMES} resumed to the same result", *lost)
raise SystemExit(bool(lost))
