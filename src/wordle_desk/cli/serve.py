"""Answer /play, /hint and /find over HTTP, on 127.0.0.1. /openapi.json describes them.

Example:
  wordle serve --port 8000
"""

import socket
from argparse import ArgumentParser, Namespace

from ..core.text import Refusal
from ..desk import Desk
from . import options, output


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=options.number, default=8000, metavar="N", help="8000; 0 takes a free one")


def run(args: Namespace, desk: Desk) -> int:
    try:
        from ..api.server import serve
    except ModuleNotFoundError as error:
        how = "in a clone of wordle-desk, run pip install '.[api]' (with pipx: pipx inject wordle-desk fastapi uvicorn)"
        raise Refusal(
            "missing_extra", "The API needs the extra 'api', and {name} is missing: {how}", name=error.name, how=how
        ) from None
    if not 0 <= args.port <= 65535:
        raise options.UsageError("--port should be 0 to 65535")
    try:
        listener = socket.create_server(("127.0.0.1", args.port))
    except OSError as error:
        raise Refusal(
            "port_taken", "Can't listen on port {port}: {strerror}", port=args.port, strerror=error.strerror
        ) from None
    with listener:
        output.note(f"Listening on http://127.0.0.1:{listener.getsockname()[1]} (Ctrl+C stops it)")
        serve(listener)
    return 0
