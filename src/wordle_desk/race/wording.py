"""What both the app and the commands say about a race, in the player's language."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..core.clues import MARK_NAMES
from ..core.game import LOST, WON, Game
from ..core.schedule import day_of
from ..core.share import heading, result
from ..core.text import Phrase, Translator, isolated
from ..core.text.dates import day_name
from ..daily.session import Session
from . import deciding
from .contest import Contest, Rival
from .races import DRAWN, outcome, places
from .rivals import Meeting, Score

if TYPE_CHECKING:
    from ..coach.walkthrough import Walkthrough

NO_RIVALS = Phrase("No races yet. Finish a game and challenge a friend, or paste a friend’s invitation.")
SPOILER = Phrase(
    "This may be today’s word in the web game. If you play that too, play it first: "
    "here it is a challenge, and does not count for your streak."
)
NAMESAKE = Phrase("This race has your name. If you played it on another device, bring your games from there first.")
TODAYS_WEB_WORD = Phrase(
    "This is today’s word in the web game, so it would spoil that for a friend who has yet to play."
)
OUTCOMES = {WON: Phrase("you won"), DRAWN: Phrase("a draw"), LOST: Phrase("you lost"), None: Phrase("not played yet")}


def title(contest: Contest, say: Translator) -> str:
    if not contest.senders[0].game:
        return say("From {name}", name=isolated(contest.senders[0].name))
    others = f" +{len(contest.rivals) - 1}" if contest.rivals[1:] else ""
    return say("Race with {name}", name=isolated(contest.rivals[0].name) + others)


def on_opening(session: Session, contest: Contest) -> Phrase | None:
    """Return what the player should know before they play the game that a code has opened."""
    if session.opened_because == deciding.PAST_DAY and contest.day:
        day = day_name(day_of(contest.day.number or 0), session.player.clock.now().date(), session.say)
        return Phrase("This was the puzzle of {day}. It does not count for your streak now.", day=day)
    return SPOILER if session.opened_because == deciding.WEB_WORD else None


def note(contest: Contest) -> str:
    return f"{isolated(contest.noted.name)}: “{isolated(contest.noted.note)}”" if contest.noted else ""


def score(game: Game) -> str:
    """Return "4/6", with its hard mode and its hints."""
    return result(game) + (f" 💡{len(game.hints)}" if game.hints else "")


def verdicts(session: Session, rivals: Sequence[Rival]) -> list[str]:
    """Return who won. A race of several has one result, and then each player's place."""
    if len(rivals) < 2:
        return [_verdict(session, rival) for rival in rivals]
    say, me = session.say, Rival(session.say("You"), session.game)
    players = [*([] if session.is_watching else [me]), *rivals]
    ranked = sorted(zip(places([one.game for one in players]), players, strict=True), key=lambda pair: pair[0])
    winners = [one for place, one in ranked if place == 1 and one.game.status == WON]
    if len(winners) == 1:
        result = say("You win!") if winners[0] is me else say("{name} wins this one.", name=isolated(winners[0].name))
    else:
        names = ", ".join(isolated(one.name) for one in winners)
        result = say("First place is shared: {names}.", names=names) if winners else say("Nobody solved it.")
    return [result, " · ".join(f"{place}. {isolated(one.name)} {score(one.game)}" for place, one in ranked)]


def _verdict(session: Session, rival: Rival) -> str:
    """Return who of two won, or how the friend did on a word that the player chose."""
    say, name = session.say, isolated(rival.name)
    if not session.is_watching:
        verdicts = {
            WON: Phrase("You beat {name}!", name=name),
            DRAWN: Phrase("A draw with {name}.", name=name),
            LOST: Phrase("{name} wins this one.", name=name),
        }
        return say(verdicts[outcome(session.game, rival.game)])
    if rival.game.status == WON:
        return say("{name} found your word in {n}.", name=name, n=len(rival.game.guesses))
    return say("Your word beat {name}.", name=name)


def running_score(score: Score, say: Translator) -> str:
    won, drawn, lost = map(score.count, (WON, DRAWN, LOST))
    figures = {"won": won, "lost": lost, "name": isolated(score.name), "n": drawn}
    return say("You {won} – {lost} {name}, {n} drawn" if drawn else "You {won} – {lost} {name}", **figures)


def meeting(one: Meeting, say: Translator) -> list[str]:
    """Return the puzzle, the two scores, and who won. A friend's score is hidden until the player has one."""
    scores = f"{score(one.mine)} – {score(one.theirs)}" if one.mine else ""
    return [say(heading(one.theirs.puzzle)), scores, say(OUTCOMES[one.outcome])]


def skill_and_luck(review: "Walkthrough", say: Translator) -> tuple[str, str]:
    """≈ marks figures that are still estimates."""
    about = "" if review.solvers_game else "≈"
    return f"{say('Skill')} {about}{review.skill}", f"{say('Luck')} {review.luck}"


def spoken(rival: Rival, mine: Game, say: Translator, first_turn: int = 0) -> list[str]:
    """Return each of a rival's rows from this turn on as a sentence, without its letters."""

    def marks(row: list[str]) -> str:
        boards = [", ".join(say(MARK_NAMES[mark]) for mark in clue) for clue in row]
        labelled = (f"{say('Board {n}', n=at)}: {text}" for at, text in enumerate(boards, 1) if text)
        return "; ".join(labelled) if row[1:] else boards[0]

    rows = enumerate(rival.rows(mine)[first_turn:], first_turn + 1)
    return [say("{name}, guess {n}: {marks}", name=rival.name, n=n, marks=marks(row)) for n, row in rows]
