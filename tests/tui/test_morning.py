"""What a daily player meets: the welcome, the board, the result, the statistics, and finding the rest."""

import asyncio
import re
import threading
import time

import pytest
from support import MISSES, SAMPLES, answers, ask, made_game, on_day, run
from tui_support import (
    burst,
    click_on,
    in_loop,
    lines,
    new_app,
    new_game_menu,
    press,
    screen,
    settle,
    text,
    toast,
    type_keys,
)

from wordle_desk import Desk
from wordle_desk.core.variants import VARIANTS
from wordle_desk.solver.judge import Judge
from wordle_desk.tui.commands import COMMANDS
from wordle_desk.words import wordlists

pytestmark = pytest.mark.usefixtures("ticking")


def played(days):
    """Store the days up to yesterday: w is a win, l a loss, and . no game."""
    guesses = {"w": ["moist", "crane"], "l": MISSES}
    games = [made_game("crane", *guesses[day], number=n) for n, day in enumerate(days, 207 - len(days)) if day != "."]
    Desk().history.merge(games, lambda saved, game: game)


def prose(app):
    """Return the screen right of the board, as running text."""
    return " ".join(" ".join(line[35:] for line in lines(app)).split())


@in_loop
async def test_the_welcome_comes_once_and_escape_takes_the_defaults():
    async with new_app(first_run=True).run_test() as pilot:
        await settle(pilot)
        for said in ("is in the right place", "The second ", "The web game’s word", "Bring my streak"):
            assert said in text(pilot.app)
        await press(pilot, "down", "escape", "escape")
        assert (screen(pilot.app), pilot.app.is_running, ask("config")["word"]) == ("GameScreen", True, "own")
    async with new_app(first_run=True).run_test() as pilot:
        await settle(pilot)
        assert screen(pilot.app) == "GameScreen"


@in_loop
async def test_the_welcome_chooses_the_word_and_a_player_may_just_start_typing(web):
    async with new_app(first_run=True).run_test() as pilot:
        await settle(pilot)
        await click_on(pilot, "The web game’s word")
        assert web.requests == []
        await type_keys(pilot, "savor\n")
        assert [ask("guess")[name] for name in ("word", "status")] == ["web", "won"]


@in_loop
async def test_the_welcome_leads_to_bringing_a_streak():
    async with new_app(first_run=True).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "right", "enter")
        assert screen(pilot.app) == "WebFiguresScreen"


@in_loop
async def test_someone_who_begins_with_a_challenge_gets_the_rules_and_later_the_welcome():
    async with new_app(first_run=True, challenge=ask("challenge", "crane")["code"]).run_test() as pilot:
        await settle(pilot)
        assert screen(pilot.app) == "HelpScreen"
        await type_keys(pilot, "crane\n:wordle\n")
        assert screen(pilot.app) == "WelcomeScreen"


@in_loop
async def test_the_result_stands_beside_the_board_and_enter_shares(copied):
    played("www")
    run("league", "add", "-", "--player", "Ana", stdin="Wordle 207 4/6")
    ask("league", "plays", "desk")
    async with new_app().run_test() as pilot:
        await settle(pilot)
        assert re.search("Wordle 207 · Wed 12 Jan +🔥 3", text(pilot.app))
        await type_keys(pilot, "crane\nultra\n")
        for said in (
            "Solved in 2.",
            "ULTRA adj.",
            "Streak 4 · best 4",
            "family: Ana 4",
            "Next word in 12 h",
        ):
            assert said in prose(pilot.app)
        for said in ("U     L     T     R     A", "🔥 4", "F4 Settings", "F8 League", "Ctrl+N Play another"):
            assert said in text(pilot.app)
        assert not re.search("Skill|Luck|decided|Copy in words", text(pilot.app))
        await press(pilot, "enter")
        assert (copied, screen(pilot.app)) == ([ask("share", "--no-copy")["text"]], "GameScreen")
        await press(pilot, "right", "enter")
        assert screen(pilot.app) == "ReviewScreen"


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    ("days", "news"),
    [
        ("w" * 6, "7 days in a row!"),
        ("w" * 99, "100 days in a row!"),
        ("wwwlwww", "A new record: 4 days"),
        ("wwwlww", None),  # it only equals the record
        ("wwwlwwww", None),  # that was yesterday
        ("www", None),  # there was no record to beat
        ("wwwwwwlwwwwww", "A new record: 7 days in a row!"),  # which is a round number too
    ],
)
@in_loop
async def test_a_record_or_a_round_streak_is_celebrated(days, news):
    played(days)
    async with new_app("ultra").run_test() as pilot:
        await settle(pilot)
        assert f"🎉 {news}" in text(pilot.app) if news else "🎉" not in text(pilot.app)


