"""The game screen, and the overlays. Each overlay is imported when first named, so the first frame pays for none."""

from importlib import import_module
from typing import TYPE_CHECKING

_MODULES = {
    "Confirm": "dialogs",
    "HelpScreen": "help",
    "HelperScreen": "helper",
    "LeagueScreen": "league",
    "NewGameScreen": "new_game",
    "Notice": "dialogs",
    "ReviewScreen": "review",
    "SettingsScreen": "settings",
    "ShareScreen": "share",
    "StatsScreen": "stats",
    "TodayScreen": "today",
    "WebFiguresScreen": "web_figures",
}

if TYPE_CHECKING:
    from .dialogs import Confirm as Confirm
    from .dialogs import Notice as Notice
    from .help import HelpScreen as HelpScreen
    from .helper import HelperScreen as HelperScreen
    from .league import LeagueScreen as LeagueScreen
    from .new_game import NewGameScreen as NewGameScreen
    from .review import ReviewScreen as ReviewScreen
    from .settings import SettingsScreen as SettingsScreen
    from .share import ShareScreen as ShareScreen
    from .stats import StatsScreen as StatsScreen
    from .today import TodayScreen as TodayScreen
    from .web_figures import WebFiguresScreen as WebFiguresScreen
else:

    def __getattr__(name: str) -> type:
        if name not in _MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
