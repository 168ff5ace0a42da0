"""Terminals that draw blocks badly."""

import pytest
from support import MISSES
from tui_support import in_loop, new_app, press, settle, text

from wordle_desk.tui.stage import Configure

# Code page 437 and Windows-1252, and the few more that every console font has.
IN_EVERY_FONT = {*bytes(range(256)).decode("cp437"), *bytes(range(256)).decode("cp1252", "ignore"), *"►◄←↑→↓↔↕♦○"}
SHARED = set("⬛⬜🟩🟨💡")  # where the share text itself is shown


def blocks(app):
    return {sign for sign in text(app) if "▀" <= sign <= "▟"}


@pytest.mark.parametrize(
    ("terminal", "tiles", "is_simple"),
    [
        ("Apple_Terminal", "auto", True),
        ("Apple_Terminal", "fine", False),
        ("vscode", "auto", False),
        ("", "simple", True),
    ],
)
@in_loop
async def test_by_detection_and_by_the_setting(monkeypatch, terminal, tiles, is_simple):
    monkeypatch.setenv("TERM_PROGRAM", terminal)
    app = new_app("crane", settings={"tiles": tiles})
    async with app.run_test() as pilot:
        await settle(pilot)
        assert (not blocks(app)) == is_simple
        app.post_message(Configure("tiles", "fine" if is_simple else "simple"))
        await settle(pilot)
        assert bool(blocks(app)) == is_simple


@pytest.mark.parametrize("size", [(80, 24), (180, 50)])
@pytest.mark.parametrize(("game", "guesses"), [("wordle", MISSES), ("quarteto", ["sinal"])])
@pytest.mark.sampled(4)
@in_loop
async def test_no_screen_needs_a_sign_that_a_console_font_lacks(game, guesses, size):
    app = new_app(*guesses, game=game, settings={"tiles": "simple"})
    async with app.run_test(size=size) as pilot:
        for key in ("escape", "f1", "f2", "f3", "f4", "f6", "f7", "f8", "ctrl+n", "ctrl+p"):
            await press(pilot, key)
            assert {sign for sign in text(app) if not sign.isalpha()} - IN_EVERY_FONT <= SHARED, key
