"""What a player is asked about their clock, on the way to the day's game."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from ...core.share import heading
from ...core.text import Phrase
from ..session import Session
from . import mending

QUIT = Phrase("Quit")


@dataclass(frozen=True)
class Question:
    text: Phrase
    answers: Mapping[Phrase, Callable[[], Phrase | None]]  # what each does, which may have news to tell


def questions(session: Session) -> Iterator[Question]:
    """Yield each once the last has been answered, since the clock may have been wrong more than once."""
    player, (variant, lang, *_) = session.player, session.puzzle
    if warning := mending.warning(session):
        yield Question(warning, {QUIT: lambda: None, Phrase("The date is right"): lambda: None})
    asked = set()
    while stray := mending.stray(player, variant, lang):
        if (occasion := f"stray/{stray.game.id}") in player.occasions or occasion in asked:
            break
        asked.add(occasion)
        recount = partial(mending.recount, player, variant, session.language, is_asked=False)
        yield Question(
            stray.offer, {Phrase("Count it"): recount, Phrase("Leave it"): partial(player.occasions.add, occasion)}
        )
    session.catch_up()
    if (game := mending.tomorrows_game(session)) and (occasion := f"tomorrow/{game.id}") not in player.occasions:
        today = player.clock.today
        text = Phrase(
            "You have already played tomorrow’s puzzle, {puzzle}. Was your clock wrong when you played this? "
            "If so, that game counts for today, and tomorrow’s is yours to play.",
            puzzle=heading(game.puzzle),
        )
        recount = partial(mending.recount, player, variant, session.language, (today + 1, today))
        yield Question(text, {Phrase("Yes"): recount, Phrase("No"): partial(player.occasions.add, occasion)})
