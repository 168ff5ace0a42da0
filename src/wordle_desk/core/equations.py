"""Nerdle's arithmetic: exact, and never handed to `eval`."""

import re
from collections.abc import Iterator
from fractions import Fraction

_NUMBER = r"[+-]*[0-9]+"
_EQUATION = re.compile(rf"({_NUMBER}(?:[-+*/]{_NUMBER})+)=({_NUMBER})")

Term = list[tuple[str, str]]  # factors, each behind its "*" or "/"


def sides(text: str) -> tuple[str, str] | None:
    """Return the left and the right side, or None unless the text is a calculation, "=" and a number."""
    match = _EQUATION.fullmatch(text)
    return (match[1], match[2]) if match else None


def _terms(side: str) -> list[tuple[str, Term]]:
    """Return the side's terms, each behind its "+" or "-"."""
    terms: list[tuple[str, Term]] = []
    for operator, number in re.findall(rf"([-+*/])({_NUMBER})", "+" + side):
        if operator in "+-":
            terms.append((operator, [("*", number)]))
        else:
            terms[-1][1].append((operator, number))
    return terms


def value(side: str) -> Fraction | None:
    """Return what the side comes to, or None if it divides by zero."""
    total = Fraction(0)
    for sign, factors in _terms(side):
        product = Fraction(-1 if sign == "-" else 1)
        for operator, text in factors:
            number = int(text.lstrip("+-")) * (-1) ** text.count("-")
            if operator == "/" and not number:
                return None
            product = product / number if operator == "/" else product * number
        total += product
    return total


def is_rearrangement(guess: str, answer: str) -> bool:
    """Return whether the two differ only in the order of what is added or multiplied."""

    def in_order(parts: list[tuple[str, str]], commutes: str) -> str:
        free = sorted(operator + text for operator, text in parts if operator == commutes)
        return "".join(free + [operator + text for operator, text in parts if operator != commutes])

    def canonical(equation: str) -> str:
        left, _, right = equation.partition("=")
        return in_order([(sign, in_order(factors, "*")) for sign, factors in _terms(left)], "+") + "=" + right

    return canonical(guess) == canonical(answer)


def answers(length: int) -> Iterator[str]:
    """Yield every equation of this length that may be an answer."""

    def extended(left: str, done: int, term: int, over: int) -> Iterator[str]:
        """The finished terms come to done/over, and the open one to term/over."""
        result, remainder = divmod(done + term, over)
        if not remainder and result >= 0 and len(equation := f"{left}={result}") == length and not left.isdigit():
            yield equation
        for number in range(1, 10 ** max(0, length - 3 - len(left))):
            yield from extended(f"{left}+{number}", done + term, number * over, over)
            yield from extended(f"{left}-{number}", done + term, -number * over, over)
            yield from extended(f"{left}*{number}", done, term * number, over)
            yield from extended(f"{left}/{number}", done * number, term, over * number)

    for first in range(1, 10 ** (length - 4)):
        yield from extended(str(first), 0, first, 1)