@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    ("days", "guesses", "said"),
    [
        ("wwwww", MISSES, "Your streak of 5 ends here"),
        ("wwwww" + "." * 50, [], "A missed day ended your streak of 5"),
        ("w..", [], None),
        ("wwwl.", [], None),
        ("www", [], None),
    ],
)
@in_loop
async def test_a_streak_that_ended_is_named_once(days, guesses, said):
    played(days)
    for moves, expected in ((guesses, said), ([], None)):
        async with new_app(*moves).run_test() as pilot:
            await settle(pilot)
            shown = prose(pilot.app) + toast(pilot.app)
            assert expected in shown if expected else "fine run" not in shown


@in_loop
async def test_an_imported_streak_that_lapsed_is_named():
    ask("import", SAMPLES / "web-statistics.json")
    async with new_app(now=on_day(210)).run_test() as pilot:
        await settle(pilot)
        assert "your streak of 532 goes" in " ".join(text(pilot.app).replace("│", "").split())


@in_loop
async def test_damage_that_is_found_after_the_win_does_not_cost_it(home):
    played("ww")
    async with new_app("crane").run_test() as pilot:
        await settle(pilot)
        history = min((home / "log").iterdir())
        history.write_bytes(history.read_bytes().replace(b'"number":205', b'"number":502'))
        await type_keys(pilot, "ultra\n")
        await pilot.pause(0.1)  # notices are gathered for that long
        await settle(pilot)
        assert "put back" in " ".join(text(pilot.app).replace("│", "").split())
    assert (ask("stats")["current_streak"], ask("guess")["guesses"]) == (3, ["crane", "ultra"])


@pytest.mark.parametrize("size", [(40, 14), (45, 20), (80, 24), (110, 44), (200, 56)], ids=str)
@pytest.mark.parametrize("game", ["wordle", "quarteto", "sutom"])
@pytest.mark.sampled(4)
@in_loop
async def test_the_result_leaves_the_board_in_view_and_share_has_the_focus(game, size):
    async with new_app(*answers(game=game), game=game).run_test(size=size) as pilot:
        await settle(pilot)
        field, result = pilot.app.game_screen.field, pilot.app.game_screen.sidelines.result
        assert set(range(VARIANTS[game].boards)) <= set(field.shown)
        assert not field.board.region.shrink((0, 2, 0, 2)).overlaps(result.region)
        assert str(pilot.app.focused.label) == "Share"
        assert result.region.contains_region(pilot.app.focused.region)
        assert ("Today’s puzzles" in text(pilot.app)) == (size == (200, 56) and game != "quarteto")


@in_loop
async def test_statistics_show_the_mean_the_trend_and_a_streak_only_where_there_is_one():
    played("wwlww")
    async with new_app().run_test() as pilot:
        await press(pilot, "f2")
        for said in ("2.0", "Guesses per win", "Last 5 games", "Current streak", "unfinished", "Enter Play this day"):
            assert said in text(pilot.app)
        assert "Next puzzle" not in text(pilot.app)
        await press(pilot, "up", "enter", "f2")
        assert ("archive" in lines(pilot.app)[0], "streak " in "".join(lines(pilot.app)[:6])) == (True, False)


@in_loop
async def test_quartetos_chart_shows_the_bar_that_was_scored():
    misses = ["carro", "sinal", "corte", "pudim", "festa"]
    async with new_app(*misses, *answers(game="quarteto"), game="quarteto").run_test() as pilot:
        for keys in ([], ["f2"]):
            await settle(pilot)
            await press(pilot, *keys)
            assert re.search("9 ▆+ 1", text(pilot.app))


@pytest.mark.parametrize(
    ("query", "game", "lang"),
    [
        *((variant.title, name, variant.lang) for name, variant in VARIANTS.items() if variant.script != "letters"),
        ("quordle", "quarteto", "en"),
        ("Dordle", "dueto", "en"),
        ("four words", "quarteto", "en"),
        ("quarteto portugues", "quarteto", "pt"),
        ("termo", "termo", "pt"),
        ("spanish", "wordle", "es"),
        ("maths", "nerdle", "math"),
    ],
)
@pytest.mark.sampled(3)
@in_loop
async def test_the_palette_finds_a_game_by_what_people_call_it(query, game, lang):
    async with new_app(game="absurdle").run_test() as pilot:
        await type_keys(pilot, f":{query}\n")
        assert (pilot.app.session.puzzle.variant.name, pilot.app.session.puzzle.lang) == (game, lang)


