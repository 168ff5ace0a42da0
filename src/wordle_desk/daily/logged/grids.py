"""Count the days of a player's own share texts, which have no words."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from ...core.game import DAILY, Game, Puzzle, daily_id
from ...core.schedule import day_of
from ...core.share import heading, result
from ...core.text import Phrase, Refusal
from ...core.variants import VARIANTS
from .. import puzzles
from ..player import Player
from ..puzzles import Choice
from ..share_text import share_reader
from ..share_text.result import Result, Skipped
from ..share_text.share_reader import FUTURE
from ..streak import gaps
from ..streak.stats import is_covered
from ..versions import are_alike
from . import rules

FINISHED = Phrase("that day already has a finished game")
IN_THE_WAY = Phrase("that day has an unfinished or archive game")
COUNTED_OTHERWISE = Phrase("that day counts with another grid or score")
REMOVED = Phrase("you removed that day")
FAR_OFF = Phrase("it was posted months from its day")
TAKEN_BACK = Phrase("Took back {n:,} {n:day|days}.")
_SEVERAL_BOARDS = Phrase("only games with one board can be counted")
_MOST_LISTED = 5


@dataclass(frozen=True)
class Plan:
    """What counting some results would do."""

    days: list[tuple[Game, Game]] = field(default_factory=list)  # each as it is, and as it would be
    in_the_way: list[tuple[Game, Game]] = field(default_factory=list)  # the same, where the player must be asked
    skipped: list[Skipped] = field(default_factory=list)
    known: list[Game] = field(default_factory=list)  # counted before, or played here with that result

    def replacing(self, is_agreed: bool) -> "Plan":
        """Return the plan once the player has said whether games that are in the way are to go."""
        if is_agreed:
            return Plan(self.days + self.in_the_way, [], self.skipped, self.known)
        reasons = ((game, COUNTED_OTHERWISE if before.is_wordless else IN_THE_WAY) for before, game in self.in_the_way)
        kept = [Skipped("", _named(game), reason) for game, reason in reasons]
        return Plan(self.days, [], self.skipped + kept, self.known)

    @property
    def question(self) -> Phrase:
        (before, game), *others = self.in_the_way
        if before.is_wordless and not others:
            facts = {"puzzle": heading(game.puzzle), "old": result(before), "new": result(game)}
            if before.scores == game.scores:
                return Phrase("{puzzle} counts with another grid. Replace that?", puzzle=facts["puzzle"])
            return Phrase("{puzzle} counts as {old}. Replace that with {new}?", **facts)
        puzzles = ", ".join(heading(game.puzzle) for _, game in self.in_the_way[:_MOST_LISTED])
        more = " …" * bool(self.in_the_way[_MOST_LISTED:])
        if any(before.is_wordless for before, _ in self.in_the_way):
            return Phrase("{puzzles}: replace what you have for those days?", puzzles=puzzles + more)
        return Phrase("{puzzles}: replace the unfinished or archive game that you have here?", puzzles=puzzles + more)

    def report(self, player: Player) -> list[Phrase]:
        games, lines = [game for _, game in self.days], []
        if games:
            puzzle = games[-1].puzzle
            one = Phrase("Counted {puzzle}: {score}.", puzzle=heading(puzzle), score=result(games[-1]))
            counted = Phrase("Counted {n:,} days.", n=len(games)) if games[1:] else one
            streak = player.record.streak(puzzle.variant, puzzle.lang)
            with_it = Phrase("{first} {second}", first=counted, second=Phrase("Your streak is {n:,}.", n=streak))
            lines.append(with_it if streak else counted)
            numbers = {game.puzzle.number for game in games}
            if (gap := gaps.latest(player.record, puzzle)) and numbers & {gap.days.start - 1, gap.days.stop}:
                days = gap.named(player.clock.now().date(), player.preferences.translator(puzzle.lang))
                lines.append(Phrase("Still missing: {days}.", days=days))
        if self.known:
            lines.append(Phrase("Days that were counted already: {n:,}.", n=len(self.known)))
        return lines + among_the_figures(player, games) + self.refusals()

    def refusals(self) -> list[Phrase]:
        lines = []
        for reason, n in Counter(one.reason for one in self.skipped).items():
            which = ", ".join([one.heading for one in self.skipped if one.reason == reason][:_MOST_LISTED])
            more = " …" * (n > _MOST_LISTED)
            lines.append(Phrase("Not counted: {which} ({reason}).", which=which + more, reason=reason))
        return lines

    def require_something(self) -> None:
        if not (self.days or self.in_the_way or self.known) and self.skipped:
            codes: dict[str, str] = {FUTURE: "future_puzzle"} | dict.fromkeys(
                (FINISHED, IN_THE_WAY, COUNTED_OTHERWISE), "played_here"
            )
            reason = self.refusals()[0]
            raise Refusal(codes.get(self.skipped[0].reason, "bad_file"), "{reason}", reason=reason)


def among_the_figures(player: Player, games: Sequence[Game]) -> list[Phrase]:
    """Say which of these days the web game's figures already include. Their last day may be only a guess."""
    figures = player.record.figures()
    covered = [game for game in games if figures and game.puzzle.is_the_webs_game and is_covered(game, figures)]
    if not figures or not covered:
        return []
    lines = [Phrase("Days that your figures from the web game already include: {n:,}.", n=len(covered))]
    if figures.last_won is None and any(game.puzzle.number == figures.last_day for game in covered):
        said = Phrase(
            "If they were from before that game, import them again as last played on {date}.",
            date=day_of(figures.last_day - 1),
        )
        lines.append(said)
    return lines


