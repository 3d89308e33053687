"""`gm demo`: synthetic players, the real recognizer, and a game to listen to."""

import contextlib
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import soundfile

from gm import catalog
from gm.audio import devices
from gm.audio.recording import Recording
from gm.audio.sound import RATE, Samples, read_sound
from gm.catalog.data_files import files_of
from gm.cli.options import Options
from gm.cli.own_files import check_own_files
from gm.core.options import Answers
from gm.errors import UsageError, VoiceError
from gm.files.demo import demo_clip, demo_script
from gm.hearing import explain
from gm.hearing.recognizer import Recognizer
from gm.host.host import Host
from gm.host.play import Play
from gm.loop import Loop
from gm.models.engine_choice import load_recognizer
from gm.models.voice_choice import open_voice
from gm.reporting import report
from gm.screens.display import Display
from gm.screens.json_lines import JsonLines
from gm.screens.terminal import Terminal
from gm.scripted_players import ScriptedPlayers
from gm.settings import Preferences
from gm.speaking.speech_queue import SpeechQueue
from gm.speaking.synthesizer import Synthesizer
from gm.voice_channel import VoiceChannel

WAV = Path("gm-demo.wav")


def demo(flags: Namespace) -> None:
    options = Options.gather(flags)
    lang = options.lang
    check_own_files(lang)
    if options.explain:
        explain.switch_on()
    with (
        contextlib.closing(load_recognizer(lang, options.engine, options.model)) as recognizer,
        contextlib.closing(open_voice(options)) as synthesizer,
    ):
        synthesizer.check()
        with _tape(getattr(flags, "wav", None), options.speaker) as tape:
            room = Recording(tape)
            captions = JsonLines() if options.json else Terminal(lang, typed=False, plain=True)
            yes = read_sound(demo_clip(demo_script(lang)["confirmation"], lang))
            players = ScriptedPlayers(room, demo_lines(lang), yes)
            host = new_host(demo_answers(lang), lang)
            play_recorded(host, room, recognizer, synthesizer, [captions, players])


def play_recorded(
    host: Host,
    room: Recording,
    recognizer: Recognizer,
    synthesizer: Synthesizer,
    displays: Sequence[Display],
    preferences: Preferences | None = None,
) -> None:
    """The real loop, in the recording's own time. It waits for the recognizer and the voice."""
    speech = SpeechQueue(synthesizer, preferences or Preferences())
    Loop(displays, VoiceChannel(lambda: room, room, recognizer, speech), "recorded").run(host)


def new_host(answers: Answers, lang: str, preferences: Preferences | None = None) -> Host:
    return Host(Play(catalog.create(answers, lang), seed=0), lang, preferences=preferences)


def demo_answers(lang: str) -> Answers:
    script = demo_script(lang)
    answers = {key: int(v) if v.isdigit() else v for key, v in script["answers"].items()}
    answers |= {"players": script["players"], "first": script["players"][0]}
    # The clips name the things of our own pack.
    return {
        **answers,
        **files_of(script["answers"]["game"], lang).answers([Path("builtin")], True, print),
    }


def demo_lines(lang: str) -> list[tuple[str, Samples]]:
    lines = demo_script(lang)["lines"]
    return [(next(iter(line.values())), read_sound(demo_clip(line, lang))) for line in lines]


@contextlib.contextmanager
def _tape(path: Path | None, speaker: str | None) -> Iterator[Callable[[Samples], None]]:
    """The loudspeaker or, without one, a file."""
    if not path:
        try:
            stream = devices.open_loudspeaker(speaker, RATE)
        except VoiceError as error:
            if speaker:
                raise
            report(f"{error.cause}: writing {WAV} instead")
        else:
            with stream:
                yield stream.write
            return
    try:
        file = soundfile.SoundFile(path or WAV, "w", RATE, 1, format="WAV")
    except soundfile.SoundFileError as error:
        raise UsageError(f"cannot write {path or WAV}: name another file with --wav") from error
    with file:
        yield file.write
