"""A real HTTP server on loopback that answers as the web game's does, or misbehaves."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, dict(self.headers)))
        self.server.is_open.wait(30)
        with suppress(OSError):  # the product may have hung up
            self.server.behave(self)

    def send(self, body, status=200, **headers):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def send_word(self, **changes):
        day = self.path.rpartition("/")[2].removesuffix(".json")
        self.send(json.dumps({"id": 1791, "solution": self.server.word, "print_date": day} | changes).encode())

    def trickle(self, start):
        self.wfile.write(start)
        for _ in range(600):
            if self.server.is_closing.wait(0.05):
                return
            self.wfile.write(b" ")

    def log_message(self, *_):
        """Stay quiet."""


class WebGame(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}/v2/{{date}}.json"
        self.word, self.behave, self.requests = "savor", Handler.send_word, []
        self.is_open, self.is_closing = threading.Event(), threading.Event()  # clear the first to hold replies back
        self.is_open.set()
        threading.Thread(target=self.serve_forever, args=[0.01]).start()

    def stop(self):
        self.is_closing.set()
        self.is_open.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *_):
        self.stop()
