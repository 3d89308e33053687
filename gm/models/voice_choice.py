"""Choosing the voice, and getting its model: Kokoro, else Piper, else the system's."""

import contextlib
import platform
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Protocol

from gm.errors import UsageError, VoiceError
from gm.files import read_yaml
from gm.files.overrides import shipped
from gm.models import store
from gm.models.downloads import KOKORO, convert_kokoro, fetch, notes
from gm.models.engine_choice import NO_RUNTIME, fingerprint
from gm.reporting import report
from gm.speaking.natural_voice import Kokoro, NaturalVoice, Piper
from gm.speaking.synthesizer import Synthesizer

GRAPH, SMALL_GRAPH, SYMBOLS = "onnx/model.onnx", "onnx/model_quantized.onnx", "tokenizer.json"
SLOWEST_PACE = 0.7  # seconds of work for one of speech: any slower, and it pauses between sentences
KOKORO_OVER_PIPER = 4  # how many times slower it is, at the least


class VoiceOptions(Protocol):
    """The flags and settings that bear on the voice."""

    @property
    def lang(self) -> str: ...
    @property
    def voice(self) -> str: ...
    @property
    def voice_model(self) -> Path | None: ...
    @property
    def settings(self) -> Mapping[str, Any]: ...


def open_voice(options: VoiceOptions) -> Synthesizer:
    return choose_voice(options)[0]


def choose_voice(options: VoiceOptions, afresh: bool = False) -> tuple[Synthesizer, str]:
    """With the reason. `afresh` tries again what failed last time, and times the machine again."""
    check_folder(options)
    engines, reason = _preferred(options)
    asked = options.voice in ("kokoro", "piper") or options.voice_model
    obstacles = []
    for engine in engines:
        try:
            voice = _start(engine, options, afresh, timed=not asked)
            break
        except VoiceError as error:
            if asked:
                raise
            obstacles.append(f"{engine.title()}: {error.cause}")
    else:
        voice = Synthesizer(options.lang, system_voice=options.settings.get("system_voice"))
    if obstacles:
        reason = f"instead of {obstacles[0]}"
        name = voice.natural.engine if voice.natural else "the system's voice"
        report(f"speaking with {name} {reason}")
    if options.voice != "off":
        voice.warm_up()
    return voice, reason


def _preferred(options: VoiceOptions) -> tuple[list[str], str]:
    """The natural voices to try, in order, and why."""
    file = f"voices/{options.lang}/voice.yaml"
    piper = ["piper"] if read_yaml(file)["piper"] else []
    if options.voice in ("system", "off"):
        return [], "it was asked for"
    if options.voice != "auto" or options.voice_model:
        return ["piper" if options.voice == "piper" else "kokoro"], "it was asked for"
    if not find_spec("onnxruntime"):
        if not notes().recall("told").get(python := platform.python_version()):
            notes().keep("told", {python: True})
            report(f"gm does without Parakeet and its natural voices: {NO_RUNTIME}")
        return [], NO_RUNTIME
    if options.settings.get("system_voice"):
        return [], "`system_voice` names it"
    if read_yaml(file)["piper"] != shipped(file)["piper"]:
        return piper, f"your {file} chooses it"
    return ["kokoro", *piper], "it is the clearest, and this machine is fast enough"


def _start(engine: str, options: VoiceOptions, afresh: bool, timed: bool) -> Synthesizer:
    if not find_spec("onnxruntime"):
        raise VoiceError(NO_RUNTIME)
    if engine == "kokoro" and timed and not store.installed(KOKORO):
        _try_a_small_board(options, afresh)
    wait = afresh or not timed
    natural = _kokoro(options, wait) if engine == "kokoro" else _piper(options.lang, wait)
    with contextlib.ExitStack() as on_failure:
        voice = Synthesizer(options.lang, natural)
        on_failure.callback(voice.close)
        if timed and (pace := _pace(voice, natural, afresh)) > SLOWEST_PACE:
            raise VoiceError(f"this machine takes {pace:.1f} s to make a second of its speech")
        if not timed and (afresh or not voice.has_spoken):
            voice.load()  # so that a broken model is an error, and not another voice
        on_failure.pop_all()
    return voice


def _try_a_small_board(options: VoiceOptions, afresh: bool) -> None:
    """Most are too slow for Kokoro. Piper, which they then need anyway, tells that at less cost."""
    if platform.machine() == "aarch64":  # as Linux names it: a Mac says arm64
        piper = _piper(options.lang, afresh)
        with contextlib.closing(Synthesizer(options.lang, piper)) as voice:
            if _pace(voice, piper, afresh) * KOKORO_OVER_PIPER > SLOWEST_PACE:
                raise VoiceError("this machine is too slow for it")


def _pace(voice: Synthesizer, natural: NaturalVoice, afresh: bool) -> float:
    pace = notes().recall("pace").get(natural.engine)
    if afresh or not isinstance(pace, float):
        notes().keep("pace", {natural.engine: (pace := voice.pace())})
    return pace


def _kokoro(options: VoiceOptions, wait: bool) -> Kokoro:
    about = read_yaml(f"voices/{options.lang}/voice.yaml")
    name = str(about["kokoro"])
    if options.voice_model:
        folder = options.voice_model.absolute()
        graph, styles = _fastest_graph(folder), folder / f"voices/{name}.bin"
    else:  # the small file comes first, since the large one is of no use without it
        small, folder = fetch(name, KOKORO, wait=wait)
        graph, styles = folder / GRAPH, small / f"{name}.bin"
    return Kokoro(name, graph, folder / SYMBOLS, styles, str(about["espeak"]))


def check_folder(options: VoiceOptions) -> None:
    """That of --voice-model, if it is to be used."""
    if not (folder := options.voice_model) or options.voice not in ("auto", "kokoro"):
        return
    name = read_yaml(f"voices/{options.lang}/voice.yaml")["kokoro"]
    graph = SMALL_GRAPH if (folder / SMALL_GRAPH).is_file() else GRAPH
    for file in (graph, SYMBOLS, f"voices/{name}.bin"):
        if not (folder / file).is_file():
            why = f"lacks {file}" if folder.is_dir() else "is not a folder"
            raise UsageError(
                f"--voice-model {folder} {why}: name a copy of Kokoro's repository, "
                "or leave the flag out and gm downloads it"
            )


def _fastest_graph(folder: Path) -> Path:
    if not (folder / GRAPH).is_file():
        return folder / SMALL_GRAPH
    name = f"kokoro-{fingerprint(folder / GRAPH)}"
    try:
        return store.install(name, lambda target: convert_kokoro(folder, target)) / GRAPH
    except VoiceError:  # with no room for a copy, it runs as it is
        return folder / GRAPH


def _piper(lang: str, wait: bool) -> Piper:
    name = str(read_yaml(f"voices/{lang}/voice.yaml")["piper"])
    [folder] = fetch(name, wait=wait)
    return Piper(name, folder / f"{name}.onnx", folder / f"{name}.onnx.json")
