"""Serve the phone page from memory, so that there is nothing else to be served. It needs no extra."""

import gzip
import re
import socket
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from zlib import crc32

from ..core.text import Refusal, quoted
from .site import POLICY

_TYPES = {
    "html": "text/html", "js": "text/javascript", "css": "text/css", "json": "application/json",
    "png": "image/png", "svg": "image/svg+xml", "txt": "text/plain",
}  # fmt: skip
_EVERY_ADDRESS = ("0.0.0.0", "::")


class _Handler(BaseHTTPRequestHandler):
    server: "PageServer"
    protocol_version, timeout = "HTTP/1.1", 30
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if not self._is_meant_for_us():
            self.send_error(HTTPStatus.BAD_REQUEST, "Open the address that wordle page printed")
            return
        if name not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        is_packed, tag = "gzip" in self.headers.get("Accept-Encoding", ""), f'W/"{crc32(self.server.files[name])}"'
        is_known = self.headers.get("If-None-Match") == tag
        body = self.server.packed(name) if is_packed else self.server.files[name]
        self.send_response(HTTPStatus.NOT_MODIFIED if is_known else HTTPStatus.OK)
        headers = {
            "Content-Type": f"{_TYPES[name.rpartition('.')[2]]}; charset=utf-8",
            "Content-Length": str(len(body)),
            "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
            "X-Content-Type-Options": "nosniff",
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
            "ETag": tag,
        }
        for header in (headers | ({"Content-Encoding": "gzip"} if is_packed else {})).items():
            self.send_header(*header)
        self.end_headers()
        if self.command == "GET" and not is_known:
            self.wfile.write(body)

    do_HEAD = do_GET

    def _is_meant_for_us(self) -> bool:
        """Another site can point its own name at this computer, to read a word list. It can't do so with a number."""
        host = re.sub(r":\d+$", "", self.headers.get("Host", "")).lower()
        is_a_number = re.fullmatch(r"[\d.]+|\[[\da-f:.]+\]", host)
        return bool(is_a_number) or host in ("localhost", self.server.host.lower()) or host.endswith(".local")

    def handle(self) -> None:
        with suppress(ConnectionError):  # a phone went to sleep
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Nobody is tracked."""


class PageServer(ThreadingTCPServer):
    daemon_threads, request_queue_size = True, 64
    allow_reuse_address = not hasattr(socket, "SO_EXCLUSIVEADDRUSE")  # on Windows it would share a port that is taken

    def __init__(self, files: Mapping[str, bytes], host: str, port: int) -> None:
        self.files, self.host = files, host
        self.packed = cache(lambda name: gzip.compress(files[name]))
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), _Handler)
        except (OSError, TypeError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise Refusal(
                "port_taken", "Can't listen on {host}, port {port}: {cause}", host=quoted(host), port=port, cause=cause
            ) from None

    @property
    def address(self) -> str:
        host = _on_the_home_network() if self.host in _EVERY_ADDRESS else self.host
        return f"http://{f'[{host}]' if ':' in host else host}:{self.server_address[1]}/"


def _on_the_home_network() -> str:
    """Return this computer's address on the way out. Connecting a datagram socket picks it, and sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(("192.0.2.1", 9))  # an address that is kept for examples
        return str(probe.getsockname()[0])
    return "127.0.0.1"
