"""A gzipping host with a line of limited speed. Limiting it here catches the workers' downloads too."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tests.support.server import Server

_CHUNK_BYTES = 16_384
# A sleep overshoots. The line makes up this much, or it would run slower than it claims.
_CATCH_UP_SECONDS = 0.005


class Host(Server):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, gzipped=True)  # type: ignore[no-untyped-call]
        self._bits_a_second = 0
        self._free_at = 0.0
        self._lock = threading.Lock()

    @contextmanager
    def limited_to(self, bits_a_second: int) -> Iterator[None]:
        self._bits_a_second = bits_a_second
        try:
            yield
        finally:
            self._bits_a_second = 0

    def wait_to_send(self, size: int) -> None:
        """Wait for this chunk's turn. Every connection queues for the one line."""
        if rate := self._bits_a_second:
            with self._lock:
                self._free_at = due = max(self._free_at, time.monotonic() - _CATCH_UP_SECONDS) + 8 * size / rate
            time.sleep(max(0, due - time.monotonic()))

    def get_request(self) -> tuple[socket.socket, Any]:
        plain, address = super().get_request()
        return _Paced(self, plain) if self._bits_a_second else plain, address


class _Paced(socket.socket):
    def __init__(self, host: Host, plain: socket.socket) -> None:
        super().__init__(fileno=plain.detach())
        self._host = host

    def sendall(self, data: Any, flags: int = 0, /) -> None:
        for start in range(0, len(data), _CHUNK_BYTES):
            chunk = data[start : start + _CHUNK_BYTES]
            self._host.wait_to_send(len(chunk))
            super().sendall(chunk, flags)
