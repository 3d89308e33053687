"""Synthesizes the second speech set: python -m bench.second_set VOICES FOLDER LANG...

It is rich in near misses, for bench.fit. VOICES is Kokoro's folder or, for English alone, "piper".
"""

import json
import sys
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from bench.kokoro import Kokoro, save
from bench.second_set.piper import Piper
from gm.catalog.agent_trouble.packs import usual_pack
from tests.helpers.acoustics import in_a_room


def rows(script: Any, lang: str) -> Iterator[tuple[str, str, str | None, dict[str, str]]]:
    players = script["players"]
    for expect, intent, *sentences in script["commands"]:
        for sentence in sentences:
            if "{location}" in sentence:
                for place in usual_pack(lang).locations:
                    text = sentence.format(location=place.name)
                    yield expect, text, intent, {"location": place.id}
                continue
            used = [slot for slot in ("player", "accused", "accuser") if f"{{{slot}}}" in sentence]
            for seat in range(len(players) if used else 1):
                slots = {slot: players[seat - 3 * i] for i, slot in enumerate(used)}
                yield expect, sentence.format(**slots), intent, slots
    for expect, sentences in script["chatter"].items():
        for sentence in sentences:
            yield expect, sentence, None, {}


def main() -> None:
    voices, folder, langs = sys.argv[1], Path(sys.argv[2]), sys.argv[3:]
    speaker = Piper() if voices == "piper" else Kokoro(Path(voices))
    for lang in langs:
        script = yaml.load((Path(__file__).parent / f"{lang}.yaml").read_bytes(), yaml.BaseLoader)
        random, labels = np.random.default_rng(0), []
        for number, (row, voice) in enumerate(zip(rows(script, lang), cycle(script["voices"]))):
            expect, text, intent, slots = row
            samples = speaker.say(text, lang, voice, random.uniform(0.9, 1.15))
            condition = random.choice(["near", "room"])
            file = f"{lang}/{number:03}.opus"
            save(in_a_room(samples, random) if condition == "room" else samples, folder / file)
            label = {"file": file, "players": script["players"], "expect": expect, "text": text}
            label |= {"intent": intent, "slots": slots, "condition": condition, "voice": "all"}
            labels.append(json.dumps(label, ensure_ascii=False) + "\n")
        (folder / f"{lang}.jsonl").write_text("".join(labels), encoding="utf-8")


main()
