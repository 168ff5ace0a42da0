"""Write the phone page: a static site that plays the daily word and your invitations in any browser.
Publish the folder on any host, then say where it is, and your invitations carry a link:

  wordle page site
  wordle config page https://example.org/site/

Or serve it yourself. With --host 0.0.0.0, phones on your home network can open it.

Example:
  wordle page --serve
"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping

from ... import qr, terminal
from ...core.text import printable
from ...desk import Desk
from ...look import NONE, Paint
from ...page import published, site
from .. import options, output
from ..board import painted
from ..output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=options.path, metavar="FOLDER", help="where to write the site")
    parser.add_argument(
        "--lang",
        dest="langs",
        action="append",
        type=str.lower,
        metavar="CODE",
        help="a language or your own list; may be repeated, and the first is the daily's. By default all built-in ones",
    )
    parser.add_argument("--title", metavar="TEXT", help=f"the page's name, instead of {site.TITLE}")
    parser.add_argument("--serve", action="store_true", help="serve it until Ctrl+C")
    parser.add_argument("--host", metavar="ADDRESS", help="0.0.0.0 lets phones on your network open it")
    parser.add_argument("--port", type=options.port, metavar="N", help=options.PORT)


def run(args: Namespace, desk: Desk) -> Reply | int:
    if not args.serve and (args.folder is None or args.host is not None or args.port is not None):
        raise options.UsageError("Give a folder to write the page to, or --serve. --host and --port go with --serve")
    languages = site.languages(desk.languages, desk.settings.lang, args.langs or ())
    files = site.build(languages, args.title, desk.settings.page)
    if args.folder is not None:
        dropped = published.languages_in(args.folder) - {one.code for one in languages}
        published.write(args.folder, files)
        for code in sorted(dropped):
            output.note(
                f"The page no longer has {code}, so whoever plays it there loses that daily. To keep it: --lang {code}"
            )
    if args.serve:
        return _serve(files, args, desk)
    names = ", ".join(one.name for one in languages)
    text = f"Wrote the page to {printable(str(args.folder))}, in {names}."
    if not desk.settings.page:
        text += "\nOnce it is published, say where: wordle config page URL"
    return Reply(text, {"folder": str(args.folder)})


def _serve(files: Mapping[str, bytes], args: Namespace, desk: Desk) -> int:
    from ...page.server import PageServer

    with PageServer(files, args.host or "127.0.0.1", 8000 if args.port is None else args.port) as server:
        address = server.address
        output.result(output.json_text({"address": address}) if args.json else address)
        if args.host:
            _show_as_a_code(address, desk)
            output.note(f"For links in your invitations: wordle config page {address}")
        output.note("Ctrl+C stops it.")
        server.serve_forever()
    return 0


def _show_as_a_code(address: str, desk: Desk) -> None:
    is_in_colour = output.colour() != NONE and terminal.takes_escape_codes(sys.stderr)
    for line in qr.lines(address, is_page_light=desk.settings.light and not is_in_colour):
        print(painted(line, Paint("bright_white", "black")) if is_in_colour else line, file=sys.stderr)
