"""A model hub of our own, on loopback. Whatever the repository, it serves one folder."""

import contextlib
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Hub(ThreadingHTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Request)
        self.folder, self.url = folder, f"http://127.0.0.1:{self.server_port}"
        self.revisions = None  # those that it has, if not all
        self.takes_ranges = True
        self.sent = []  # each file's name, and the byte that it began at
        self.stalls_after, self.goes_on = None, threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.goes_on.set()
        self.shutdown()
        self.server_close()

    def stall(self, after):
        """The next file that is longer stops there, until the function returned is called."""
        self.stalls_after = after
        return self.goes_on.set


class _Request(BaseHTTPRequestHandler):
    def do_HEAD(self):
        hub = self.server
        revision, _, file = self.path.partition("/resolve/")[2].partition("/")
        path = hub.folder / file
        if not path.is_file() or (hub.revisions is not None and revision not in hub.revisions):
            return self.send_error(404)
        asked = hub.takes_ranges and re.match(r"bytes=(\d+)-", self.headers.get("Range", ""))
        start, size = int(asked[1]) if asked else 0, path.stat().st_size
        self.send_response(206 if asked else 200)
        if asked:
            self.send_header("Content-Range", f"bytes {start}-{size - 1}/{size}")
        self.send_header("Content-Length", str(size - start))
        self.end_headers()
        return path, start

    def do_GET(self):
        hub = self.server
        if not (found := self.do_HEAD()):
            return
        path, start = found
        hub.sent.append((path.name, start))
        with path.open("rb") as file, contextlib.suppress(ConnectionError):
            if hub.stalls_after and hub.stalls_after < path.stat().st_size:
                count, hub.stalls_after = hub.stalls_after, None
                start += self.connection.sendfile(file, start, count)
                hub.goes_on.wait()
            self.connection.sendfile(file, start)

    def log_message(self, *_):
        pass
