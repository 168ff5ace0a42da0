"""What `wordle stats` adds on request, with the solver's help."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import TypeVar

from ...coach import Effort, form, lessons
from ...core.language import Language
from ...core.variants import Variant
from ...daily.session import Session
from ...daily.statistics import looking_back, progress, tables
from ...desk import Desk
from ...solver.cores import Crew
from .. import output
from ..output import Reply

T = TypeVar("T")
WIDTH = 78


class Record:
    """The finished games of one kind."""

    def __init__(self, desk: Desk, variant: Variant, language: Language, category: str) -> None:
        self.desk, self.variant, self.language = desk, variant, language
        self.games = progress.in_order(desk.record.games(variant, language.code, category), category)
        self.say, self.effort = desk.preferences.translator(language.code), Effort(desk.home.cache, crew=Crew())

    def worked_out(self, results: Iterable[T], count: int) -> Iterator[T]:
        assert self.effort.crew
        with self.effort.crew as crew, output.progress(self.say("Review")) as advance:
            crew.grow_to(2)
            for done, result in enumerate(results if self.variant.has_advice else (), 1):
                advance(done, count)
                yield result


def skill(record: Record) -> Reply:
    record.variant.require_advice()
    say, count = record.say, len(form.latest(record.games))
    graded = list(record.worked_out(form.graded(record.games, record.language, record.effort), count))
    found = form.Form([one.skill for one in reversed(graded)], [one.luck for one in reversed(graded)])
    habits, lines = lessons.habits(graded), []
    if graded:
        lines += [say("Last {n} games", n=len(graded))]
        for name, scores, lowest in ((say("Skill"), found.skills, 50), (say("Luck"), found.lucks, 0)):
            lines.append(f"{form.sparkline(scores, lowest=lowest)}  {name} {form.summary(scores)}")
        lines += [] if habits or record.variant.boards > 1 else ["", say(lessons.without_habits(len(graded)))]
    for habit in habits:
        word = Session(record.desk.player, habit.worst.game, record.language).spelled(
            habit.worst.game.guesses[habit.worst.turn]
        )
        text = f"{say(habit.described(word))} ({tables.name_of(habit.worst.game, say)})"
        lines += ["", say(habit.name), *textwrap.wrap(text, WIDTH), *textwrap.wrap(say(habit.trend), WIDTH)]
    lines += ["", f"{say('Drill it')}: wordle --drill"] if habits else []
    listed = [
        {"name": say(one.name), "cost": one.cost, "number": one.worst.game.puzzle.number}
        | dict(zip(("before", "lately"), one.times, strict=True))
        for one in habits
    ]
    return Reply("\n".join(lines), found.as_json() | {"habits": listed})


def openers(record: Record) -> Reply:
    if not (tallies := looking_back.by_opener(record.games)):
        return Reply("", {"openers": []})
    session = Session(record.desk.player, tallies[0].games[0], record.language)
    valued = lessons.opener_skills(tallies, record.language, record.effort)
    skills = dict(record.worked_out(valued, min(len(tallies), lessons.MOST_OPENERS)))
    listed = [{"word": session.spelled(one.key), **one.as_json(), "skill": skills.get(one.key)} for one in tallies]
    rows = tables.openers(tallies, skills, tables.UNKNOWN, session)
    return Reply(_table(rows, tables.note(tables.OPENERS_NOTE, record.variant, record.say)), {"openers": listed})


def months(record: Record) -> Reply:
    tallies = looking_back.by_month(record.games)
    solvers = dict(record.worked_out(lessons.solver_means(tallies, record.language, record.effort), len(tallies)))
    listed = [
        {"month": f"{one.key:%Y-%m}", **one.as_json(), "solver": solvers.get(one.key)}
        | {"compared": len(games := one.with_words), "compared_mean": looking_back.mean_cost(games) if games else None}
        for one in tallies
    ]
    rows = tables.months(tallies, solvers, tables.UNKNOWN, record.say)
    return Reply(
        _table(rows, tables.note(tables.MONTHS_NOTE, record.variant, record.say)) if tallies else "", {"months": listed}
    )


def _table(rows: tables.Rows, note: str) -> str:
    return "\n".join([*output.table(rows, figures=range(1, 7)), "", *textwrap.wrap(note, WIDTH)])
