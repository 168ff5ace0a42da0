"""The web game's word, and logging a game, in the app."""

import shutil

import pytest
import time_machine
from support import MISSES, SAMPLES, ask, made_game, on_day, win
from tui_support import burst, in_loop, new_app, paste, press, screen, settle, text, toast, type_keys

from wordle_desk import Desk

pytestmark = pytest.mark.usefixtures("ticking")
CHOSEN = {"word": "web"}


@in_loop
async def test_the_board_and_typing_never_wait_for_the_word(web):
    web.is_open.clear()
    async with new_app(settings=CHOSEN).run_test() as pilot:
        await pilot.press(*"cra", "enter")
        assert "Not enough letters" in text(pilot.app)
        burst(pilot.app, "ne\nsavor\n")
        await pilot.pause()
        assert ("Fetching the web game’s word" in text(pilot.app), pilot.app.session.game.guesses) == (True, ())
        web.is_open.set()
        await settle(pilot)
        assert (ask("guess")["guesses"], len(web.requests)) == (["crane", "savor"], 1)
        assert "the web game’s word" in text(pilot.app)


@pytest.mark.parametrize(("keys", "word", "requests"), [(["enter"], "web", 3), (["right", "enter"], "own", 2)])
@in_loop
async def test_after_a_failure_the_player_tries_again_or_plays_our_word(web, keys, word, requests):
    sound, web.behave = web.behave, lambda reply: reply.send(b"", 503)
    async with new_app(settings=CHOSEN).run_test() as pilot:
        await press(pilot, "f4", "escape")
        pilot.app.look_around()
        assert (screen(pilot.app), "503" in text(pilot.app), len(web.requests)) == ("GameScreen", True, 1)
        await type_keys(pilot, "crane\n")
        assert (screen(pilot.app), ask("export", "-")["games"]) == ("Question", [])
        web.behave = sound
        await press(pilot, *keys)
        assert [ask("guess")[name] for name in ("word", "guesses", "category")] == [word, ["crane"], "daily"]
        assert len(web.requests) == requests


@in_loop
async def test_the_setting_changes_an_unbegun_game_and_midnight_fetches_the_next_word(web):
    async with new_app().run_test() as pilot:
        await press(pilot, "f4", *["down"] * 6, "right", "escape")
        assert "the web game’s word" in text(pilot.app)
        pilot.app.desk.clock.now = lambda: on_day(208)
        pilot.app.look_around()
        await settle(pilot)
        await type_keys(pilot, "crane\n")
        await press(pilot, "f4", *["down"] * 6, "right")
        assert ("the change is for" in text(pilot.app), pilot.app.session.puzzle.word) == (True, "web")
        assert [path for path, _ in web.requests] == ["/v2/2022-01-12.json", "/v2/2022-01-13.json"]


@in_loop
async def test_a_game_is_logged_corrected_and_removed():
    async with new_app().run_test() as pilot:
        await type_keys(pilot, ":log\n")
        await type_keys(pilot, "crane\nslosh\n\n")
        assert (toast(pilot.app), "logged from the web game" in text(pilot.app)) == ("Logged Wordle 207: 2/6.", True)
        await type_keys(pilot, ":log\n")
        assert "logged already" in text(pilot.app)
        await press(pilot, "backspace", "backspace", "backspace", "tab")
        await type_keys(pilot, "zsh\n\n")
        assert ("Our lists don’t have SLZSH" in text(pilot.app), ask("guess")["guesses"][1]) == (True, "slosh")
        await press(pilot, "enter")
        assert [ask("guess")[name] for name in ("guesses", "mode")] == [["crane", "slzsh"], "hard"]
        await type_keys(pilot, ":log\n")
        await press(pilot, "delete", "enter")
        assert (screen(pilot.app), pilot.app.session.game.guesses, ask("stats")["played"]) == ("GameScreen", (), 0)


@in_loop
async def test_a_holiday_is_logged_day_after_day_from_the_calendar():
    async with new_app("ultra").run_test() as pilot:
        await press(pilot, "f2", "left", "left", "left", "l")
        await type_keys(pilot, "".join(f"{word}\n" for word in [*MISSES, "slosh"]))
        for _ in range(2):
            await paste(pilot, "crane moist")
            await press(pilot, "enter")
        assert (screen(pilot.app), "🔥 3" in text(pilot.app)) == ("GameScreen", True)
        assert ask("guess", "--number", 204)["boards"][0]["answer"] == "slosh"


@in_loop
async def test_a_day_that_was_played_here_is_not_replaced():
    async with new_app("crane").run_test() as pilot:
        await type_keys(pilot, ":log\n")
        assert "This day was played here" in text(pilot.app)
        await type_keys(pilot, "slosh\n\n")
        await press(pilot, "left", "enter")
        assert [ask("guess", "--number", number)["guesses"] for number in (206, 207)] == [["slosh"], ["crane"]]


@in_loop
async def test_the_helper_offers_to_log_a_game_that_it_saw_to_the_end():
    async with new_app().run_test() as pilot:
        await press(pilot, "f7")
        await paste(pilot, "crane=----- slosh=GGGGG")
        assert "Enter Log it" in text(pilot.app)
        await press(pilot, "enter", "enter")
        assert [ask("guess")[name] for name in ("guesses", "logged")] == [["crane", "slosh"], True]


