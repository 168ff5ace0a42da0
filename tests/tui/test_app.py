import errno
import re
from datetime import timedelta
from unittest import mock

import pytest
import time_machine
from support import CASES, MISSES, NOON, SAMPLES, answers, ask, on_day, run
from textual import events
from tui_support import (
    click_on,
    in_loop,
    lines,
    new_app,
    new_game_menu,
    paste,
    press,
    screen,
    settle,
    text,
    toast,
    type_keys,
)

from wordle_desk import clipboard
from wordle_desk.core.variants import VARIANTS
from wordle_desk.store.log import Log

pytestmark = pytest.mark.usefixtures("ticking")


@in_loop
async def test_typing_pasting_and_clicking_play_the_saved_game(copied):
    async with new_app().run_test() as pilot:
        await pilot.press("S", "o", "alt+x", "1", "a", "r", "x", "backspace", "e", "z", "enter")
        await paste(pilot, "Roat\r")
        await click_on(pilot, " E ", row=13)
        await click_on(pilot, "⏎")
        assert ask("guess")["guesses"] == ["soare", "roate"]
        await pilot.press(*answers()[0], "enter")
        await settle(pilot)
        assert f"{answers()[0].upper()}  " in text(pilot.app)
        await click_on(pilot, "Share")
        assert toast(pilot.app) == "Copied to the clipboard."
        assert copied == [ask("share", "--no-copy")["text"]]


@in_loop
async def test_a_refused_word_stays_on_the_row_with_its_reason():
    async with new_app().run_test() as pilot:
        await pilot.press(*"zzzzz", "enter")
        row = next(y for y, line in enumerate(lines(pilot.app)) if line.count("Z") == 5)
        assert "Not in word list" in lines(pilot.app)[row + 2][:35]
        assert (pilot.app.game_screen.entry.text, pilot.app.session.game.guesses) == ("zzzzz", ())


@in_loop
async def test_keys_typed_during_an_animation_are_not_lost():
    async with new_app(settings={"motion": True}).run_test() as pilot:
        await settle(pilot)
        game = pilot.app.game_screen
        for key in "zzzzz\n\b\b\b\b\bsoare\nroate\nta":
            name = {"\n": "enter", "\b": "backspace"}.get(key, key)
            game.take_key(events.Key(name, key))
        assert game.animation
        assert (pilot.app.session.game.guesses, game.entry.text) == (("soare", "roate"), "ta")
        for key in ["⌫", "⌫", *answers()[0], "⏎"]:
            game.press(key)
        assert game.sidelines.result is None
        while game.animation:
            game.next_frame()
        await settle(pilot)
        assert ("Share" in text(pilot.app), game.clock) == (True, None)


@pytest.mark.parametrize(
    ("choice", "keys", "row"),
    [
        ({"lang": "es"}, "nin\u0303o\u0301s", "niñós"),
        ({"lang": "de"}, "spaß", "spass"),
        ({"game": "kotoba"}, "kyakky", "きゃっky"),
        ({"game": "kotoba"}, "コーヒー", "こーひー"),
        ({"game": "nerdle"}, "1x2a=", "1*2="),
    ],
)
@in_loop
async def test_what_keys_put_on_the_row(choice, keys, row):
    async with new_app(**choice).run_test() as pilot:
        for key in keys:
            pilot.app.post_message(events.Key(key, key))
        await pilot.pause()
        assert pilot.app.game_screen.entry.text == row


@in_loop
async def test_sutoms_first_letter_may_be_typed_or_not():
    (answer,) = answers(game="sutom")
    async with new_app(game="sutom").run_test() as pilot:
        await pilot.press(*answer)
        assert pilot.app.game_screen.entry.text == answer
        await pilot.press(*["backspace"] * 9, *answer[1:], "enter")
        assert pilot.app.session.game.status == "won"


@pytest.mark.parametrize("game", VARIANTS)
@pytest.mark.sampled(3)
@in_loop
async def test_each_game_fits_with_its_keyboard_and_follows_a_resize(game):
    async with new_app(game=game).run_test(size=(80, 24)) as pilot:
        board, keyboard, heights = pilot.app.game_screen.field.board, pilot.app.game_screen.field.keyboard, []
        for size in [(40, 14), (80, 24), (220, 70)]:
            await pilot.resize_terminal(*size)
            await pilot.pause()
            shown = "".join(lines(pilot.app)[keyboard.region.y : keyboard.region.bottom])
            assert {letter.upper() for letter in pilot.app.session.language.alphabet} <= set(shown)
            assert board.region.y >= 1
            assert keyboard.region.bottom < size[1]
            assert "F1" in lines(pilot.app)[-1]
            assert len(board.rows) >= min(VARIANTS[game].tries or 6, 8 if size[1] > 14 else 4)
            heights.append(board.grid.tile.height)
        assert heights[0] <= heights[1] < heights[2]


