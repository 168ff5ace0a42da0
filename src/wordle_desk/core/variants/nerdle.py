"""Nerdle and Mini Nerdle: the answer is an equation."""

from ..language import Words
from ..text import Phrase, Refusal
from .variant import Variant


def check(guess: str, words: Words) -> None:
    from ..equations import sides, value  # fractions load only when this game is played

    equation = sides(guess)
    if not equation:
        raise Refusal("not_a_word", "Write a calculation, then =, then a number")
    left, right = map(value, equation)
    if left is None:
        raise Refusal("not_a_word", "That divides by zero")
    if left != right:
        raise Refusal("not_a_word", "That doesn't compute")


def solves(guess: str, answer: str) -> bool:
    from ..equations import is_rearrangement

    return sorted(guess) == sorted(answer) and is_rearrangement(guess, answer)


NERDLE = Variant(
    "nerdle",
    "Nerdle",
    lang="math",
    script="equations",
    check=check,
    solves=solves,
    summary=Phrase("an equation"),
    nicknames="maths mathler numbers sums numberle",
    emoji={"G": "🟩", "Y": "🟪", "-": "⬛"},
    colours={"G": "teal", "Y": "purple"},
    rules=(
        Phrase(
            "Guess the equation in {tries} {tries:try|tries}. Each guess must be true, with one number after the =."
        ),
        Phrase("* and / come before + and -. The same sum or product in another order also wins."),
    ),
)
MINI_NERDLE = NERDLE._replace(name="mini-nerdle", title="Mini Nerdle", lengths=(6,), summary=Phrase("a short equation"))
