"""Choosing the recognizer, and getting its model."""

import contextlib
import hashlib
import os
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from gm.audio.sound import read_sound
from gm.catalog.samples import listening_for
from gm.errors import UsageError, VoiceError
from gm.files.demo import demo_clip, demo_script
from gm.hearing import engines
from gm.hearing.clips import hear_clip
from gm.hearing.pipeline import Pipeline
from gm.hearing.recognizer import Recognizer
from gm.hearing.worker import Worker
from gm.language.text import words
from gm.language.understanding import understand
from gm.models import store
from gm.models.downloads import fetch, notes
from gm.reporting import report

PARAKEET = "parakeet-tdt-0.6b-v3"
LEAST_MEMORY = 3.5e9  # bytes, for Parakeet: a machine sold with 4 GB
READY_MADE = {"vosk": "am/final.mdl", "parakeet": "encoder.onnx"}
WEIGHTS = "model.safetensors"  # as published, and converted once
NO_RUNTIME = "ONNX Runtime has no build for this Python (install gm with `--python 3.13`)"


def load_recognizer(
    lang: str, wanted: str | None = None, folder: Path | None = None, in_a_hurry: bool = False
) -> Recognizer:
    return choose_recognizer(lang, wanted, folder, in_a_hurry)[0]


def choose_recognizer(
    lang: str, wanted: str | None, folder: Path | None, in_a_hurry: bool = False
) -> tuple[Recognizer, str]:
    """With the reason. An engine that was asked for never gives way to another.

    `in_a_hurry`, a Parakeet that has loaded before is not waited for: it loads while gm greets.
    """
    kind = kind_of(folder, wanted) if folder else wanted
    if kind == "parakeet":
        return _parakeet(lang, folder, in_a_hurry), "it was asked for"
    unusable = None
    if not kind and store.installed(PARAKEET):
        try:
            return _parakeet(lang, None, in_a_hurry), "it is installed, and hears best"
        except VoiceError as error:
            report(f"listening without Parakeet: {error}")
            unusable = error.cause
    vosk = None
    try:
        folder = folder or fetch(f"vosk-{lang}")[0]
        _test_vosk(vosk := engines.load("vosk", folder, lang), lang, folder)
        return vosk, "it was asked for" if kind else "it is the default without Parakeet"
    except VoiceError as error:
        if wanted:
            raise
        return _instead_of_vosk(lang, vosk, error, unusable)


def _instead_of_vosk(
    lang: str, vosk: Recognizer | None, fault: VoiceError, unusable: str | None
) -> tuple[Recognizer, str]:
    """Parakeet or, where that cannot be had either, a Vosk that at least loads."""
    if not (unusable := unusable or obstacle()):
        report(f"listening with Parakeet instead of Vosk: {fault.cause}")
        try:
            # With a Vosk to play on, a download that has failed once is not waited for again.
            return _parakeet(lang, fetch(PARAKEET, wait=not vosk)[0]), fault.cause
        except VoiceError as error:
            unusable = error.cause
    if not vosk:
        raise VoiceError(f"{fault} (Parakeet cannot take over: {unusable})")
    report(f"listening with Vosk, although {fault.cause} (Parakeet cannot take over: {unusable})")
    return vosk, f"Parakeet cannot take over: {unusable}"


def kind_of(folder: Path, wanted: str | None) -> str:
    kind = next((kind for kind, file in READY_MADE.items() if (folder / file).is_file()), None)
    config = folder / "config.json"
    if (folder / WEIGHTS).is_file() and config.is_file() and b"parakeet" in config.read_bytes():
        kind = "parakeet"
    if not kind:
        why = "holds no Vosk or Parakeet model" if folder.is_dir() else "is not a folder"
        raise UsageError(
            f"--model {folder} {why}: name an unpacked model, or leave the flag out "
            "and gm downloads one (typed play, with --text, needs none)"
        )
    if wanted and wanted != kind:
        raise UsageError(f"{folder} is a model for {kind}, not {wanted}: drop --engine or --model")
    return kind


