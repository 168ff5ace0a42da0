"""The game screen, and the overlays. Each overlay is imported when first named, so the first frame pays for none."""

from importlib import import_module
from typing import TYPE_CHECKING

_MODULES = {
    "Dialog": "dialogs",
    "Question": "dialogs",
    "Uncopied": "dialogs",
    "HelpScreen": "help",
    "HelperScreen": "helper",
    "LeagueScreen": "league.screen",
    "LogScreen": "log",
    "NewGameScreen": "new_game",
    "PaletteScreen": "palette",
    "CompareScreen": "race.compare",
    "RivalsScreen": "race.rivals",
    "ReviewScreen": "review",
    "SettingsScreen": "settings",
    "StatsScreen": "stats.screen",
    "TodayScreen": "today",
    "WebFiguresScreen": "web_figures",
    "WelcomeScreen": "welcome",
}

if TYPE_CHECKING:
    from .dialogs import Dialog as Dialog
    from .dialogs import Question as Question
    from .dialogs import Uncopied as Uncopied
    from .help import HelpScreen as HelpScreen
    from .helper import HelperScreen as HelperScreen
    from .league.screen import LeagueScreen as LeagueScreen
    from .log import LogScreen as LogScreen
    from .new_game import NewGameScreen as NewGameScreen
    from .palette import PaletteScreen as PaletteScreen
    from .race.compare import CompareScreen as CompareScreen
    from .race.rivals import RivalsScreen as RivalsScreen
    from .review import ReviewScreen as ReviewScreen
    from .settings import SettingsScreen as SettingsScreen
    from .stats.screen import StatsScreen as StatsScreen
    from .today import TodayScreen as TodayScreen
    from .web_figures import WebFiguresScreen as WebFiguresScreen
    from .welcome import WelcomeScreen as WelcomeScreen
else:

    def __getattr__(name: str) -> type:
        if name not in _MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
