"""The statistics' screen: which view is on show, and the keys that move through its list."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from ....coach import Effort
from ....core.text import Phrase, Refusal
from ....daily.session import Session
from ....daily.statistics.progress import Progress
from ... import background
from ...screen import typed
from ...stage import OpenGame, OpenReview, OpenSlowly
from ...widgets.lines import Panel, Shortcut
from ...widgets.tabs import Tabs
from .listings import Games, Habits, Listing, Months, Openers
from .overview import SOLVING, OverviewScreen

_VIEWS: dict[str, type[Listing] | None] = {
    Phrase("Overview"): None,
    Phrase("Games"): Games,
    Phrase("Openers"): Openers,
    Phrase("Months"): Months,
    Phrase("Habits"): Habits,
}
_GAMES = 1
_STEPS = {"up": -1, "down": 1, "pageup": -15, "pagedown": 15, "home": -(10**9), "end": 10**9}
_TWO_COLUMNS = 70  # the least width for something beside the list


class StatsScreen(OverviewScreen):
    BINDINGS = [Binding("i", "app.web_figures"), Binding("l", "log"), Binding("left,right", "app.focus_next")]
    view = first = 0  # and the first row on show

    @property
    def listing(self) -> Listing | None:
        return self.listings.get(self.view) if self.is_composed else None

    def shortcuts(self) -> Sequence[Shortcut]:
        say, listing = self.say, self.listing
        onward = Shortcut("Tab", say(list(_VIEWS)[(self.view + 1) % len(_VIEWS)]), "screen.next_view(1)")
        if not self.view:
            return [*self.overview_shortcuts(), *([] if self._tab_finds_the_calendar else [onward])]
        if listing and isinstance(listing, Habits):
            return [
                Shortcut("P", say("Drill it"), "screen.drill"),
                Shortcut("Enter", say("Open"), "screen.open"),
                onward,
            ]
        if listing and listing.chosen_game():
            return [Shortcut("Enter", say("Open"), "screen.open"), Shortcut("F6", say("Review"), "app.review"), onward]
        is_an_opener = listing and isinstance(listing, Openers)
        return [*([Shortcut("Enter", say("Games"), "screen.open")] if is_an_opener else []), onward]

    def body(self) -> ComposeResult:
        self.tabs, self.listings = Tabs(), dict[int, Listing]()
        self.rows, self.aside = Panel(id="listed"), Panel(id="beside")
        self.rows.auto_links = False
        yield self.tabs
        with Vertical(id="overview") as self.first_view:
            yield from self.overview()
        yield Horizontal(self.rows, self.aside, id="listing")

    def on_mount(self) -> None:
        self.action_view(self.view)

    def on_resize(self) -> None:
        self._draw()

    def show(self, known: Progress) -> None:
        super().show(known)
        self.action_view(self.view)

    def chosen_game(self) -> Session | None:
        return self.listing.chosen_game() if self.listing else None

    # Views

    @property
    def _tab_finds_the_calendar(self) -> bool:
        return not self.view and self.calendar is not None and self.focused is not self.calendar

    def action_next_view(self, step: int) -> None:
        self.action_view((self.view + step) % len(_VIEWS))

    def action_view(self, at: int) -> None:
        was_elsewhere, self.view, self.first = at != self.view, at, 0
        if not self.is_composed:
            return
        self.tabs.show(list(map(self.say, _VIEWS)), at)
        self.first_view.display, self.query_one("#listing").display = not at, bool(at)
        if was_elsewhere:
            self.set_focus(None if at else self.calendar, scroll_visible=False)
        if not at:
            self.fill_in_the_form()
        elif self.known and (kind := list(_VIEWS.values())[at]):
            self._fill_in(
                self.listings[at] if at in self.listings else self.listings.setdefault(at, kind(self.stage, self.known))
            )
        self._draw()

    def _fill_in(self, listing: Listing) -> None:
        """One list at a time: what was found before it was left is in the cache."""

        def work(is_wanted: Callable[[], bool]) -> Iterator[None]:
            yield from listing.fill_in(Effort(self.desk.home.cache, is_wanted))
            listing.is_working = False
            yield

        def refused(refusal: Refusal) -> None:
            listing.is_working, listing.refusal = False, self.say.refusal(refusal)
            self._draw()

        if listing.is_working:
            background.follow(self, work, lambda _: self._draw(), refused, SOLVING)

    def _draw(self) -> None:
        if (listing := self.listing) is None:
            return
        width, height = self.app.size.width - 5, self.app.size.height - 5
        taken = min(width - 22, max(53, width * 3 // 5), 100) if width >= _TWO_COLUMNS else width
        note = Text(listing.refusal or listing.note(), self.painter.look.muted).wrap(self.app.console, taken)
        room = max(1, height - len(note) - 2)
        self.first = max(min(self.first, listing.at), listing.at - room + 1)
        shown = range(self.first, min(len(listing), self.first + room))
        heading, rows = listing.rows(shown, taken - 2)
        lines = [Text.assemble("  ", heading), *map(partial(self._row, listing, taken), shown, rows)]
        self.rows.styles.width = taken + 1
        self.rows.show(Text("\n").join([*lines, Text(), *note] if rows or heading else note))
        self.aside.show(Text("\n").join(listing.beside(width - taken - 2, height - 1) if taken < width else []))
        self.relabel()

    def _row(self, listing: Listing, width: int, at: int, row: Text) -> Text:
        line = Text.assemble("▸ " if at == listing.at else "  ", row, style="bold" if at == listing.at else "")
        line.rstrip()
        line.truncate(width, overflow="ellipsis")
        line.apply_meta({"@click": "screen.open" if at == listing.at else f"screen.move({at - listing.at})"})
        return line

    # Keys

    def take_key(self, event: events.Key) -> bool:
        listing = self.listing
        if event.key in ("tab", "shift+tab") and not (event.key == "tab" and self._tab_finds_the_calendar):
            self.action_next_view(1 if event.key == "tab" else -1)
        elif listing is not None and event.key in _STEPS:
            self.action_move(_STEPS[event.key])
        elif listing is not None and event.key == "enter":
            self.action_open()
        elif isinstance(listing, Habits) and event.key in ("p", "P"):
            self.action_drill()
        elif isinstance(listing, Games) and (event.key == "backspace" or typed(event)):
            self._find(listing, listing.typed[:-1] if event.key == "backspace" else listing.typed + typed(event))
        else:
            return super().take_key(event) or bool(self.view and event.key in ("left", "right", "l"))
        return True

    def on_mouse_scroll_down(self) -> None:
        self.action_move(3)

    def on_mouse_scroll_up(self) -> None:
        self.action_move(-3)

    def action_move(self, step: int) -> None:
        if listing := self.listing:
            listing.at = max(0, min(listing.at + step, len(listing) - 1))
            self._draw()

    def _find(self, games: Games, text: str) -> None:
        games.typed, games.is_working = text[:30], True
        self.action_view(_GAMES)

    def action_drill(self) -> None:
        if isinstance(listing := self.listing, Habits) and listing:
            self.request(OpenSlowly(listing.drill))

    def action_open(self) -> None:
        listing = self.listing
        if isinstance(listing, Habits) and (session := listing.chosen_game()):
            self.request(OpenReview(session, listing.habits[listing.at].worst.turn))
        elif session := self.chosen_game():
            self.request(OpenGame(session))
        elif isinstance(listing, Openers) and listing and self.known:
            self.listings[_GAMES] = games = Games(self.stage, self.known)
            self._find(games, listing.tallies[listing.at].key)