def check_runtime(kind: str) -> None:
    """Before a long download."""
    if kind == "parakeet" and not find_spec("onnxruntime"):
        raise VoiceError(f"Parakeet cannot run here: {NO_RUNTIME}")


def obstacle() -> str | None:
    """Why this machine should do without Parakeet."""
    if not find_spec("onnxruntime"):
        return NO_RUNTIME
    if sys.maxsize < 2**32 or (os.cpu_count() or 1) < 2:
        return "it needs a 64-bit system with two cores"
    with contextlib.suppress(AttributeError, ValueError):  # Windows does not say, and needs as much
        if os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") < LEAST_MEMORY:
            return "it needs 4 GB of memory"
    return None if store.installed(PARAKEET) else store.lack_of_room(PARAKEET)


def hearing_check(lang: str, wanted: str | None, folder: Path | None) -> Callable[[str], bool]:
    """Whether a name can be heard. Only Vosk has a closed vocabulary. It downloads nothing."""
    name = f"vosk-{lang}"
    usual = wanted == "vosk" or not (wanted or store.installed(PARAKEET))
    if not folder and usual and store.installed(name):
        folder = store.folder_of(name)
    if folder and kind_of(folder, wanted) == "vosk":
        try:
            return engines.load("vosk", folder, lang).can_hear
        except VoiceError as error:
            print(f"warning: {error}")
    return lambda name: True


def passes_self_test(recognizer: Recognizer, lang: str) -> bool:
    """One miss is allowed."""
    script = demo_script(lang)
    misses = 0
    for test in script["self_test"]:
        listening = listening_for(test["expect"], lang, script["players"])
        [text] = test["line"].values()
        samples = read_sound(demo_clip(test["line"], lang))
        heard = hear_clip(Pipeline(recognizer), samples, listening)
        misses += heard.meaning != understand(text, listening)
    return misses <= 1


def _test_vosk(vosk: Recognizer, lang: str, folder: Path) -> None:
    script = demo_script(lang)
    sentences = [text for test in script["self_test"] for text in test["line"].values()]
    names = {word for player in script["players"] for word in words(player)}
    core = [word for word in words(" ".join(sentences)) if word not in names]
    if missing := [word for word in core if not vosk.knows(word)]:
        raise VoiceError(
            f"the Vosk model lacks words such as {missing[0]!r}: give one for {lang!r} with --model"
        )
    key = f"{lang} {fingerprint(folder / READY_MADE['vosk'])}"
    if key not in notes().recall("self_test"):
        notes().keep("self_test", {key: passes_self_test(vosk, lang)})
    if notes().recall("self_test").get(key) is False:
        raise VoiceError("the Vosk model failed its self-test: use --engine parakeet")


def _parakeet(lang: str, folder: Path | None, in_a_hurry: bool = False) -> Recognizer:
    check_runtime("parakeet")
    if folder is None:
        [folder] = fetch(PARAKEET)
    elif not (folder / READY_MADE["parakeet"]).is_file():
        folder = _converted(folder)
    key = fingerprint(folder / READY_MADE["parakeet"])
    if in_a_hurry and notes().recall("loaded").get(key):
        return Worker("parakeet", folder, lang, wait=False)
    worker = Worker("parakeet", folder, lang)
    notes().keep("loaded", {key: True})
    return worker


def _converted(source: Path) -> Path:
    name = f"parakeet-{fingerprint(source / WEIGHTS)}"
    if store.installed(name):
        return store.folder_of(name)
    converter = engines.module("parakeet_convert")
    if missing := [name for name in converter.FILES if not (source / name).is_file()]:
        raise UsageError(f"--model {source} lacks {', '.join(missing)}: copy the whole model")

    def make(target: Path) -> None:
        try:
            converter.convert(source, target)
        except OSError:
            raise  # the disk, not the model
        except Exception as error:  # safetensors and json each have their own
            raise UsageError(f"cannot read the Parakeet model in {source} ({error})") from error

    return store.install(name, make)


def fingerprint(path: Path) -> str:
    about = f"{path.resolve()} {path.stat().st_size} {path.stat().st_mtime_ns}"
    return hashlib.sha256(about.encode(errors="replace")).hexdigest()[:12]
