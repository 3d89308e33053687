"""Takes Home Assistant's place as the device's voice assistant.

A device opens its microphone at the end of an announcement that "starts a conversation", and
streams until it is told that the person has finished speaking. gm never tells it so, and speaks
through the media player meanwhile. A board that cannot do both at once gets each sound as an
announcement.
"""

import asyncio
import contextlib
import math
import time
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

import aioesphomeapi as api
from aioesphomeapi import MediaPlayerState, VoiceAssistantEventType

from gm.audio.esphome.connection import Device
from gm.audio.esphome.file_server import FileServer, Offer
from gm.audio.esphome.microphone import Microphone
from gm.audio.sound import VOICE_RATE, Abilities, Playback, silence
from gm.errors import VoiceError

TICK_SECONDS = 0.02
PATIENCE_SECONDS = 3  # for each step; a device answers an announcement that fails within 2
RELEASE_SECONDS = 0.15  # an announcement that comes sooner finds the microphone still running
REPORT_SECONDS = 1  # for the player to report its state
BUFFERED_SECONDS = 0.25  # the player reports the end of a sound while its buffers still hold this
RELIGHT_SECONDS = 3  # the Voice PE may reset its light two seconds after a client connects
SHORT_SILENCE = silence(0.25, VOICE_RATE)


