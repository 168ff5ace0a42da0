"""Find results in a message: share text from the web game or from ours."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from ...core.clues import is_solved
from ...core.game import OWN
from ...core.language import LENGTHS
from ...core.share import HIGH_CONTRAST, LIGHT
from ...core.text import Phrase, whole_number
from ...core.text.numbers import plain_digits
from ...core.variants import VARIANTS, WORDLE, Variant
from . import other_games
from .remarks import is_an_exclamation
from .result import Result, Skipped, grid_of

LONGEST_MESSAGE = 5_000_000
_NEARBY = 25  # lines
ARCHIVE = Phrase("played from the archive")
NO_NUMBER = Phrase("not a daily puzzle")
OTHER_GAME = Phrase("another game's result")
FUTURE = Phrase("a puzzle number that has not come yet")
CONTRADICTION = Phrase("the grid contradicts its heading")
QUOTED = Phrase("quoted from someone else")
IN_PASSING = Phrase("only mentioned in passing")
NO_HEADING = Phrase("a grid with no heading that we know")

_TITLES = {spelling: variant for variant in VARIANTS.values() for spelling in (variant.title, variant.title.lower())}
_HEADING = re.compile(
    rf"""(?<![^\W_]) (?P<title>{"|".join(map(re.escape, sorted(_TITLES, key=len, reverse=True)))})
    (?: \ (?P<lang>Archive|[A-Z][A-Z0-9_-]{{0,31}}|\([A-Za-z]{{2,3}}\)) )?
    (?: \ (?: \#?(?P<number>[0-9]{{1,3}}(?:[,.'’\ ][0-9]{{3}})|[0-9]{{1,7}}) | practice | challenge ) )?
    \ (?:[^\w\s]{{1,4}}\ ?)? (?P<scores>(?:[0-9]{{1,4}}|[Xx])(?:&(?:[0-9]{{1,4}}|[Xx])){{0,3}})
    /(?P<tries>[0-9]{{1,3}}|∞) (?![0-9/]) (?P<hard>\\?\*)?""",
    re.VERBOSE,
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufe0e\ufe0f\u200b\u200e\u200f\u2060\u202a\u202c"))
_QUOTATION_MARK = re.compile('["“”„«»「」]')
_OWN_WORD = re.compile(r"wordle\\?-desk\S{1,6}s\sown\sword", re.I)  # an app may escape or garble its signs
_ARCHIVE_LINE = re.compile(r"\W*(?:Wordle )?Archive\b(?:\W*$|.{0,20}\d{4})", re.I)


def may_have_results(text: str) -> bool:
    return "/" in text or bool(other_games.SQUARES.search(text))


def read(
    player: str, text: str, today: int, days: Callable[[], Sequence[int]] | None = None
) -> Iterator[Result | Skipped]:
    """Yield each result in a message, or why it doesn't count. Mere talk yields nothing.

    `days` gives the puzzles that may be the message's day, which is today by default.
    """
    if not may_have_results(text):
        return
    lines = plain_digits(text[:LONGEST_MESSAGE].translate(_INVISIBLE)).split("\n")
    quotation = _Quotation(lines)
    has_a_heading = False  # above this line, to which any grid belongs
    for at, written in enumerate(lines):
        line = " ".join(written[:1000].split())
        heading = _HEADING.search(line) if "/" in line else None
        is_quoted = quotation.holds(line, heading.start() if heading else 0)
        if heading and is_quoted:
            yield Skipped(player, heading[0], QUOTED)
        elif heading:
            yield _headed(player, heading, lines, at, today, days or (lambda: [today]))
        elif game := other_games.name_in(line):
            yield Skipped(player, line[:60], QUOTED if is_quoted else OTHER_GAME, game)
        elif not has_a_heading and other_games.SQUARES.match(line):
            yield Skipped(player, " ".join(lines[0][:60].split()), NO_HEADING)
        else:
            continue
        has_a_heading = True


class _Quotation:
    """Follows a message line by line. Apps quote with >, with >>> to the end, or as in: Loved “Wordle…”."""

    def __init__(self, lines: list[str]) -> None:
        self._marks_ahead = sum(len(_QUOTATION_MARK.findall(line[:1000])) for line in lines)
        self._marks_passed, self._is_to_the_end = 0, False

    def holds(self, line: str, place: int) -> bool:
        self._is_to_the_end |= line.startswith(">>>")
        is_marked = self._is_to_the_end or line.startswith(">")
        if not self._marks_ahead:
            return is_marked
        before, whole = len(_QUOTATION_MARK.findall(line, 0, place)), len(_QUOTATION_MARK.findall(line))
        is_between_marks = (self._marks_passed + before) % 2 == 1 and self._marks_ahead > before
        self._marks_passed, self._marks_ahead = self._marks_passed + whole, self._marks_ahead - whole
        return is_marked or is_between_marks or bool(place and _QUOTATION_MARK.match(line, place - 1))


def _headed(
    player: str, heading: re.Match[str], lines: list[str], at: int, today: int, days: Callable[[], Sequence[int]]
) -> Result | Skipped:
    variant, before, after = (
        _TITLES[heading["title"]],
        heading.string[: heading.start()],
        heading.string[heading.end() :],
    )
    rows, below = _rows(variant, [after, *lines[at + 1 : at + 20]])
    # The web game says Archive above its heading, and we say it under the grid.
    above = lines[at - 1 : at] if at == 1 or re.search(r"\d{4}", lines[at - 1][:100]) else []
    if any(_ARCHIVE_LINE.match(other[:100]) for other in [before, after, *above, *below]):
        return Skipped(player, heading[0], ARCHIVE)
    words, number = re.findall(r"[^\W\d_][\w'’]*", before), whole_number(heading["number"] or "")
    if not rows and ("?" in after or len(words) > 2 or {"you", "your"} & set(map(str.lower, words))):
        return Skipped(player, heading[0], IN_PASSING)
    # Words before a heading may be part of another site's name, whose numbers are its own.
    is_named = words and not is_an_exclamation(words[-1])
    if is_named and number is not None and not _fits_in(number, days(), lines[max(0, at - _NEARBY) : at + _NEARBY]):
        return Skipped(player, f"{before[-30:]}{heading[0]}", OTHER_GAME, f"{words[-1][:30]} {variant.title}")
    found = _result(player, variant, heading, rows, today)
    if isinstance(found, Result):
        is_the_webs_game = (found.game, found.lang) == (WORDLE.name, WORDLE.lang)
        return found._replace(word=OWN) if is_the_webs_game and _says_own([after, *lines[at + 1 : at + 20]]) else found
    name = " ".join(filter(None, [heading["title"], heading["lang"]]))
    return Skipped(player, heading[0], found, name if found == OTHER_GAME else "")


def _says_own(lines: list[str]) -> bool:
    """Return whether the line for our word comes before the next result does."""
    for line in (line[:1000] for line in lines):
        said, heading = _OWN_WORD.search(line), _HEADING.search(line) if "/" in line else None
        if said or heading:
            return bool(said and (not heading or said.start() < heading.start()))
    return False


def is_the_line_for_our_word(line: str) -> bool:
    return bool(_OWN_WORD.fullmatch(line))


def _fits_in(number: int, days: Sequence[int], lines: list[str]) -> bool:
    """Return whether a puzzle is of its message's day, or in someone's notes, of the same week as a plain heading."""
    plain = (_HEADING.match(line[:200].strip()) for line in lines)
    beside = (whole_number(heading["number"] or "") for heading in plain if heading)
    return any(abs(number - day) <= 1 for day in days) or any(one and 0 < abs(number - one) <= 7 for one in beside)


def is_a_heading(line: str) -> bool:
    return "/" in line and bool(_HEADING.search(" ".join(plain_digits(line[:1000]).split())))


@cache
def _marks(game: str) -> dict[str, str]:
    """Return the mark of each square that the game shares in any theme."""
    return {
        square[0].translate(theme): mark
        for mark, square in VARIANTS[game].emoji.items()
        for theme in ({}, LIGHT, HIGH_CONTRAST)
    }


def _rows(variant: Variant, lines: list[str]) -> tuple[list[str], list[str]]:
    """Return the clues that follow a heading, as they are met, and the lines directly under them."""
    marks, clues, end = _marks(variant.name), list[str](), 1
    for at, line in enumerate(lines):
        found: list[str] = []
        for word in line[:400].split():
            squares = word[: len(word) - len(word.lstrip("".join(marks)))]
            may_be_clipped = squares and clues and not found and variant.boards == 1 and not is_solved(clues[-1])
            if len(squares) < LENGTHS[0] and not may_be_clipped:
                break
            found.append("".join(marks[square] for square in squares))
        if found:
            clues, end = clues + found, at + 1
        elif at and line.strip():
            break
    below: list[str] = []
    for at, line in enumerate(lines[end : end + 4], end):
        is_the_next_games = not lines[at - 1].strip() and re.search(r"\d{4}", line) and any(lines[at + 1 : at + 2])
        if is_the_next_games or _HEADING.search(line[:200]) or other_games.name_in(line[:200]):
            return clues, [other for other in below if not re.search(r"\d{4}", other)]
        below.append(line)
    return clues, below


def _result(player: str, variant: Variant, heading: re.Match[str], clues: list[str], today: int) -> Result | str:
    number, lang = whole_number(heading["number"] or ""), (heading["lang"] or "").lower()
    scores = [whole_number(score) for score in heading["scores"].split("&")]
    if number is None:
        return NO_NUMBER
    if lang == "archive":
        return ARCHIVE
    if lang.startswith("(") or lang == variant.lang or heading["tries"] != str(variant.tries):
        return OTHER_GAME
    if number > today + 1:  # a friend in another time zone may be a day ahead
        return FUTURE
    tries = variant.tries or 0
    if len(scores) != variant.boards or not all(score is None or 1 <= score <= tries for score in scores):
        return CONTRADICTION
    if variant.boards == 1 and clues:
        clues = _unclipped(clues, scores[0], tries, 5 if variant is WORDLE and not lang else len(clues[0]))
    boards = _boards(clues, [score or tries for score in scores]) if clues else []
    widths = set(map(len, clues))
    if boards is None or len(widths) > 1 or (variant is WORDLE and not lang and widths - {5}):
        return CONTRADICTION
    for score, board in zip(scores, boards, strict=False):
        if [turn for turn, clue in enumerate(board, 1) if is_solved(clue)] != ([score] if score else []):
            return CONTRADICTION
    worst = None if None in scores else max(filter(None, scores))
    return Result(player, variant.name, lang or variant.lang, number, worst, bool(heading["hard"]), grid_of(boards))


def _unclipped(clues: list[str], score: int | None, tries: int, width: int) -> list[str]:
    """Restore the last row of a win, when a word typed after the grid took the place of its last squares."""
    *above, last = clues
    if len(last) >= width:
        return clues
    if len(above) == (score or tries):  # squares for a remark
        return above
    if score and is_solved(last):
        return [*above, last[0] * width]
    return [] if not score and len(clues) == tries and not any(map(is_solved, above)) else clues


def _boards(clues: list[str], heights: list[int]) -> list[list[str]] | None:
    """Split clues that stood side by side into boards of these heights, if their number is exactly right."""
    if len(clues) != sum(heights):
        return None
    boards: list[list[str]] = [[] for _ in heights]
    dealt = iter(clues)
    for row in range(max(heights)):
        for board, height in zip(boards, heights, strict=True):
            if row < height:
                board.append(next(dealt))
    return boards
