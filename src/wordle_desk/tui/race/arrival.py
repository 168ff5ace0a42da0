"""What a player is asked before a race that a code has opened."""

from collections.abc import Callable

from ...core.text import Refusal
from ...daily.puzzles import Choice
from ...race import deciding, invitation, opening, sending, wording
from ..dialogs import Choices, Question
from ..stage import OpenGame, Stage

Request = Callable[[OpenGame], object]


def question(stage: Stage, request: Request) -> Question | None:
    session, say, code = stage.session, stage.say, stage.session.invited_by or ""
    todays = OpenGame(Choice(session.puzzle.variant.name, session.puzzle.lang))

    def show_how_they_did() -> None:
        sending.remember_choosing(stage.desk.player, invitation.read(code).puzzle)
        request(OpenGame(Choice(challenge=code)))

    if stage.contest and (said := wording.on_opening(session, stage.contest)):
        choices: Choices = {say("Race now"): lambda: None, say("Play today’s puzzle"): lambda: request(todays)}
        return Question(stage, say(said), choices)
    if session.opened_because == deciding.NAMESAKE:
        return Question(stage, say(wording.NAMESAKE), {say("OK"): lambda: None})
    if session.opened_because == deciding.REPLY_TO_A_WORD:
        text = say(
            "This is a reply to a challenge. If you chose its word, you can see how they did. That shows the word."
        )
        return Question(stage, text, {say("Race now"): lambda: None, say("Show the word"): show_how_they_did})
    return None


def before_spoiling(stage: Stage, message: str, refusal: Refusal, request: Request) -> Question:
    def show() -> None:
        request(OpenGame(opening.open_code(stage.desk.player, message, None, may_spoil=True)))

    say = stage.say
    return Question(stage, f"{say.refusal(refusal)}.", {say("Later"): lambda: None, say("Show the word"): show})
