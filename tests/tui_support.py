"""Drive the app without a terminal."""

import asyncio
from functools import wraps

from support import NOON
from textual import events

from wordle_desk.core.variants import VARIANTS
from wordle_desk.play import Choice, Desk
from wordle_desk.storage import files, paths
from wordle_desk.tui.app import WordleApp


def in_loop(test):
    @wraps(test)
    def run(*arguments, **options):
        asyncio.run(test(*arguments, **options))

    return run


def new_app(*guesses, now=NOON, first_run=False, settings=None, **choice):
    """Return an app whose game has these guesses. Its clock is `app.desk.now`."""
    if not first_run and not paths.introduced().exists():
        files.write_text(paths.introduced(), "\n".join(VARIANTS))
    desk = Desk(print, lambda: now)
    for key, value in ({"motion": False} | (settings or {})).items():
        desk.configure(key, value)
    session = desk.open(Choice(**choice))
    for guess in guesses:
        session.guess(guess)
    return WordleApp(session)


async def settle(pilot):
    for _ in range(3):
        await pilot.pause()
        await asyncio.gather(*(worker.wait() for worker in pilot.app.workers), return_exceptions=True)
    await pilot.pause()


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
