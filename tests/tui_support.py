"""Drive the app without a terminal."""

import asyncio
from functools import wraps
from unittest.mock import patch

from support import NOON
from textual import events

from wordle_desk import files
from wordle_desk.core.variants import VARIANTS
from wordle_desk.daily.puzzles import Choice
from wordle_desk.desk import Desk
from wordle_desk.store.home import users_home
from wordle_desk.tui.app import WordleApp


def in_loop(test):
    @wraps(test)
    def run(*arguments, **options):
        asyncio.run(test(*arguments, **options))

    return run


def new_app(*guesses, now=NOON, first_run=False, settings=None, **choice):
    """Return an app whose game has these guesses. Its clock is `app.desk.now`."""
    if not first_run and not users_home().shown.exists():
        files.write_text(users_home().shown, "\n".join(VARIANTS))
    desk = Desk(print, lambda: now)
    for key, value in ({"motion": False} | (settings or {})).items():
        desk.configure(key, value)
    session = desk.open(Choice(**choice))
    for guess in guesses:
        session.guess(guess)
    return WordleApp(desk, session)


def _is_busy(app):
    nodes = [app, *(node for screen in app.screen_stack for node in screen.walk_children(with_self=True))]
    is_to_be_drawn = app.screen._layout_required or app.screen._callbacks
    return bool(is_to_be_drawn or any(node.message_queue_size or not node.is_running for node in nodes))


async def settle(pilot):
    """Wait until no message waits and no worker runs, and that stays so."""
    app, quiet = pilot.app, 0
    for _ in range(2000):
        await asyncio.sleep(0.005)
        workers = [worker.wait() for worker in app.workers if not worker.is_finished]
        await asyncio.gather(*workers, return_exceptions=True)
        quiet = 0 if workers or _is_busy(app) else quiet + 1
        if quiet == 2:
            await pilot.pause(0)
        if quiet == 3 or not app.is_running:
            return
    raise TimeoutError("The app never came to rest")


def lines(app):
    return [strip.text for strip in app.screen._compositor.render_strips()]


def text(app):
    return "\n".join(lines(app))


def toast(app):
    return "\n".join(one.message for one in app._notifications)


async def paste(pilot, pasted):
    pilot.app.post_message(events.Paste(pasted))
    await settle(pilot)


def burst(app, keys):
    """Send keys with no pause between them. A new line is Enter."""
    for key in keys:
        app.post_message(events.Key("enter", "\r") if key == "\n" else events.Key(key, key))


async def type_keys(pilot, keys):
    burst(pilot.app, keys)
    await settle(pilot)


async def press(pilot, *keys):
    for key in keys:
        await settle(pilot)
        # Textual would sleep until the process seems idle. That is slow, and `settle` knows for sure.
        with patch("textual.app.wait_for_idle", asyncio.sleep):
            await pilot.press(key)
    await settle(pilot)


def screen(app):
    return type(app.screen).__name__


async def click_on(pilot, label, row=None):
    """Click where a text is on the screen: its last place, unless a row is given."""
    shown = lines(pilot.app)
    y = row if row is not None else max(y for y, line in enumerate(shown) if label in line)
    await pilot.click(offset=(shown[y].index(label) + len(label) // 2, y))
    await settle(pilot)


async def new_game_menu(pilot, *keys):
    await press(pilot, "ctrl+n", "end", "enter", *keys)
