"""What a player is asked before a race that a code has opened."""

from collections.abc import Callable

from ...daily.puzzles import Choice
from ...race import invitation, opening, sending, wording
from ..dialogs import Choices, Question
from ..stage import OpenGame, Stage


def question(stage: Stage, request: Callable[[OpenGame], object]) -> Question | None:
    session, say, code = stage.session, stage.say, stage.session.invited_by or ""

    def show_how_they_did() -> None:
        sending.remember_choosing(stage.desk.player, invitation.read(code).puzzle)
        request(OpenGame(Choice(challenge=code)))

    if stage.contest and stage.contest.may_spoil_the_web_game(session):
        choices: Choices = {say("Race now"): lambda: None, say("Later"): lambda: request(OpenGame(Choice()))}
        return Question(stage, say(wording.SPOILER), choices)
    if opening.may_be_on_my_word(session):
        choices = {say("I chose it"): show_how_they_did, say("Race now"): lambda: None}
        return Question(stage, say("This is a reply to a challenge. Did you choose its word?"), choices)
    return None