@in_loop
async def test_a_long_game_scrolls():
    code = ask("challenge", "crane", "--tries", "unlimited")["code"]
    async with new_app("fuzzy", *MISSES * 2, challenge=code).run_test() as pilot:
        assert "Guess 14 of ∞" in text(pilot.app)
        assert "F     U     Z" not in text(pilot.app)
        await pilot.press(*["up"] * 10)
        assert "F     U     Z" in text(pilot.app)
        await pilot.press("ctrl+g", "enter")
        await settle(pilot)
        assert "The answer was CRANE." in text(pilot.app)


@in_loop
async def test_settings_change_the_look_at_once_and_are_kept():
    async with new_app().run_test() as pilot:
        await pilot.press("f4", "enter", "down", "right", *["down"] * 4, "left")
        await settle(pilot)
        assert (pilot.app.theme, pilot.app.session.game.mode) == ("light-high-contrast", "ultra")
        assert [ask("config")[key] for key in ("theme", "high_contrast")] == ["light", True]


@in_loop
async def test_the_app_catches_up_with_another_process_and_never_guesses_blind():
    async with new_app().run_test() as pilot:
        ask("guess", "soare")
        pilot.app.look_around()
        await pilot.pause()
        assert "S     O     A     R     E" in text(pilot.app)
        await pilot.press(*"tarse")
        ask("guess", "tarse")
        pilot.app.game_screen.press("⏎")
        assert ask("guess")["guesses"] == list(pilot.app.session.game.guesses) == ["soare", "tarse"]


@in_loop
async def test_a_game_begun_before_midnight_is_finished_and_then_the_new_one_is_offered():
    async with new_app("soare").run_test() as pilot:
        pilot.app.desk.clock.now = lambda: NOON + timedelta(hours=13)
        pilot.app.look_around()
        await pilot.pause()
        assert "A new puzzle is ready" in text(pilot.app)
        await pilot.press(*answers()[0], "enter")
        pilot.app.look_around()
        await settle(pilot)
        assert (str(pilot.app.focused.label), pilot.app.session.stats().streaks.current) == ("Play today’s", 1)
        await press(pilot, "enter")
        assert (screen(pilot.app), pilot.app.session.puzzle.number) == ("GameScreen", 208)


@in_loop
async def test_a_first_guess_after_midnight_goes_to_the_new_day():
    async with new_app().run_test() as pilot:
        await pilot.press(*"soare")
        pilot.app.desk.clock.now = lambda: on_day(208)
        await pilot.press("enter")
        game = pilot.app.session.game
        assert (game.puzzle.number, game.guesses, game.category) == (208, ("soare",), "daily")


@in_loop
async def test_yesterdays_game_is_offered_and_todays_follows_it():
    ask("guess", "soare")
    async with new_app(now=on_day(208)).run_test() as pilot:
        await settle(pilot)
        await pilot.press("enter", *answers()[0], "enter")
        pilot.app.look_around()
        await settle(pilot)
        await press(pilot, "enter")
        assert (pilot.app.session.puzzle.number, ask("stats")["won"]) == (208, 1)


@in_loop
async def test_the_calendar_opens_past_days_by_key_and_by_click():
    async with new_app().run_test() as pilot:
        await press(pilot, "f2", "right", "up", "enter")
        await settle(pilot)
        assert "Wordle 200 · Wed 5 Jan · archive" in text(pilot.app)
        await pilot.press("f2")
        await settle(pilot)
        await click_on(pilot, " 11 ")
        assert pilot.app.session.puzzle.number == 206


@in_loop
async def test_the_menus_reach_practice_challenges_and_todays_games(copied):
    async with new_app().run_test() as pilot:
        await new_game_menu(pilot, "up", "up", "up", "right", "home", "enter")
        await settle(pilot)
        assert (pilot.app.session.puzzle.kind, pilot.app.session.puzzle.length) == ("practice", 6)
        await new_game_menu(pilot, "down", "down", "down", "enter", *"zzzz", "enter")
        await settle(pilot)
        assert "Not in word list" in text(pilot.app)
        await press(pilot, *"crane", "enter", "enter", *"Ana", "enter")  # no note
        assert copied[0].startswith("I made you a Wordle puzzle. Can you solve it?\nPaste this message")
        assert [line for line in copied[0].split("\n") if line not in text(pilot.app)] == []
        await paste(pilot, copied[0])
        assert pilot.app.session.puzzle.answers == ("crane",)
        await press(pilot, "f3", *["down"] * 4, "enter")
        assert pilot.app.session.puzzle.variant.name == "absurdle"


@in_loop
async def test_hints_and_review():
    async with new_app("fuzzy").run_test() as pilot:
        await settle(pilot)
        assert "Your share text then" in text(pilot.app)
        for expected in ("still fit", "Try ", "The best guess is"):
            await pilot.press("f5")
            await settle(pilot)
            assert expected in text(pilot.app)
        await pilot.press(*answers()[0], "enter", "f6")
        await settle(pilot)
        assert re.search(f"Whole game +{ask('review')['skill']} ", text(pilot.app))
        assert ask("guess")["hints"] == 3


