"""A static host on loopback, like GitHub Pages: it serves under a sub-path and can gzip. It can also misbehave."""

import gzip
import io
import threading
import time
import urllib.request
from contextlib import suppress
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import pytest

_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
_COMPRESSED_ALREADY = {".zip", ".png", ".pdf", ".woff2"}


class Server(ThreadingHTTPServer):
    """Use it in a `with`. `requests` lists the paths asked for, and `sent` adds up the bytes of the files served.

    `faults` maps the end of a path to what goes wrong with it:
    "missing" is a 404, "cut" drops the connection half-way, "stall" goes silent half-way,
    "short" passes half of the file off as the whole, and "untyped" hides the file's type.
    """

    request_queue_size = 64

    def __init__(self, folder, *, prefix="/hand-and-foot/", gzipped=False):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.prefix = prefix
        self.gzipped = gzipped
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        self.requests = []
        self.sent = 0
        self.faults = {}
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


@cache
def _gzipped(data):
    return gzip.compress(data, 6)


class _Handler(SimpleHTTPRequestHandler):
    def handle(self):
        with suppress(ConnectionError):  # browsers hang up on what they no longer need
            super().handle()

    def log_message(self, *_):
        pass

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(self.server.prefix.rstrip("/")))

    def send_head(self):
        address = urlsplit(self.path).path
        self.server.requests.append(address)
        fault = next((fault for end, fault in self.server.faults.items() if address.endswith(end)), None)
        path = Path(self.translate_path(self.path), "index.html" if address.endswith("/") else "")
        if fault == "missing" or not f"{address}/".startswith(self.server.prefix) or not path.exists():
            return self.send_error(404)
        if path.is_dir():
            return super().send_head()  # redirects to the address with a slash
        return self._send_file(path, fault)

    def _send_file(self, path, fault):
        data = path.read_bytes()
        if fault == "short":
            data = data[: len(data) // 2]
        kind = _TYPES.get(path.suffix) or self.guess_type(path)
        self.send_response(200)
        self.send_header("Content-Type", "application/octet-stream" if fault == "untyped" else kind)
        self.send_header("Cache-Control", "max-age=600")
        if self.server.gzipped and path.suffix not in _COMPRESSED_ALREADY:
            data = _gzipped(data)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        if fault in ("cut", "stall"):
            self.wfile.write(data[: len(data) // 2])
            if fault == "stall":
                self.server.closing.wait()
            return None
        self.server.sent += len(data)
        return io.BytesIO(data)


def wait_for(address, server, log):
    """The address, once a server that was started as a process answers at it."""
    deadline = time.monotonic() + 180
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), urllib.request.urlopen(address, timeout=60) as response:
            return response.url
        time.sleep(0.2)
    pytest.fail(f"The server did not start:\n{log.read_text()}")
