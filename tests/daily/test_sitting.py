"""The rules of typing, pasting and midnight, which every face shares."""

import pytest
from support import NOON, on_day

from wordle_desk import Choice, Desk
from wordle_desk.daily import board
from wordle_desk.daily.pastes import Pasted, meaning
from wordle_desk.daily.sitting import Sitting


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("crane", Pasted.WORD),
        ("12/4=3 ", Pasted.WORD),
        ("and/or that", Pasted.WORD),
        ("11B3BR3YTS6YPMXH", Pasted.CHALLENGE),
        ("Wordle practice 3/6\nwordle --challenge 1", Pasted.CHALLENGE),
        ("Wordle 1,009 X/6*", Pasted.RESULT),
    ],
)
def test_what_a_paste_means(text, expected):
    assert meaning(text) == expected


def sitting_at(**choice):
    days = []
    sitting = Sitting(
        Desk.in_memory(lambda: NOON).open(Choice(**choice)), lambda: days.append(sitting.session.puzzle.number)
    )
    return sitting, days


@pytest.mark.parametrize(
    ("text", "row", "whole"), [("Crane", "crane", True), ("cranes", "crane", False), ("a b", "a", False)]
)
def test_a_paste_types_its_first_word(text, row, whole):
    entry = sitting_at()[0].entry
    assert (entry.paste(text), entry.text) == (whole, row)


def test_what_was_typed_before_midnight_goes_to_the_new_day():
    sitting, days = sitting_at()
    sitting.entry.paste("crane")
    sitting.session.player.clock.now = lambda: on_day(208)
    sitting.submit()
    assert (days, sitting.session.game.guesses, sitting.entry.text) == ([208], ("crane",), "")


def test_a_begun_game_stays_and_the_next_is_offered_once_it_is_over():
    sitting, days = sitting_at()
    sitting.guess("crane")
    sitting.session.player.clock.now = lambda: on_day(208)
    assert not sitting.should_offer_the_next()
    sitting.guess("ultra")
    assert (days, sitting.should_offer_the_next(), sitting.should_offer_the_next()) == ([], True, False)


def test_sutoms_next_row_shows_the_letters_found():
    sitting, _ = sitting_at(game="sutom")  # naitre
    sitting.guess("nature")
    played, (typed,), (empty,) = board.rows(sitting.session, range(3), "n")
    assert "".join(tile.state for tile in played[0]) == "GGY-GG"
    assert typed == [("n", "typed"), ("a", "prompt"), ("", "empty"), ("", "empty"), ("r", "prompt"), ("e", "prompt")]
    assert set(empty) == {("", "empty")}
