"""The games, openers and months as rows of text, which the app and the commands both lay out."""

from collections.abc import Mapping, Sequence
from datetime import date

from ...core.game import ARCHIVE, Game
from ...core.share import heading
from ...core.text import Phrase, Translator
from ...core.text.dates import SHORT_MONTHS, day_name
from ...core.text.phrases import Word
from ...core.variants import Variant
from .. import wording
from ..session import Session
from .looking_back import Tally, day_played, mean_cost

Rows = list[list[str]]
WORKING, UNKNOWN = "…", "–"
OPENERS_NOTE = Phrase("Mean: your guesses a game, where a loss counts {loss}. Skill: how good the opener is, up to 99.")
MONTHS_NOTE = Phrase(
    "Mean: your guesses a game, where a loss counts {loss}. "
    "Words: the games whose words are known. You and Solver: each one’s mean on just those."
)


def note(text: Phrase, variant: Variant, say: Translator) -> str:
    return say(text, loss=variant.tries + 1 if variant.tries else "+1")


def game_row(session: Session, today: date, say: Translator) -> list[str]:
    """Return a game's day, name, result, answer and guesses."""
    game, upper = session.game, session.language.upper
    answers = " ".join(map(session.spelled, game.puzzle.answers)) if game.over and not game.is_wordless else ""
    guesses = " ".join(session.spelled(guess) for guess in game.guesses if guess not in game.puzzle.answers)
    day = day_name(day_played(game), today, say)
    return [day, name_of(game, say), wording.progress(game, say), upper(answers), guesses]


def name_of(game: Game, say: Translator) -> str:
    return say(heading(game.puzzle)) + (f" · {say(ARCHIVE)}" if game.category == ARCHIVE else "")


def _figures(tally: "Tally[str] | Tally[date]", say: Translator) -> list[str]:
    played, lost = len(tally.games), len(tally.games) - len(tally.wins)
    return [say("{n:,}", n=played), say("{n:,}", n=lost), _mean(tally.mean, say)]


def _mean(mean: float | None, say: Translator, missing: str = UNKNOWN) -> str:
    return missing if mean is None else say("{n:.2f}", n=mean)


def openers(tallies: Sequence[Tally[str]], skills: Mapping[str, int], missing: str, session: Session) -> Rows:
    say = session.say
    rows = [
        [session.language.upper(session.spelled(one.key)), *_figures(one, say), str(skills.get(one.key, missing))]
        for one in tallies
    ]
    return [[say("Opener"), say("Played"), say("Lost"), say("Mean"), say("Skill")], *rows]


def months(tallies: Sequence[Tally[date]], solvers: Mapping[date, float], missing: str, say: Translator) -> Rows:
    rows = [
        [
            say("{month} {year}", month=Word(SHORT_MONTHS, one.key.month - 1), year=one.key.year),
            *_figures(one, say),
            say("{n:,}", n=len(one.with_words)),
            _mean(mean_cost(one.with_words) if one.with_words else None, say),
            _mean(solvers.get(one.key), say, missing if one.with_words else UNKNOWN),
        ]
        for one in tallies
    ]
    return [[say("Month"), say("Played"), say("Lost"), say("Mean"), say("Words"), say("You"), say("Solver")], *rows]
