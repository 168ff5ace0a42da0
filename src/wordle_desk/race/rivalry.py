"""What races add to any open game. Most games have none, and load no more of this feature than this."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from ..core.text import Refusal
from ..daily.history import History
from ..daily.session import Session
from .topics import RACES, topic_of

if TYPE_CHECKING:
    from .contest import Contest


def contest(session: Session) -> "Contest | None":
    """Return the friends who have sent this puzzle, if any have."""
    if session.game.drill:
        return None
    with suppress(Refusal):  # the next move will say what is wrong
        store = session.player.history.store
        if store.topics(RACES) if session.game.is_wordless else store.events(topic_of(session.puzzle)):
            from .contest import of

            return of(session)
    return None


def rivals_as_json(session: Session) -> dict[str, Any]:
    return found.as_json(session) if (found := contest(session)) else {"note": None, "rivals": []}


def code(session: Session) -> str:
    from . import sending

    return sending.of_a_game(session).code


def follow(history: History, new_ids: dict[str, str]) -> None:
    """Keep each race with its game, when games are counted for other days."""
    from . import kept

    kept.follow(history.store, new_ids)
