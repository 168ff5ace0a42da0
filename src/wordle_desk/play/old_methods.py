"""What `Desk` did itself in releases 1.0 and 1.1, and now hands to its parts. Nothing in the package calls them."""

from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING, cast

from ..core.game import DAILY, Game
from ..core.stats import Baseline, Stats
from ..core.text import Translator
from ..core.variants import Variant
from ..storage.database import Database
from ..storage.settings import Value
from . import occasions
from .session import Session
from .streak.record import Daily

if TYPE_CHECKING:
    from .desk import Desk


class OldMethods:
    @property
    def _desk(self) -> "Desk":
        return cast("Desk", self)

    def merge_copies(self, database: Database | None = None) -> bool:
        return self._desk.copies.merge(database)

    def setting(self, key: str) -> tuple[str, Value]:
        return self._desk.preferences.setting(key)

    def choices(self, key: str) -> Sequence[Value]:
        return self._desk.preferences.choices(key)

    def interface_language(self, lang: str) -> str:
        return self._desk.preferences.interface_language(lang)

    def translator(self, lang: str) -> Translator:
        return self._desk.preferences.translator(lang)

    def left_from_yesterday(self, session: Session) -> Game | None:
        return self._desk.record.left_from_yesterday(session.puzzle)

    def daily(self, variant: Variant, lang: str) -> Game | None:
        return self._desk.record.daily(variant, lang)

    def baseline(self, variant: Variant, lang: str) -> Baseline | None:
        return self._desk.record.baseline(variant, lang)

    def games(self, variant: Variant, lang: str, category: str = DAILY) -> list[Game]:
        return self._desk.record.games(variant, lang, category)

    def stats(self, variant: Variant, lang: str, category: str = DAILY) -> Stats:
        return self._desk.record.stats(variant, lang, category)

    def streak(self, variant: Variant, lang: str, before: int | None = None) -> int:
        return self._desk.record.streak(variant, lang, before)

    def dailies(self) -> list[Daily]:
        from .streak import today

        return today.dailies(self._desk)

    def all_of_today(self) -> str:
        from .streak import today

        return today.share_text(self._desk)

    def until_next_puzzle(self) -> timedelta:
        from .streak import today

        return today.until_tomorrow(self._desk.now())

    def is_new_to(self, variant: Variant) -> bool:
        return not self._desk.history.has_played(variant) and self.is_first_time(variant.name)

    def needs_the_welcome(self) -> bool:
        return occasions.needs_the_welcome(self._desk)

    def needs_the_rules(self, variant: Variant) -> bool:
        return occasions.needs_the_rules(self._desk, variant)

    def is_first_time(self, occasion: str) -> bool:
        return self._desk.occasions.is_first_time(occasion)
