"""A finished game's result. It shows as much as its room allows, and the figures fill in as they arrive."""

from collections.abc import Callable, Mapping
from itertools import zip_longest
from typing import TYPE_CHECKING

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Size

from ...core.clues import ELSEWHERE, RIGHT
from ...core.game import DAILY, WON
from ...core.text import Refusal
from ...daily import wording
from ...daily.clock import until_tomorrow
from ...daily.statistics.progress import Progress
from ..stage import Stage
from ..widgets.buttons import Buttons
from ..widgets.charts import bar
from ..widgets.lines import Panel, packed
from . import summaries

if TYPE_CHECKING:
    from ...league.season import LeagueDay

Choices = Mapping[str, Callable[[], object]]
_ROOMY = 16  # lines from which the buttons have their full height
_GAUGES = 13  # columns for skill and luck, beside the histogram


class Result(Vertical):
    def __init__(self, stage: Stage, choices: Choices, with_friends: Choices) -> None:
        super().__init__()
        self.with_friends = Buttons(with_friends, "-flat")
        self.stage, self.solution = stage, stage.session.solution()
        self.facts, self.buttons, self.footer = Panel(id="facts"), Buttons(choices), Panel(id="footer")
        self.progress: Progress | None = None
        self.league: LeagueDay | None = None
        self.farewell = ""

    def compose(self) -> ComposeResult:
        yield from (self.facts, self.buttons, self.with_friends, self.footer)

    def press_focused(self) -> bool:
        return self.buttons.press_focused() or self.with_friends.press_focused()

    def draw(self, room: Size) -> None:
        self.with_friends.display = bool(self.with_friends.choices) and room.height > 3
        room = room.with_height(room.height - self.with_friends.display)
        is_roomy = room.height >= _ROOMY and room.width >= 38
        self.buttons.set_class(not is_roomy, "-flat")
        footer = self._footer(room.width)[: max(0, min(room.height - 4, 2))]
        self.footer.show(Text("\n").join(footer))
        lines = self._fitted(room.width, room.height - len(footer) - (3 if is_roomy else 1))
        self.facts.show(Text("\n").join(lines))

    def _wrapped(self, text: Text, width: int, most: int) -> list[Text]:
        lines = list(text.wrap(self.app.console, width))
        if len(lines) > most:
            lines[most - 1].append("…")
            lines[most - 1].truncate(width, overflow="ellipsis")
        return lines[:most]

    def _fitted(self, width: int, height: int) -> list[Text]:
        """Return the parts in the order that they are read. Room is given out in the order that they matter."""
        stage, progress, standing = self.stage, self.progress, self.league.this_week if self.league else ""
        answers = self._answers(width, 1 if height < 10 else 2 if height < 17 else 4)
        lessons = self._lessons(width)
        parts = {
            "verdict": self._wrapped(self._verdict(), width, 2),
            "answers": answers,
            "news": self._wrapped(self._news(), width, 3) if self._news() else [],
            "after the answer": [Text()],
            "figures": [summaries.figures_line(stage, progress) if progress and not self.farewell else Text()],
            "chart": self._chart(width),
            "gauges": [],
            "lesson": lessons[0],
            "before the league": [Text()] if self.league else [],
            "league": self._league(width),
            "this week": self._wrapped(Text(stage.say(standing)), width, 1) if standing else [],
            "trend": [Text(), *summaries.trend(stage, progress, width, 4)] if progress else [],
            "before the buttons": [Text()],
        }
        wanted = [
            "verdict",
            "answers",
            "news",
            "figures",
            "league",
            "this week",
            "lesson",
            "chart",
            "after the answer",
            "before the league",
            "trend",
        ]
        essential = sum(len(parts[name]) for name in wanted[: wanted.index("chart") + 1])
        if essential > height:  # skill and luck stand beside the chart, so without it they need a line of their own
            parts["gauges"] = [Text("  ").join(self._gauges(4))]
            wanted[wanted.index("chart")] = "gauges"
        kept = set()
        for name in [*wanted, "before the buttons"]:
            if name == "trend" and "lesson" in kept and (more := len(lessons[1]) - len(lessons[0])) <= height:
                parts["lesson"], height = lessons[1], height - more
            if len(parts[name]) <= height:
                kept.add(name)
                height -= len(parts[name])
        return [line for name, lines in parts.items() if name in kept for line in lines]

    def _verdict(self) -> Text:
        session, say = self.stage.session, self.stage.say
        if session.game.status != WON:
            return Text(wording.verdict(session), "bold")
        return Text.assemble((wording.verdict(session), "bold"), " ", say("Solved in {n}.", n=session.game.taken))

    def _answers(self, width: int, most: int) -> list[Text]:
        look, each = self.stage.painter.look, most if len(self.solution) == 1 else 1
        if not any(meaning for _, meaning in self.solution) or (len(self.solution) > 2 and most < 4):
            is_said = self.stage.session.game.status != WON
            return (
                [] if is_said else self._wrapped(Text("  ".join(word for word, _ in self.solution), "bold"), width, 2)
            )
        texts = (Text.assemble((word, "bold"), (f"  {meaning}", look.muted)) for word, meaning in self.solution)
        return [line for text in texts for line in self._wrapped(text, width, each)]

    def _news(self) -> Text:
        say, progress = self.stage.say, self.progress
        if progress and progress.celebration:
            return Text.assemble(
                (f" 🎉 {say(progress.celebration)} ", self.stage.painter.face(self.stage.painter.look.marks[ELSEWHERE]))
            )
        return Text(say(self.farewell))

    def _lessons(self, width: int) -> tuple[list[Text], list[Text]]:
        """Return the review's verdict in brief and in full. Its room is kept meanwhile, so that nothing jumps."""
        say, review = self.stage.say, self.stage.review
        if isinstance(review, Refusal) or not self._gauges(1):
            return [], []
        brief, full = (say(review.brief_verdict), say(review.verdict)) if review else ("", "")
        lines = self._wrapped(Text(full), width, 3)
        return self._wrapped(Text(brief), width, 2), lines + [Text()] * (2 - len(lines))

    def _gauges(self, width: int) -> list[Text]:
        """Return skill and luck, each as a name and a figure with its bar."""
        stage, review = self.stage, None if isinstance(self.stage.review, Refusal) else self.stage.review
        if not stage.session.puzzle.variant.has_advice or not stage.session.game.guesses:
            return []
        scores = {
            (stage.say("Skill"), RIGHT): review.skill if review and review.is_final else None,
            (stage.say("Luck"), ELSEWHERE): review.luck if review else None,
        }
        return [
            Text.assemble(
                (f"{name} ", stage.painter.look.muted),
                ("…" if score is None else str(score), "bold"),
                " " if width < _GAUGES else "\n",
                bar(stage.painter, (score or 0) / 99, width, mark, track=True),
            )
            for (name, mark), score in scores.items()
        ]

    def _chart(self, width: int) -> list[Text]:
        gauges = [line for gauge in self._gauges(_GAUGES) for line in (Text(), *gauge.split("\n"))]
        left = width - _GAUGES - 3 if gauges else width
        bars = summaries.histogram(self.stage, self.progress, left, 6) if self.progress else [Text()] * 6
        return [
            Text.assemble(line, " " * (left + 3 - line.cell_len), beside) if beside else line
            for line, beside in zip_longest(bars, gauges, fillvalue=Text())
        ]

    def _league(self, width: int) -> list[Text]:
        if not self.league:
            return []
        from ..league import day

        return self._wrapped(day.scores(self.stage, self.league, width), width, 2)

    def _footer(self, width: int) -> list[Text]:
        session, say = self.stage.session, self.stage.say
        is_news = session.game.logged or session.puzzle.is_the_webs_game
        parts = [wording.whose_word(session.game, say)] if is_news else []
        if session.category == DAILY and session.puzzle.number == session.player.clock.today:
            hours, minutes = wording.hours_and_minutes(until_tomorrow(session.player.clock.now()))
            parts.append(say("next in {n} h", n=hours) if hours else say("next in {n} min", n=minutes))
        entries = [Text(part[:1].upper() + part[1:]) for part in parts]
        lines = packed(entries, " · ", width)
        return [Text.assemble((line.plain, self.stage.painter.look.muted), no_wrap=True) for line in lines]
