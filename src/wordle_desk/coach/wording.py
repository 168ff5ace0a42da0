"""What both the app and the command say in a review. It loads no solver, so a screen can open at once.

The game may be a rival's, so a review's sentences speak of the guess and never of "you".
"""

from typing import TYPE_CHECKING, NamedTuple

from ..core.game import Game
from ..core.language import Language, upper
from ..core.text import Phrase, Translator

if TYPE_CHECKING:
    from ..solver.review import ReviewedTurn, Split
    from .walkthrough import Walkthrough

_BEST, _GOOD, _MOST_LISTED = 99, 90, 300
SKILL = Phrase(
    "Skill compares each guess with the best familiar word. Luck compares its clue with the others it could get."
)


_OTHER_OPENER = Phrase("These allow for any accepted word. For our own answers, as in a review, {word} is best.")


class Group(NamedTuple):
    clue: str
    size: int
    is_real: bool  # the clue that the guess got


def largest_groups(split: "Split", count: int) -> tuple[list[Group], int]:
    """Return the largest groups, with the real one among them, and how many others there are."""
    groups = [Group(clue, size, clue == split.clue) for clue, size in split.groups.items()]
    shown = groups[:count]
    if not any(group.is_real for group in shown):
        shown[-1] = next(group for group in groups if group.is_real)
    return shown, len(groups) - len(shown)


def solvers_groups(split: "Split", count: int) -> tuple[list[Group], int]:
    """The same for the solver's word, which got no clue."""
    groups = [Group(clue, size, False) for clue, size in split.best_groups.items()]
    return groups[:count], len(groups[count:])


def on_openers(language: Language, length: int, first: str, say: Translator) -> str:
    """Say why the helper's first guess is not the one that a review measures against, if it isn't."""
    if len(language.opener) != length or language.fold(first) == language.opener:
        return ""
    return say(_OTHER_OPENER, word=upper(language.opener))


def possible(split: "Split", review: "Walkthrough", say: Translator) -> str:
    """Return the heading of a board's candidates."""
    if added := [word for word in review.unlisted if word in split.candidates]:
        word = upper(", ".join(added))
        return say("Of our answers and {word}, {n:,} could be it:", word=word, n=len(split.candidates))
    return say("Of our answers, {n:,} could be it:", n=len(split.candidates))


def unlisted(review: "Walkthrough", say: Translator) -> list[str]:
    return [
        say("{word} is not one of our answers, so it is counted with them.", word=upper(one)) for one in review.unlisted
    ]


def is_worth_listing(split: "Split") -> bool:
    """The start of a long list is the same few words every day."""
    return len(split.candidates) <= _MOST_LISTED


def choice(turn: "ReviewedTurn", say: Translator) -> str:
    """Return what the solver would have played, without the figures."""
    if turn.best == turn.guess:
        return say("The solver agrees.")
    if turn.skill == _BEST:
        return say("The solver keeps to familiar words, and its {word} is no better.", word=upper(turn.best))
    return say("The solver would play {word}.", word=upper(turn.best))


def advice(turn: "ReviewedTurn", say: Translator) -> str:
    """Return what the solver would have played, and the guesses to go with each word."""
    if turn.chance is not None and (turn.chance != turn.best_chance or turn.best == turn.guess):
        return _on_the_chances(turn, say)
    about = "" if turn.exact else "≈"
    ours, theirs = (about + say("{n:.2f}", n=to_go) for to_go in (turn.to_go, turn.best_to_go))
    if turn.best == turn.guess:
        return say("The solver agrees. Guesses to go, with this one: {ours}.", ours=ours)
    if turn.skill == _BEST:
        to_go = say("Guesses to go, with {guess}: {ours}.", guess=upper(turn.guess), ours=ours)
        return f"{choice(turn, say)} {to_go}"
    return say(
        "The solver would play {word}. Guesses to go: {theirs} with it, {ours} with {guess}.",
        word=upper(turn.best),
        guess=upper(turn.guess),
        theirs=theirs,
        ours=ours,
    )


def _on_the_chances(turn: "ReviewedTurn", say: Translator) -> str:
    ours, theirs = (round(100 * (chance or 0)) for chance in (turn.chance, turn.best_chance))
    if turn.best == turn.guess:
        return say("The solver agrees. The chance of winning: {ours}%.", ours=ours)
    return say(
        "The solver would play {word}. The chance of winning: {theirs}% with it, {ours}% with {guess}.",
        word=upper(turn.best),
        guess=upper(turn.guess),
        theirs=theirs,
        ours=ours,
    )


def can_be_drilled(turn: "ReviewedTurn", game: Game) -> bool:
    return turn.before >= 3 and game.puzzle.variant.has_drills


def worth_a_drill(review: "Walkthrough", game: Game) -> int | None:
    """Return the costliest turn after the first, counted from 1, if it was poor and can be practised."""
    poor = [at for at, turn in enumerate(review.turns) if at and turn.skill < _GOOD and can_be_drilled(turn, game)]
    return 1 + min(poor, key=lambda at: soundness(review.turns[at])) if poor else None


def soundness(turn: "ReviewedTurn") -> tuple[bool, int]:
    """Orders turns from the costliest. Giving up a sure win costs most, whatever it scored."""
    return not turn.risky, turn.skill


def skill(turn: "ReviewedTurn") -> str:
    return f"{'' if turn.exact else '≈'}{turn.skill}"
