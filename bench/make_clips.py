"""Makes the synthetic clips that the demo and the tests lack: python -m bench.make_clips VOICES"""

import sys
from itertools import chain
from pathlib import Path

import yaml

from bench.kokoro import Kokoro, save
from gm.core.names import fold

ROOT = Path(__file__).parent.parent
VOICES = {
    "en": {
        "Céline": "af_heart",
        "Simon": "am_michael",
        "Nicolas": "am_fenrir",
        "Etienne": "am_puck",
    },
    "fr": {
        "Céline": "ff_siwis",
        "Simon": "ff_siwis+im_nicola",
        "Nicolas": "ff_siwis+am_adam",
        "Étienne": "ff_siwis+em_alex",
    },
}


def main() -> None:
    kokoro = Kokoro(Path(sys.argv[1]))
    for folder in (ROOT / "data/demo", ROOT / "tests/clips"):
        for lang, voices in VOICES.items():
            script = yaml.load((folder / f"{lang}.yaml").read_bytes(), yaml.BaseLoader)
            for line in chain(script["lines"], *script.get("lead_ins", {}).values()):
                [(player, text)] = line.items()
                path = folder / lang / f"{fold(player)}-{fold(text)}.opus"
                if not path.exists():
                    save(kokoro.say(text, lang, voices[player]), path)


if __name__ == "__main__":
    main()
