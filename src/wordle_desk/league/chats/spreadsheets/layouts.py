"""Whose each score in a spreadsheet is: a column for each player, or a row for each result."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ....core.share import title
from ....core.text import Refusal, quoted
from ....core.variants import VARIANTS
from ....daily.share_text.remarks import is_a_date
from ....daily.share_text.share_reader import OTHER_GAME, is_a_heading
from ..messages import NO_DAY, NO_SCORE, NO_SENDER, Message, Rows
from . import cells
from .days import Days, days_of
from .hints import Hints

Body = list[tuple[int | None, list[str]]]  # rows with their puzzles
_TITLES = {variant.title.casefold(): variant for variant in VARIANTS.values()}
_EXTREMES = {"min": min, "max": max}  # these may be people too


@dataclass(frozen=True)
class Column:
    at: int
    heading: str
    cells: Sequence[str]  # of the rows that have a puzzle

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if not cells.is_empty(cell)]

    @property
    def label(self) -> str:
        return quoted(self.heading) if self.heading else f"column {self.at + 1}"


@dataclass(frozen=True)
class Section:
    messages: list[Message]
    shape: str
    left_out: list[str]  # the headings of columns that are no players


def read(rows: Rows, today: int, hints: Hints) -> tuple[list[Message], str]:
    """Return a sheet's results as messages, and how they were found."""
    if any("/" in cell and is_a_heading(cell) for row in rows[:200] for cell in row):
        return _share_texts(rows)
    is_sideways = _has_days_across(rows)
    rows = list(map(list, zip(*rows, strict=True))) if is_sideways else rows
    days = days_of(rows, today, hints)
    sections = [one for part in _sections(rows, days) if (one := _read_section(*part, days, hints)).messages]
    if not sections:
        raise Refusal("no_results", "No column of it holds scores from 1 to {n} or X under a name", n=hints.tries)
    shape = sections[0].shape.replace("a column", "a row") if is_sideways else sections[0].shape
    left_out = list(dict.fromkeys(label for section in sections for label in section.left_out))[:12]
    told = f"{shape}, and {days.told}." + (f" Left out: {', '.join(left_out)}." if left_out else "")
    return [message for section in sections for message in section.messages], told


def _has_days_across(rows: Rows) -> bool:
    def days_in(line: Sequence[str]) -> int:
        days = (cell for cell in line if (cells.number(cell) or 0) > 100 or cells.is_date(cell))
        return len({cell for cell in days if not cells.score(cell, 6)})

    first = next((row for row in rows[:10] if days_in(row) or any(map(cells.is_plain_score, row))), [])
    return days_in(first) > 1 and not any(map(cells.is_plain_score, first))


def _is_words(cell: str) -> bool:
    is_a_figure = re.fullmatch(r"[-+]?[\d.,]*%?", cell) or cells.score(cell, 6) or cells.is_date(cell)
    return not is_a_figure and not cells.is_empty(cell)


def _headings(rows: Rows, first: int) -> tuple[list[str], int]:
    """Return the columns' headings, and the row where they end.

    Of the rows above the first score, the wordiest names them. A name may stand over its Score and Points.
    """
    width = len(rows[0])
    possible = [at for at in range(max(0, first - 20), first) if not any(map(cells.is_plain_score, rows[at]))]
    if not possible:
        return [""] * width, 0
    at = max(reversed(possible), key=lambda at: sum(map(_is_words, rows[at])))
    has_parts = at and sum(cells.is_about(cell, cells.SCORE) for cell in rows[at]) > 1
    over = rows[at - 1] if has_parts else [""] * width
    pairs = zip(rows[at], over, strict=True)
    return [cells.name(name if name and cells.is_about(own, cells.SCORE) else own) for own, name in pairs], at + 1


def _sections(rows: Rows, days: Days) -> Iterator[tuple[list[str], Body]]:
    """Yield headings, and the rows under them with their puzzles. Each month may have headings of its own."""
    first = next((at for at, number in enumerate(days.numbers) if number is not None), 0)
    (headings, first), body = _headings(rows, first), Body()
    for number, row in zip(days.numbers[first:], rows[first:], strict=True):
        if number is None and len(set(filter(None, headings)) & set(map(cells.name, row))) > 1:
            yield headings, body
            headings, body = list(map(cells.name, row)), []
        elif not cells.is_about(next(filter(None, row)), cells.TOTAL):
            body.append((number, row))
    yield headings, body


def _read_section(headings: list[str], body: Body, days: Days, hints: Hints) -> Section:
    played = [row for number, row in body if number is not None]
    every = [Column(at, heading, [row[at] for row in played]) for at, heading in enumerate(headings)]
    columns = [one for one in every if one.at not in days.columns and one.filled]
    chosen = _chosen(every, hints)
    scored = [one for one in columns if one in chosen or _holds_scores(one, hints.tries)]
    wordy = [one for one in columns if one not in scored and 2 * sum(map(_is_words, one.filled)) > len(one.filled)]
    games = next((one for one in wordy if cells.is_about(one.heading, cells.GAME)), None)
    is_a_day_repeated = 5 * len({number for number, _ in body} - {None}) <= 4 * len(played)
    names = _names([one for one in wordy if one != games], is_a_day_repeated and len(scored) == 1)
    is_one_persons = not names and _is_one_persons(scored)
    if names or is_one_persons:
        scored = [_the_score(chosen or scored)] if scored else []
        shape = f"a row for each result, with its score under {scored[0].label}" if scored else ""
    else:
        scored = [one for one in scored if one in chosen or _is_a_player(one, scored)]
        shape = "a column for each player"
    messages = []
    for number, row in body:
        for column in (column for column in scored if not cells.is_empty(row[column.at])):
            player = cells.name(row[names.at]) if names else "" if is_one_persons else column.heading or column.label
            message = _entry(player, number, row[column.at], row[games.at] if games else "", hints)
            if message and not (names and cells.is_about(player, cells.TOTAL)):
                messages.append(message._replace(kind=NO_SENDER) if names and not player else message)
    return Section(messages, shape, [one.label for one in columns if one not in (*scored, names, games)])


