"""Take screenshots/ from the app, running in xterm under Xvfb, on a made-up history.

Needs Debian's chromium, xvfb, xterm, xdotool, xclip, x11-apps, imagemagick, fonts-dejavu-core,
fonts-noto-cjk and fonts-noto-color-emoji.
"""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

import sample_data

from wordle_desk import files
from wordle_desk.core.variants import VARIANTS
from wordle_desk.daily.puzzles import Choice
from wordle_desk.daily.session import Session
from wordle_desk.desk import Desk
from wordle_desk.league import chats
from wordle_desk.league.model import DESK
from wordle_desk.page import site
from wordle_desk.page.server import PageServer
from wordle_desk.store.home import users_home
from wordle_desk.tui import run_app

FOLDER = Path(__file__).parents[1] / "screenshots"
LONG_AGO = datetime(2022, 1, 27, 8, 20, tzinfo=UTC)  # so that no picture spoils a puzzle


class Scene(NamedTuple):
    guesses: str = "crane nerve"  # * is the answer
    keys: str = ""  # xdotool's names
    game: str = "wordle"
    settings: dict[str, Any] = {}  # noqa: RUF012
    size: str = "80x24"
    is_first_run: bool = False
    rivals: dict[str, str] = {}  # noqa: RUF012 (each one's guesses)


SCENES = {
    "dark": Scene(keys="r e n"),
    "light": Scene(settings={"theme": "light"}),
    "dark-high-contrast": Scene(settings={"high_contrast": True}),
    "light-high-contrast": Scene(settings={"theme": "light", "high_contrast": True, "marks": True}),
    "large": Scene(size="180x50"),
    "simple": Scene(keys="r e n", settings={"tiles": "simple"}),
    "welcome": Scene("", is_first_run=True),
    "result": Scene("crane moist *"),
    "statistics": Scene("crane moist *", "F2" + " ." * 40),
    "review": Scene("crane moist nerve *", "F6" + " ." * 25),
    "drill": Scene("crane moist nerve *", "F6" + " ." * 25 + " p" + " ." * 8 + " w i d e r Return" + " ." * 8),
    "helper": Scene(keys="F7 c r a n e space space Left Left Left space"),
    "today": Scene("crane moist *", "F3"),
    "league": Scene(keys="F8"),
    "race": Scene(keys="r e n", rivals={"Mum": "audio stern newer *"}),
    "race-result": Scene("crane nerve *", ". " * 25, rivals={"Mum": "audio stern newer *"}),
    "sutom": Scene("punition parisien", game="sutom"),
    "termo": Scene("sinal então", game="termo"),
    "dueto": Scene("sinal corte *", game="dueto"),
    "quarteto": Scene("sinal corte * pudim", game="quarteto"),
    "kotoba": Scene("doubutsu monooki shinbun", "t o k", game="kotoba"),
    "nerdle": Scene("9*8-7=65 12+34=46", game="nerdle"),
    "mini-nerdle": Scene("4*7=28 9+6=15", game="mini-nerdle"),
    "absurdle": Scene("arson plied", game="absurdle"),
}
ANIMATED = "c r a n e Return . . n e r v e Return . . r e n e w Return . . . . . . Return . . . ."  # a dot waits


def show(scene: Scene) -> None:
    """Run the app in this terminal, at the start of a scene."""
    desk = Desk(print, lambda: LONG_AGO)
    if not scene.is_first_run:
        files.write_text(users_home().shown, "\n".join(VARIANTS))
        sample_data.fill_history(desk, [n for n in range(desk.today - 140, desk.today) if n % 53 != 41])
        chat = sample_data.chat(desk, ["Mum", "Dad", "Grandma 🌻"], 135)
        desk.organiser().add(chats.read(io.BytesIO(chat.encode())), str)
        desk.organiser().set_plays(DESK)
        desk.organiser().set_me(None)
    for key, value in scene.settings.items():
        desk.configure(key, value)
    session = played(desk, scene.game, scene.guesses)
    for name, guesses in scene.rivals.items():
        friend = Desk.in_memory(desk.now)
        friend.configure("name", name)
        session = desk.open(Choice(challenge=played(friend, scene.game, guesses).race_code()))
    run_app(desk, session)


def played(desk: Desk, game: str, guesses: str) -> Session:
    session = desk.open(Choice(game))
    for guess in guesses.split():
        unsolved = (answer for answer in session.puzzle.answers if answer not in session.game.guesses)
        session.guess(next(unsolved) if guess == "*" else guess)
    return session


