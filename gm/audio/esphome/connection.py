"""Reaching a device, and finding out what it has."""

import asyncio
import base64
import contextlib
import logging
import socket
from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Self
from urllib.parse import urlsplit

import aioesphomeapi as api
from aioesphomeapi.host_resolver import async_resolve_host

from gm.audio.esphome.file_server import CODECS, SoundFormat
from gm.errors import UsageError, VoiceError

USUAL_PORT = 6053
TIMEOUT_SECONDS = 6
KEY_BYTES = 32
KEY_CURE = (
    "put it in settings.yaml as satellite_key, or in GM_SATELLITE_KEY. Home Assistant keeps it in "
    ".storage/esphome.encryption_keys, and a device that you built has it in its YAML, under api"
)

logging.getLogger("aioesphomeapi").setLevel(logging.CRITICAL + 1)  # gm reports failures itself


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    duplex: bool  # False if the owner knows that it cannot play while it records
    channel: int = 0  # of the microphone; 1 is the one without gain control, where there are two

    @classmethod
    def parse(cls, uri: str) -> Self:
        with contextlib.suppress(ValueError):
            parts = urlsplit(uri)
            extras = "@" in parts.netloc or parts.path.strip("/") or parts.fragment
            options = {*parts.query.split("&")}
            if parts.hostname and not extras and options <= {"", "duplex=no", "channel=1"}:
                port = parts.port or USUAL_PORT
                return cls(parts.hostname, port, "duplex=no" not in options, "channel=1" in options)
        # The address is not quoted, since someone may have put the key in it.
        raise UsageError(
            "that is no ESPHome device's address: write esphome://HOST[:PORT], "
            "perhaps with ?duplex=no or ?channel=1, "
            "and put its key, if it has one, in settings.yaml as satellite_key"
        )

    def __str__(self) -> str:
        return f"the ESPHome device at {self.host}:{self.port}"


@dataclass(frozen=True)
class Device:
    address: Address
    client: api.APIClient
    player: api.MediaPlayerInfo
    mute_switch: api.SwitchInfo | None

    @property
    def our_address(self) -> str:
        """This computer's address on the device's network."""
        theirs = self.client.connected_address or ""
        family = socket.AF_INET6 if ":" in theirs else socket.AF_INET
        with socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect((theirs, self.address.port))  # this picks a route, and sends nothing
            return str(probe.getsockname()[0])

    @property
    def sound_format(self) -> SoundFormat:
        """The format that the device wants announcements in. It may be unable to play any other."""
        usual, offered = SoundFormat(), self.player.supported_formats
        for one in sorted(offered, key=lambda one: one.purpose or 0, reverse=True):
            if one.format in CODECS:
                return SoundFormat(
                    one.format, one.sample_rate or usual.rate, one.num_channels or usual.channels
                )
        return usual


@contextlib.asynccontextmanager
async def connected(address: Address, key: str | None) -> AsyncIterator[Device]:
    if key:
        _check_key(key)

    async def log_in(host: str, key: str | None) -> api.APIClient:
        client = api.APIClient(host, address.port, noise_psk=key, client_info="gm")
        cleanup.push_async_callback(client.disconnect, force=True)
        await client.connect(login=True)
        return client

    async with contextlib.AsyncExitStack() as cleanup:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                host = await _resolve(address)
                try:
                    client = await log_in(host, key)
                except api.RequiresEncryptionAPIError:
                    # From ESPHome 2027.2, a device that has no key takes only this public one.
                    client = await log_in(host, api.ZERO_NOISE_PSK)
                device = await _describe(address, client)
        except (api.APIConnectionError, TimeoutError, UnicodeError) as error:
            raise VoiceError(_refusal(address, error, bool(key))) from None
        yield device


def _check_key(key: str) -> None:
    with contextlib.suppress(ValueError):
        if len(base64.b64decode(key, validate=True)) == KEY_BYTES:
            return
    raise UsageError(f"the satellite's key must be 44 characters that end in =: {KEY_CURE}")


async def _resolve(address: Address) -> str:
    """IPv4 first: the device must be able to fetch from the same network, and few do by IPv6."""
    found = await async_resolve_host([address.host], address.port)
    return min(found, key=lambda one: one.family != socket.AF_INET).sockaddr.address


async def _describe(address: Address, client: api.APIClient) -> Device:
    info, entities, _ = await client.device_info_and_list_entities()
    features = (await client.device_capabilities_compat(info)).voice_assistant.feature_flags
    players = [one for one in entities if isinstance(one, api.MediaPlayerInfo)]
    if not features:
        raise VoiceError(f"{address} is no voice device: check the address")
    if not players or not features & api.VoiceAssistantFeature.START_CONVERSATION:
        raise VoiceError(
            f"{address} cannot start a conversation: "
            "update its firmware, and give its voice_assistant a media_player"
        )
    if address.channel and not features & api.VoiceAssistantFeature.MULTI_CHANNEL_AUDIO:
        raise VoiceError(f"{address} has one microphone channel: remove channel=1")
    switches = [one for one in entities if isinstance(one, api.SwitchInfo)]
    mute_switch = next((one for one in switches if one.name.casefold() == "mute"), None)
    player = max(players, key=lambda one: len(one.supported_formats))
    return Device(address, client, player, mute_switch)


def _refusal(address: Address, error: Exception, has_key: bool) -> str:
    """The library's message is not quoted, so that no part of the key can be printed."""
    match error:
        case api.InvalidEncryptionKeyAPIError() if not has_key:
            return f"{address} needs its encryption key: {KEY_CURE}"
        case api.InvalidEncryptionKeyAPIError():
            return f"{address} has another encryption key: {KEY_CURE}"
        case api.EncryptionPlaintextAPIError():
            return f"{address} has no encryption key: remove satellite_key and GM_SATELLITE_KEY"
        case api.InvalidAuthAPIError():
            return f"{address} wants a password: update its firmware, which replaces it by a key"
        case api.ResolveAPIError() | UnicodeError():
            return f"cannot find {address}: check its name, or give its IP address"
    return f"cannot reach {address}: check that it is on, on this network, and its address"
