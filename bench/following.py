"""Whether gm knows whose turn it is, in a spoken round. docs/blind-players.md has the figures."""

from collections import Counter
from pathlib import Path

import numpy as np
import yaml

from bench.evenings.room import Voices
from bench.rig import report, rig_flags, rig_from
from bench.sets import share
from gm.audio.sound import FRAME, RATE, Frame, silence
from gm.hearing.clips import frames_of
from gm.hearing.pipeline import Pipeline
from tests.helpers.acoustics import pink_noise, speech_level, tight
from tests.helpers.typist import agent_trouble

GAP = 0.3  # seconds, from a question to its answer
PAUSE = 1  # after the answer


def main() -> None:
    parser = rig_flags("python -m bench.following", __doc__)
    parser.add_argument("voices", type=Path, help="Kokoro's folder of voices")
    parser.add_argument("folder", type=Path, help="for the players' speech")
    flags = parser.parse_args()
    rig, noise = rig_from(flags), np.random.default_rng(0)
    script = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())[rig.lang]
    players, voices = script["players"], Voices(rig.lang, flags.voices, flags.folder)
    table = agent_trouble(players, rig.lang, first=script["turns"][0]["by"]).start_clock()
    pipeline, count, frames = Pipeline(rig.recognizer), Counter[str](), 0

    def spoken(text: str, player: str) -> np.ndarray:
        sound = tight(voices.sound(text, players.index(player) % len(voices.script["voices"])))
        return sound * (0.05 / speech_level(sound))

    for turn in script["turns"]:
        question, answer = spoken(turn["question"], turn["by"]), spoken(turn["answer"], turn["to"])
        sound = np.concatenate([silence(GAP), question, silence(GAP), answer, silence(PAUSE)])
        written = []
        for samples in frames_of(sound + pink_noise(len(sound), noise) / 1000):
            frames += 1
            frame = Frame(samples, frames * FRAME / RATE)
            if utterance := pipeline.hear(frame, table.host.listening(table.now)):
                heard = utterance.verdict.heard
                count["replies"] += bool(heard.meaning)
                written.append(heard.text)
                table.do(None, heard.text)
        right = turn["to"] in table.tap(None, "whose_turn").said
        count["right"] += right
        if not right:
            print(f"  {turn['question']!r}, heard as {written}: {table.said}")
    figures = share(count["right"], len(script["turns"]))
    report(rig.lang, f"{figures} right, and {count['replies']} lines of talk drew a reply")


if __name__ == "__main__":
    main()
