"""The overlays that the app opens. Each is imported when first named, so the first frame pays for none."""

from importlib import import_module
from typing import TYPE_CHECKING

_MODULES = {
    "Dialog": "dialogs",
    "Question": "dialogs",
    "Uncopied": "dialogs",
    "HelpScreen": "daily.help",
    "HelperScreen": "coach.helper",
    "LeagueScreen": "league.screen",
    "LogScreen": "daily.log",
    "NewGameScreen": "daily.new_game",
    "PaletteScreen": "palette",
    "CompareScreen": "race.compare",
    "RivalsScreen": "race.rivals",
    "ReviewScreen": "coach.review",
    "SettingsScreen": "settings",
    "StatsScreen": "daily.statistics.screen",
    "TodayScreen": "daily.today",
    "WebFiguresScreen": "web.figures",
}

if TYPE_CHECKING:
    from .coach.helper import HelperScreen as HelperScreen
    from .coach.review import ReviewScreen as ReviewScreen
    from .daily.help import HelpScreen as HelpScreen
    from .daily.log import LogScreen as LogScreen
    from .daily.new_game import NewGameScreen as NewGameScreen
    from .daily.statistics.screen import StatsScreen as StatsScreen
    from .daily.today import TodayScreen as TodayScreen
    from .dialogs import Dialog as Dialog
    from .dialogs import Question as Question
    from .dialogs import Uncopied as Uncopied
    from .league.screen import LeagueScreen as LeagueScreen
    from .palette import PaletteScreen as PaletteScreen
    from .race.compare import CompareScreen as CompareScreen
    from .race.rivals import RivalsScreen as RivalsScreen
    from .settings import SettingsScreen as SettingsScreen
    from .web.figures import WebFiguresScreen as WebFiguresScreen
else:

    def __getattr__(name: str) -> type:
        if name not in _MODULES:
            raise AttributeError(name)
        return getattr(import_module(f"{__package__}.{_MODULES[name]}"), name)
