"""The statistics' views, and the review that they lead to."""

import pytest
from support import answers, ask, english, made_game
from tui_support import in_loop, new_app, press, screen, settle, text, type_keys

from wordle_desk.desk import Desk

pytestmark = pytest.mark.usefixtures("ticking")


@pytest.fixture(autouse=True)
def twenty_games():
    words = english().answers[::50][:20]
    games = [made_game(word, "crane", "fuzzy", word, number=180 + at) for at, word in enumerate(words)]
    Desk(print).history.merge(games, lambda saved, game: game)
    return words


@in_loop
async def test_a_game_is_found_by_a_word_and_is_a_key_from_its_review_and_its_board(twenty_games):
    async with new_app().run_test() as pilot:
        await press(pilot, "f2", "tab")
        await type_keys(pilot, twenty_games[3])
        assert ("1 game" in text(pilot.app), "Wordle 183" in text(pilot.app)) == (True, True)
        await press(pilot, "f6")
        assert (screen(pilot.app), "Review · Wordle 183" in text(pilot.app)) == ("ReviewScreen", True)
        assert " ".join(ask("review", "--number", 183)["verdict"].split()[:5]) in text(pilot.app)
        await press(pilot, "escape", "enter")
        assert (screen(pilot.app), pilot.app.session.puzzle.number) == ("GameScreen", 183)


@pytest.mark.parametrize("size", [(80, 24), (45, 20), (180, 50)])
@pytest.mark.sampled(3)
@in_loop
async def test_openers_months_and_habits_fill_in(size):
    async with new_app().run_test(size=size) as pilot:
        await press(pilot, "f2", "shift+tab")
        assert "The same second word" in text(pilot.app)
        await press(pilot, "enter")
        assert (screen(pilot.app), pilot.app.screen.page) == ("ReviewScreen", 1)
        await press(pilot, "escape", "shift+tab")
        assert f"{ask('stats', '--months')['months'][0]['solver']:.2f}" in text(pilot.app)
        await press(pilot, "shift+tab")
        assert ("CRANE" in text(pilot.app), "…" in text(pilot.app)) == (True, False)
        await press(pilot, "enter")
        assert "20 games" in text(pilot.app)


@in_loop
async def test_the_verdict_waits_in_the_review_and_the_chart_of_clues_waits_behind_a_key():
    async with new_app("crane", "moist", *answers()).run_test() as pilot:
        await settle(pilot)
        assert (verdict := ask("review")["verdict"].partition(":")[0]) not in text(pilot.app)
        await press(pilot, "f6")
        assert verdict in text(pilot.app)
        await press(pilot, "right")
        assert ("its clue" in text(pilot.app), "to go" in text(pilot.app), "abide" in text(pilot.app)) == (False,) * 3
        await press(pilot, "d")
        assert ("its clue" in text(pilot.app), "to go" in text(pilot.app)) == (True, True)
