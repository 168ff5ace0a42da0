"""Show every setting, show one, or change one.

Example:
  wordle config theme light
"""

from argparse import ArgumentParser, Namespace

from ..desk import Desk
from ..store.settings import Settings
from .output import Reply


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("key", nargs="?", metavar="KEY", help=", ".join(Settings._fields))
    parser.add_argument("value", nargs="?", metavar="VALUE", help="its new value")


def run(args: Namespace, desk: Desk) -> Reply:
    if args.value is not None:
        desk.configure(args.key, args.value)
    values = desk.settings._asdict()
    if args.key is None:
        return Reply("\n".join(f"{key} = {desk.preferences.shown(key)}".rstrip() for key in values), values)
    key, value = desk.preferences.setting(args.key)
    return Reply(("" if args.value is None else f"{key} = ") + desk.preferences.shown(key), {key: value})