@contextmanager
def virtual_display() -> Iterator[str]:
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", "2200x1300x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, pass_fds=[writing]) as server, os.fdopen(reading) as number:
        try:
            yield f":{number.readline().strip()}"
        finally:
            server.terminate()


class Window(NamedTuple):
    env: dict[str, str]

    def run(self, *command: str | Path) -> str:
        return subprocess.check_output(command, env=self.env, text=True)

    @property
    def id(self) -> str:
        return self.run("xdotool", "search", "--class", "xterm").split()[-1]

    def press(self, keys: str, pause: float = 0.2) -> None:
        for key in keys.split():
            if key != ".":
                self.run("xdotool", "key", key)
            time.sleep(0.6 if key == "." else pause)


@contextmanager
def window(scene: Scene, display: str, **variables: str) -> Iterator[Window]:
    with tempfile.TemporaryDirectory() as home:
        env = {
            "DISPLAY": display,
            "WORDLE_HOME": home,
            "XDG_CACHE_HOME": home + "/cache",
            "LC_ALL": "C.UTF-8",
            "TZ": "UTC",
            "WORDLE_WEB_URL": "nowhere",
        }
        env["PATH"] = os.environ["PATH"]
        page = "#ffffff" if scene.settings.get("theme") == "light" else "#121213"
        look = ["-fa", "DejaVu Sans Mono", "-fs", "12", "-bg", page, "-b", "12", "-bw", "0", "-geometry", scene.size]
        look += ["-fg", "#121213" if page == "#ffffff" else "#f8f8f8"]
        settings = {"COLORTERM": "truecolor"} | variables  # xterm has it, but doesn't say so
        app = ["env", *map("=".join, settings.items()), sys.executable, __file__, json.dumps(scene)]
        with subprocess.Popen(["xterm", *look, "-e", *app], env=env) as xterm:
            try:
                time.sleep(2)
                Window(env).run("xdotool", "mousemove", "2", "2")
                yield Window(env)
            finally:
                xterm.terminate()


def take(scene: Scene, display: str, picture: Path, **variables: str) -> None:
    with window(scene, display, **variables) as shown:
        shown.press(scene.keys + " . .")
        shown.run("import", "-window", shown.id, "-strip", picture)


def film(display: str, picture: Path) -> None:
    """Record a game. Each frame is shown for as long as it took to capture."""
    with window(Scene(""), display) as shown, tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        typing, id, frames = pool.submit(shown.press, ANIMATED, 0.15), shown.id, []
        while not typing.done():
            start, frame = time.monotonic(), f"{folder}/{len(frames)}.xwd"
            shown.run("xwd", "-silent", "-id", id, "-out", frame)
            time.sleep(0.05)
            frames += ["-delay", str(round(100 * (time.monotonic() - start))), frame]
        shown.run("convert", *frames, "+dither", "-layers", "RemoveDups", "-layers", "Optimize", "-strip", picture)


def phones(picture: Path) -> None:
    """The phone page in Chromium: a daily, a race, and its end."""
    from playwright.sync_api import sync_playwright

    rival = Desk.in_memory(lambda: LONG_AGO)
    rival.configure("name", "Ines")
    code = played(rival, "wordle", "audio extra later *").race_code()
    scenes = [("light", "", "crane\nnerve\nren"), ("dark", code, "crane\nmoist\n"), ("dark", code, "crane\nmoist\n*\n")]
    answer = rival.open().puzzle.answers[0]
    server = PageServer(site.build(site.languages(rival.languages, "en")), "127.0.0.1", 0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[only_loopback])
        for at, (theme, sent, keys) in enumerate(scenes):
            tab = chromium.new_page(viewport={"width": 360, "height": 640}, color_scheme=theme, reduced_motion="reduce")
            tab.clock.set_fixed_time(LONG_AGO)
            tab.goto(f"{server.address}#{sent}")
            tab.wait_for_selector(".keyboard")
            tab.keyboard.type(keys.replace("*", answer), delay=50)
            tab.wait_for_timeout(3000)
            tab.screenshot(path=f"{folder}/{at}.png")
        subprocess.run(["montage", f"{folder}/*.png", "-geometry", "+8+0", "-background", "none", picture], check=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    phones(FOLDER / "phone.png")
    with virtual_display() as display:
        film(display, FOLDER / "game.gif")
        for name, scene in SCENES.items():
            take(scene, display, FOLDER / f"{name}.png")


if __name__ == "__main__":
    if sys.argv[1:]:
        show(Scene(*json.loads(sys.argv[1])))
    else:
        main()
