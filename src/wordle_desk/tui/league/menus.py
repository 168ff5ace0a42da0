"""The league's menus: for a player, for conflicts and for the leagues. Each hands a decision back to be carried out."""

from collections.abc import Callable, Sequence
from functools import partial

from ...core.schedule import day_of
from ...core.share import title
from ...core.text import whole_number
from ...core.text.dates import day_name
from ...core.variants import VARIANTS, Variant
from ...daily.share_text.result import Result
from ...league import report
from ...league.conflicts import Conflict
from ...league.model import DESK, LOSS, STRUCK, WEB, League, possible_scores
from ...league.organiser import Organiser
from ...league.report import Table
from ...league.wording import NOT_ERASED, league_name
from ..dialogs import Ask, Choices, Dialog, Pick, Question, Search
from ..stage import Stage

_DAYS_OFFERED = 14

Decision = Callable[[Organiser], list[str]]
Decide = Callable[[Decision], None]


class PlayerMenu(Pick):
    def __init__(self, stage: Stage, table: Table, player: str, decide: Decide) -> None:
        self.table, self.player, self.decide, say = table, player, decide, stage.say
        choices: Choices = {
            say("Head to head with…"): partial(self._with_another, player, self._versus),
            say("This is me"): lambda: decide(lambda leagues: leagues.set_me(player)),
            say("Rename…"): lambda: self.ask(Ask(stage, say("New name:"), self._rename, player)),
            say("Correct a result…"): self._choose_a_day,
            say("Merge into…"): partial(self._with_another, say("Merge {name} into", name=player), self._merge),
            say("Remove…"): self._offer_to_remove,
        }
        super().__init__(stage, player, choices)

    def _with_another(self, caption: str, then: Callable[[str], object]) -> None:
        others = {row.name: partial(then, row.name) for row in self.table.rows if row.name != self.player}
        self.ask(Pick(self.stage, caption, others))

    def _versus(self, other: str) -> None:
        text = self.say(report.versus_text(self.table.versus(self.player, other)))
        self.ask(Question(self.stage, text, {self.say("OK"): lambda: None}))

    def _rename(self, new: str) -> None:
        self.decide(lambda leagues: leagues.rename(self.player, new))

    def _merge(self, into: str) -> None:
        self.decide(lambda leagues: leagues.merge(self.player, into))

    def _offer_to_remove(self) -> None:
        say, remove = self.say, partial(self.decide, lambda leagues: leagues.remove(self.player))
        question = f"{say('Remove {name} and their results from this league?', name=self.player)} {say(NOT_ERASED)}"
        self.ask(Question(self.stage, question, {say("Remove"): remove, say("Go back"): lambda: None}))

    def _choose_a_day(self) -> None:
        say, desk = self.say, self.desk
        scores = {one.number: one.score or LOSS for one in self.table.results if one.player == self.player}

        def label(number: int) -> str:
            day = day_name(day_of(number), desk.now().date(), say)
            return f"{number:,} · {day} · {scores.get(number, '–')}"

        def days(text: str) -> Choices:
            typed, latest = whole_number(text), max(scores, default=desk.today)
            recent = range(min(latest + 2, desk.today), max(-1, latest - _DAYS_OFFERED), -1)
            numbers = [typed] if typed is not None and typed <= desk.today + 1 else [] if text.strip() else recent
            return {label(number): partial(self._choose_a_score, number) for number in numbers}

        self.ask(Search(self.stage, self.player, say("Choose a day, or type a puzzle’s number."), days))

    def _choose_a_score(self, number: int) -> None:
        player, variant, lang = self.player, self.table.variant, self.table.lang

        def setting(score: str) -> Callable[[], None]:
            return partial(self.decide, lambda leagues: leagues.correct(player, (variant, lang), number, score))

        choices = {f"{score}/{variant.tries}": setting(score) for score in possible_scores(variant)}
        puzzle = Result(player, variant.name, lang, number, None).puzzle
        self.ask(Pick(self.stage, f"{player} · {puzzle}", choices | {self.say("Strike it"): setting(STRUCK)}))


def conflicts_menu(stage: Stage, waiting: Sequence[Conflict], decide: Decide, ask: Callable[[Dialog], None]) -> Dialog:
    """Return the list of conflicts, or the question on the only one. It comes back until none is left."""
    say = stage.say

    def question(one: Conflict) -> Question:
        result, rest = one.stands, [other for other in waiting if other.stands.key != one.stands.key]
        game, kept, other = (VARIANTS[result.game], result.lang), str(result.score or LOSS), str(one.other or LOSS)

        def settle(score: str) -> None:
            decide(lambda leagues: leagues.correct(result.player, game, result.number, score))
            if rest:
                ask(conflicts_menu(stage, rest, decide, ask))

        scores = {say("Keep {score}", score=kept): kept, say("Take {score}", score=other): other}
        choices = {label: partial(settle, score) for label, score in (scores | {say("Strike it"): STRUCK}).items()}
        return Question(stage, say(one.described), choices)

    if not waiting[1:]:
        return question(waiting[0])
    labels = (
        f"{one.stands.player} · {one.stands.puzzle} · {one.stands.score or LOSS} / {one.other or LOSS}"
        for one in waiting
    )
    choices = {label: lambda one=one: ask(question(one)) for label, one in zip(labels, waiting, strict=True)}
    return Pick(stage, say("Conflicts"), choices)


def who_is_the_user(stage: Stage, table: Table, decide: Decide) -> Pick:
    """Otherwise they would stand in the table twice: once from the chat, and once with their own dailies."""

    def being(name: str | None) -> Callable[[], None]:
        return partial(decide, lambda leagues: leagues.set_me(name))

    choices = {name: being(name) for name in table.league.players()} | {stage.say("None of them"): being(None)}
    return Pick(stage, stage.say("Which player is you?"), choices)


def needs_a_word(league: League) -> bool:
    return not league.chosen and any(one.word for one in league.results)


def which_word(stage: Stage, league: League, decide: Decide) -> Question:
    """What the league plays meanwhile comes first."""
    say = stage.say
    labels = {DESK: say("wordle-desk’s word"), WEB: say("The web game’s")}
    choices = {
        labels[plays]: partial(decide, partial(Organiser.set_plays, plays=plays))
        for plays in sorted(labels, key=league.plays.__ne__)
    }
    text = say("Some results here had wordle-desk’s own word, not the web game’s. Which does this league play?")
    return Question(stage, text, choices)


class LeaguesMenu(Pick):
    def __init__(
        self, stage: Stage, table: Table, decide: Decide, switch: Callable[[str, tuple[Variant, str] | None], None]
    ) -> None:
        say, league = stage.say, table.league
        naming = partial(Ask, stage, say("The league’s name:"), lambda name: switch(name, None))
        choices: dict[str, Callable[[], object]] = {
            **{f"{say('League')}: {say(league_name(name))}": partial(switch, name, None) for name in table.leagues},
            **{f"{say('Game')}: {title(*game)}": partial(switch, league.name, game) for game in table.games},
            say("New league…"): lambda: self.ask(naming()),
        }
        if league.plays == DESK:
            choices[say("Make it a league of the web game")] = lambda: decide(lambda leagues: leagues.set_plays(WEB))
        else:
            choices[say("Make it a league of wordle-desk")] = lambda: decide(lambda leagues: leagues.set_plays(DESK))
            label = say(
                "Leave out my dailies with this app’s word"
                if league.include_mine
                else "Count my dailies with this app’s word"
            )
            choices[label] = lambda: decide(lambda leagues: leagues.include_mine(not league.include_mine))
        super().__init__(stage, say("Leagues"), choices)
