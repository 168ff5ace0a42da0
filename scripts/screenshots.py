"""Take screenshots/ from the app, running in xterm under Xvfb, on a made-up history.

Needs Debian's xvfb, xterm, xdotool, xclip, imagemagick, fonts-dejavu-core, fonts-noto-cjk and fonts-noto-color-emoji.
"""

import io
import os
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

import sample_data

from wordle_desk.core.variants import VARIANTS
from wordle_desk.league import chats
from wordle_desk.play import Choice, Desk
from wordle_desk.play.leagues import LeagueDesk
from wordle_desk.storage import files, paths
from wordle_desk.tui import run_app

FOLDER = Path(__file__).parents[1] / "screenshots"
LONG_AGO = datetime(2022, 1, 27, 8, 20, tzinfo=UTC)  # so that no picture spoils a puzzle


class Scene(NamedTuple):
    guesses: str = "crane nerve"  # * is the answer
    keys: str = ""  # xdotool's names
    game: str = "wordle"
    settings: dict[str, Any] = {}  # noqa: RUF012
    size: str = "80x24"


SCENES = {
    "game": Scene("crane nerve", "r e n", size="80x32"),
    "dark": Scene(),
    "light": Scene(settings={"theme": "light"}),
    "dark-high-contrast": Scene(settings={"high_contrast": True}),
    "light-high-contrast": Scene(settings={"theme": "light", "high_contrast": True, "marks": True}),
    "large": Scene(size="110x44"),
    "statistics": Scene("crane moist *"),
    "review": Scene("crane moist nerve *", "F6"),
    "helper": Scene(keys="F7 c r a n e space space Left Left Left space"),
    "today": Scene("crane moist *", "F3"),
    "league": Scene(keys="F8"),
    "sutom": Scene("punition parisien", game="sutom"),
    "termo": Scene("sinal então", game="termo"),
    "dueto": Scene("sinal corte *", game="dueto"),
    "quarteto": Scene("sinal corte * pudim", game="quarteto"),
    "kotoba": Scene("doubutsu monooki shinbun", "t o k", game="kotoba"),
    "nerdle": Scene("9*8-7=65 12+34=46", game="nerdle"),
    "mini-nerdle": Scene("4*7=28 9+6=15", game="mini-nerdle"),
    "absurdle": Scene("arson plied", game="absurdle"),
}


def show(scene: Scene) -> None:
    """Run the app in this terminal, at the start of a scene."""
    desk = Desk(print, lambda: LONG_AGO)
    files.write_text(paths.introduced(), "\n".join(VARIANTS))
    sample_data.fill_history(desk, [number for number in range(desk.today - 140, desk.today) if number % 53 != 41])
    chat = sample_data.chat(desk, ["Mum", "Dad", "Grandma 🌻", "Little sister"], 30)
    LeagueDesk(desk).add(chats.read(io.BytesIO(chat.encode())), str)
    for key, value in scene.settings.items():
        desk.configure(key, value)
    session = desk.open(Choice(scene.game))
    for guess in scene.guesses.split():
        session.guess(session.puzzle.answers[0] if guess == "*" else guess)
    run_app(session)


def take(name: str, scene: Scene, display: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        env = {"DISPLAY": display, "WORDLE_HOME": home, "LC_ALL": "C.UTF-8", "TZ": "UTC"}
        env["PATH"] = os.environ["PATH"]
        page = "#ffffff" if scene.settings.get("theme") == "light" else "#121213"
        look = ["-fa", "DejaVu Sans Mono", "-fs", "11", "-bg", page, "-b", "12", "-bw", "0", "-geometry", scene.size]
        app = ["env", "COLORTERM=truecolor", sys.executable, __file__, name]  # xterm has it, but doesn't say so
        with subprocess.Popen(["xterm", *look, "-e", *app], env=env) as xterm:
            time.sleep(3)
            subprocess.run(["xdotool", "mousemove", "2", "2"], env=env, check=True)
            for key in scene.keys.split():
                subprocess.run(["xdotool", "key", key, "sleep", "0.3"], env=env, check=True)
            time.sleep(1.5)
            window = subprocess.check_output(["xdotool", "search", "--class", "xterm"], env=env, text=True).split()[-1]
            subprocess.run(["import", "-window", window, "-strip", FOLDER / f"{name}.png"], env=env, check=True)
            xterm.terminate()


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", "1600x1200x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, pass_fds=[writing]) as server, os.fdopen(reading) as number:
        try:
            display = f":{number.readline().strip()}"
            for name, scene in SCENES.items():
                take(name, scene, display)
        finally:
            server.terminate()


if __name__ == "__main__":
    if sys.argv[1:]:
        show(SCENES[sys.argv[1]])
    else:
        main()
