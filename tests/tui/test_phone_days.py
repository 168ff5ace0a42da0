"""Days that were played on a phone, as the app counts them."""

import pytest
from league_support import chat_of, from_day, post
from support import answers, ask, league_results, run, win_days
from tui_support import click_on, in_loop, lines, new_app, paste, press, screen, settle, text, toast, type_keys

from wordle_desk import Desk
from wordle_desk.tui.stage import OpenLog
from wordle_desk.web import figures as figures_of_the_web

pytestmark = pytest.mark.usefixtures("ticking")
GRID = "⬛🟨⬛⬛⬛\n🟩🟩⬛🟩⬛\n🟩🟩🟩🟩🟩"


def figures():
    stats = ask("stats")
    return stats["played"], stats["current_streak"]


def said(app):
    """Return what is in the dialog's box, as running text."""
    box = app.screen.box.region
    inside = (line[box.x + 1 : box.right - 1] for line in lines(app)[box.y : box.bottom])
    return " ".join(" ".join(inside).split())


@in_loop
async def test_a_pasted_grid_counts_once_it_is_said_to_be_mine_and_can_be_undone(home):
    async with new_app().run_test() as pilot:
        await paste(pilot, f"Wordle 207 3/6\n\n{GRID}")
        assert (next(iter(pilot.app.screen.choices)), figures()) == ("Mine: count it for my streak", (0, 0))
        await press(pilot, "enter")
        assert (figures(), screen(pilot.app)) == ((1, 1), "GameScreen")
        assert "Counted Wordle 207: 3/6. Your streak is 1." in toast(pilot.app)
        for shown in ("Solved in 3", "Add the words", "counted from its grid"):
            assert shown in text(pilot.app)
        await press(pilot, "f6")
        assert "Only the grid" in toast(pilot.app)
        await press(pilot, "ctrl+z")
        await type_keys(pilot, "crane\n")
        assert (figures(), ask("guess")["guesses"]) == ((0, 0), ["crane"])
        await press(pilot, "ctrl+z")
        assert toast(pilot.app) == "There is nothing to undo"
    assert not Desk().store.topics("league/")


@pytest.mark.parametrize(("keys", "score"), [(["enter"], None), (["right", "enter"], 3)], ids=["kept", "replaced"])
@in_loop
async def test_an_unfinished_game_is_replaced_only_if_the_player_agrees(keys, score):
    async with new_app("crane").run_test() as pilot:
        await paste(pilot, "Wordle 207 3/6")
        await press(pilot, "enter")
        assert "replace the unfinished" in said(pilot.app)
        await press(pilot, *keys)
        assert ask("guess")["score"] == score
        await press(pilot, "ctrl+z")
        assert ask("guess")["guesses"] == ["crane"]


@in_loop
async def test_the_words_are_added_from_the_result():
    run("log", "--share", "-", "--word", "web", stdin="Wordle 207 2/6")
    async with new_app().run_test() as pilot:
        await press(pilot, "right", "enter")
        await type_keys(pilot, "crane\n\n")
        assert "don’t match this day’s grid (2/6)" in said(pilot.app)
        await press(pilot, "enter")
        await type_keys(pilot, "slosh\n\n")
        assert (ask("guess")["guesses"], "Review" in text(pilot.app)) == (["crane", "slosh"], True)


@in_loop
async def test_every_screen_shows_a_day_that_has_no_words():
    run("log", "--share", "-", stdin=f"Wordle 205 X/6\nWordle 206 3/6\n\n{GRID}\nWordle 207 4/6")
    async with new_app().run_test(size=(160, 45)) as pilot:
        for keys in (["f3"], ["f8"], ["f2"], ["tab"], ["down"], ["down"], ["tab"], ["tab"], ["tab"]):
            await press(pilot, *keys)
            assert "?" not in text(pilot.app)
        await press(pilot, "f2", "tab")
        assert [result in text(pilot.app) for result in ("X/6", "3/6", "4/6")] == [True] * 3


