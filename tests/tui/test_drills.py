"""Drills in the app, on the usual board."""

import pytest
from support import made_game
from tui_support import in_loop, new_app, press, text, type_keys

import wordle_desk as wd

pytestmark = pytest.mark.usefixtures("ticking")
TRAPPED = ("crane", "signs", "hound", "mound", "found", "pound")


def said(app):
    return " ".join(text(app).split())


@in_loop
async def test_from_a_turn_of_the_review_to_the_next_drill_and_back_to_today():
    wd.Desk().history.merge([made_game("wound", *TRAPPED)], lambda saved, game: game)
    async with new_app().run_test() as pilot:
        assert "rill" not in text(pilot.app)  # the daily result gains nothing
        await press(pilot, "f6", *["right"] * 4, "p")
        assert ("Drill · from Wordle 207, turn 4" in said(pilot.app), "5 words still fit" in said(pilot.app)) == (
            True,
            True,
        )
        await type_keys(pilot, "blimp\n")
        assert "Passed: BLIMP" in said(pilot.app)
        await press(pilot, "ctrl+g", "enter")
        assert "The words were:" in said(pilot.app)
        await press(pilot, "enter")
        assert "2 of 5" in said(pilot.app)
        await press(pilot, "ctrl+g", "enter", "tab", "enter")
        assert pilot.app.session.puzzle.number == 207


@in_loop
async def test_play_another_offers_a_trap_and_statistics_stay_the_dailies():
    async with new_app().run_test() as pilot:
        await press(pilot, "ctrl+n", "down", "enter")
        assert "Drill · a trap" in said(pilot.app)
        await press(pilot, "f2")
        assert pilot.app.screen.known.category == "daily"
