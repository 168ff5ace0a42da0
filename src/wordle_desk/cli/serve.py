"""Answer /play, /hint and /find over HTTP, on 127.0.0.1. /openapi.json describes them.
It can play your own word lists, and uses none of your games, leagues or settings.

Example:
  wordle serve --port 8000
"""

import re
import socket
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from ..core.text import Refusal, quoted
from ..desk import Desk
from . import options, output


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=options.port, default=8000, metavar="N", help=options.PORT)
    parser.add_argument(
        "--allow-host",
        action="append",
        default=[],
        type=_host_name,
        metavar="NAME",
        help="also answer requests for this host name, as a proxy sends them; may be repeated",
    )


def _host_name(text: str) -> str:
    if not re.fullmatch(r"[a-z0-9_.-]+", text.lower()):
        raise ArgumentTypeError(f"{quoted(text)} is not a host name such as bot.example.org, with no port")
    return text.lower()


def run(args: Namespace, desk: Desk) -> int:
    try:
        from ..api.server import serve
    except ModuleNotFoundError as error:
        how = "install again with '.[api]' in place of the dot, as in: uv tool install --force '.[api]'"
        raise Refusal(
            "missing_extra", "The API needs the extra 'api', and {name} is missing: {how}", name=error.name, how=how
        ) from None
    try:
        listener = socket.create_server(("127.0.0.1", args.port))
    except OSError as error:
        raise Refusal(
            "port_taken", "Can't listen on port {port}: {strerror}", port=args.port, strerror=error.strerror
        ) from None
    with listener:
        output.note(f"Listening on http://127.0.0.1:{listener.getsockname()[1]} (Ctrl+C stops it)")
        serve(listener, args.allow_host)
    return 0
