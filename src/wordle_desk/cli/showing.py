"""An open game as a command shows it: its board, with the friends who race it."""

from ..core.game import CHALLENGE
from ..daily.session import Session
from ..race import rivalry
from . import board


def title(session: Session) -> str:
    if session.game.drill:
        from .coach import drill

        return board.title(session, *drill.title(session))
    if not (contest := rivalry.contest(session)):
        return board.title(session)
    from ..race import wording

    return board.title(session, wording.title(contest, session.say))


def sentences(session: Session, first_turn: int = 0) -> str:
    """Return each clue from this turn on as a sentence, and then the rivals'."""
    lines = [board.sentences(session, first_turn)]
    if contest := rivalry.contest(session):
        from .race import views

        lines += views.spoken(session, contest, first_turn)
    return "\n".join(filter(None, lines))


def coaching(session: Session, seen: int | None = None) -> str:
    """Return what a drill has to say to someone who had `seen` so many guesses."""
    if not session.game.drill:
        return ""
    from .coach import drill

    return drill.news(session, seen)


def shown(session: Session, seen: int | None = None) -> str:
    """Return the game as it stands."""
    painter, note = board.TextPainter(session), ""
    boards = board.boards(session, painter)
    if contest := rivalry.contest(session):
        from ..race import wording
        from .race import views

        note, boards = wording.note(contest), views.with_rivals(session, contest, boards, painter)
    is_spoken = session.settings.speak
    body = f"{sentences(session)}\n{board.places(session)}".strip() if is_spoken else board.side_by_side(boards)
    return "\n\n".join(filter(None, [title(session), note, body, coaching(session, seen)]))


def ending(session: Session) -> str:
    """Return how the game ended, and who won its race."""
    if session.game.drill:
        from .coach import drill

        return drill.ending(session)
    if not (contest := rivalry.contest(session)) and session.puzzle.kind != CHALLENGE:
        return board.ending(session)
    from .race import views

    if not contest:
        return f"{board.ending(session)}\n\n{views.how_to_reply(session, None)}".strip()
    return "\n\n".join([*([] if session.is_watching else [board.ending(session)]), views.ending(session, contest)])
