"""The dialog that changes a league's house rules."""

from collections.abc import Sequence
from dataclasses import replace

from textual import events
from textual.app import ComposeResult

from ...league.house_rules import DAYS, MEAN, RATING, TOTAL, WEEKDAYS
from ...league.report import Table
from ..dialogs import Dialog
from ..stage import Stage
from ..widgets.dials import Dial, Dials
from ..widgets.lines import Panel, Shortcut
from .menus import Decide

_HIGHEST_OFFERED = 20


class HouseRulesDialog(Dialog):
    def __init__(self, stage: Stage, table: Table, decide: Decide) -> None:
        super().__init__(stage, stage.say("House rules"))
        self.table, self.decide, self.changes = table, decide, dict[str, object]()

    def shortcuts(self) -> Sequence[Shortcut]:
        say = self.say
        return [Shortcut("← →", say("Change"), "focused.turn(1)"), Shortcut("Enter", say("Save"), "screen.save")]

    def body(self) -> ComposeResult:
        self.dials, self.explanation = Dials(), Panel(id="rules")
        yield from (self.dials, self.explanation)

    def on_mount(self) -> None:
        self._show()

    def _show(self) -> None:
        say, tries = self.say, self.table.tries
        rules = replace(self.table.rules, **self.changes)  # type: ignore[arg-type]
        loss = rules.loss_in(tries)

        def costs(lowest: int, chosen: int | None) -> dict[int | None, str]:
            return {n: str(n) for n in sorted({*range(lowest, _HIGHEST_OFFERED + 1), chosen or lowest})}

        orders = {RATING: say("Rating"), TOTAL: say("Total"), MEAN: say("Mean")}
        days = dict(zip(DAYS, say(WEEKDAYS).split(), strict=True))
        self.dials.show(
            [
                Dial("rank_by", say("Rank by"), orders, rules.rank_by),
                Dial("week_starts", say("Weeks start on"), days, rules.week_starts),
                Dial("loss", say("A loss counts"), costs(tries + 1, loss), loss),
                Dial("miss", say("A missed day counts"), {None: say("nothing")} | costs(1, rules.miss), rules.miss),
            ]
        )
        self.explanation.show(say(rules.described(tries)))

    def on_dials_turned(self, event: Dials.Turned) -> None:
        self.changes[event.key] = event.value
        self._show()

    def take_key(self, event: events.Key) -> bool:
        if event.key == "enter":
            self.call_later(self.action_save)  # after any turn that is still on its way
        return event.key == "enter" or super().take_key(event)

    def action_save(self) -> None:
        self.answer(lambda: self.decide(lambda leagues: leagues.set_rules(self.changes, self.table.variant)))