def _named(game: Game) -> str:
    return f"{heading(game.puzzle)} {result(game)}"


def plan(
    player: Player,
    found: Iterable[Result | Skipped],
    word: str | None = None,
    unasked: bool = False,
    again: Collection[str] = (),
) -> Plan:
    """Work out which results can be counted, without changing anything.

    `word` says whose word an English grid had. With `unasked`, a day that the player removed is not brought back. The
    days in `again` are counted even if they were removed, or have another grid.
    """
    found, made = list(found), Plan()
    results = [one for one in found if isinstance(one, Result)]
    made.skipped.extend(one for one in found if isinstance(one, Skipped))
    player.history.catch_up()
    saved = player.history.games_by_id(daily_id(VARIANTS[one.game], one.lang, one.number) for one in results)
    calendar = _calendars(player)
    for one in results:
        try:
            before = saved.get(id := daily_id(VARIANTS[one.game], one.lang, one.number)) or Game(
                id, calendar(one.game, one.lang)(one.number)
            )
            game = _as_a_game(player, one, before, word or player.settings.word)
        except Refusal as refusal:
            made.skipped.append(Skipped("", one.heading, refusal.phrase))
            continue
        if before.is_wordless and (id in again or _says_more(game, before)):
            made.days.append((before, game))
        elif before.is_wordless and not are_alike(before, game):
            made.in_the_way.append((before, game))
        elif before.over and before.category == DAILY and before.scores == game.scores:
            made.known.append(before)
        elif before.over and before.category == DAILY:
            made.skipped.append(Skipped("", one.heading, FINISHED))
        elif unasked and not before.begun and id not in again and player.history.was_removed(id):
            made.skipped.append(Skipped("", one.heading, REMOVED))
        else:
            (made.in_the_way if before.begun else made.days).append((before, game))
    return made


def _says_more(game: Game, before: Game) -> bool:
    """Return whether a share text adds its grid, or whose word it had, to what is known of a day."""
    has_more = (bool(game.grid), game.said_own) > (bool(before.grid), before.said_own)
    return has_more and game.said_own >= before.said_own and are_alike(before, game)


def _calendars(player: Player) -> Callable[[str, str], Callable[[int], Puzzle]]:
    """Load each game's schedule once. Otherwise every one of years of grids would read and sort its list."""
    return cache(lambda game, lang: puzzles.calendar(*player.variant_and_language(Choice(game, lang))))


def _as_a_game(player: Player, one: Result, before: Game, word: str) -> Game:
    (grid, *others), puzzle = one.clues, before.puzzle
    if one.number > player.clock.today:
        raise Refusal("future_puzzle", FUTURE)
    if others or puzzle.variant.boards > 1:
        raise Refusal("not_applicable", _SEVERAL_BOARDS)
    if any(len(clue) != puzzle.length for clue in grid):
        raise Refusal("bad_file", share_reader.CONTRADICTION)
    return rules.from_a_result(before, one, word, player.clock.now())


def carry_out(player: Player, made: Plan) -> Plan:
    """Count the days of a plan. Return the plan without any day that has changed since it was made."""
    return Plan(_swap(player, made.days), [], made.skipped, made.known)


def undo(player: Player, done: Plan) -> int:
    """Put back what the days were, and return how many."""
    calendar, days = _calendars(player), []
    for before, game in done.days:
        puzzle = before.puzzle  # an unplayed day is kept with our word, for the archive
        puzzle = puzzle if before.begun else calendar(puzzle.variant.name, puzzle.lang)(puzzle.number or 0)
        days.append((game, before._replace(puzzle=puzzle)))
    return len(_swap(player, days))


def remove(player: Player, found: Iterable[Result | Skipped]) -> int:
    """Remove those of these days that have only a grid, and return how many."""
    return remove_games(player, [game for game in plan(player, found).known if game.is_wordless])


def remove_games(player: Player, games: Iterable[Game]) -> int:
    return undo(player, Plan([(Game(game.id, game.puzzle), game) for game in games]))


def _swap(player: Player, days: Sequence[tuple[Game, Game]]) -> list[tuple[Game, Game]]:
    expected, swapped = {before.id: before for before, _ in days}, dict[str, tuple[Game, Game]]()

    def keep(saved: Game | None, game: Game) -> Game | None:
        if saved != expected[game.id] and ((saved and saved.begun) or expected[game.id].begun):
            return saved
        swapped[game.id] = expected[game.id], game
        return game

    player.history.merge([game for _, game in days], keep)
    return list(swapped.values())
