"""A race as lines of text: the rivals' colours beside the board, and at the end their letters and who won."""

import shlex

from rich.cells import cell_len

from ... import coach
from ...core import challenge
from ...core.game import CHALLENGE, PRACTICE, Game
from ...core.text import isolated
from ...core.variants import WORDLE
from ...daily import board
from ...daily.session import Session
from ...race import rivals, sending, wording
from ...race.contest import Contest, Rival
from ..board import Line, TextPainter, sentences, tile_lines


def _heading(text: str) -> Line:
    return isolated(text), cell_len(text)


def with_rivals(session: Session, contest: Contest, boards: list[list[Line]], painter: TextPainter) -> list[list[Line]]:
    """Return the player's boards and then each rival's, under their names."""
    if not contest.rivals:
        return boards
    game, you = session.game, session.say("You")
    mine = [[_heading(f"{you} {wording.score(game)}" if game.over else you), *lines] for lines in boards]
    draw = _with_letters if game.over else _colours
    theirs = [block for rival in contest.rivals for block in draw(session, rival, painter)]
    return theirs if session.is_watching else mine + theirs


def _colours(session: Session, rival: Rival, painter: TextPainter) -> list[list[Line]]:
    rows = rival.rows(session.game)
    return [
        [
            _heading(rival.name),
            *(("".join(painter.key(" ", mark) for mark in row[at]), 3 * len(row[at])) for row in rows),
        ]
        for at in range(session.puzzle.variant.boards)
    ]


def _with_letters(session: Session, rival: Rival, painter: TextPainter) -> list[list[Line]]:
    return [
        [_heading(f"{rival.name} {wording.score(rival.game)}"), *tile_lines(session, rows, painter)]
        for rows in board.played(session, rival.game)
    ]


def spoken(session: Session, contest: Contest, first_turn: int) -> list[str]:
    if session.game.over:
        return [f"{one.name} {wording.score(one.game)}\n{sentences(session, 0, one.game)}" for one in contest.rivals]
    return [line for one in contest.rivals for line in wording.spoken(one, session.game, session.say, first_turn)]


def ending(session: Session, contest: Contest) -> str:
    say = session.say
    scores = {score.name.casefold(): score for score in rivals.scores(rivals.meetings(session.player))}
    names = dict.fromkeys(one.name.casefold() for one in contest.rivals if not session.is_watching)
    tallies = [wording.running_score(scores[name], say) for name in names if name in scores]
    lines = wording.verdicts(session, contest.rivals)
    lines = ["  ".join([*lines, *tallies])] if len(lines) == 1 else lines + tallies
    players = [(say("You"), session.game), *((rival.name, rival.game) for rival in contest.rivals)]
    if contest.rivals and session.puzzle.variant.has_advice:
        lines += [f"{isolated(name)}: {_skill_and_luck(session, game)}" for name, game in players if game.guesses]
    return "\n".join(filter(None, [*lines, how_to_reply(session, contest)]))


def how_to_reply(session: Session, contest: Contest | None) -> str:
    if not sending.awaits_a_reply(session):
        return ""
    return f"{session.say('To reply:')} {shlex.join(['wordle', 'race', *_options(session, contest)])}"


def _skill_and_luck(session: Session, game: Game) -> str:
    """From the review's first estimates, since its exact figures can take seconds."""
    estimated = next(coach.walk_through(game, session.language, coach.Effort(session.player.history.store.home.cache)))
    return " · ".join(wording.skill_and_luck(estimated, session.say))


def _options(session: Session, contest: Contest | None) -> list[str]:
    """Return the options that choose this game."""
    puzzle = session.puzzle
    if puzzle.kind == CHALLENGE:
        return ["--challenge", challenge.encode(puzzle)]
    if contest and puzzle.kind == PRACTICE:
        return ["--challenge", contest.senders[0].code]
    is_usual = (puzzle.variant, puzzle.lang, session.settings.lang) == (WORDLE, WORDLE.lang, WORDLE.lang)
    game = (
        []
        if is_usual and session.settings.game == WORDLE.name
        else ["--game", puzzle.variant.name, "--lang", puzzle.lang]
    )
    return ["--number", str(puzzle.number), *game]
