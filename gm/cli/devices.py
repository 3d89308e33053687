"""The terminal, the sound and the phones that the options ask for, on one loop."""

import contextlib
import os
import queue
import sys
import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from gm.cli.options import Options
from gm.core.deal import Delivery
from gm.core.events import Event
from gm.core.step import Refusal
from gm.errors import GmError, UsageError, VoiceError
from gm.host.dealing import Outlets
from gm.host.host import Host
from gm.host.play import Play
from gm.language.namesakes import can_be_said, is_command, said_instead
from gm.language.narration import labels
from gm.language.sounds import sound_alike
from gm.loop import POLL_SECONDS, Loop
from gm.reporting import report
from gm.screens import keyboard
from gm.screens.card_screen import has_card_screen
from gm.screens.inputs import EndOfInput
from gm.screens.json_lines import JsonLines
from gm.screens.terminal import Terminal
from gm.settings import Memory

if TYPE_CHECKING:
    from gm.screens.phones import Phones
    from gm.voice_channel import VoiceChannel

# How long gm stays for a phone that was locked when the game ended. A program waits for the exit.
RESULT_SECONDS, RESULT_SECONDS_WITH_JSON = 120, 20


class Devices(Outlets):
    """It is also the set-up's Machine."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.preferences = options.preferences
        self.earphone: str | None = None  # the device that --earphone names
        self._tried: str | None = None  # the one that cards may be played on
        self._phones: Phones | None = None
        self._invited = False
        self._cleanup = contextlib.ExitStack()
        voice = None if options.text else self._voice_or_typing()
        self._terminal = Terminal(options.lang, typed=not voice, plain=options.plain)
        self.loop = Loop([JsonLines() if options.json else self._terminal], voice, options.clock)
        self._cleanup.callback(self.loop.close)
        if voice and keyboard.at_keyboard() and options.clock == "real":
            self._cleanup.enter_context(keyboard.read_keys(self.loop.inbox.put))
            print(labels(options.lang)["keys"], file=sys.stderr)
        elif not voice or keyboard.at_keyboard() or not os.isatty(0):
            keyboard.read_lines(self.loop.inbox.put)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure is VoiceError:  # the next start waits for its recognizer, and can take another
            from gm.models.downloads import notes

            notes().replace("loaded", {})
        with self._cleanup:
            if self._phones and not (failure or self.loop.input_ended):
                self._serve_result(self._phones)

    @property
    def has_screen(self) -> bool:
        return self.options.json or not self.loop.voice or has_card_screen()

    def host(self, play: Play, heard_as: Any = None, invites: bool = False) -> bool:
        """False if typed input ended first. `invites` has the phones' address said once more."""
        if self.options.phones and not self._phones and self._on_a_network():
            self.serve_phones_for(None)
        self.preferences.nicknames = said_instead(heard_as or {})
        host = Host(
            play,
            self.options.lang,
            self.options.wake == "always",
            heard_as,
            self.preferences,
            self._phones.invitation if self._phones else None,
            self.can_hear,
            invites or not self._invited,
            self,
        )
        self._invited = self._phones is not None
        return self.loop.run(host)

    def speak(self, lang: str) -> None:
        """A saved game is in its own language."""
        if lang == self.options.lang:
            return
        self.options = replace(self.options, lang=lang)
        self._terminal.labels = labels(lang)
        if self.loop.voice:
            self.loop.voice.close()
            self.loop.voice = self._open_voice()

    def deal_to(self, delivery: Delivery | None, earphone: str | None) -> None:
        """As a game begins or resumes. `earphone` is the one that its set-up found."""
        way = delivery.way if delivery else None
        self._tried = self.earphone or (delivery.earphone if delivery else None) or earphone
        if way == "screen" and not self.has_screen:
            raise UsageError(
                "there is no terminal to show cards on: use --deal cards, earphone or phones"
            )
        if self.loop.voice and way == "earphone" and not self._tried:
            others = ", ".join(map(repr, self.earphones())) or "none is connected"
            raise UsageError(f"name the earphone's output with --earphone ({others})")
        self.serve_phones_for(way)

    def open(self, way: str) -> Event | None:
        if way == "screen" and not self.has_screen:
            raise Refusal("no_screen")
        try:
            self.serve_phones_for(way)
        except GmError as error:
            report(error)
            raise Refusal("no_phones") from error
        return self._phones.invitation if self._phones and way == "phones" else None

    def earphones_to_try(self) -> Sequence[str] | None:
        outputs = self.earphones()
        known = self.earphone or self._tried in outputs
        return outputs if self.loop.voice and not known else None

    def send_cards(self, delivery: Delivery | None) -> None:
        """Where the deal wants them, and nowhere else."""
        way, voice = delivery and delivery.way, self.loop.voice
        if delivery and delivery.earphone and not self.earphone:
            self._tried = delivery.earphone
        self._terminal.shows_cards = way == "screen" or (way in ("earphone", None) and not voice)
        if voice:
            voice.speech.earphone = self._tried if way == "earphone" else None

    def serve_phones_for(self, deal: str | None) -> None:
        """If that deal or the options want them, and then to the end of the evening."""
        if self._phones or not (self.options.phones or deal == "phones"):
            return
        from gm.screens.phones import Phones

        options, real_clock = self.options, self.options.clock == "real"
        self._phones = phones = Phones(
            self.loop.inbox,
            options.lang,
            self.preferences,
            options.address,
            self._ports(),
            real_clock,
        )
        Memory().keep("phones", {"port": self._phones.port})
        self.loop.displays.insert(0, self._phones)  # up to date before a program is told to go on
        if not options.json:
            self._terminal.invite(phones.join_url, phones.table_url, phones.local_table_url)

    @property
    def phone_holders(self) -> Sequence[str]:
        return self._phones.holders if self._phones else ()

    def _serve_result(self, phones: "Phones") -> None:
        """Stay a while for a phone that has missed it, until Ctrl-C or the end of input."""
        if not phones.owes_a_result():
            return
        if self.loop.voice:
            self.loop.voice.close()
            self.loop.voice = None
        end = time.monotonic() + (RESULT_SECONDS_WITH_JSON if self.options.json else RESULT_SECONDS)
        if not self.options.json:
            print("\n" + labels(self.options.lang)["serving_result"], file=sys.stderr)
        with contextlib.suppress(KeyboardInterrupt):
            while time.monotonic() < end:  # in short waits, since Windows holds Ctrl-C back in one
                with contextlib.suppress(queue.Empty):
                    if self.loop.inbox.get(timeout=POLL_SECONDS) == EndOfInput():
                        return

    def _ports(self) -> list[int]:
        """A browser keeps a phone's notes by port, so last time's comes before any free one."""
        from gm.screens.phones.server import USUAL_PORT

        if self.options.port:
            return [self.options.port]
        last = Memory().recall("phones").get("port")
        usual = [USUAL_PORT] if self.options.port is None else []
        return [*usual, *([last] if type(last) is int else []), 0]

    def _on_a_network(self) -> bool:
        """A service may start before the Wi-Fi does, and the address is chosen only once."""
        from gm.screens.phones.network import local_addresses

        return bool(self.options.address or local_addresses())

    def can_hear(self, name: str) -> bool:
        if not self.loop.voice:
            return True
        from gm.hearing.names import pronunciations

        said = pronunciations(name, self.options.lang, self.preferences.pronunciations)
        audible = any(map(self.loop.voice.recognizer.can_hear, [name, *said]))
        return audible and (bool(said) or can_be_said(name))

    def trouble_hearing(self, name: str) -> str | None:
        if not self.loop.voice:
            return None
        from gm.hearing.names import trouble_with

        own = self.preferences.pronunciations
        return trouble_with(name, self.options.lang, own, self.loop.voice.recognizer)

    def sound_alike(self, one: str, other: str) -> bool:
        return bool(self.loop.voice) and sound_alike(one, other, self.options.lang)

    def is_command(self, name: str) -> bool:
        return is_command(name, self.options.lang)

    def earphones(self) -> Sequence[str]:
        voice = self.loop.voice
        return voice.audio.earphones() if voice and voice.audio else ()

    def _voice_or_typing(self) -> "VoiceChannel | None":
        try:
            return self._open_voice()
        except VoiceError as error:
            if self.options.json or not (keyboard.at_keyboard() and sys.stdout.isatty()):
                raise VoiceError(f"{error}. Or play by typing, with --text") from error
            report(error)
        words = labels(self.options.lang)
        with contextlib.suppress(EOFError):
            if input(words["offer_typed"]).strip().lower() not in words["offer_refusals"].split():
                return None
        raise SystemExit(VoiceError.status)

    def _open_voice(self) -> "VoiceChannel":
        from gm.cli import audio, large_model
        from gm.hearing import explain
        from gm.models import downloads, engine_choice, voice_choice
        from gm.speaking.speech_queue import SpeechQueue
        from gm.voice_channel import VoiceChannel

        options = self.options
        if options.model:
            engine_choice.kind_of(options.model, options.engine)
        voice_choice.check_folder(options)
        with contextlib.ExitStack() as on_failure:
            # The devices come first: nobody should wait for a download to learn they have none.
            connection = audio.connect_or_say_why(options)
            on_failure.callback(connection.close)
            if options.earphone:
                self.earphone = connection.find_earphone(options.earphone)
            large_model.offer(options)
            synthesizer = voice_choice.open_voice(options)
            on_failure.callback(synthesizer.close)
            self.preferences.voice = synthesizer
            recognizer = engine_choice.load_recognizer(
                options.lang, options.engine, options.model, in_a_hurry=True
            )
            on_failure.callback(recognizer.close)
            if options.voice != "off":
                synthesizer.check()
            speech = SpeechQueue(synthesizer, self.preferences, aloud=options.voice != "off")
            on_failure.pop_all()
        self._cleanup.enter_context(downloads.catching_up())
        if options.explain:
            explain.switch_on()
        return VoiceChannel(partial(audio.connect, options), connection, recognizer, speech)