@in_loop
async def test_a_missed_weekend_is_offered_for_mending_before_the_streak_is_called_over(clock):
    win_days(clock, range(200, 205))
    clock.move_to(new_app().desk.now())
    async with new_app().run_test() as pilot:
        await settle(pilot)
        assert "Mon 10 Jan – Tue 11 Jan: did you play on a phone? If so, your streak of 5 goes on." in said(pilot.app)
        assert "ended" not in said(pilot.app) + toast(pilot.app)
        await paste(pilot, "Wordle 206 3/6")
        assert "Still missing: Mon 10 Jan." in toast(pilot.app)
        await paste(pilot, "Wordle 205 4/6")
        await press(pilot, "enter")
        assert (figures(), "🔥 7" in text(pilot.app)) == ((7, 7), True)
        await press(pilot, "ctrl+z", "ctrl+z")
        assert figures() == (5, 0)


@in_loop
async def test_a_result_for_another_day_than_the_missed_one_may_be_anyones(clock):
    win_days(clock, range(203, 206))
    async with new_app().run_test() as pilot:
        await settle(pilot)
        await paste(pilot, "Wordle 207 2/6")
        assert ("Whose result is this?" in text(pilot.app), figures()[0]) == (True, 3)


@pytest.mark.parametrize("way", ["typing", "declining"])
@in_loop
async def test_the_offer_never_holds_up_the_days_game_and_comes_until_it_is_answered(clock, way):
    win_days(clock, range(203, 206))
    async with new_app().run_test() as pilot:
        await settle(pilot)
        if way == "declining":
            await click_on(pilot, "I didn’t play")
            assert "A missed day ended your streak of 3" in toast(pilot.app)
        await type_keys(pilot, "crane\n")
        assert pilot.app.session.game.guesses == ("crane",)
    async with new_app().run_test() as pilot:
        await settle(pilot)
        assert (screen(pilot.app), "on a phone" in toast(pilot.app)) == ("GameScreen", way == "typing")
        await type_keys(pilot, f"{pilot.app.session.puzzle.answers[0]}\n")
        await settle(pilot)
        assert ("A missed day ended" in text(pilot.app), "on a phone" in toast(pilot.app)) == (False, way == "typing")


@in_loop
async def test_a_day_that_is_removed_and_logged_again_is_not_asked_about():
    for number in (204, 205, 206):
        ask("log", "--score", 4, "--number", number)
    async with new_app().run_test() as pilot:
        await settle(pilot)
        pilot.app.post_message(OpenLog(206))
        await settle(pilot)
        for keys in (["delete", "enter"], ["5", "enter"]):
            await press(pilot, *keys)
            await settle(pilot)
        assert (screen(pilot.app), ask("guess", "--number", 206)["score"]) == ("GameScreen", 5)


@in_loop
async def test_cells_that_are_pasted_on_the_board_go_to_the_league():
    async with new_app().run_test() as pilot:
        await paste(pilot, "Date\tAna\tBen\n2022-01-10\t3\t4\n2022-01-11\t5\t2")
        await settle(pilot)
        assert screen(pilot.app) == "ColumnsScreen"


@pytest.mark.parametrize(("given", "longest"), [((140,), 104), ((103,), 104), ((140, 200), 200)])
@in_loop
async def test_correcting_a_streak_that_came_alone_leaves_no_trace_of_the_mistake(given, longest):
    figures_of_the_web.import_typed(Desk().record, figures_of_the_web.Typed(*given), 206)
    async with new_app().run_test() as pilot:
        await press(pilot, "f2", "i")
        await settle(pilot)
        await press(pilot, "end", "ctrl+u", "1", "0", "4", "enter")
        await settle(pilot)
        await press(pilot, "enter")
        assert "Took a streak of 104 from the web game" in toast(pilot.app)
    stats = Desk().open().stats()
    assert (stats.streaks.current, stats.streaks.longest, stats.is_a_lower_bound) == (104, longest, True)


