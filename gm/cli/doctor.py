"""`gm doctor`: tries each part, and says in print and aloud what to fix."""

import contextlib
import time
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace

from gm.audio import devices
from gm.audio.sound import VOICE_RATE, Duplex, MicrophoneDenied
from gm.catalog import GAMES
from gm.catalog.data_files import files_of
from gm.cli import audio
from gm.cli.doctor_hearing import check_model, listen
from gm.cli.doctor_phones import describe_network, wait_for_a_phone
from gm.cli.options import Options, system_language
from gm.cli.own_files import check_own_files
from gm.core.events import event
from gm.errors import GmError, UsageError
from gm.files import config_folder, data_folder
from gm.files.overrides import retired_keys
from gm.hearing import echo
from gm.language.checks import check_phrasing
from gm.language.narration import Narrator
from gm.models.voice_choice import choose_voice
from gm.speaking.synthesizer import Synthesizer

LATE_SECONDS = 6  # a satellite fetches its sound, and may have to reopen its microphone


def doctor(flags: Namespace) -> None:
    with contextlib.ExitStack() as cleanup:
        Doctor(flags, cleanup).examine()


class Doctor:
    def __init__(self, flags: Namespace, cleanup: contextlib.ExitStack) -> None:
        self._flags, self._cleanup = flags, cleanup
        self._faults: list[str] = []  # each is a line of voices/<lang>/common.yaml
        self._options = Options(getattr(flags, "lang", None) or system_language())
        self._voice: Synthesizer | None = None
        self._sound: Duplex | None = None
        self._narrator: Narrator | None = None

    def examine(self) -> None:
        print(f"Your settings and files: {config_folder()}\nSaved games: {data_folder()}")
        with self._trying("files"):
            self._check_files()
        with self._trying("voice"):
            self._check_voice()
        engine = None
        with self._trying("model"):
            engine = check_model(self._options)
        describe_network(self._options)
        if getattr(self._flags, "phones", False):
            with self._trying("network"):
                wait_for_a_phone(self._options)
        device = "satellite" if self._options.satellite else "microphone"
        with self._trying(device):
            self._check_sound()
        if engine and self._sound and "muted" not in self._faults:
            with self._trying(device):
                self._say("ask")
                if fault := listen(self._sound, engine, self._options.lang):
                    self._faults.append(fault)
        for kind in dict.fromkeys(self._faults or ["heard"]):
            self._say(kind)
        if self._faults:
            raise GmError("something needs fixing: see above")

    @contextlib.contextmanager
    def _trying(self, part: str) -> Iterator[None]:
        try:
            yield
        except GmError as error:
            print(f"FIX {part}: {error}", flush=True)
            self._faults.append(error.line if isinstance(error, MicrophoneDenied) else part)

    def _check_files(self) -> None:
        try:
            self._options = Options.gather(self._flags)
        except UsageError:
            self._options = replace(Options.gather(self._flags, {}), lang=self._options.lang)
            raise
        lang = self._options.lang
        check_own_files(lang)
        found = (files_of(game, lang).check() for game in GAMES)
        print(f"ok  files: {', '.join(filter(None, found))}")
        for key in (*retired_keys(), *check_phrasing(lang)):
            print(f"    {key} no longer does anything, and can be removed")

    def _check_voice(self) -> None:
        self._narrator = Narrator(self._options.lang, "setup")
        if self._options.voice == "off":
            print("ok  voice: off, for a screen reader")
            return
        voice, reason = choose_voice(self._options, afresh=True)
        self._cleanup.callback(voice.close)
        voice.check()
        self._voice = voice
        print(f"ok  voice: {voice.name} ({reason})")

    def _check_sound(self) -> None:
        options = self._options
        if not options.satellite:
            for kind, outputs in (("microphones", False), ("outputs", True)):
                print(f"    {kind}: {', '.join(devices.names(outputs)) or 'none'}")
        sound = audio.connect(options)
        self._cleanup.callback(sound.close)
        muted = sound.read().muted
        self._sound = sound
        print("ok  microphone and loudspeaker: open")
        if not options.satellite and not (echo.speex() and echo.webrtc()):
            print("    an echo canceller is missing here, so answer once gm has finished speaking")
        if not sound.abilities.duplex:
            print("    it cannot record while it plays, so wait a moment before you answer")
        if muted:
            print("FIX muted: turn the device's mute switch off", flush=True)
            self._faults.append("muted")
        if options.earphone:
            with self._trying("earphone"):
                print(f"ok  earphone: {sound.find_earphone(options.earphone)}")

    def _say(self, kind: str) -> None:
        if not self._narrator:
            return
        said_in_play = kind.startswith("denied")
        text = self._narrator.line(event("trouble" if said_in_play else "doctor", kind)).text
        print(text, flush=True)
        if not self._voice:
            return
        preferences = self._options.preferences
        with contextlib.suppress(GmError):  # it has been printed
            samples = self._voice.speech(text, preferences.speed) * preferences.volume
            if not self._sound:
                devices.play_aloud(samples, self._options.speaker)
                return
            playing = self._sound.play(samples)
            give_up_at = time.monotonic() + len(samples) / VOICE_RATE + LATE_SECONDS
            while not playing.done and time.monotonic() < give_up_at:
                time.sleep(0.02)
