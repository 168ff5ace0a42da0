"""The statistics' lists. Each knows its rows, and what to show beside the chosen one."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any

from rich.text import Text

from .... import columns
from ....coach import Effort
from ....core.game import Game
from ....core.text import Phrase
from ....daily.session import Session
from ....daily.statistics import looking_back, tables
from ....daily.statistics.looking_back import Shelf, Tally
from ....daily.statistics.progress import Progress
from ....daily.streak.stats import statistics
from ...paint.cells import Cell
from ...paint.tiles import Tile
from ...stage import Stage
from ...widgets import charts
from ...widgets.board import tiles_text

if TYPE_CHECKING:
    from ....coach.lessons import Habit

Lines = list[Text]


class Listing:
    """`fill_in` runs in the background, and yields whenever there is more to show."""

    is_working, refusal = True, ""

    def __init__(self, stage: Stage, known: Progress) -> None:
        self.stage, self.known, self.at = stage, known, 0

    def __len__(self) -> int:
        raise NotImplementedError

    def fill_in(self, effort: Effort) -> Iterator[None]:
        raise NotImplementedError

    def rows(self, shown: range, width: int) -> tuple[Text, Lines]:
        """Return a heading, and a line for each of these entries."""
        raise NotImplementedError

    def note(self) -> str:
        return ""

    def beside(self, width: int, height: int) -> Lines:
        return []

    def chosen_game(self) -> Session | None:
        return None

    def _board(self, session: Session, width: int, height: int) -> Lines:
        boards, length = session.game.boards, session.puzzle.length
        cell = Cell(3 if len(boards) * (3 * length + 2) <= width + 2 else 1, 1, 0)
        blank, lines = Text(" " * cell.across(length)), Lines()
        for at in range(max(map(len, boards))):
            turns = (board[at] if board[at:] else None for board in boards)
            tiles = (list(map(Tile, session.spelled(turn[0]).ljust(length), turn[1])) if turn else [] for turn in turns)
            lines.append(Text("  ").join(tiles_text(row, self.stage.painter, cell) if row else blank for row in tiles))
        return [line for row in lines for line in (row, Text())] if 2 * len(lines) <= height else lines[:height]


def _ruled(rows: tables.Rows, width: int, muted: str) -> tuple[Text, Lines]:
    for spare in (2, 1, 0):  # in a narrow window, the counts give way to the means
        heading, *lines = map(columns.GAP.join, columns.padded_rows(columns.of_rows(rows, range(1, len(rows[0])))))
        if Text(heading).cell_len <= width:
            break
        rows = [row[:spare] + row[spare + 1 :] for row in rows]
    return Text(heading, muted), list(map(Text, lines))


class Games(Listing):
    shelf: Shelf | None = None
    games: Sequence[Game] = ()
    typed = ""

    def __len__(self) -> int:
        return len(self.games)

    def fill_in(self, effort: Effort) -> Iterator[None]:
        shelf = self.shelf or Shelf(self.stage.desk.player)
        games = shelf.with_word(typed := self.typed, is_whole=False)
        self.shelf = shelf
        if typed == self.typed:
            self.games, self.at = games, 0
            yield

    def rows(self, shown: range, width: int) -> tuple[Text, Lines]:
        say, muted, today = self.stage.say, self.stage.painter.look.muted, self.stage.desk.now().date()
        prompt = Text.assemble((f"› {self.typed}", "bold"), (" ", "reverse"))
        if not self.typed:
            prompt.append(" " + say("Type a word to find its games"), muted)
        if not self.shelf:
            return prompt, []
        rows = [tables.game_row(self.shelf.session(self.games[at]), today, say) for at in shown]
        rows = [row[width < 46 :] for row in rows]
        styles = [muted, "", "", "bold", muted][width < 46 :]
        parts = (
            [(cell + columns.GAP, style) for cell, style in zip(row, styles, strict=True)]
            for row in columns.padded_rows(columns.of_rows(rows))
        )
        return prompt, [Text.assemble(*line[: None if width >= 70 else -1]) for line in parts]

    def note(self) -> str:
        say = self.stage.say
        return tables.WORKING if self.shelf is None else say("{n:,} {n:game|games}", n=len(self.games))

    def chosen_game(self) -> Session | None:
        games = self.games[self.at : self.at + 1]
        return self.shelf.session(games[0]) if self.shelf and games else None

    def beside(self, width: int, height: int) -> Lines:
        return self._board(session, width, height) if (session := self.chosen_game()) else []


class _Tallies(Listing):
    tallies: Sequence[Tally[Any]] = ()

    def __len__(self) -> int:
        return len(self.tallies)

    @property
    def missing(self) -> str:
        return tables.WORKING if self.is_working else tables.UNKNOWN

    def _explained(self, note: Phrase) -> str:
        variant, say = self.stage.session.puzzle.variant, self.stage.say
        return tables.note(note, variant, say) if self.tallies else say("No games yet.")

    def beside(self, width: int, height: int) -> Lines:
        if not self.tallies:
            return []
        stage, games = self.stage, self.tallies[self.at].games
        wins = statistics(games, self.known.category, stage.session.puzzle.variant.tries, stage.desk.now()).distribution
        most = max(wins, key=wins.__getitem__, default=None)
        bars = charts.histogram(stage.painter, wins, most if any(wins.values()) else None, min(width, 60), height - 2)
        return [Text(stage.say("Wins, by guesses needed"), "bold"), Text(), *bars]


class Openers(_Tallies):
    def __init__(self, stage: Stage, known: Progress) -> None:
        super().__init__(stage, known)
        self.tallies, self.skills = looking_back.by_opener(known.finished), dict[str, int]()

    def fill_in(self, effort: Effort) -> Iterator[None]:
        from ....coach import lessons

        self.stage.session.puzzle.variant.require_advice()
        for word, skill in lessons.opener_skills(self.tallies, self.stage.session.language, effort):
            self.skills[word] = skill
            yield

    def rows(self, shown: range, width: int) -> tuple[Text, Lines]:
        rows = tables.openers([self.tallies[at] for at in shown], self.skills, self.missing, self.stage.session)
        return _ruled(rows, width, self.stage.painter.look.muted)

    def note(self) -> str:
        return self._explained(tables.OPENERS_NOTE)


class Months(_Tallies):
    def __init__(self, stage: Stage, known: Progress) -> None:
        super().__init__(stage, known)
        self.tallies, self.solvers = looking_back.by_month(known.finished), dict[date, float]()

    def fill_in(self, effort: Effort) -> Iterator[None]:
        from ....coach import lessons

        self.stage.session.puzzle.variant.require_advice()
        for month, mean in lessons.solver_means(self.tallies, self.stage.session.language, effort):
            self.solvers[month] = mean
            yield

    def rows(self, shown: range, width: int) -> tuple[Text, Lines]:
        rows = tables.months([self.tallies[at] for at in shown], self.solvers, self.missing, self.stage.say)
        return _ruled(rows, width, self.stage.painter.look.muted)

    def note(self) -> str:
        return self._explained(tables.MONTHS_NOTE)


class Habits(Listing):
    habits: Sequence["Habit"] = ()
    message = tables.WORKING

    def __len__(self) -> int:
        return len(self.habits)

    def fill_in(self, effort: Effort) -> Iterator[None]:
        from ....coach import form, lessons

        session, count, graded = self.stage.session, len(form.latest(self.known.finished)), []
        session.puzzle.variant.require_standard()
        for one in form.graded(self.known.finished if count >= lessons.ENOUGH_GAMES else (), session.language, effort):
            graded.append(one)
            self.message = self.stage.say("Reviewing game {n} of {count}…", n=len(graded), count=count)
            yield
        self.habits, self.message = lessons.habits(graded), self.stage.say(lessons.without_habits(count))
        yield

    def rows(self, shown: range, width: int) -> tuple[Text, Lines]:
        say = self.stage.say
        heading = Text(say("What costs you most") if self.habits else "", self.stage.painter.look.muted)
        return heading, [Text(say(self.habits[at].name), "bold") for at in shown]

    def note(self) -> str:
        if not (session := self.chosen_game()):
            return self.message
        habit = self.habits[self.at]
        described = habit.described(session.spelled(habit.worst.game.guesses[habit.worst.turn]))
        return f"{self.stage.say(described)}\n\n{self.stage.say(habit.trend)}"

    def drill(self) -> Session:
        from ....coach.drills import for_a_habit

        session, kind = self.stage.session, self.habits[self.at].worst.kind
        return for_a_habit(session.player, session.puzzle.variant, session.language, kind)

    def chosen_game(self) -> Session | None:
        return (
            Session(self.stage.desk.player, self.habits[self.at].worst.game, self.stage.session.language)
            if self.habits
            else None
        )

    def beside(self, width: int, height: int) -> Lines:
        if not (session := self.chosen_game()):
            return []
        return [
            Text(tables.name_of(session.game, self.stage.say), "bold"),
            Text(),
            *self._board(session, width, height - 2),
        ]