@in_loop
async def test_the_palette_and_the_help_list_everything():
    async with new_app().run_test(size=(80, 30)) as pilot:
        await press(pilot, "ctrl+p")
        first = text(pilot.app)
        await press(pilot, "pagedown", "pagedown", *["down"] * (len(COMMANDS) - 17))
        assert [one.name for one in COMMANDS if one.name not in first + text(pilot.app)] == []
        await type_keys(pilot, "zzz\n")
        assert "Nothing has that name" in text(pilot.app)
        await press(pilot, "escape", "?")
        assert [one.key for one in COMMANDS if one.key not in text(pilot.app) + "F1 Ctrl+Z"] == []
        assert "Quarteto" in text(pilot.app)


@in_loop
async def test_the_days_list_leads_with_what_they_play_and_their_language(monkeypatch):
    monkeypatch.setenv("LC_ALL", "es_MX.UTF-8")
    ask("config", "lang", "es")
    ask("guess", "--game", "termo", "carro")
    async with new_app().run_test() as pilot:
        await press(pilot, "f3")
        rows = [" ".join(re.findall(r"[^\W\d]+", line[14:40])) for line in lines(pilot.app)[2:6]]
        assert rows == ["Wordle Español", "Termo Português", "Dueto Español", "Quarteto Español"]


@in_loop
async def test_a_new_game_keeps_the_language_and_takes_the_difficulty():
    ask("guess", "--practice", "--hard", "soare")
    async with new_app().run_test() as pilot:
        await press(pilot, "ctrl+n", "enter")
        assert (pilot.app.session.puzzle.kind, pilot.app.session.game[2:4]) == ("practice", ("normal", ()))
        await new_game_menu(pilot, "end", "right", "home", "down", "enter")
        assert (pilot.app.session.puzzle.number, pilot.app.session.game.mode) == (207, "hard")
        await new_game_menu(pilot, *["down"] * 4, *["right"] * 4, "up", "up", "up", "enter")
        assert (pilot.app.session.puzzle.variant.name, pilot.app.session.puzzle.lang) == ("quarteto", "en")


@in_loop
async def test_a_small_window_says_first_that_a_hint_shows():
    async with new_app("fuzzy").run_test(size=(45, 20)) as pilot:
        for said, hints in (("adds 💡", 0), ("still fit", 1)):
            await press(pilot, "f5")
            assert (said in text(pilot.app), ask("guess")["hints"]) == (True, hints)


@pytest.mark.parametrize(
    ("variables", "word"),
    [
        ({}, "Help"),
        ({"LC_ALL": "de_AT.UTF-8"}, "Hilfe"),
        ({"LC_ALL": "nl_NL.UTF-8"}, "Help"),
        ({"LANGUAGE": "nl:es"}, "Ayuda"),
    ],
)
@in_loop
async def test_the_interface_keeps_the_systems_language_whatever_the_game(monkeypatch, variables, word):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    async with new_app(game="sutom").run_test() as pilot:
        assert f"F1 {word}" in text(pilot.app)


@in_loop
async def test_no_english_is_left_on_a_screen_in_japanese(monkeypatch):
    monkeypatch.setattr(wordlists, "definition", lambda language, word: "")  # which exist only in English
    played("wwlww")
    names = "|".join([*(one.title for one in VARIANTS.values()), *(one.name for one in Desk().languages.all())])
    not_prose = re.compile(
        rf"For English.*|wordle page --help|{names}|Ctrl.|Enter|ENTER|Esc|Space|Tab|Del|Jarvis|\b\w{{5}}\b"
    )
    async with new_app(first_run=True, settings={"ui_lang": "ja"}).run_test(size=(100, 40)) as pilot:
        left_out = ("quit", "league", "share")
        actions = [one.action for one in COMMANDS if one.action not in (*left_out, "review", "drill")]
        for action in ["palette", *actions, "", "review", "drill"]:
            if action:
                await pilot.app.run_action(action)
            else:
                await press(pilot, "escape")
                burst(pilot.app, "".join(f"{word}\n" for word in MISSES))
            await settle(pilot)
            shown = text(pilot.app) + toast(pilot.app)
            assert re.findall("[A-Za-z]{2,}", not_prose.sub("", shown)) == [], action


