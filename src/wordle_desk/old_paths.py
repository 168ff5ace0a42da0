"""Where releases 1.0 and 1.1 kept the modules that have since moved. Nothing in the package uses these paths."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# Only modules, since a package under two names would load its children twice.
MOVED = {
    f"{__package__}.{old}": f"{__package__}.{new}"
    for old, new in {
        "core.decoding": "decoding",
        "play.additions": "play.league.additions",
        "play.chat_files": "play.league.chat_files",
        "play.clock": "play.streak.wrong_clock",
        "play.copies": "play.sync.copies",
        "play.day_list": "play.streak.today",
        "play.fetched": "play.web.word",
        "play.finder": "play.advice.finder",
        "play.jarvis": "play.advice.jarvis",
        "play.league_merging": "play.sync.leagues",
        "play.league_wording": "play.league.wording",
        "play.leagues": "play.league.desk",
        "play.logbook": "play.web.logbook",
        "play.merge_report": "play.sync.report",
        "play.merging": "play.sync.merging",
        "play.progress": "play.streak.progress",
        "play.review_wording": "play.advice.wording",
        "play.strategies": "play.advice.strategies",
        "play.transfer": "play.sync.transfer",
        "play.web_figures": "play.web.figures",
    }.items()
}


class Finder:
    """Puts the very same module under its old name, so that patches, pickles and `isinstance` all work."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Python makes an empty one, which is then replaced."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


def attribute(package: str, name: str) -> ModuleType:
    """Return a moved module that is reached through its old package, and was never imported by that name."""
    if f"{package}.{name}" not in MOVED:
        raise AttributeError(f"module {package!r} has no attribute {name!r}")
    return import_module(f"{package}.{name}")
