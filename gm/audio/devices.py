"""Finding sound devices by name. Indexes change when one is plugged in, so none is kept."""

import os
from typing import Any

from gm.audio import pulse
from gm.audio.sound import VOICE_RATE, Samples
from gm.errors import VoiceError

# These lead to whichever output is the default, so they can never be an earphone.
_DEFAULT_ALIASES = ("default", "sysdefault", "pulse", "pipewire", "dmix")
_HARDWARE = ("alsa_", "bluez_")  # how the sound server names real devices


def portaudio() -> Any:
    try:
        import sounddevice
    except Exception as error:  # OSError without the library, PortAudioError if it cannot start
        raise VoiceError(
            f"PortAudio is missing or cannot start ({error}): install it "
            "(on Debian: sudo apt install libportaudio2) and check the sound server"
        ) from error
    return sounddevice


def rescan() -> None:
    """Restarts PortAudio, which lists devices only as it starts. No stream may be open."""
    sd = portaudio()
    if sd._initialized:
        sd._terminate()
    sd._initialize()


def listed(outputs: bool) -> dict[str, int]:
    """Each device's index, by name. Other host APIs only repeat the default one's devices."""
    sd = portaudio()
    channels = "max_output_channels" if outputs else "max_input_channels"
    return {
        device["name"]: device["index"]
        for device in sd.query_devices()
        if device[channels] and device["hostapi"] == sd.default.hostapi
    }


def names(outputs: bool) -> list[str]:
    served = [name for name in pulse.devices(outputs) if not _is_loudspeaker_monitor(name)]
    return [*served, *listed(outputs)]


def _is_loudspeaker_monitor(source: str) -> bool:
    """A real output's monitor has only what we play. A virtual one's may carry a microphone."""
    return source.endswith(".monitor") and source.startswith(_HARDWARE)


def follows_default(name: str) -> bool:
    """Windows' sound mapper has a name in each language, but PortAudio gives it this ending."""
    return name in _DEFAULT_ALIASES or name.endswith(" - Output")


def resolve(name: str, outputs: bool) -> tuple[str, bool]:
    """A device's full name, from a part of it, and whether it is the sound server's."""
    cards, served = listed(outputs), pulse.devices(outputs)
    if name in served or name in cards:
        return name, name in served
    wanted = name.casefold()
    found = [one for one, about in served.items() if wanted in f"{one} {about}".casefold()]
    monitors = [one for one in found if one.endswith(".monitor")]
    choices = [
        *((one, True) for one in found if one not in monitors),
        *((one, False) for one in cards if wanted in one.casefold()),
        *((one, True) for one in monitors if not _is_loudspeaker_monitor(one)),
    ]
    if choices:
        return choices[0]
    kind = "output" if outputs else "microphone"
    known = ", ".join(map(repr, names(outputs))) or "none, as there is none"
    raise VoiceError(f"no {kind} is named {name!r}: choose from {known}")


def select(name: str | None, outputs: bool) -> int:
    """PortAudio's index for the microphone or the loudspeaker."""
    cards = listed(outputs)
    if name:
        device, served = resolve(name, outputs)
        if not served:
            return cards[device]
        if "pulse" not in cards:
            raise VoiceError(
                f"{device} needs ALSA's PulseAudio plugin (on Debian: libasound2-plugins)"
            )
        os.environ["PULSE_SINK" if outputs else "PULSE_SOURCE"] = device
        return cards["pulse"]
    default: int = portaudio().default.device[outputs]
    if default >= 0:
        return default
    if "pulse" in cards:
        return cards["pulse"]
    kind, flag = ("loudspeaker", "--speaker") if outputs else ("microphone", "--mic")
    raise VoiceError(f"no {kind} was found: connect one, or name it with {flag}")


def open_loudspeaker(name: str | None, rate: int) -> Any:
    """An output stream alone, for commands that speak and do not listen."""
    sd = portaudio()
    try:
        return sd.OutputStream(rate, device=select(name, outputs=True), channels=1, latency=0.5)
    except sd.PortAudioError as error:
        raise VoiceError(f"cannot open the loudspeaker ({error.args[0]})") from error


def play_aloud(sound: Samples, name: str | None) -> None:
    with open_loudspeaker(name, VOICE_RATE) as stream:
        stream.write(sound)