def _entry(player: str, number: int | None, cell: str, game: str, hints: Hints) -> Message | None:
    name, _, lang = game.casefold().partition(" ")
    variant = _TITLES.get(name, hints.variant)
    score = cells.score(cell, variant.tries or 0)
    if number is None:  # a row of sums often has no label
        return Message(player, cell, kind=NO_DAY) if cells.is_plain_score(cell) else None
    if not score or number < 0:
        return Message(player, f"{number}: {cell[:40]}", kind=NO_DAY if score else NO_SCORE)
    if variant.boards > 1:  # a table has only the last board's score
        score = "&".join([score.partition("/")[0]] * (variant.boards - 1) + [score])
    heading = title(variant, (lang or variant.lang) if variant != hints.variant or lang else hints.lang)
    return Message(player, f"{heading} {number} {score}", kind=OTHER_GAME if name and name not in _TITLES else "")


def _chosen(columns: list[Column], hints: Hints) -> list[Column]:
    wanted = set(map(str.casefold, hints.columns))
    return [one for one in columns if wanted & {one.heading.casefold(), str(one.at + 1)}]


def _holds_scores(column: Column, tries: int) -> bool:
    """A few cells may be remarks, and a loss may be written as 7 or 10. Sums are mostly that large."""
    scores = [cell for cell in column.filled if cells.score(cell, tries)]
    large = sum((cells.number(cell) or 0) > tries for cell in scores)
    is_relative = any(re.fullmatch(r"[-+−]\d|\d[.,]\d*[1-9]\d*", cell) for cell in column.filled)
    return 3 * len(scores) >= 2 * len(column.filled) and large <= max(1, len(scores) / 2) and not is_relative


def _names(wordy: list[Column], may_be_unlabelled: bool) -> Column | None:
    """Return the column that says whose each row is."""
    labelled = (
        one
        for topic in (cells.NAME, cells.ADDRESS)
        for one in wordy
        if cells.is_about(one.heading, topic) and not cells.is_about(one.heading, "word best winner top")
    )
    unlabelled = (
        one
        for one in wordy
        if may_be_unlabelled and not cells.is_about(one.heading, cells.OTHER) and not is_a_date(one.filled[0])
    )
    return next(labelled, None) or next(unlabelled, None)


def _is_one_persons(scored: list[Column]) -> bool:
    """Return whether a score is headed as one, with no name: Score or Guesses, and not Ana or Ana's score."""
    own = [one for one in scored if not cells.is_about(one.heading, cells.OTHER)]
    return len(own) == 1 and (not own[0].heading or cells.is_about(own[0].heading, cells.SCORE))


def _the_score(scored: list[Column]) -> Column:
    named = [one for one in scored if cells.is_about(one.heading, cells.SCORE)]
    possible = named or [one for one in scored if not cells.is_about(one.heading, cells.OTHER)] or scored
    if possible[1:]:
        labels = " or ".join(one.label for one in possible[:6])
        raise Refusal("unclear_sheet", "Its scores may be under {labels}. Say which with --column NAME", labels=labels)
    return possible[0]


def _is_a_player(column: Column, scored: list[Column]) -> bool:
    if not column.heading or cells.is_about(column.heading, cells.OTHER):
        return False
    others = [one.cells for one in scored if one != column and not cells.is_about(one.heading, cells.OTHER)]
    if len(others) < 2 or (column.heading.casefold() not in _EXTREMES and len(column.filled) < 3):
        return True
    work_out = _EXTREMES.get(column.heading.casefold(), sum)
    rows = (([n for n in map(cells.number, row) if n], own) for own, *row in zip(column.cells, *others, strict=True))
    return any(cells.number(own) != work_out(figures or [0]) for figures, own in rows if own)


def _share_texts(rows: Rows) -> tuple[list[Message], str]:
    """Share text says its own puzzle. Its player is named in its row, or above its column."""
    has_texts = [any("/" in cell and is_a_heading(cell) for cell in row) for row in rows]
    first = has_texts.index(True)
    body = [row for row, has_one in zip(rows, has_texts, strict=True) if has_one]
    headings, _ = _headings(rows, first)
    columns = [Column(at, heading, [row[at] for row in body]) for at, heading in enumerate(headings)]
    texts = [one for one in columns if any("/" in cell and is_a_heading(cell) for cell in one.cells)]
    dates = next(
        (one for one in columns if one not in texts and one.filled and all(map(cells.is_date, one.filled))), None
    )
    wordy = [one for one in columns if one not in texts and 2 * sum(map(_is_words, one.cells)) > len(body)]
    names = _names(wordy, len(texts) == 1)
    is_a_column_each = not names and len(texts) > 1
    messages = []
    for row in rows[first:]:
        for column in (column for column in texts if row[column.at]):
            player = cells.name(row[names.at]) if names else column.heading if is_a_column_each else ""
            kind = NO_SENDER if (names or is_a_column_each) and not player else ""
            messages.append(Message(player, row[column.at], stamp=row[dates.at] if dates else "", kind=kind))
    shape = "a column for each player" if is_a_column_each else "a row for each result"
    return messages, f"{shape}{f', with its player under {names.label}' if names else ''}, in share text."
