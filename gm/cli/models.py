"""`gm models`: download and check what play needs, ahead of time."""

import shutil
from argparse import Namespace

from gm.cli.options import Options
from gm.errors import VoiceError
from gm.files import read_yaml
from gm.models import engine_choice, store
from gm.models.downloads import KOKORO, fetch, notes
from gm.models.voice_choice import choose_voice


def fetch_models(flags: Namespace) -> None:
    options = Options.gather(flags)
    notes().replace("self_test", {})
    names = {"vosk": f"vosk-{options.lang}", "parakeet": engine_choice.PARAKEET}
    wanted = {"parakeet"} if getattr(flags, "large", False) else set()
    if options.engine and not options.model:
        wanted.add(options.engine)
    for engine in wanted:
        engine_choice.check_runtime(engine)
    for engine, name in names.items():
        usual = (engine == "vosk" and not wanted) or store.folder_of(name).exists()
        if engine in wanted or (usual and not options.model):
            _fetch(name, needed=engine in wanted)
    _fetch_voice(options)
    recognizer = engine_choice.load_recognizer(options.lang, options.engine, options.model)
    recognizer.close()
    print(f"Ready to play offline in {options.lang!r}, with {recognizer.name}.")
    print(f"Models are kept in {store.folder_of('')}")


def _fetch_voice(options: Options) -> None:
    about = read_yaml(f"voices/{options.lang}/voice.yaml")
    for name in (KOKORO, about["kokoro"], about["piper"]):
        if name and store.installed(name) and not store.intact(name):
            shutil.rmtree(store.folder_of(name))
    voice, reason = choose_voice(options, afresh=True)
    voice.close()
    print(f"Voice: {voice.name} ({reason})")


def _fetch(name: str, needed: bool) -> None:
    try:
        fetch(name, verify=True)
        print(f"{name}: checked")
    except VoiceError as error:
        if needed:
            raise
        print(f"{name}: {error.cause}")
