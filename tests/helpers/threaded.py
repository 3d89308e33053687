"""`gm` on a thread of this process, which spares a test the seconds that it takes to start."""

import io
import json
import pkgutil
import queue
import threading
import traceback

import pytest

from gm.cli.flags import parser
from gm.screens import json_lines, keyboard
from gm.screens.inputs import EndOfInput, Typed
from gm.screens.phones.server import Server
from tests.helpers.process import PATIENCE, Gm


class GmOnAThread(Gm):
    """Only standard input and output are replaced. One can run at a time."""

    pages = None  # the last that it published

    def __init__(self, *arguments):
        self.events, self._lines, self._errors = [], queue.Queue(), io.StringIO()
        self._post = lambda item: None
        self._patch = pytest.MonkeyPatch()
        self._patch.setattr(json_lines, "emit", lambda event: self._lines.put(json.dumps(event)))
        self._patch.setattr(keyboard, "read_lines", lambda post: setattr(self, "_post", post))
        self._note_snapshots()
        flags = parser().parse_args([*map(str, arguments), "--json"])
        self._thread = threading.Thread(target=self._run, args=(flags,), daemon=True)
        self._thread.start()

    def send(self, line):
        self._post(Typed(line))

    def kill(self):
        self._post(EndOfInput())
        self._thread.join(PATIENCE)
        self._patch.undo()

    def _note_snapshots(self):
        publish = Server.publish

        def noting(server, pages):
            self.pages = pages
            publish(server, pages)

        self._patch.setattr(Server, "publish", noting)

    def _run(self, flags):
        try:
            pkgutil.resolve_name(f"gm.cli.{flags.run}")(flags)
        except Exception:
            traceback.print_exc(file=self._errors)
        self._lines.put(None)
