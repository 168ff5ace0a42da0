from datetime import timedelta

import pytest
from support import MISSES, NOON, SAMPLES, answers, ask, on_day, run
from textual import events
from tui_support import click_on, in_loop, lines, new_app, screen, settle, text

from wordle_desk.core.variants import VARIANTS

pytestmark = pytest.mark.usefixtures("ticking")


async def paste(pilot, pasted):
    pilot.app.post_message(events.Paste(pasted))
    await settle(pilot)


@in_loop
async def test_the_first_run_explains_once_and_escape_never_quits():
    async with new_app(first_run=True).run_test() as pilot:
        await settle(pilot)
        assert "is in the right place" in text(pilot.app)
        await pilot.press("escape", "escape", "escape")
        assert (screen(pilot.app), pilot.app.is_running) == ("GameScreen", True)
    async with new_app(first_run=True).run_test() as pilot:
        await settle(pilot)
        assert screen(pilot.app) == "GameScreen"


@in_loop
async def test_typing_pasting_and_clicking_play_the_saved_game(copied):
    async with new_app().run_test() as pilot:
        await pilot.press("S", "o", "alt+x", "1", "a", "r", "x", "backspace", "e", "z", "enter")
        await paste(pilot, "Roat\r")
        await click_on(pilot, " E ", row=20)
        await click_on(pilot, "ENTER")
        assert ask("guess")["guesses"] == ["soare", "roate"]
        await pilot.press(*answers()[0], "enter")
        await settle(pilot)
        assert f"{answers()[0].upper()}  " in text(pilot.app)
        await click_on(pilot, "Share", row=21)
        assert "Copied to the clipboard." in text(pilot.app)
        assert copied == [ask("share", "--no-copy")["text"]]


@in_loop
async def test_a_refused_word_stays_on_the_row_with_its_reason():
    async with new_app().run_test() as pilot:
        await pilot.press(*"zzzzz", "enter")
        assert "Not in word list" in text(pilot.app)
        assert (pilot.app.game_screen.entry.text, pilot.app.session.game.guesses) == ("zzzzz", ())


@in_loop
async def test_keys_typed_during_an_animation_are_not_lost():
    async with new_app(settings={"motion": True}).run_test() as pilot:
        game = pilot.app.game_screen
        for key in "zzzzz\n\b\b\b\b\bsoare\nroate\nta":
            name = {"\n": "enter", "\b": "backspace"}.get(key, key)
            game.take_key(events.Key(name, key))
        assert game.frames
        assert (pilot.app.session.game.guesses, game.entry.text) == (("soare", "roate"), "ta")
        for key in ["⌫", "⌫", *answers()[0], "⏎"]:
            game.press(key)
        assert screen(pilot.app) == "GameScreen"
        while game.frames:
            game._next_frame()
        await settle(pilot)
        assert (screen(pilot.app), game.clock) == ("StatsScreen", None)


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
@in_loop
async def test_each_game_fits_with_its_keyboard_and_follows_a_resize(game):
    async with new_app(game=game).run_test(size=(80, 24)) as pilot:
        board, keyboard, heights = pilot.app.game_screen.board, pilot.app.game_screen.keyboard, []
        for size in [(40, 14), (80, 24), (220, 70)]:
            await pilot.resize_terminal(*size)
            await pilot.pause()
            shown = "".join(lines(pilot.app)[keyboard.region.y : keyboard.region.bottom])
            assert {letter.upper() for letter in pilot.app.session.language.alphabet} <= set(shown)
            assert board.region.y >= 1
            assert keyboard.region.bottom < size[1]
            assert "F1" in lines(pilot.app)[-1]
            assert len(board.rows) >= min(VARIANTS[game].tries or 6, 8 if size[1] > 14 else 6)
            heights.append(board.cell.height)
        assert heights[0] < heights[1] < heights[2]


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
        await pilot.press("f4", "enter", "down", "right", "down", "down", "down", "left")
        await settle(pilot)
        assert (pilot.app.theme, pilot.app.session.game.mode) == ("light-high-contrast", "ultra")
        assert [ask("config")[key] for key in ("theme", "high_contrast")] == ["light", True]


@in_loop
async def test_the_app_catches_up_with_another_process_and_never_guesses_blind():
    async with new_app().run_test() as pilot:
        ask("guess", "soare")
        pilot.app._look_around()
        await pilot.pause()
        assert "S     O     A     R     E" in text(pilot.app)
        await pilot.press(*"tarse")
        ask("guess", "tarse")
        pilot.app.game_screen.press("⏎")
        assert ask("guess")["guesses"] == list(pilot.app.session.game.guesses) == ["soare", "tarse"]


@in_loop
async def test_a_game_begun_before_midnight_is_finished_and_then_the_new_one_is_offered():
    async with new_app("soare").run_test() as pilot:
        pilot.app.desk.now = lambda: NOON + timedelta(hours=13)
        pilot.app._look_around()
        await pilot.pause()
        assert "A new puzzle is ready" in text(pilot.app)
        await pilot.press(*answers()[0], "enter")
        pilot.app._look_around()
        await settle(pilot)
        assert (screen(pilot.app), pilot.app.session.stats().streaks.current) == ("Confirm", 1)
        await pilot.press("enter")
        assert (screen(pilot.app), pilot.app.session.puzzle.number) == ("GameScreen", 208)


@in_loop
async def test_a_first_guess_after_midnight_goes_to_the_new_day():
    async with new_app().run_test() as pilot:
        await pilot.press(*"soare")
        pilot.app.desk.now = lambda: on_day(208)
        await pilot.press("enter")
        game = pilot.app.session.game
        assert (game.puzzle.number, game.guesses, game.category) == (208, ("soare",), "daily")


