"""gm's own voice, written back by Parakeet, which stands in for a listener.

python -m bench.voice --lang fr --parakeet DIR --noise FILE [--voice V] [--voice-model DIR]
It says every shipped line, place and room, and prints those that come back wrong.
"""

import argparse
import hashlib
import re
import shelve
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from rapidfuzz.distance import Levenshtein

from bench.rig import report
from gm.audio.sound import RATE, VOICE_RATE, Samples, read_sound, resample, to_pcm
from gm.catalog.agent_trouble.packs import shipped_pack
from gm.catalog.samples import listening_for
from gm.cli.options import Options
from gm.core.names import fold
from gm.files import SHIPPED, cache_folder, read_yaml
from gm.files.demo import demo_script
from gm.hearing import engines
from gm.language.narration import FIELD
from gm.language.spoken import spoken
from gm.language.text import tokens
from gm.models.voice_choice import open_voice
from gm.speaking import synthesizer
from gm.speaking.phonemes import phonemes
from gm.speaking.script import texts
from gm.speaking.stretch import faster
from tests.helpers.acoustics import speech_level

SNR = 5  # dB
NUMBERS = r"level|total|count|round|minutes|seconds|points|threshold|most|least|wins|guards|size"


def shipped_lines(lang: str) -> list[str]:
    """Each field is filled with a number, a place, a room or a player, as its name suggests."""
    random, found = Random(0), []
    places = shipped_pack(lang).locations
    rooms = read_yaml(f"data/rooms/{lang}.yaml")
    common = read_yaml(f"voices/{lang}/common.yaml")
    for path in sorted((SHIPPED / "voices" / lang).glob("*.yaml")):
        file = read_yaml(f"voices/{lang}/{path.name}")
        forms = common["forms"] | file.get("forms", {})

        def fill(field: re.Match[str], forms: Any = forms) -> str:
            room = random.choice(list(rooms["rooms"].values()))
            if "where" in field[2]:
                return room.get("where", rooms["where"].format(**room))
            if re.search(NUMBERS, field[0]):
                rules = forms.get(field[2].rpartition(":")[2], [[".*", r"\g<0>"]])
                number = str(random.randint(2, 5))
                return next(
                    (m.expand(new) for old, new in rules if (m := re.fullmatch(old, number))),
                    number,
                )
            if re.search("room|hideout", field[0]):
                return room["name"]
            names = [place.name for place in places] if "location" in field[0] else None
            return random.choice(names or demo_script(lang)["players"])

        if path.name.count(".") == 1:  # the others are for screens
            lines = texts([file.get("lines", []), file.get("brief", [])])
            found += [FIELD.sub(fill, line) for line in lines if spoken(FIELD.sub("", line), lang)]
    found += [line for room in rooms["rooms"].values() for line in room["atmosphere"]]
    found += [", ".join([place.name, *(role[0] for role in place.roles)]) + "." for place in places]
    found = list(dict.fromkeys(found))
    random.shuffle(found)
    return found


def word_errors(said: str, written: str, lang: str) -> tuple[int, int]:
    """With the number of words said. Words that sound the same are the same to a listener."""
    one, other = (tokens(spoken(text, lang), lang) for text in (said, written))
    if fold("".join(one)) == fold("".join(other)):
        return 0, len(one)
    sounds = ([_sound(word, lang) for word in words] for words in (one, other))
    return Levenshtein.distance(*sounds), len(one)


@cache
def _sound(word: str, lang: str) -> str:
    return re.sub("[ˈˌː]", "", phonemes(word, read_yaml(f"voices/{lang}/voice.yaml")["espeak"]))


def in_noise(sound: Samples, noise: Samples, line: str) -> Samples:
    start = Random(line).randrange(len(noise) - len(sound))
    part = noise[start : start + len(sound)]
    return sound + part * np.float32(speech_level(sound) / part.std() / 10 ** (SNR / 20))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--parakeet", type=Path, required=True)
    parser.add_argument("--noise", type=Path)
    parser.add_argument("--voice", default="auto")
    parser.add_argument("--voice-model", type=Path)
    parser.add_argument("--speed", type=float, default=1)
    parser.add_argument("--slowed", action="store_true", help="listen at the usual speed again")
    parser.add_argument("--lines", default=":", help="a slice of the shuffled lines, such as 0:100")
    flags = parser.parse_args()
    lang = flags.lang
    synthesizer.NATURAL_TIMEOUT_SECONDS = 3600  # on a busy machine, no other voice may step in
    lines = shipped_lines(lang)[slice(*(int(n) if n else None for n in flags.lines.split(":")))]
    voice = open_voice(Options(lang, voice=flags.voice, voice_model=flags.voice_model))
    listener, listening = (
        engines.load("parakeet", flags.parakeet, lang),
        listening_for("talk", lang, ()),
    )
    noise = flags.noise and read_sound(flags.noise)
    totals: dict[str, Any] = {}
    seconds = 0.0
    with shelve.open(cache_folder() / f"written-back-{lang}") as known:
        for line in lines:
            sound = voice.speech(line, flags.speed)
            seconds += len(sound) / VOICE_RATE
            sound = faster(sound, 1 / flags.speed) if flags.slowed else sound
            sound = np.pad(resample(sound, VOICE_RATE, RATE) / 2, RATE // 5)
            heard = {"quiet": sound} | (
                {"noise": in_noise(sound, noise, line)} if flags.noise else {}
            )
            for room, samples in heard.items():
                if (key := hashlib.sha256(to_pcm(samples)).hexdigest()) not in known:
                    known[key] = " ".join(
                        one.text for one in listener.transcribe(samples, listening)
                    )
                errors = word_errors(line, known[key], lang)
                totals[room] = np.add(totals.get(room, 0), errors)
                if errors[0]:
                    print(f"  {room} {errors[0]}: {line} => {known[key]}", flush=True)
    voice.close()
    for room, (wrong, words) in totals.items():
        about = f"{voice.name}, {len(lines)} lines at {words / seconds * 60:.0f} words a minute"
        report(f"{about}, {room}", f"{wrong / words:.1%} of {words} words wrong")


if __name__ == "__main__":
    main()
