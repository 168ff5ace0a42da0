"""How each screen looks. After a change that is meant: CI=1 pytest --snapshot-update, and look at the pictures."""

import pytest
from support import MISSES, SAMPLES, answers, ask, on_day
from textual.widgets import Input
from tui_support import new_app, settle

pytestmark = pytest.mark.usefixtures("ticking")
STARTED = ("crane", "moist")
SCENES = {
    "dark": (STARTED, {}, "al"),
    "light": (STARTED, {"settings": {"theme": "light"}}, "al"),
    "high-contrast-marks": (STARTED, {"settings": {"high_contrast": True, "marks": True}}, ""),
    "help": ((), {}, ["f1"]),
    "lost": (MISSES, {}, ""),
    "settings": ((), {}, ["f4"]),
    "today": (STARTED, {}, ["f3"]),
    "new-game": ((), {}, ["ctrl+n", "end", "enter"]),
    "another": ((), {}, ["ctrl+n"]),
    "ask": ((), {}, ["ctrl+n", "end", "enter", "down", "down", "enter"]),
    "confirm": ((), {"game": "absurdle"}, ["ctrl+g"]),
    "web-figures": ((), {}, ["f2", "i"]),
    "helper": ((), {}, ["f7", *"crane", "space"]),
    "review": (MISSES, {}, ["f6"]),
    "welcome": ((), {"first_run": True}, ""),
    "refused": (STARTED, {}, [*"zzzzz", "enter"]),
    "hint": (STARTED, {}, ["f5", "f5"]),
    "statistics": (MISSES, {}, ["f2"]),
    "palette": ((), {}, [":", "q", "u"]),
    "log": ((), {}, ["f2", "l", *"crane", "enter", *"slosh", "enter"]),
    "dueto": (("carro", "sinal"), {"game": "dueto", "settings": {"marks": True}}, ""),
    "sutom": ((), {"game": "sutom"}, "a"),
    "quarteto": (("carro", "sinal"), {"game": "quarteto"}, ""),
    "kotoba": (("doubutsu", "monooki"), {"game": "kotoba"}, "tok"),
    "nerdle": (("9*8-7=65",), {"game": "nerdle"}, ""),
}


def pressing(keys):
    async def press(pilot):
        for key in keys:
            await settle(pilot)
            await pilot.press(key)
        await settle(pilot)
        for field in pilot.app.screen.query(Input):  # else the picture depends on when the cursor blinks
            field.cursor_blink = False
        await pilot.pause()

    return press


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.sampled(3)
def test_screen(snap_compare, scene):
    guesses, options, keys = SCENES[scene]
    assert snap_compare(new_app(*guesses, **options), run_before=pressing(keys))


@pytest.mark.parametrize("size", [(45, 20), (200, 56)], ids=["small", "large"])
def test_size(snap_compare, size):
    assert snap_compare(new_app(*STARTED), terminal_size=size, run_before=pressing(""))


@pytest.mark.parametrize("variable", ["NO_COLOR", "TERM"])
def test_few_colours(snap_compare, monkeypatch, variable):
    monkeypatch.delenv("COLORTERM")
    monkeypatch.setenv(variable, "xterm")
    assert snap_compare(new_app(*STARTED), run_before=pressing(""))


def test_won(snap_compare):
    assert snap_compare(new_app(*STARTED, *answers()), run_before=pressing(""))


@pytest.mark.parametrize("keys", [["f8"], ["f8", "t"], ["f8", "enter"]], ids=["table", "grids", "player"])
def test_league(snap_compare, clock, keys):
    clock.move_to(on_day(1010))
    ask("league", "add", SAMPLES / "chat-discord.json")

    async def press(pilot):
        for key in keys:
            await pressing([key])(pilot)

    assert snap_compare(new_app(now=on_day(1010)), run_before=press)
