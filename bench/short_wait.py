"""Whether the shorter wait after a sure answer changes what is heard.

python -m bench.short_wait SPEECH LANG ENGINE MODEL   Every clip is tried at a vote and at a
question for a name, table talk included. Only one with a pause between the two waits can differ.
"""

import sys
from dataclasses import replace
from pathlib import Path

from bench.rig import report
from bench.sets import Clip, read_set
from gm.audio.sound import FRAME, RATE, Frame
from gm.hearing import engines, utterances
from gm.hearing.clips import frames_of, hear_clip
from gm.hearing.pipeline import Pipeline
from gm.hearing.recognizer import Recognition, Recognizer
from gm.hearing.segmenter import PAUSE
from gm.language.grammar import Listening

SHORT = utterances.AFTER_ANSWER


class Deaf(Recognizer):
    name, cheap = "vosk", True

    def recognize(self, *_: object) -> Recognition:
        return Recognition(self.name)

    skim = recognize


def goes_on_after_a_pause(clip: Clip) -> bool:
    pipeline, quiet = Pipeline(Deaf()), 0
    segmenter = pipeline.utterances.segmenter
    for index, frame in enumerate(frames_of(clip.samples)):
        pipeline.hear(Frame(frame, index * FRAME / RATE), clip.listening)
        if segmenter.stretch and quiet >= SHORT - 2 and not segmenter.quiet:
            return True
        quiet = segmenter.quiet
    return False


def main() -> None:
    speech, lang, engine, model = sys.argv[1:]
    recognizer = engines.load(engine, Path(model), lang)
    clips = [clip for name in ("game", "real") for clip in read_set(Path(speech, name), lang)]
    paused, changed = list(filter(goes_on_after_a_pause, clips)), 0

    def command(clip: Clip, listening: Listening, wait: int) -> object:
        utterances.AFTER_ANSWER = wait
        return hear_clip(Pipeline(recognizer), clip.samples, listening).command

    for clip in paused:
        for expect in ("yes_no", "player"):
            listening = replace(clip.listening, game="agent-trouble", expect=expect)
            short = command(clip, listening, SHORT)
            if short and short != (usual := command(clip, listening, PAUSE)):
                changed += 1
                print(f"  {clip.text!r} at {expect}: {usual} became {short}", flush=True)
    report(f"{len(clips)} clips, {len(paused)} with such a pause", f"{changed} readings changed")


if __name__ == "__main__":
    main()