@in_loop
async def test_a_colon_opens_the_palette_from_an_overlay_but_is_typed_in_an_answer():
    async with new_app().run_test() as pilot:
        await press(pilot, "f8", ":")
        assert screen(pilot.app) == "PaletteScreen"
        await new_game_menu(pilot, "down", "down", "enter", ":")
        assert pilot.app.focused.value == ":"


@in_loop
async def test_the_review_begins_with_the_solvers_game_and_walks_through_the_turns():
    async with new_app("raise", "crane", "ultra").run_test() as pilot:
        await settle(pilot)
        await press(pilot, "right", "enter")
        graded = ask("review")
        assert "The solver’s game" in text(pilot.app)
        assert graded["solver"][0]["guess"].upper() in re.sub("[^A-Z\n]", "", text(pilot.app))
        for turn in graded["turns"]:
            await press(pilot, "right")
            shown = " ".join(" ".join(line[32:78] for line in lines(pilot.app)).split())
            assert (turn["comment"] in shown, turn["candidates"][0] in shown) == (True, turn["before"] < 2000)
        await press(pilot, "f2")
        assert f"Skill {graded['skill']} " in text(pilot.app)


@in_loop
async def test_a_review_shows_that_it_is_unfinished_and_work_that_nobody_awaits_is_dropped(monkeypatch):
    is_waiting, was_dropped = threading.Event(), threading.Event()

    def never_done(judge, standing, guess):
        is_waiting.set()
        try:
            while True:
                judge._check()
                time.sleep(0.01)
        finally:
            was_dropped.set()

    monkeypatch.setattr(Judge, "sharpen", never_done)
    async with new_app("crane", "ultra").run_test() as pilot:
        await pilot.pause()
        await pilot.press("f6")
        assert await asyncio.to_thread(is_waiting.wait, 30)
        await pilot.pause()
        await pilot.pause()
        assert ("Working it out…" in text(pilot.app), "Skill …" in text(pilot.app)) == (True, True)
        await pilot.press("ctrl+n")
        await pilot.pause()
        await pilot.press("enter")
        assert await asyncio.to_thread(was_dropped.wait, 30)


@pytest.mark.parametrize(("days", "is_explained"), [("w", True), ("wwwww", False)])
@in_loop
async def test_only_a_newcomers_board_explains_hints_and_nobody_takes_one_unwarned(days, is_explained):
    played(days)
    async with new_app().run_test() as pilot:
        await settle(pilot)
        assert ("💡" in text(pilot.app)) == is_explained
        await press(pilot, "f5")
        assert ("A hint adds" in text(pilot.app), ask("guess")["hints"]) == (
            not is_explained,
            is_explained,
        )


@in_loop
async def test_news_covers_only_the_line_of_keys():
    async with new_app("crane").run_test(notifications=True) as pilot:
        await settle(pilot)
        before = lines(pilot.app)
        pilot.app.game_screen.toast("Some news")
        await settle(pilot)
        assert (lines(pilot.app)[:-1], lines(pilot.app)[-1].strip()) == (before[:-1], "Some news")


@pytest.mark.parametrize(("typed", "setting", "value"), [("hard", "mode", "hard"), ("menus", "ui_lang", "auto")])
@in_loop
async def test_the_palette_opens_the_settings_at_the_row_that_was_named(typed, setting, value):
    async with new_app().run_test() as pilot:
        await type_keys(pilot, f":{typed}\n")
        await press(pilot, "right")
        assert ask("config")[setting] == value


@in_loop
async def test_the_help_lists_no_key_that_the_game_lacks():
    async with new_app(game="kotoba").run_test(size=(80, 40)) as pilot:
        await press(pilot, "f1")
        assert [key for key in ("F2", "F5", "F6", "F7") if f"{key} " in "".join(lines(pilot.app)[:-1])] == ["F2"]


@in_loop
async def test_other_languages_have_their_own_numbers_and_words():
    run("league", "add", "-", "--player", "Ana", stdin="Wordle 200 3/6")
    async with new_app(now=on_day(1500), settings={"ui_lang": "de"}).run_test() as pilot:
        await settle(pilot)
        assert "Wordle 1.500" in text(pilot.app)
        await press(pilot, "f8")
        assert "Familie · Wordle" in text(pilot.app)
