"""The parts of `gm doctor` that try the recognizer."""

from gm.audio.sound import Duplex
from gm.catalog.samples import listening_for
from gm.cli import large_model
from gm.cli.options import Options
from gm.core.commands import Scores
from gm.errors import GmError
from gm.hearing import explain
from gm.hearing.loudness import level
from gm.hearing.pipeline import Pipeline
from gm.hearing.recognizer import Recognizer
from gm.models import engine_choice, store

LISTEN_SECONDS = 10
SILENT, FAINT = -70, -50  # dB of full scale, for the loudest frame
ECHO_SECONDS = 0.3


def check_model(options: Options) -> Recognizer:
    for name in (f"vosk-{options.lang}", engine_choice.PARAKEET):
        if not options.model and store.folder_of(name).exists() and not store.intact(name):
            raise GmError(f"{name} is damaged: `gm models` mends it")
    recognizer, why = engine_choice.choose_recognizer(options.lang, options.engine, options.model)
    print(f"    engine: {recognizer.name}, because {why}")
    if recognizer.name != "parakeet" and not store.installed(engine_choice.PARAKEET):
        what_next = engine_choice.obstacle() or f"run `{large_model.COMMAND}`"
        print(f"    Parakeet hears better: {what_next}")
    if options.explain:
        explain.switch_on()
    if not engine_choice.passes_self_test(recognizer, options.lang):
        raise GmError(f"{recognizer.name} fails on the demo's clips: try another --engine")
    print(f"ok  model: {recognizer.name} understands the demo's clips")
    return recognizer


def listen(sound: Duplex, recognizer: Recognizer, lang: str) -> str | None:
    """What went wrong with the test command, if anything."""
    listening, pipeline = listening_for("talk", lang, ()), Pipeline(recognizer)
    start, loudest, spoke = sound.clock() + ECHO_SECONDS, -100.0, False
    while (frame := sound.read()).time < start + LISTEN_SECONDS:
        if frame.muted:
            return frame.muted
        if frame.time > start:
            loudest = max(loudest, level(frame.samples))
        if utterance := pipeline.hear(frame, listening if frame.time > start else None):
            explain.explain(utterance)
            heard = utterance.verdict.heard
            if heard.text:
                print(f"> {heard.text}")
                spoke = True
            if heard.command == Scores():
                return None
    if loudest < FAINT:
        return "silence" if loudest < SILENT else "faint"
    return "garbled" if spoke else "silence"
