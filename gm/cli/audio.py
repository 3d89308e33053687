"""The sound connection that the options ask for."""

import contextlib
import os
from dataclasses import replace
from typing import TYPE_CHECKING

from gm.audio import devices
from gm.audio.sound import MicrophoneDenied
from gm.audio.soundcard import SoundCard
from gm.audio.wyoming import WyomingSatellite
from gm.cli.options import Options
from gm.core.events import Event, event
from gm.errors import VoiceError
from gm.language.narration import Narrator
from gm.models import store
from gm.models.downloads import KOKORO
from gm.models.voice_choice import open_voice

if TYPE_CHECKING:
    from gm.audio.esphome import EsphomeSatellite

    Connection = SoundCard | WyomingSatellite | EsphomeSatellite


def connect_or_say_why(options: Options) -> "Connection":
    """Whoever started gm may not see the terminal."""
    try:
        return connect(options)
    except MicrophoneDenied as denied:
        if options.voice != "off":
            with contextlib.suppress(VoiceError):
                _say(event("trouble", denied.line), options)
        raise


def connect(options: Options) -> "Connection":
    if not options.satellite:
        return SoundCard(options.mic, options.speaker)
    if not options.satellite.lower().startswith("esphome:"):
        return WyomingSatellite(options.satellite)
    try:
        from gm.audio.esphome import EsphomeSatellite
    except ImportError as error:
        raise VoiceError(
            f"ESPHome devices need an extra ({error}): in gm's folder, run "
            '`.venv/bin/pip install ".[esphome]"`, '
            'or `uv tool install --python 3.13 ".[esphome]"`'
        ) from error
    key = os.environ.get("GM_SATELLITE_KEY", "").strip() or options.settings.get("satellite_key")
    return EsphomeSatellite(options.satellite, key)


def _say(news: Event, options: Options) -> None:
    """At once, so with the system's voice if the natural one has yet to be downloaded."""
    at_hand = options.voice_model or store.installed(KOKORO)
    text, preferences = Narrator(options.lang, "setup").line(news).text, options.preferences
    voice = open_voice(options if at_hand else replace(options, voice="system"))
    with contextlib.closing(voice):
        sound = voice.speech(text, preferences.speed)
    devices.play_aloud(sound * preferences.volume, options.speaker)
