"""A drill as text."""

import textwrap
from collections.abc import Iterable

from ...coach.drills import DrillSession
from ...daily import wording
from ...daily.session import Session


def _drill(session: Session) -> DrillSession:
    assert isinstance(session, DrillSession)
    return session


def _paragraph(session: Session, sentences: Iterable[str]) -> str:
    return textwrap.fill(" ".join(map(session.say, sentences)), 78)


def title(session: Session) -> list[str]:
    return [session.say(part) for part in (_drill(session).origin, _drill(session).progress)]


def news(session: Session, seen: int | None = None) -> str:
    """Return the task, or the verdict for someone who had `seen` fewer guesses than the one that it is about."""
    drill = _drill(session)
    if session.game.over or (seen is not None and seen > drill.drill.given):
        return ""
    return _paragraph(session, drill.verdict() or [drill.task])


def ending(session: Session) -> str:
    drill = _drill(session)
    outcome = (
        session.say("Solved in {n}.", n=session.game.taken) if all(session.game.scores) else wording.verdict(session)
    )
    said = (drill.verdict(), drill.words_that_fitted, drill.summing_up())
    paragraphs = [outcome, *(_paragraph(session, sentences) for sentences in said)]
    return "\n\n".join(filter(None, paragraphs))
