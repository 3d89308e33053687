"""PulseAudio and PipeWire. PortAudio sees them as one device, and cannot pin a stream.

When a sink goes away, the server moves its streams to the default sink: for a card in an
earphone, that is the loudspeaker. Only a stream opened with DONT_MOVE dies with its sink.
"""

import contextlib
import ctypes
import os
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any

from gm.audio.sound import VOICE_RATE, Playback, to_pcm

_CONTEXT_READY, _STREAM_READY = 4, 2  # lower states are on the way there, higher ones have failed
_NO_AUTOSPAWN, _DONT_MOVE, _ADJUST_LATENCY, _S16LE = 0x1, 0x200, 0x2000, 3
_BUFFER_BYTES = VOICE_RATE // 5 * 2
_DEFAULT = 0xFFFFFFFF


@contextlib.contextmanager
def _server() -> Iterator[Any]:
    """A connection, or None where there is no such server."""
    try:
        if sys.platform != "linux":
            raise ImportError
        import pulsectl

        connection = pulsectl.Pulse("gm")
    except Exception:  # no library, or no server: pulsectl has no one error for these
        yield None
        return
    with connection, contextlib.suppress(pulsectl.PulseError, pulsectl.PulseDisconnected):
        yield connection


def devices(outputs: bool) -> dict[str, str]:
    """Each sink's or source's description, by name."""
    with _server() as server:
        if server:
            found = server.sink_list() if outputs else server.source_list()
            return {device.name: device.description for device in found}
    return {}


def own_streams() -> dict[int, str]:
    """The streams that this process is playing, each with its sink."""
    with _server() as server:
        if server:
            sinks = {sink.index: sink.name for sink in server.sink_list()}
            return {
                stream.index: sinks.get(stream.sink, "")
                for stream in server.sink_input_list()
                if stream.proplist.get("application.process.id") == str(os.getpid())
            }
    return {}


class _SampleSpec(ctypes.Structure):
    _fields_ = (("format", ctypes.c_int), ("rate", ctypes.c_uint32), ("channels", ctypes.c_uint8))


def play_pinned(sound: Playback, sink: str) -> None:
    """Plays to the end on that sink and no other. Raises OSError if it is missing or goes away."""
    pa = _libpulse()
    with contextlib.ExitStack() as cleanup:
        loop = ctypes.c_void_p(pa.pa_mainloop_new())
        cleanup.callback(pa.pa_mainloop_free, loop)
        api = ctypes.c_void_p(pa.pa_mainloop_get_api(loop))
        context = ctypes.c_void_p(pa.pa_context_new(api, b"gm"))
        cleanup.callback(pa.pa_context_unref, context)
        cleanup.callback(pa.pa_context_disconnect, context)
        give_up_at = time.monotonic() + len(sound.rest) / VOICE_RATE + 5

        def wait_for(state: Callable[[], int], ready: int) -> None:
            while True:
                while pa.pa_mainloop_iterate(loop, 0, None) > 0:
                    pass
                if state() == ready:
                    return
                if state() > ready or time.monotonic() > give_up_at:
                    raise OSError(f"{sink} is gone")
                time.sleep(0.005)

        pa.pa_context_connect(context, None, _NO_AUTOSPAWN, None)
        wait_for(lambda: pa.pa_context_get_state(context), _CONTEXT_READY)
        spec = ctypes.byref(_SampleSpec(_S16LE, VOICE_RATE, 1))
        stream = ctypes.c_void_p(pa.pa_stream_new(context, b"earphone", spec, None))
        cleanup.callback(pa.pa_stream_unref, stream)
        buffer = (ctypes.c_uint32 * 5)(_DEFAULT, _BUFFER_BYTES, _DEFAULT, _DEFAULT, _DEFAULT)
        flags = _DONT_MOVE | _ADJUST_LATENCY
        pa.pa_stream_connect_playback(stream, sink.encode(), buffer, flags, None, None)

        data = to_pcm(sound.rest) + bytes(2 * _BUFFER_BYTES)  # silence pushes the end through
        while data and not sound.cancelled:
            wait_for(lambda: pa.pa_stream_get_state(stream), _STREAM_READY)
            if pa.pa_stream_get_device_name(stream) != sink.encode():
                raise OSError(f"the server chose another output than {sink}")
            if time.monotonic() > give_up_at:
                raise OSError(f"{sink} has stalled")
            if size := min(len(data), pa.pa_stream_writable_size(stream)) // 2 * 2:
                pa.pa_stream_write(stream, data, ctypes.c_size_t(size), None, ctypes.c_int64(0), 0)
                data = data[size:]
            time.sleep(0.01)


def _libpulse() -> Any:
    pa = ctypes.CDLL("libpulse.so.0")
    for name in ("pa_mainloop_new", "pa_mainloop_get_api", "pa_context_new", "pa_stream_new"):
        getattr(pa, name).restype = ctypes.c_void_p
    pa.pa_stream_get_device_name.restype = ctypes.c_char_p
    pa.pa_stream_writable_size.restype = ctypes.c_size_t
    return pa