@in_loop
async def test_yesterdays_game_is_offered_and_todays_follows_it():
    ask("guess", "soare")
    async with new_app(now=on_day(208)).run_test() as pilot:
        await settle(pilot)
        await pilot.press("enter", *answers()[0], "enter")
        pilot.app._look_around()
        await settle(pilot)
        await pilot.press("enter")
        assert (pilot.app.session.puzzle.number, ask("stats")["won"]) == (208, 1)


@in_loop
async def test_the_calendar_opens_past_days_by_key_and_by_click():
    async with new_app().run_test() as pilot:
        await pilot.press("f2", "right", "up", "enter")
        await settle(pilot)
        assert "Wordle 200 · archive" in text(pilot.app)
        await pilot.press("f2")
        await settle(pilot)
        await click_on(pilot, " 11 ")
        assert pilot.app.session.puzzle.number == 206


@in_loop
async def test_the_menus_reach_practice_challenges_and_todays_games(copied):
    async with new_app().run_test() as pilot:
        await pilot.press("ctrl+n", "up", "up", "up", "right", "home", "enter")
        await settle(pilot)
        assert (pilot.app.session.puzzle.kind, pilot.app.session.puzzle.length) == ("practice", 6)
        await pilot.press("ctrl+n", "down", "down", "down", "enter", *"zzzz", "enter")
        await settle(pilot)
        assert "Not in word list" in text(pilot.app)
        await pilot.press(*"crane", "enter")
        await settle(pilot)
        await pilot.press("escape", "escape")
        await paste(pilot, copied[0])
        assert pilot.app.session.puzzle.answers == ("crane",)
        await pilot.press("f3", "end", "enter")
        await settle(pilot)
        assert pilot.app.session.puzzle.variant.name == "absurdle"


@in_loop
async def test_hints_and_review():
    async with new_app("fuzzy").run_test() as pilot:
        for expected in ("still fit", "Try ", "The best guess is"):
            await pilot.press("f5")
            await settle(pilot)
            assert expected in text(pilot.app)
        await pilot.press(*answers()[0], "enter", "f6")
        await settle(pilot)
        assert f"Skill {ask('review')['skill']}/99" in text(pilot.app)
        assert ask("guess")["hints"] == 3


@in_loop
async def test_the_helper_follows_keys_clicks_and_pastes():
    async with new_app().run_test() as pilot:
        await pilot.press("f7", *"crane", "space", "space")
        await click_on(pilot, " R ", row=2)
        assert f"{len(ask('hint', 'crane=-Y--G')['candidates'])} words still fit." in text(pilot.app)
        await paste(pilot, "those ⬛⬛⬛⬛⬛")
        assert "contradict" in text(pilot.app)
        assert ask("guess")["hints"] == 0


@in_loop
async def test_web_figures_can_be_typed_in():
    async with new_app().run_test() as pilot:
        await pilot.press("f2", "i")
        await settle(pilot)
        for key in "600 532 532 1 30 170 230 120 41 ":  # in one burst
            pilot.app.post_message(events.Key("enter", "\r") if key == " " else events.Key(key, key))
        await settle(pilot)
        assert [ask("stats")[name] for name in ("played", "won", "current_streak")] == [600, 592, 532]


@in_loop
async def test_a_league_is_read_renamed_and_copied_with_names_as_text(copied):
    async with new_app(now=on_day(1010)).run_test() as pilot:
        await paste(pilot, "Wordle 1,009 2/6\r\r⬛🟨⬛⬛⬛\r🟩🟩🟩🟩🟩")
        await paste(pilot, "[A] x[/b]\x1b")
        for key in ("enter", "escape", "a"):
            await pilot.press(key)
            await settle(pilot)
        await paste(pilot, f"'{SAMPLES / 'chat-slack.json'}'")
        await pilot.press("enter")
        await settle(pilot)
        assert "6 new" in text(pilot.app)
        await pilot.press("escape")
        assert "[A] x[/b]" in text(pilot.app)
        await pilot.press("enter", "enter", "enter")
        assert "[A] x[/b] 1 – 0" in text(pilot.app)
        await pilot.press("escape", "enter", "down", "down", "enter", *"Di", "enter")
        await settle(pilot)
        await pilot.press("c")
        await settle(pilot)
        assert copied == [run("league", "--copy").out.strip()] * 2
        assert "🥇 Di " in copied[0]


@in_loop
async def test_a_restored_backup_and_an_unsaved_guess_are_told(home):
    ask("guess", *answers(number=5), "--number", 5)
    (home / "history.sqlite").write_bytes(b"rubbish" * 100)
    async with new_app().run_test() as pilot:
        await settle(pilot)
        assert "was damaged" in text(pilot.app)
        (home / "history.sqlite").unlink()
        (home / "history.sqlite").mkdir()
        await pilot.press("escape", *"soare", "enter")
        await settle(pilot)
        assert "The guess was not saved" in text(pilot.app)
        assert pilot.app.session.game.guesses == ()


@in_loop
async def test_notices_do_not_pile_up_and_a_deep_pile_still_draws():
    async with new_app().run_test(size=(20, 5)) as pilot:
        await pilot.press("f6", "f6", "f6")
        assert len(pilot.app.screen_stack) == 2
        await pilot.resize_terminal(80, 24)
        for number in range(40):
            pilot.app.show_notice(f"notice {number}")
        await settle(pilot)
        assert "notice 39" in text(pilot.app)
