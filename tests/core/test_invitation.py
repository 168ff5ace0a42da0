"""Codes with a sender: what they hold, how they survive a chat app, and what is refused."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import MISSES, made_game

from wordle_desk.core import challenge
from wordle_desk.core.game import Game, Puzzle
from wordle_desk.core.names import one_line
from wordle_desk.core.text import Refusal
from wordle_desk.core.variants import VARIANTS
from wordle_desk.race import invitation
from wordle_desk.race.invitation import Invitation, read, to_race

WIN = made_game("ultra", "crane", "moist", "extra", "ultra", number=2017)
CODE = to_race(WIN, "Ana").code
WORDS = {"kotoba": ["ともだち", "どうぶつ", "おもちゃ"], "nerdle": ["9*8-7=65", "8*9-7=65", "12+34=46"]}
WORDS |= {"sutom": ["parisien", "punition", "pelouses"]}


def lines(most):
    return st.text(max_size=most // 2).map(one_line)


@st.composite
def invitations(draw):
    variant = draw(st.sampled_from([one for one in VARIANTS.values() if not one.dodge]))
    words = WORDS.get(variant.name, ["crane", "señor", "moist", "größe", "zzzzz"])
    number = draw(st.none() | st.integers(0, 9999))
    tries = variant.tries if number is not None else draw(st.sampled_from([None, 4, 30]))
    puzzle = Puzzle(variant, variant.lang, tuple(words[: variant.boards]), tries, "challenge")
    puzzle = puzzle if number is None else puzzle._replace(kind="daily", number=number)
    puzzle = puzzle._replace(word="web") if puzzle.is_the_webs_game and draw(st.booleans()) else puzzle
    game = Game("", puzzle, hints=(0,) * draw(st.integers(0, 3)))
    while not game.over:
        guess = draw(st.sampled_from([None, *words]))
        game = game._replace(guesses=(*game.guesses, guess)) if guess else game._replace(gave_up=True)
    game = game._replace(mode=draw(st.sampled_from(variant.modes))) if len(game.guesses) < 2 else game
    reply = draw(st.sampled_from(["", "r", "c"]))
    return Invitation(puzzle, draw(lines(24)), draw(lines(100)), draw(st.sampled_from([game, game, None])), reply)


@given(invitations(), st.integers(12, 70))
def test_a_code_holds_all_that_was_sent_however_it_is_wrapped(sent, width):
    quoted = textwrap.indent(textwrap.fill(f"Race me! wordle --challenge {sent.code}.", width), "> ")
    assert read(sent.code) == read(sent.code.lower()) == read(f"{quoted}\nSee you at 8, love Mum") == sent
    assert challenge.decode(sent.code).answers == sent.puzzle.answers


@pytest.mark.parametrize(
    "message",
    [
        "“{}”!",
        "*{}*",
        "`wordle --challenge {}`",
        "<https://example.org/2024/play#{}>",
        "(https://example.org/%23{})",
        "Wordle 2,017 4/6 #fun {} on 27122026",
        "> wordle --challenge 11B3BR3YTS6YPMXH\nwordle --challenge {}",
    ],
)
def test_it_is_found_in_a_message(message):
    for code in (CODE, f"{CODE[:20]}\u200b{CODE[20:40]}-\r\n{CODE[40:]}"):
        assert read(message.format(code)).game.guesses == WIN.guesses


def test_the_code_is_pinned_short_and_hides_its_words():
    assert CODE == "2YYRRQC0DB8JCSGSHBR0H8YNRMV6A963MMHF371Q4DAREF0DZFPAKJ37Q"
    longest = WIN._replace(puzzle=WIN.puzzle.with_web_word("ultra"), mode="hard", hints=(0, 0))
    assert len(to_race(longest, "Zoë", invitation.TO_A_RACE).code) <= 72
    assert Invitation(WIN.puzzle._replace(kind="challenge", number=None)).code == challenge.encode(WIN.puzzle)


def test_a_code_that_is_cut_short_or_has_a_slip_is_refused():
    slips = {CODE[:at] + new + CODE[at + 1 :] for at in range(len(CODE)) for new in ("", "1", "X")}
    for code in (slips | {CODE[:end] for end in range(len(CODE))}) - {CODE}:
        with pytest.raises(Refusal, match="mistyped"):
            read(f"wordle --challenge {code}")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("ultra\nAna\ncranes!", "wrong length"),
        ("ultra\nAna\ncr\x1bne!", "wrong length"),
        ("ultra\nAna\n!crane", "goes on after its end"),
        ("ultra\nAna\n!\ng", "goes on after its end"),
        (f"ultra\nAna\n{''.join(MISSES)}!", "more guesses than tries"),
        ("ultra\nAna\ncrane", "not finished"),
        ("ultra\nAna\nextramoist!\nh", "breaks the game’s rules"),
        ("ultra\nAna\n!\ni999", "breaks the game’s rules"),
        ("parisien,sutom,fr\nAna\nabandons!", "breaks the game’s rules"),
        ("ultra,absurdle,,0\nAna\n!", "breaks the game’s rules"),
        ("ultra,,,9\nAna\n!\n207", "mistyped"),
        ("ultra,,es\nAna\n!\n207w", "mistyped"),
        ("ultra\nAna\n!\nz", "newer release"),
        (f"ultra\n{'A' * 25}\n!", "at most 24 characters"),
        (f"ultra\nAna\n\n\n{'A' * 101}", "at most 100 characters"),
        (f"ultra,,,0\nAna\n{'crane' * 200}!", "too long"),
    ],
)
def test_what_could_not_have_been_sent_is_refused(text, reason):
    with pytest.raises(Refusal, match=reason) as refused:
        read(challenge.packed("2", text))
    assert refused.value.code == "bad_code"


def test_a_forged_name_or_note_is_only_text():
    sent = read(challenge.packed("2", "ultra\n\x1b[2J\u202eAna\n\n\nhi\x07\tthere"))
    assert (sent.name, sent.note) == ("[2JAna", "hi there")


def test_a_game_too_long_for_a_code_invites_with_its_puzzle_alone():
    long = Game(
        "", Puzzle(VARIANTS["wordle"], "en", ("ultra",), None, "practice"), guesses=("crane",) * 200 + ("ultra",)
    )
    sent = read(to_race(long, "Ana").code)
    assert (sent.puzzle.answers, sent.name, sent.game) == (("ultra",), "Ana", None)