@in_loop
async def test_a_missed_day_is_not_lost_to_the_archive_unawares():
    Desk().history.merge([made_game("crane", "crane", number=n) for n in (203, 204)], lambda saved, game: game)
    async with new_app().run_test() as pilot:
        await press(pilot, "f2", "enter")  # the calendar opens on the first day that was missed
        assert "can’t be logged afterwards" in " ".join(text(pilot.app).replace("│", " ").split())
        await press(pilot, "enter")
        assert "Wordle 205" in text(pilot.app)
        await type_keys(pilot, "slosh\n\nmoist\n\n")
        assert ask("stats")["current_streak"] == 4


@in_loop
async def test_enter_through_the_unchanged_form_changes_nothing_and_the_date_can_be_mended():
    with time_machine.travel(on_day(204)):
        ask("import", SAMPLES / "web-statistics.json")
    Desk().history.merge([made_game("crane", "crane", number=n) for n in (205, 206)], lambda saved, game: game)
    async with new_app().run_test() as pilot:
        await press(pilot, "f2", "i")
        await press(pilot, "enter")
        assert "As before: last played on Sun 9 Jan" in text(pilot.app)
        await press(pilot, "enter")
        assert ("nothing changed" in toast(pilot.app), ask("stats")["current_streak"]) == (True, 534)
        await press(pilot, "f2", "i", "enter", "end", "enter", *"2022-01-11", "enter")
        assert "was 534, and is now 532" in toast(pilot.app)


@in_loop
async def test_the_open_app_shows_what_a_sync_brings(home):
    ask("guess", "soare")
    shutil.copytree(home, "laptop")
    async with new_app().run_test() as pilot:
        await settle(pilot)
        Desk(home="laptop").open().guess(pilot.app.session.puzzle.answers[0])
        shutil.copytree("laptop", home, dirs_exist_ok=True)
        for _ in range(300):
            if pilot.app.session.game.over:
                break
            await pilot.pause(0.1)
        assert pilot.app.session.game.status == "won"


@pytest.mark.parametrize(("keys", "played"), [(["enter"], 1), (["right", "enter"], 0)], ids=["put back", "afresh"])
@in_loop
async def test_games_that_the_home_has_lost_are_put_back_only_if_the_player_says_so(home, keys, played):
    win()
    shutil.rmtree(home)
    for answer in (["escape"], keys):
        async with new_app().run_test() as pilot:
            await settle(pilot)
            assert "Put them back" in text(pilot.app)
            await press(pilot, *answer)
    assert ask("stats")["played"] == played
    async with new_app().run_test() as pilot:
        await settle(pilot)
        assert "Put them back" not in text(pilot.app)


@pytest.mark.parametrize(
    ("keys", "days"), [(["enter"], [207, 206]), (["right", "enter"], [208, 206])], ids=["yes", "no"]
)
@in_loop
async def test_tomorrows_game_is_asked_about_once(keys, days):
    Desk().history.merge([made_game("crane", "crane", number=n) for n in (206, 208)], lambda saved, game: game)
    async with new_app().run_test() as pilot:
        await settle(pilot)
        assert "Was your clock wrong" in " ".join(text(pilot.app).replace("│", " ").split())
        await press(pilot, *keys)
        assert pilot.app.session.game.over == (207 in days)
    assert sorted((game.puzzle.number for game in Desk().history.all_games()), reverse=True) == days
    async with new_app().run_test() as pilot:
        await settle(pilot)
        assert screen(pilot.app) == "GameScreen"


@in_loop
async def test_a_wrong_clock_is_warned_of_and_its_game_is_then_offered_for_the_missed_day():
    Desk().history.merge([made_game("crane", "crane", number=n) for n in (204, 205)], lambda saved, game: game)
    async with new_app(now=on_day(3000)).run_test() as pilot:
        await settle(pilot)
        assert "This computer’s clock says" in text(pilot.app)
        await press(pilot, "right", "enter")
        await type_keys(pilot, pilot.app.session.puzzle.answers[0] + "\n")
    async with new_app().run_test() as pilot:
        await settle(pilot)
        await press(pilot, "enter")
        assert toast(pilot.app) == "That game now counts for 11 Jan 2022. Your streak is 3."


@pytest.mark.parametrize("is_noticed", [True, False], ids=["noticed meanwhile", "noticed afterwards"])
@in_loop
async def test_midnight_during_the_fetch_locks_nothing(web, is_noticed):
    web.is_open.clear()
    async with new_app(settings={"word": "web"}).run_test() as pilot:
        while not web.requests:
            await pilot.pause(0.01)
        burst(pilot.app, "crane\n")
        await pilot.pause()
        pilot.app.desk.clock.now = lambda: on_day(208)
        if is_noticed:
            pilot.app.look_around()
        web.is_open.set()
        await settle(pilot)
        await type_keys(pilot, "savor\n")
        game = pilot.app.session.game
        assert (game.puzzle.number, game.guesses, game.status, len(web.requests)) == (208, ("crane", "savor"), "won", 2)
