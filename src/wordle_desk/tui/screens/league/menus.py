"""The league screen's menus: for one player, and for the leagues themselves."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ....core.schedule import day_of
from ....core.share import title
from ....core.text import whole_number
from ....league import report
from ....league.model import DESK, LOSS, STRUCK, WEB, League, Result, possible_scores
from ....league.report import Table
from ....league.standings import Standing
from ....play import wording
from ....play.league.desk import ME
from ..dialogs import Ask, Choices, Pick, Question, Search

if TYPE_CHECKING:
    from .screen import LeagueScreen

_DAYS_OFFERED = 14


def for_player(screen: "LeagueScreen", table: Table, row: Standing) -> None:
    stage, say, push, name = screen.stage, screen.say, screen.app.push_screen, row.name

    def with_another(caption: str, then: Callable[[str], object]) -> Callable[[], object]:
        others = {other.name: partial(then, other.name) for other in table.rows if other.name != name}
        return lambda: push(Pick(stage, caption, others))

    def change(move: Callable[..., League], *others: str) -> None:
        screen.change(lambda league: move(league, name, *others))

    removal = say("Remove {name} and their results from this league?", name=name)
    keep_or_remove: Choices = {say("Remove"): partial(change, League.without), say("Go back"): lambda: None}
    choices: Choices = {
        say("Head to head with…"): with_another(
            name, lambda other: screen.present(say(report.versus_text(table.versus(name, other))))
        ),
        say("This is me"): partial(change, League.with_me),
        say("Rename…"): lambda: push(Ask(stage, say("New name:"), partial(change, League.renamed), name)),
        say("Correct a result…"): partial(_choose_a_day, screen, table, name),
        say("Merge into…"): with_another(say("Merge {name} into", name=name), partial(change, League.merged)),
        say("Remove…"): lambda: push(Question(stage, removal, keep_or_remove)),
    }
    push(Pick(stage, name, choices))


def _choose_a_day(screen: "LeagueScreen", table: Table, name: str) -> None:
    say, desk, tries = screen.say, screen.desk, table.variant.tries or 0
    scores = {result.number: result.score or LOSS for result in table.results if result.player == name}

    def choose_a_score(number: int) -> None:
        def setting(score: str) -> Callable[[], None]:
            return lambda: screen.change(screen.leagues().correction(name, (table.variant, table.lang), number, score))

        choices = {f"{score}/{tries}": setting(score) for score in possible_scores(table.variant)}
        puzzle = Result(name, table.variant.name, table.lang, number, None).puzzle
        screen.app.push_screen(Pick(screen.stage, f"{name} · {puzzle}", choices | {say("Strike it"): setting(STRUCK)}))

    def label(number: int) -> str:
        return f"{number:,} · {wording.day_name(day_of(number), desk.now().date(), say)} · {scores.get(number, '–')}"

    def days(text: str) -> Choices:
        typed, latest = whole_number(text), max(scores, default=desk.today)
        recent = range(min(latest + 2, desk.today), max(-1, latest - _DAYS_OFFERED), -1)
        numbers = [typed] if typed is not None and typed <= desk.today + 1 else [] if text.strip() else recent
        return {label(number): partial(choose_a_score, number) for number in numbers}

    screen.app.push_screen(Search(screen.stage, name, say("Choose a day, or type a puzzle’s number."), days))


def who_is_the_user(screen: "LeagueScreen", table: Table) -> None:
    """Otherwise they would stand in the table twice: once from the chat, and once with their own dailies."""

    def being(name: str) -> Callable[[], None]:
        return partial(screen.change, lambda league: league._replace(me=name))

    choices = {name: being(name) for name in table.league.players()} | {screen.say("None of them"): being(ME)}
    screen.app.push_screen(Pick(screen.stage, screen.say("Which player is you?"), choices))


def for_leagues(screen: "LeagueScreen", table: Table) -> None:
    say, league, push = screen.say, table.league, screen.app.push_screen

    def amend(**facts: object) -> Callable[[], None]:
        return lambda: screen.change(lambda league: league._replace(**facts))  # type: ignore[arg-type]

    choices: dict[str, Callable[[], object]] = {
        f"{say('League')}: {name}": partial(screen.switch, name) for name in table.leagues
    }
    choices |= {f"{say('Game')}: {title(*game)}": partial(screen.switch, league.name, game) for game in table.games}
    choices[say("New league…")] = lambda: push(Ask(screen.stage, say("The league’s name:"), screen.switch))
    if league.plays == DESK:
        choices[say("Make it a league of the web game")] = amend(plays=WEB)
    else:
        choices[say("Make it a league of wordle-desk")] = amend(plays=DESK)
        label = say(
            "Leave out my dailies with this app’s word"
            if league.include_mine
            else "Count my dailies with this app’s word"
        )
        choices[label] = amend(include_mine=not league.include_mine)
    push(Pick(screen.stage, say("Leagues"), choices))