@in_loop
async def test_the_helper_follows_keys_clicks_and_pastes():
    async with new_app().run_test() as pilot:
        await pilot.press("f7", *"crane", "space", "space")
        await click_on(pilot, " R ", row=2)
        assert f"{len(ask('hint', 'crane=-Y--G')['candidates'])} accepted words still fit." in text(pilot.app)
        await paste(pilot, "those ⬛⬛⬛⬛⬛")
        assert "contradict" in text(pilot.app)
        assert ask("guess")["hints"] == 0
        await press(pilot, "escape", "f7")
        assert "contradict" in text(pilot.app)
        await press(pilot, "delete")
        assert "contradict" not in text(pilot.app)


@pytest.mark.parametrize(
    ("typed", "won"),
    [
        ("532", 532),
        ("532 532 600 99 1 30 170 230 120 41", 592),
        ("532 532 600  1 30 170 230 120 41", 592),
        ("532  600 99%", 594),
        ("532 532 600 90 1 30 170 230 120 41", 0),
    ],
)
@pytest.mark.sampled(2)
@in_loop
async def test_web_figures_need_only_the_streak(typed, won):
    async with new_app().run_test() as pilot:
        await press(pilot, "f2", "i")
        await press(pilot, *("tab" if key == " " else key for key in typed), "enter", *["enter"] * bool(won))
        assert ask("stats")["won"] == won
        assert ("🔥 532" if won else "more than 90% of the games") in text(pilot.app)


@in_loop
async def test_a_league_is_read_renamed_and_copied_with_names_as_text(copied):
    async with new_app(now=on_day(1010)).run_test() as pilot:
        await paste(pilot, "Wordle 1,009 2/6\r\r⬛🟨⬛⬛⬛\r🟩🟩🟩🟩🟩")
        await paste(pilot, "[A] x[/b]\x1b")
        await press(pilot, "enter", "a")
        await paste(pilot, f"'{SAMPLES / 'chat-slack.json'}'")
        await press(pilot, "enter")
        assert "6 new" in toast(pilot.app)
        assert "[A] x[/b]" in text(pilot.app)
        await press(pilot, "tab", "enter", "enter", "enter", "enter")
        assert "[A] x[/b] 1 – 0" in text(pilot.app)
        await press(pilot, "escape", "enter", "down", "down", "enter", *"Di", "enter", "c")
        with time_machine.travel(on_day(1010)):
            assert copied == [run("league", "--copy").out.strip()] * 2
        assert "1. Di: " in copied[0]


@in_loop
async def test_a_mended_log_and_an_unsaved_guess_are_told(home, monkeypatch):
    ask("guess", *answers(number=5), "--number", 5)
    min((home / "log").iterdir()).unlink()
    async with new_app().run_test() as pilot:
        await settle(pilot)
        assert "put back" in text(pilot.app)
        monkeypatch.setattr(Log, "append", mock.Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
        await press(pilot, "escape", *"soare", "enter")
        await settle(pilot)
        assert "The guess was not saved" in text(pilot.app)
        assert pilot.app.session.game.guesses == ()


@in_loop
async def test_news_is_one_toast_and_dialogs_never_stack():
    async with new_app(game="absurdle").run_test() as pilot:
        await press(pilot, "f6", "f6", "f6")
        assert (screen(pilot.app), toast(pilot.app)) == ("GameScreen", "Finish the game first")
        await press(pilot, "ctrl+g")
        for number in (1, 2, 1):
            pilot.app.show_notices(f"notice {number}")
        assert len(pilot.app.screen_stack) == 2
        await press(pilot, "escape")
        pilot.app.look_around()
        await settle(pilot)
        assert [text(pilot.app).count(f"notice {number}") for number in (1, 2)] == [1, 1]


@in_loop
async def test_a_copy_that_is_not_confirmed_shows_the_text(monkeypatch):
    monkeypatch.setattr(clipboard, "_run", lambda command, data: False)
    async with new_app(*answers()).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "enter", "ctrl+s")
        assert ("may not have" in text(pilot.app), "Wordle 207 1/6" in text(pilot.app)) == (True, True)
        assert (len(pilot.app.screen_stack), pilot.app.uncopied[:14]) == (2, "Wordle 207 1/6")


@in_loop
async def test_a_turkish_lists_tiles_and_keys_have_its_capitals():
    ask("lang", "add", "mine", CASES / "list-turkish.txt", "--in-order", "--start", "2022-01-12")
    async with new_app(lang="mine").run_test() as pilot:
        await type_keys(pilot, "sinir\nSINIR\n")
        assert (pilot.app.session.game.guesses, text(pilot.app).count("İ") >= 2) == (("sinir", "sınır"), True)
        assert "ı" not in text(pilot.app)


@in_loop
async def test_the_terminal_is_asked_to_copy_through_textuals_driver(monkeypatch):
    """That is private to Textual, like `_fatal_error`, which the test of a crash covers."""
    monkeypatch.setenv("SSH_CONNECTION", "somewhere")
    async with new_app(*answers()).run_test() as pilot:
        written = []
        monkeypatch.setattr(pilot.app._driver, "write", written.append)
        await press(pilot, "ctrl+s")
        assert sum(code.startswith("\x1b]52;c;") for code in written) == 1
        assert ("Copied" in toast(pilot.app), "🟩🟩🟩🟩🟩" in text(pilot.app)) == (False, True)