class Assistant:
    def __init__(self, device: Device, server: FileServer, microphone: Microphone) -> None:
        self.abilities = Abilities(duplex=device.address.duplex)
        self.sounds: deque[Playback] = deque()
        self._device, self._client = device, device.client
        self._server, self._microphone = server, microphone
        # The API reports our sounds and the owner's music alike, as PLAYING.
        self._playing: bool | None = None
        self._music = False  # it is known to be playing something that is not ours

    @contextlib.contextmanager
    def subscribed(self) -> Iterator[None]:
        self._client.subscribe_states(self._on_state)
        unsubscribe = self._client.subscribe_voice_assistant(
            handle_start=self._on_start, handle_stop=self._on_stop, handle_audio=self._on_audio
        )
        try:
            yield
        finally:
            with contextlib.suppress(api.APIConnectionError):
                if self._playing_ours:
                    self._command_player(command=api.MediaPlayerCommand.STOP)
                unsubscribe()

    async def begin(self) -> None:
        """Opens the microphone, and learns from a moment of silence what the device can do."""
        asyncio.get_running_loop().call_later(RELIGHT_SECONDS, self._show_listening)
        await self._until(lambda: self._playing is not None, REPORT_SECONDS)
        await self._open_microphone()
        if not await self._until(lambda: self._microphone.received or self._microphone.muted):
            raise VoiceError(f"{self._device.address} sends no sound: restart it")
        if self.abilities.duplex:
            played = await self._play_while_listening(Playback(SHORT_SILENCE))
            self.abilities = Abilities(duplex=played and self._microphone.is_open)

    async def run(self) -> None:
        """Plays the queued sounds, and keeps the microphone open unless the device is muted."""
        while True:
            await self._until(
                lambda: self.sounds or self._must_reopen() or self._must_close(), math.inf
            )
            if self._must_reopen():
                await self._open_microphone()
            elif self._must_close():
                await self._close_microphone(VoiceAssistantEventType.VOICE_ASSISTANT_RUN_END)
            else:
                await self._play(self.sounds.popleft())

    def _must_reopen(self) -> bool:
        """The device's button and its wake word each end the conversation."""
        return not (self._microphone.is_open or self._microphone.switched_off)

    def _must_close(self) -> bool:
        """The device shows its mute light only when no conversation is under way."""
        return self._microphone.is_open and bool(self._microphone.switched_off)

    async def _open_microphone(self) -> None:
        await self._announce(Playback(SHORT_SILENCE), then_listen=True)
        if self._must_reopen():
            raise VoiceError(f"{self._device.address} does not open its microphone: restart it")

    async def _close_microphone(self, ending: VoiceAssistantEventType) -> None:
        self._send(ending)
        self._microphone.is_open = False
        await self._until(lambda: False, RELEASE_SECONDS)

    async def _play(self, sound: Playback) -> None:
        if sound.goes_on:
            if self.abilities.duplex and not await self._play_while_listening(sound):
                self.abilities = Abilities(duplex=False)
            if not self.abilities.duplex:
                await self._announce(sound, then_listen=not self._microphone.switched_off)
        sound.ends_at = time.monotonic()

    async def _play_while_listening(self, sound: Playback) -> bool:
        """False if the player is stuck, as it is while the microphone holds the only I2S bus."""
        if self._playing_ours:
            await self._stop_player()
        with self._server.offering(sound.rest) as offer:
            self._command_player(media_url=offer.url)
            if not await self._until(lambda: offer.fetched_at or sound.cancelled):
                raise self._not_fetched()
            ends_at = (offer.fetched_at or 0) + offer.seconds
            ended = await self._until(
                lambda: sound.cancelled or (time.monotonic() > ends_at and not self._playing_ours),
                offer.seconds + PATIENCE_SECONDS,
            )
            if sound.cancelled or not ended:
                await self._stop_player()
                return ended or self._music
            await self._until(lambda: sound.cancelled, BUFFERED_SECONDS)
            return True

    async def _announce(self, sound: Playback, then_listen: bool) -> None:
        """Plays a sound with the microphone closed."""
        if self._microphone.is_open or (then_listen and self._microphone.received):
            await self._close_microphone(VoiceAssistantEventType.VOICE_ASSISTANT_STT_VAD_END)
        was_playing = self._playing
        with (
            self._server.offering(sound.rest) as offer,
            self._announcing(offer, then_listen) as finished,
        ):
            await self._until(lambda: offer.fetched_at or finished())
            if not offer.fetched_at:
                # An announcement "succeeds" even if nothing was played, so only the fetch counts.
                tried = finished() or (self._playing and not was_playing)
                raise self._not_fetched() if tried else self._ignored()
            longest = offer.seconds + PATIENCE_SECONDS
            await self._until(lambda: finished() or sound.cancelled, longest)
            if not finished():
                await self._stop_player()
            await self._until(lambda: sound.cancelled, BUFFERED_SECONDS)
            await self._until(lambda: self._microphone.is_open or not then_listen)

    @contextlib.contextmanager
    def _announcing(self, offer: Offer, then_listen: bool) -> Iterator[Callable[[], bool]]:
        async def announce() -> None:
            with contextlib.suppress(api.APIConnectionError):  # `_until` notices that
                await self._client.send_voice_assistant_announcement_await_response(
                    offer.url, timeout=3600, start_conversation=then_listen
                )

        task = asyncio.create_task(announce())
        try:
            yield task.done
        finally:
            task.cancel()

    async def _until(self, test: Callable[[], object], seconds: float = PATIENCE_SECONDS) -> bool:
        """Waits for `test`, and is False on timeout. It polls, as another thread queues sounds."""
        give_up_at = time.monotonic() + seconds
        while self._client.is_connected:
            if test():
                return True
            if time.monotonic() > give_up_at:
                return False
            await asyncio.sleep(TICK_SECONDS)
            self._microphone.fill_gap()
        raise api.APIConnectionError

    def _not_fetched(self) -> VoiceError:
        return VoiceError(
            f"{self._device.address} does not fetch its sound from {self._server.where}: "
            "let gm through this computer's firewall, and keep both off guest Wi-Fi"
        )

    def _ignored(self) -> VoiceError:
        """A device has one assistant at a time, and ignores any other without sending an error."""
        if self._microphone.received:
            return VoiceError(f"{self._device.address} does not answer: check its Wi-Fi")
        return VoiceError(
            f"another program holds the microphone of {self._device.address}: in Home Assistant, "
            'open the device and disable its "Assist satellite" entity, or stop the other gm'
            + (". If that is done, stop its music and try again" if self._playing else "")
        )

    @property
    def _playing_ours(self) -> bool:
        return bool(self._playing) and not self._music

    async def _stop_player(self) -> None:
        """This stops announcements only, so a player that goes on is playing music."""
        self._command_player(command=api.MediaPlayerCommand.STOP)
        self._music = self._music or not await self._until(
            lambda: not self._playing, REPORT_SECONDS
        )

    def _command_player(self, **order: Any) -> None:
        key, device_id = self._device.player.key, self._device.player.device_id
        self._client.media_player_command(key, device_id=device_id, announcement=True, **order)

    def _send(self, event: VoiceAssistantEventType) -> None:
        self._client.send_voice_assistant_event(event, None)

    def _show_listening(self) -> None:
        if self._microphone.is_open and self._client.is_connected:
            self._send(VoiceAssistantEventType.VOICE_ASSISTANT_STT_START)

    def _on_state(self, state: api.EntityState) -> None:
        switch = self._device.mute_switch
        if isinstance(state, api.MediaPlayerEntityState) and state.key == self._device.player.key:
            self._playing = state.state in (MediaPlayerState.PLAYING, MediaPlayerState.ANNOUNCING)
            self._music = self._music and self._playing
        elif isinstance(state, api.SwitchState) and switch and state.key == switch.key:
            self._microphone.switched_off = state.state

    async def _on_start(self, *_: object) -> int:
        self._microphone.is_open = True
        self._send(VoiceAssistantEventType.VOICE_ASSISTANT_RUN_START)
        self._show_listening()
        return 0  # no UDP port: the sound comes over this connection

    async def _on_stop(self, _aborted: bool) -> None:
        self._microphone.is_open = False

    async def _on_audio(self, first: bytes, second: bytes | None = None) -> None:
        self._microphone.add((second or b"") if self._device.address.channel else first)
