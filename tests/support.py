"""Ways to run the product, shared by the tests."""

import io
import json
import os
import shutil
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple
from unittest import mock
from zoneinfo import ZoneInfo

import pytest

from wordle_desk.cli.main import main
from wordle_desk.core.game import Game, Puzzle, daily_id
from wordle_desk.core.variants import VARIANTS, WORDLE
from wordle_desk.daily.puzzles import Choice
from wordle_desk.desk import Desk
from wordle_desk.sync import export
from wordle_desk.words import folders, wordlists

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests" / "samples"
CASES = ROOT / "tests" / "cases"
COMMAND = str(Path(sys.executable).with_name("wordle"))
NOON = datetime(2022, 1, 12, 12, tzinfo=ZoneInfo("UTC"))
GAMES = [("wordle", lang) for lang in ("en", "es", "fr", "pt", "de", "it", "sl")]
GAMES += [(variant.name, variant.lang) for variant in VARIANTS.values() if variant is not WORDLE]
GAMES += [("dueto", "en"), ("quarteto", "de"), ("absurdle", "es")]
MISSES = ["soare", "roate", "tarse", "salet", "reast", "raile"]  # accepted, and never an answer
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX's signals, terminals or shell")
windows_only = pytest.mark.skipif(os.name != "nt", reason="needs Windows: see make test-windows")


def cases(few, all_of_them):
    """Return how many cases a long seeded search runs: a few by default, and all of them where CI is set."""
    return all_of_them if os.environ.get("CI") else few


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def run(*arguments, stdin=""):
    """Run the command in this process, where the clock can be set."""
    out, err = io.StringIO(), io.StringIO()
    typed = io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8")
    with redirect_stdout(out), redirect_stderr(err), mock.patch.object(sys, "stdin", typed):
        try:
            code = main(list(map(str, arguments)))
        except SystemExit as exit:
            code = exit.code
    return Ran(code, out.getvalue(), err.getvalue())


def ask(*arguments):
    """Return the JSON of a command that must succeed."""
    ran = run(*arguments, "--json")
    assert ran.code == 0, ran
    return ran.json


def refusal(*arguments, code=1):
    ran = run(*arguments, "--json")
    assert ran.code == code, ran
    return ran.json["error"]


def process(*arguments, stdin="", env=None, **options):
    """Run the installed command. With no PATH, it can find no real clipboard."""
    done = subprocess.run(
        [COMMAND, *map(str, arguments)],
        input=stdin.encode(),
        capture_output=True,
        timeout=60,
        env=os.environ | {"PATH": ""} | (env or {}),
        **options,
    )
    return Ran(done.returncode, *(data.decode().replace(os.linesep, "\n") for data in (done.stdout, done.stderr)))


def full_disk():
    import resource

    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")


def stand_in(folder, name, script):
    """Write a program in Python, to be found in the real one's place."""
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(f"#!{sys.executable}\nimport os, pathlib, sys, time\n{script}\n")
    (folder / name).chmod(0o755)


def answers(**choice):
    return Desk(print).open(Choice(**choice)).puzzle.answers


def win(*options):
    """Win today's Wordle."""
    return ask("guess", *answers(), *options)


def english(length=5):
    return wordlists.words(folders.built_in("en"), length)


def on_day(number):
    return NOON + timedelta(days=number - 207)


def made_game(answer, *guesses, number=207, variant=WORDLE, tries=6, when=None, **facts):
    when = when or on_day(number)
    puzzle = Puzzle(variant, variant.lang, tuple(answer.split()), tries, number=number)
    times = {"begun": when, "moved": when} if guesses else {}
    return Game(daily_id(variant, variant.lang, number), puzzle, guesses=guesses, **times | facts)


def win_days(clock, numbers):
    for number in numbers:
        clock.move_to(on_day(number))
        win()


def league_results():
    return {player["name"]: player["results"] for player in ask("league")["players"]}


def exported(desk):
    return json.loads("".join(export.pieces(desk.belongings())))
