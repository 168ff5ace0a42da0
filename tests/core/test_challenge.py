import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_desk.core.challenge import decode, encode
from wordle_desk.core.game import Puzzle
from wordle_desk.core.text import Refusal
from wordle_desk.core.variants import VARIANTS, WORDLE

CODE = encode(Puzzle(WORDLE, "en", ("crane",), 6, "challenge"))


@st.composite
def puzzles(draw):
    variant, length = draw(st.sampled_from(list(VARIANTS.values()))), draw(st.integers(4, 11))
    word = st.text("abcñšと+=1", min_size=length, max_size=length)
    words = draw(st.lists(word, min_size=variant.boards, max_size=variant.boards, unique=True))
    lang, tries = draw(st.sampled_from(["en", "pt", "my-list_2"])), draw(st.none() | st.integers(4, 999))
    return Puzzle(variant, lang, tuple(words), tries, "challenge")


@given(puzzles())
def test_a_code_holds_its_whole_puzzle_in_any_case(puzzle):
    code = encode(puzzle)
    assert decode(code) == decode(code.lower()) == decode(f" wordle --challenge {code}\n") == puzzle


def test_a_code_is_short_and_hides_its_word():
    assert len(CODE) <= 16
    assert "crane" not in CODE.lower()


def test_every_slip_of_one_character_is_refused():
    digits = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
    slips = {
        CODE[:at] + new + CODE[at + cut :] for at in range(len(CODE) + 1) for new in ["", *digits] for cut in (0, 1)
    }
    slips |= {CODE[:at] + CODE[at + 1] + CODE[at] + CODE[at + 2 :] for at in range(len(CODE) - 1)}
    for slip in slips - {CODE}:
        with pytest.raises(Refusal, match="mistyped"):
            decode(slip)
