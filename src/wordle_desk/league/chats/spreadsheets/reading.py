"""A reading of a block: each column's job. It is proposed from the cells and checked, or else it is in doubt."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from ....core.share import title
from ....core.text import Refusal
from ....core.variants import VARIANTS
from ....daily.share_text import other_games
from ....daily.share_text.share_reader import OTHER_GAME
from ..messages import NO_DAY, NO_SCORE, NO_SENDER, Message
from . import cells, checks, days
from .blocks import Block, Column
from .days import Before, Days
from .hints import DAY, GAME, LOSS, NAME, NOTHING, SCORE, Doubt, Hints

_TITLES = {variant.title.casefold(): variant for variant in VARIANTS.values()}
_COLUMN = "--column NAME"
_EXTREMES = {"min": "least", "max": "most"}
_NO_SCORES, _AS_TOLD, _SPARE = "no scores", "as you said", "not a player’s guesses"


class Reading:
    def __init__(self, block: Block, jobs: Mapping[Column, str], today: int, hints: Hints, before: Before) -> None:
        """`jobs` are those that the user has given, now or for an earlier sheet. They are not checked."""
        self.block, self.jobs, self._hints, self._tries = block, dict(jobs), hints, hints.tries
        self.left_out = {column: _AS_TOLD for column, job in jobs.items() if job == NOTHING}
        self.texts = [one for one in block.columns if any(map(cells.is_share_text, list(one.filled)[:200]))]
        self.days, self.messages = Days([], "in share text"), list[Message]()
        self.refusal: Refusal | None = None
        try:
            self._find_days(today, before)
            self._find_scores_and_names()
            self.messages = list(self._read())
        except Refusal as refusal:
            self.refusal = refusal

    def having(self, job: str) -> list[Column]:
        return [column for column in self.block.columns if self.jobs.get(column) == job]

    @property
    def free(self) -> list[Column]:
        return [one for one in self.block.columns if one.filled and one not in self.jobs and one not in self.left_out]

    def _cells(self, job: str) -> list[str]:
        found = self.having(job)
        return list(found[0].cells) if found else [""] * len(self.block.columns[0].cells)

    # Proposing

    def _find_days(self, today: int, before: Before) -> None:
        if self.texts:  # share text says its own puzzle
            dated = self.having(DAY) or [one for one in self.free if days.holds_dates(one)]
            self.jobs |= dict.fromkeys(dated[:1], DAY)
            return
        if not any(cells.score(cell, self._tries) for column in self.block.columns for cell in column.filled):
            raise self._no_scores()
        column = next(iter(self.having(DAY)), None) or days.day_column(self.free, today)
        self.jobs |= {column: DAY} if column else {}
        is_played = [any(map(cells.is_plain_score, row)) for row in self.block.rows]
        self.days = days.days_of(column, is_played, today, self._hints, before)

    def _find_scores_and_names(self) -> None:
        for column in self.free:
            if cells.is_about(column.heading, cells.GAME) and all(map(cells.is_words, column.filled)):
                self.jobs[column] = GAME if not self.having(GAME) else NOTHING
        named = [one for one in self.block.columns if any(map(one.is_called, self._hints.columns))]
        possible = [one for one in self.free if one in self.texts or not checks.holds_no_scores(one, self._tries)]
        possible = [
            one for one in possible if one in self.texts or not (self.texts or "id" in cells.words(one.heading))
        ]
        if not self.having(NAME):
            self._find_names([one for one in self.free if one not in (*possible, *named)], named or possible)
        given = named or self.having(SCORE)
        is_the_score = len(given) == 1 and cells.is_only_about(given[0].heading, cells.SCORE)
        if self.having(NAME) or is_the_score or self._is_one_persons(list(dict.fromkeys([*given, *possible]))):
            self.jobs |= dict.fromkeys(self._the_score(given, possible), SCORE)
        else:
            self.jobs |= dict.fromkeys(self._players(named, possible), SCORE)
        if not self.having(SCORE):
            raise self._no_scores()
        if not given and checks.look_like_points(scored := self.having(SCORE), self._tries):
            self.jobs.pop(scored[0])
            cause = "It has more 1s than 6s and losses, so its figures may be points"
            raise Doubt(cause, "which columns are guesses", _COLUMN, scored[:1])
        for column in self.free:
            is_a_loss = column not in possible or cells.is_about(column.heading, cells.LOST)
            if is_a_loss and not self.texts and checks.losses(column, self._scores_beside(column), self._tries):
                self.jobs[column] = LOSS
            elif days.holds_dates(column):
                self.left_out[column] = "other dates"
            else:
                self.left_out[column] = _SPARE if column in possible else _NO_SCORES

    def _no_scores(self) -> Refusal:
        return Refusal("no_results", "No column of it holds scores from 1 to {n} or X under a name", n=self._tries)

    def _find_names(self, columns: list[Column], scored: list[Column]) -> None:
        """With a row for each result, one column says whose it is."""
        headings = {one.heading for one in scored}
        labelled = [
            one
            for topic in (cells.NAME, "email mail")
            for one in columns
            if cells.is_about(one.heading, topic)
            and not cells.is_about(one.heading, f"{cells.FIGURE} word")
            and headings.isdisjoint(one.filled)
        ]
        labelled.sort(key=lambda one: not any(map(cells.is_words, one.filled)))  # a name before an id
        numbers = _carried_down(self.days.numbers) or [0] * len(self._cells(DAY))
        unlabelled = [
            one
            for one in columns
            if not cells.is_only_about(one.heading, cells.OURS) and checks.may_be_names(one, numbers, headings)
        ]
        if self.texts[1:] or (len(scored) > 1 and len(set(numbers)) > 0.8 * len(numbers)):  # a column for each player
            unlabelled = []
        if not labelled and unlabelled[1:]:
            labels = " or ".join(one.label for one in unlabelled[:6])
            raise Doubt(f"Its players may be under {labels}", "which", "--name-column NAME", unlabelled)
        self.jobs |= dict.fromkeys([*labelled, *unlabelled][:1], NAME)

    def _is_one_persons(self, scored: list[Column]) -> bool:
        """Return whether the scores are under no name: Score or Guesses, and not Ana or Ana's score."""
        own = [one for one in scored if not self._is_no_name(one)]
        return not own or (len(own) == 1 and (len(self.texts) == 1 or cells.is_only_about(own[0].heading, "my in")))

    def _is_no_name(self, column: Column) -> bool:
        heading = column.heading
        return not heading or cells.is_only_about(heading, cells.OURS) or other_games.is_a_name(heading, surely=True)

    def _the_score(self, chosen: list[Column], possible: list[Column]) -> list[Column]:
        likely = [one for one in possible if one in self.texts or not checks.unlikely(one, self._tries)]
        likely = [one for one in likely if not cells.is_about(one.heading, f"{cells.FIGURE} week month hole round")]
        best = (
            chosen
            or [one for one in likely if cells.is_only_about(one.heading, cells.SCORE)]
            or [one for one in likely if cells.is_about(one.heading, f"{cells.SCORE} wordle")]
            or [one for one in likely if not cells.is_only_about(one.heading, cells.OURS)]
        )
        if best[1:] and not self.texts:
            raise Doubt(
                f"Its scores may be under {' or '.join(one.label for one in best[:12])}", "which", _COLUMN, best
            )
        if possible and not best:
            raise _hardly_scores(
                possible[0], checks.unlikely(possible[0], self._tries) or "is headed as something else"
            )
        return best

    def _players(self, named: list[Column], possible: list[Column]) -> list[Column]:
        """Naming a column that would be a player anyway says that the others are none."""
        others = [one for one in possible if not self._is_no_name(one) and one not in named]
        flaws = {one: "" if one in self.texts else checks.unlikely(one, self._tries) for one in others}
        for column in sorted(others, key=lambda one: (not cells.is_about(one.heading, cells.FIGURE), -one.at)):
            rest = [one for one in (*others, *named, *self.having(SCORE)) if one not in (column, *self.left_out)]
            what, is_sure = checks.worked_out(column, rest)
            is_named_so = _EXTREMES.get(column.heading.casefold()) == what  # and Max may be a person
            if is_sure or (is_named_so and self._is_among_figures(column)):
                self.left_out[column] = f"the {what} of its row"
            elif cells.is_about(column.heading, cells.FIGURE) and any(_is_of(column, one) for one in rest):
                self.left_out[column] = _SPARE
            elif is_named_so or (rest and set(column.filled) == {"1"}):
                flaws[column] = f"is always the {what} of its row" if is_named_so else "has only 1s"
        others = [one for one in others if one not in self.left_out]
        unsure = [one for one in others if flaws[one]]
        sure = [one for one in others if one not in unsure]
        if unsure and not named:
            self.jobs |= dict.fromkeys(sure, SCORE)
            raise _hardly_scores(unsure[0], flaws[unsure[0]])
        if any(not self._is_no_name(one) and not checks.unlikely(one, self._tries) for one in named):
            self.left_out |= dict.fromkeys(others, _AS_TOLD)
            return named
        return [*named, *sure]

    def _is_among_figures(self, column: Column) -> bool:
        """Return whether there are both Min and Max, or the sheet ends with someone's total and then this."""
        *before, last = self.block.columns
        has_both = {one.heading.casefold() for one in self.block.columns} >= _EXTREMES.keys()
        return has_both or (column is last and before[-1] in self.left_out)

    def _scores_beside(self, column: Column) -> Column:
        return min(self.having(SCORE), key=lambda one: (one.at > column.at, abs(one.at - column.at)))

    # Reading

    def _read(self) -> Iterator[Message]:
        names, games, stamps, scored = self._cells(NAME), self._cells(GAME), self._cells(DAY), self.having(SCORE)
        has_names = bool(self.having(NAME))
        is_one_persons = not has_names and not scored[1:] and self._is_one_persons(scored)
        numbers = _carried_down(self.days.numbers, names, stamps) if has_names else self.days.numbers
        said_lost = [(self._scores_beside(one), one) for one in self.having(LOSS)]
        lost = {scores: checks.losses(one, scores, self._tries) for scores, one in said_lost}
        results, slips = [], checks.slips(scored)
        for at, row in enumerate(zip(*(column.cells for column in scored), strict=True)):
            for column, written in zip(scored, row, strict=True):
                player = (
                    cells.name(names[at]) if has_names else "" if is_one_persons else column.heading or column.label
                )
                cell = "X" if (flags := lost.get(column)) and flags[at] else written
                if cells.is_empty(cell) or (has_names and cells.is_only_about(player, cells.TOTAL)):
                    continue
                if self.texts:
                    message = Message(player, cell, stamp=stamps[at])
                    message = message if cells.is_share_text(cell) else message._replace(text=cell[:40], kind=NO_SCORE)
                else:
                    message = self._entry(
                        player, numbers[at], f"{cell}?" if cell in slips else cell, games[at], stamps[at]
                    )
                    results += [] if message.kind else [((player.casefold(), games[at], numbers[at]), message.text)]
                yield message._replace(kind=NO_SENDER) if has_names and not player and not message.kind else message
        if checks.clash(results):
            cause = "It has several scores for one player on one day, as if for each guess or for several people"
            raise Doubt(cause, "who played", "--name-column NAME")

    def _entry(self, player: str, number: int | None, cell: str, game: str, day: str) -> Message:
        name, _, lang = game.casefold().partition(" ")
        hints, variant = self._hints, _TITLES.get(name, self._hints.variant)
        if number is None or number < 0:
            return Message(player, f"{day[:40]}: {cell[:40]}".removeprefix(": "), kind=NO_DAY)
        if not (score := cells.score(cell, variant.tries or 0)):
            return Message(player, f"{day[:40] or number}: {cell[:40]}", kind=NO_SCORE)
        if variant.boards > 1:  # a table has only the last board's score
            score = "&".join([score.partition("/")[0]] * (variant.boards - 1) + [score])
        heading = title(variant, (lang or variant.lang) if variant != hints.variant or lang else hints.lang)
        return Message(player, f"{heading} {number} {score}", kind=OTHER_GAME if name and name not in _TITLES else "")

    @property
    def ruled_out(self) -> list[Column]:
        """The columns that look like a player's, and that the user has said are none."""
        return [one for one, why in self.left_out.items() if why == _AS_TOLD and one.heading]

    @property
    def told(self) -> str:
        """Account for every column and row."""
        score, names = self.having(SCORE)[0].label, self.having(NAME)
        shape = f"a {'row' if self.block.is_sideways else 'column'} for each player"
        if names or not any(message.sender for message in self.messages):
            whose = f"its player under {names[0].label} and " if names else ""
            shape = f"a row for each result, with {whose}its score under {score}"
        losses = "".join(f", losses under {one.label}" for one in self.having(LOSS))
        reasons: dict[str, list[str]] = {}
        for column in (one for one in self.block.columns if one.filled and one in self.left_out):
            reasons.setdefault(self.left_out[column], []).append(column.label)
        left_out = [f"{', '.join(labels[:30])}{' …' * bool(labels[30:])} ({why})" for why, labels in reasons.items()]
        left_out += [f"rows of titles or totals ({n:,})"] if (n := self.block.other_rows) else []
        return f"{shape}{losses}, and {self.days.told}." + (f" Left out: {'; '.join(left_out)}." if left_out else "")


def _hardly_scores(column: Column, flaw: str) -> Doubt:
    return Doubt(f"{column.label} {flaw}, so it may not be anyone's guesses", "which columns are", _COLUMN, [column])


def _is_of(column: Column, player: Column) -> bool:
    """Return whether a heading is such as "Ana total", beside "Ana" or "Ana score"."""
    name = cells.words(column.heading).difference(cells.OURS.split())
    return not cells.is_about(player.heading, cells.FIGURE) and name - {"s"} <= cells.words(player.heading)


def _carried_down(
    numbers: days.Numbers, names: list[str] | None = None, written: list[str] | None = None
) -> days.Numbers:
    """A day that is written once, or in a merged cell, holds for the rows below it until someone comes again."""
    if any(number is not None and number == below for number, below in pairwise(numbers)):
        return numbers
    carried, day, seen = days.Numbers(), None, set[str]()
    for at, number in enumerate(numbers):
        if number is not None or (written and written[at]) or (names and names[at] in seen):
            day, seen = number, set()
        carried.append(day)
        seen.add(names[at] if names else "")
    return carried
