"""The sound connection that the options ask for."""

import os
from typing import TYPE_CHECKING

from gm.audio.soundcard import SoundCard
from gm.audio.wyoming import WyomingSatellite
from gm.cli.options import Options
from gm.errors import VoiceError

if TYPE_CHECKING:
    from gm.audio.esphome import EsphomeSatellite


def connect(options: Options) -> "SoundCard | WyomingSatellite | EsphomeSatellite":
    if not options.satellite:
        return SoundCard(options.mic, options.speaker)
    if not options.satellite.lower().startswith("esphome:"):
        return WyomingSatellite(options.satellite)
    try:
        from gm.audio.esphome import EsphomeSatellite
    except ImportError as error:
        raise VoiceError(
            f"ESPHome devices need an extra ({error}): in gm's folder, run "
            '`.venv/bin/pip install ".[esphome]"`, or `uv tool install ".[esphome]"`'
        ) from error
    key = os.environ.get("GM_SATELLITE_KEY", "").strip() or options.settings.get("satellite_key")
    return EsphomeSatellite(options.satellite, key)