@in_loop
async def test_an_undo_asks_about_that_day_again():
    for number in (202, 203, 204):
        ask("log", "--score", 4, "--number", number)
    async with new_app().run_test() as pilot:
        for key, day in [("2", "Tue 11"), ("ctrl+z", "Mon 10"), ("5", "Tue 11"), ("3", ""), ("ctrl+z", "Tue 11")]:
            await press(pilot, key)
            await settle(pilot)
            assert f"your score for {day}" in said(pilot.app) if day else screen(pilot.app) == "GameScreen"
            assert "on a phone" not in toast(pilot.app)
        await press(pilot, "6")
        assert [ask("guess", "--number", number)["score"] for number in (205, 206)] == [5, 6]


@in_loop
async def test_a_streak_that_came_alone_claims_no_other_figure():
    figures_of_the_web.import_typed(Desk().record, figures_of_the_web.Typed(104), 206)
    async with new_app("crane", *answers()).run_test() as pilot:
        await settle(pilot)
        assert "record" not in text(pilot.app)
        await press(pilot, "f2")
        assert (text(pilot.app).count("105+"), "100" in text(pilot.app)) == (2, False)
        assert "Known scores: 1 of 105 wins" in text(pilot.app)


@in_loop
async def test_a_league_offers_once_and_then_keeps_up_until_who_i_am_changes():
    post({"Ana": from_day(203, "345"), "Ben": from_day(200, "44")})
    ask("league", "me", "Ana")
    async with new_app().run_test() as pilot:
        await press(pilot, "f8")
        assert ("Ana posted 3 days here" in said(pilot.app), figures()) == (True, (0, 0))
        await press(pilot, "enter")
        await paste(pilot, chat_of({"Ana": from_day(206, "2"), "Ben": from_day(206, "3")}))
        assert (screen(pilot.app), figures(), "Your streak is 4" in toast(pilot.app)) == ("LeagueScreen", (4, 4), True)
        await press(pilot, "ctrl+z")
        assert (figures()[0], "206" in league_results()["Ana"]) == (3, False)
        ask("league", "me", "Ben")
        await press(pilot, "escape", "f8")
        assert "Ben posted 2 days here" in said(pilot.app)
        await press(pilot, "escape", "escape", "f8")
        assert (screen(pilot.app), figures()[0]) == ("LeagueScreen", 3)


@in_loop
async def test_one_key_shares_in_words_and_leaves_the_setting(copied):
    async with new_app("soare", *answers()).run_test() as pilot:
        await press(pilot, "w")
        assert copied[-1].endswith(
            "Row 1: absent, absent, elsewhere, correct, absent.\nRow 2: all correct.\nwordle-desk’s own word"
        )
        await press(pilot, "enter")
        assert ("Row" in copied[-1], ask("config")["speak"]) == (False, False)


@in_loop
async def test_each_missed_day_takes_one_key():
    for number in (202, 203, 204):
        ask("log", "--score", 4, "--number", number)
    async with new_app().run_test() as pilot:
        await press(pilot, "3")
        assert "your score for Tue 11 Jan" in said(pilot.app)
        await click_on(pilot, " 5 ")
        assert (figures(), screen(pilot.app), ask("stats")["distribution"]["5"]) == ((5, 5), "GameScreen", 1)
        await press(pilot, "ctrl+z")
        assert figures() == (4, 0)


@pytest.mark.parametrize(("typed", "score"), [("3", 3), ("3/6", 3), ("x", None)])
@pytest.mark.sampled(3)
@in_loop
async def test_the_form_takes_a_score(typed, score):
    async with new_app().run_test() as pilot:
        await type_keys(pilot, ":log\n")
        await type_keys(pilot, "9\n")
        assert "is not a score" in text(pilot.app)
        await press(pilot, "backspace", *typed, "enter")
        assert (figures()[0], ask("guess")["score"], screen(pilot.app)) == (1, score, "GameScreen")
