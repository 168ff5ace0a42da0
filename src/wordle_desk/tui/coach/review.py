"""A walk through a finished game: first its verdict beside the solver's game, and then a page for each turn."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal

from ... import coach
from ...coach import wording as review_wording
from ...core.clues import ELSEWHERE, RIGHT, Turn
from ...core.game import Game
from ...core.share import heading
from ...core.text import Phrase, Refusal
from ...daily.session import Session
from ...race import rivalry
from .. import background
from ..overlay import Overlay
from ..paint.cells import Cell
from ..paint.layout import TALL, WIDE
from ..paint.tiles import Tile
from ..stage import OpenSlowly, Stage
from ..widgets.board import tiles_text
from ..widgets.charts import bar
from ..widgets.lines import Panel, Shortcut, spread

if TYPE_CHECKING:
    from ...coach.walkthrough import Walkthrough
    from ...race.contest import Rival
    from ...solver.review import ReviewedTurn, Split

_LARGE = (120, 36)  # the least window for more groups and more words
_WORKING = Phrase("Working it out…")
_WHOLE = -1  # as a page
_STEPS = {"left": -1, "right": 1, "space": 1, "enter": 1, "home": -999, "end": 999}


def _side_by_side(left: Sequence[Text], right: Sequence[Text], width: int) -> list[Text]:
    return [
        Text.assemble(one, " " * (width - one.cell_len), other, no_wrap=True)
        for one, other in zip_longest(left, right, fillvalue=Text())
    ]


def _skill(review: "Walkthrough", turn: "ReviewedTurn") -> str:
    return review_wording.skill(turn) if turn.exact or review.is_final else "…"


class ReviewScreen(Overlay):
    def __init__(self, stage: Stage, about: Session | None = None, turn: int | None = None) -> None:
        super().__init__(stage, about)
        session, contest = self.session, rivalry.contest(self.session)
        rivals = [rival for rival in (contest.rivals if contest else ()) if rival.game.guesses]
        # The first one's game is walked through. None is the player's.
        self.players: list[Rival | None] = [*([None] if session.game.guesses or not rivals else []), *rivals]
        self.review: Walkthrough | Refusal | None = None  # as far as it has come
        self.page, self.in_detail = _WHOLE if turn is None else turn, False

    @property
    def rival(self) -> "Rival | None":
        return self.players[0]

    def heading(self) -> str:
        whose = [self.rival.name] if self.rival else []
        return " · ".join([self.say("Review"), self.say(heading(self.session.puzzle)), *whose])

    @property
    def game(self) -> Game:
        return self.rival.game if self.rival else self.session.game

    @property
    def last_page(self) -> int:
        return len(self.game.guesses) - 1

    def action_next_player(self) -> None:
        self.players.append(self.players.pop(0))
        self.page = _WHOLE
        self._begin()

    @property
    def _to_drill(self) -> int | None:
        """The turn on show, or else the costliest, if the game is the player's own."""
        review = self.review
        if self.rival or review is None or isinstance(review, Refusal):
            return None
        if self.page == _WHOLE:
            return review_wording.worth_a_drill(review, self.game) if review.is_final else None
        return self.page + 1 if review_wording.can_be_drilled(review.turns[self.page], self.game) else None

    def action_drill(self) -> None:
        def make(game: Game, turn: int) -> Session:
            from ...coach.drills import for_a_turn

            return for_a_turn(self.desk.player, game, self.session.language, turn)

        if turn := self._to_drill:
            self.request(OpenSlowly(partial(make, self.game, turn)))

    def action_detail(self) -> None:
        self.in_detail, self.page = not self.in_detail, max(0, self.page)
        self._show()

    def _begin(self) -> None:
        self.review = None
        self.workers.cancel_group(self, "review")
        background.follow(self, partial(self._review, self.game), self._take, self._take, "review")
        self._show()

    def _review(self, game: Game, is_wanted: Callable[[], bool]) -> Iterator["Walkthrough"]:
        return coach.walk_through(game, self.session.language, coach.Effort(self.desk.home.cache, is_wanted))

    def _take(self, review: "Walkthrough | Refusal") -> None:
        self.review = review
        self._show()

    def shortcuts(self) -> Sequence[Shortcut]:
        say = self.say
        onward = say("Turn by turn") if self.page == _WHOLE else say("Next turn")
        detail = Shortcut("D", say("Less detail") if self.in_detail else say("More detail"), "screen.detail")
        others = [rival.name if rival else say("Your game") for rival in self.players[1:2]]
        return [
            *(Shortcut("Tab", name, "screen.next_player") for name in others),
            *([Shortcut("←", say("Go back"), "screen.turn(-1)", True), detail] if self.page != _WHOLE else []),
            *([Shortcut("P", say("Drill turn {n}", n=turn), "screen.drill")] if (turn := self._to_drill) else []),
            *([Shortcut("→", onward, "screen.turn(1)")] if self.page < self.last_page else []),
        ]

    def body(self) -> ComposeResult:
        self.turns, self.detail = Panel(id="turns"), Panel(classes="column")
        self.turns.auto_links = False
        yield Horizontal(self.turns, self.detail, classes="columns")

    def on_mount(self) -> None:
        self._begin()

    def on_resize(self) -> None:
        self._show()

    def take_key(self, event: events.Key) -> bool:
        if event.key == "tab" and self.players[1:] and self.is_composed:
            self.action_next_player()
            return True
        if event.key in ("d", "D", "p", "P"):
            self.action_detail() if event.key in "dD" else self.action_drill()
            return True
        # Where the page may need scrolling, up and down do that.
        steps = _STEPS | ({"up": -1, "down": 1} if self._is_roomy else {})
        if event.key in steps:
            self.action_turn(steps[event.key])
        return event.key in steps or super().take_key(event)

    def action_turn(self, step: int) -> None:
        self.page = max(_WHOLE, min(self.page + step, self.last_page))
        self._show()

    @property
    def _is_roomy(self) -> bool:
        return self.app.size.width >= WIDE and self.app.size.height >= TALL

    def _show(self) -> None:
        if not self.is_composed:
            return
        review, window = self.review, self.app.size
        self.is_large = window.width >= _LARGE[0] and window.height >= _LARGE[1]
        self.set_class(self.is_large, "-large")
        self.relabel()
        if review is None or isinstance(review, Refusal):
            self.turns.show("")
            self.detail.show(self.say.refusal(review) if review else "…")
            return
        self.turns.display = window.width >= WIDE
        listed = self._list(review)
        self.turns.show(Text("\n").join(listed))
        self.turns.styles.width = taken = max(line.cell_len for line in listed) + 3
        whole = 112 if self.is_large else min(window.width, 80) - 7
        width = whole - taken if self.turns.display else window.width - 3
        lines = self._whole(review, width) if self.page == _WHOLE else self._turn(review, width)
        self.detail.show(Text("\n").join(lines))

    def _tiles(self, word: str, clue: str, is_wide: bool = True) -> Text:
        """Return a row of tiles. With several boards it is the word alone, since each board has its own clue."""
        cell = Cell(3 if is_wide and len(word) <= 6 else 1, 1, 0)
        if " " in clue:
            return Text("".join(self.painter.label(letter, "", cell.width) for letter in word), "bold")
        return tiles_text(list(map(Tile, word, clue)), self.painter, cell)

    def _list(self, review: "Walkthrough") -> list[Text]:
        """Return the turns with their scores, as many around the chosen one as there is room for."""
        say, muted = self.say, self.painter.look.muted
        names = [say("Skill"), say("Luck")]
        widths = [max(3, Text(name).cell_len) + gap for name, gap in zip(names, (1, 2), strict=True)]

        def row(page: int | None, label: Text, *figures: object) -> Text:
            cells = (spread(Text(), Text(str(figure)), width) for figure, width in zip(figures, widths, strict=True))
            line = Text.assemble("▸" if page == self.page else " ", label, " " * (first - label.cell_len), *cells)
            if page is not None:
                line.apply_meta({"@click": f"screen.turn({page - self.page})"})
            line.stylize(muted if page is None else "bold" if page == self.page else "", 1 + first)
            return line

        tiles = [self._tiles(turn.guess, turn.clue) for turn in review.turns]
        overall = Text(say("Whole game"))
        first, room = max(tiles[0].cell_len, overall.cell_len), 26 if self.is_large else 15
        rows = [row(at, tiles[at], _skill(review, turn), turn.luck) for at, turn in enumerate(review.turns)]
        start = max(0, min(self.page - room // 2, len(rows) - room))
        gap = [Text()] if 2 * len(rows) <= room else []
        shown = [line for one in rows[start : start + room] for line in (*gap, one)]
        whole = row(_WHOLE, overall, review.skill if review.is_final else "…", review.luck)
        return [row(None, Text(), *names), whole, *([] if gap else [Text()]), *shown]

    def _turn(self, review: "Walkthrough", width: int) -> list[Text]:
        say, turn = self.say, review.turns[self.page]
        lines = [] if self.turns.display else [self._scores(review, turn, width), Text()]
        if not (turn.exact or review.is_final):  # its sentence may yet change
            return [*lines, Text(say(_WORKING), self.painter.look.muted)]
        lines += [Text(say(turn.comment), "bold"), Text()]
        for split in turn.boards:
            lines += self._board(review, split, len(turn.boards), width)
        if not self.in_detail:
            return [*lines, Text(review_wording.choice(turn, say))]
        return [*lines, Text(review_wording.advice(turn, say)), *self._on_estimates([turn])]

    def _scores(self, review: "Walkthrough", turn: "ReviewedTurn", width: int) -> Text:
        scores = f"{self.say('Skill')} {_skill(review, turn)} · {self.say('Luck')} {turn.luck}"
        return spread(Text.assemble(f"{self.page + 1} ", self._tiles(turn.guess, turn.clue)), Text(scores), width)

    def _board(self, review: "Walkthrough", split: "Split", boards: int, width: int) -> list[Text]:
        """Return a board's candidates, and how the guess split them. Several boards share the room."""
        say, muted, guess = self.say, self.painter.look.muted, review.turns[self.page].guess
        scale = 2 if self.is_large else 1
        room = (2 if self.in_detail else 7) * scale**2 if boards == 1 else scale
        words = self._words(split.candidates, width, room) if review_wording.is_worth_listing(split) else []
        if self.session.puzzle.variant.boards > 1:
            label = Text(f"{say('Board {n}', n=split.board)} ", muted)
            title = Text.assemble(
                label, self._tiles(guess, split.clue), f" {len(split.candidates):,} → {split.after:,}"
            )
        elif words:
            title = Text(review_wording.possible(split, review, say), muted)
        else:
            title = Text(say("{n:,} words could be it.", n=len(split.candidates)), muted)
        if boards > 2 and not self.is_large:
            return [title, *words, self._strip(split, width)]
        if len(split.candidates) == 1 or not self.in_detail:
            return [title, *words, Text()]
        count, best = max(2, 6 * scale // boards - boards + 1), review.turns[self.page].best
        if best != guess and boards == 1:
            return [title, *words, Text(), *self._both_splits(guess, best, split, count, width), Text()]
        groups, others = review_wording.largest_groups(split, count)
        picture = [self._group(guess, *group, max(split.groups.values()), width) for group in groups]
        more = [Text(say("and {n:,} more {n:group|groups}", n=others), muted)] if others and boards == 1 else []
        caption = [Text(), Text(say("The clues that it could get:"), muted)] if boards == 1 else []
        return [title, *words, *caption, *picture, *more, Text()]

    def _both_splits(self, guess: str, best: str, split: "Split", count: int, width: int) -> list[Text]:
        """Return the groups that the guess leaves, beside those of the solver's word, on one scale."""
        sides = (review_wording.largest_groups(split, count), review_wording.solvers_groups(split, count))
        largest, half = max(*split.groups.values(), *split.best_groups.values()), width // 2
        charts = []
        for word, (groups, others) in zip((guess, best), sides, strict=True):
            lines = [self._group(word, *group, largest, half - 1, is_brief=True) for group in groups]
            more = [self.say("+{n:,} {n:group|groups}", n=others)] if others else []
            charts.append([*lines, *(Text(line, self.painter.look.muted) for line in more)])
        caption = Text(self.say("The clues that each could get:"), self.painter.look.muted)
        return [caption, *_side_by_side(charts[0], charts[1], half)]

    def _words(self, words: Sequence[str], width: int, most: int) -> list[Text]:
        room = most * ((width + 1) // (Text(words[0]).cell_len + 1))
        shown = words if len(words) <= room else [*words[: room - 1], "…"]
        return list(Text(" ".join(shown)).wrap(self.app.console, width))

    def _group(
        self, guess: str, clue: str, size: int, is_real: bool, largest: int, width: int, is_brief: bool = False
    ) -> Text:
        tiles, pointer = self._tiles(guess, clue, width >= 38), " ◂" if is_brief else f" ◂ {self.say('its clue')}"
        room = width - tiles.cell_len - len(f"{largest:,}") - Text(pointer).cell_len - 2
        drawn = bar(self.painter, size / largest, max(3, room), RIGHT if is_real else None)
        count = Text(f" {size:,}{pointer}", "bold") if is_real else Text(f" {size:,}", self.painter.look.muted)
        return Text.assemble(tiles, " ", drawn, count, no_wrap=True)

    def _strip(self, split: "Split", width: int) -> Text:
        """Return the split in one line: the share of the candidates that the real clue left."""
        return bar(self.painter, split.after / len(split.candidates), width, RIGHT, track=True)

    def _on_estimates(self, turns: Sequence["ReviewedTurn"]) -> list[Text]:
        is_exact = all(turn.exact for turn in turns)
        return [] if is_exact else [Text(self.say("≈ marks an estimate."), self.painter.look.muted)]

    def _game(self, title: str, turns: Sequence[Turn], is_wide: bool, is_spaced: bool) -> list[Text]:
        rows = [self._tiles(guess, clue, is_wide) for guess, clue in turns[-30:]] or [Text("…")]
        gap = [Text()] if is_spaced else []
        return [Text(title, self.painter.look.muted), *(line for row in rows for line in (*gap, row))]

    def _whole(self, review: "Walkthrough", width: int) -> list[Text]:
        say, half, muted = self.say, min(width // 2, 26), self.painter.look.muted
        whose = self.rival.name if self.rival else say("Your game")
        is_spaced = max(len(review.turns), len(review.solvers_game), 4) <= (9 if self.is_large else 4 * self._is_roomy)
        yours = self._game(whose, [(turn.guess, turn.clue) for turn in review.turns], half > 18, is_spaced)
        theirs = self._game(say("The solver’s game"), review.solvers_game, half > 18, is_spaced)
        skill = review.skill if review.is_final else None
        names = [
            Text(f"{say('Skill')} {'…' if skill is None else skill}", "bold"),
            Text(f"{say('Luck')} {review.luck}", "bold"),
        ]
        gauges = [
            bar(self.painter, score / 99, half - 3, mark, track=True)
            for score, mark in ((skill or 0, RIGHT), (review.luck, ELSEWHERE))
        ]
        return [
            Text(say(review.verdict), "bold") if review.is_final else Text(say(_WORKING), muted),
            *(Text(line, muted) for line in review_wording.unlisted(review, say)),
            Text(),
            *_side_by_side(yours, theirs, half),
            Text(),
            *_side_by_side([names[0], gauges[0]], [names[1], gauges[1]], half),
            Text(),
            Text(say(review_wording.SKILL), muted),
            *self._on_estimates(review.turns if review.is_final else ()),
        ]
