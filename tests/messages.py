"""The messages in the source. As a script, it lists those that a catalogue lacks or no longer needs."""

import ast
import tomllib
from functools import cache
from pathlib import Path
from string import Formatter

import wordle_desk
from wordle_desk.core.game import ARCHIVE, CHALLENGE, PRACTICE, SOURCES
from wordle_desk.core.hard_mode import MODES
from wordle_desk.core.text.phrases import PLURAL_RULE, THOUSAND
from wordle_desk.league import reading
from wordle_desk.league.chats import messages
from wordle_desk.page import data as page
from wordle_desk.words import folders

SOURCE = Path(wordle_desk.__file__).parent
LANGUAGES = ["es", "fr", "pt", "de", "it", "sl", "ja"]
TEMPLATE_AT = {"say": 0, "Phrase": 0, "Refusal": 1, "UsageError": 0, "wrong": 0, "_broken": 0}
# No game leads to these: they are about users' files, chats, and how a command is typed. They stay in English.
ENGLISH_ONLY = (
    "cli/race/challenge.py", "cli/lists/", "cli/league/", "cli/main.py", "cli/commands.py", "cli/options.py",
    "cli/serve.py", "cli/coach/solve.py", "cli/page/", "cli/daily/log_grids.py", "cli/counting.py", "decoding.py",
    "checking.py", "coach/pattern.py", "coach/strategies.py", "solver/strategy.py", "solver/openers.py",
    "league/chats/", "league/reading.py", "league/chat_files.py", "league/handle.py", "league/exported.py",
    "league/carrying.py", "league/decisions.py", "league/kept.py", "daily/older.py", "lists/",
    "daily/share_text/signs.py", "daily/exported.py", "race/exported.py", "sync/exported.py", "sync/moving.py",
    "sync/export.py", "web/web_statistics.py", "page/published.py", "page/server.py", "page/site.py",
)  # fmt: skip
# Values that are stored in English and shown through a translator.
NAMES = (*MODES, ARCHIVE, CHALLENGE, PRACTICE, "dark", "light", "auto", "fine", "simple", "system", *SOURCES)
REASONS = (
    messages.BOT,
    messages.FORWARDED,
    messages.DELETED,
    messages.NO_SENDER,
    *messages.BAD_ENTRIES,
    reading.UNDATED,
)
# These have no words, but an order.
DATES = ("{weekday} {day} {month}", "{day} {month} {year}", "{month} {year}", "{day} {month}")


@cache
def templates():
    return list(_each_template())


def _each_template():
    """Yield the file and the expression of everything that is said or refused."""
    for path in SOURCE.rglob("*.py"):
        for call in (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call)):
            name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
            if name in TEMPLATE_AT:
                text = call.args[TEMPLATE_AT[name]]
                for one in [text.body, text.orelse] if isinstance(text, ast.IfExp) else [text]:
                    yield path.relative_to(SOURCE).as_posix(), one


def has_words(template):
    return any("|" in (form or "") or any(map(str.isalpha, text)) for text, _, form, _ in Formatter().parse(template))


@cache
def to_translate():
    written = (
        text.value for file, text in templates() if isinstance(text, ast.Constant) and not file.startswith(ENGLISH_ONLY)
    )
    return {*filter(has_words, [*written, *page.templates()]), *NAMES, *DATES, *REASONS, PLURAL_RULE, THOUSAND}


def catalogue(lang):
    return tomllib.loads((folders.built_in_lists() / lang / "messages.toml").read_text("utf-8"))


if __name__ == "__main__":
    needed, held = to_translate(), [catalogue(lang).keys() for lang in LANGUAGES]
    for message in sorted(needed.union(*held)):
        if message not in needed or any(message not in keys for keys in held):
            print("+" if message in needed else "-", message)
