"""Games as JSON, in the history and in exports alike, and checked access to JSON from outside."""

from contextlib import suppress
from datetime import datetime
from sys import intern
from typing import Any, TypeVar

from ..core.clues import is_solved
from ..core.game import DAILY, OWN, WEB, Game, Puzzle, daily_id
from ..core.hard_mode import MODES
from ..core.schedule import LAST_NUMBER
from ..core.text import Refusal, quoted
from ..core.variants import VARIANTS
from .baseline import Baseline

T = TypeVar("T")
Record = dict[str, Any]
BASELINE = "baseline"  # the id and kind of its row in the history
RACE = "race"  # the kind of every row about races, and the first part of its id
_TIMES = ("begun", "moved", "amended")
_RARE = frozenset(("posted", "recounted", "cancelled", "aside"))  # the fields that most games lack
_KINDS: dict[type, str] = {
    str: "text", int: "a whole number, 0 or more", bool: "true or false", list: "a list", dict: "an object",
}  # fmt: skip


def wrong(reason: str, **fields: object) -> Refusal:
    return Refusal("bad_file", reason, **fields)


def checked(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind or (isinstance(value, int) and not 0 <= value <= LAST_NUMBER):
        if value is None:
            raise wrong("{name} is missing", name=name)
        raise wrong("{name} should be {kind}, not {value}", name=name, kind=_KINDS[kind], value=quoted(value))
    if isinstance(value, str) and any("\ud800" <= letter <= "\udfff" for letter in value):
        raise wrong("{name} holds half a character", name=name)
    return value


def field(record: object, name: str, kind: type[T]) -> T:
    return checked(checked(record, dict, f"what holds {name}").get(name), kind, name)


def optional(record: object, name: str, kind: type[T]) -> T | None:
    return None if checked(record, dict, f"what holds {name}").get(name) is None else field(record, name, kind)


def items(record: object, name: str, kind: type[T]) -> list[T]:
    return [checked(item, kind, f"each of {name}") for item in field(record, name, list)]


def checked_time(record: object, name: str) -> datetime | None:
    if (text := optional(record, name, str)) is None:
        return None
    with suppress(ValueError):
        if (time := datetime.fromisoformat(text)).tzinfo:
            return time
    raise wrong("{name} should be a time such as 2024-03-15T08:00:00+01:00, not {text}", name=name, text=quoted(text))


def races_on(puzzle: Puzzle) -> str:
    """Return how the id of each race on a puzzle begins."""
    return f"{RACE}/on/{puzzle.variant.name}/{puzzle.lang}/{' '.join(puzzle.answers)}/{puzzle.tries or 0}/"


def game_record(game: Game) -> Record:
    puzzle = game.puzzle
    return {
        "id": game.id,
        "game": puzzle.variant.name,
        "lang": puzzle.lang,
        "kind": puzzle.kind,
        "number": puzzle.number,
        "answers": list(puzzle.answers),
        "tries": puzzle.tries,
        "mode": game.mode,
        "guesses": list(game.guesses),
        "hints": list(game.hints),
        "gave_up": game.gave_up,
        "begun": game.begun and game.begun.isoformat(),
        "moved": game.moved and game.moved.isoformat(),
        "word": puzzle.word,
        "logged": game.logged,
        "amended": game.amended and game.amended.isoformat(),
        **({"posted": game.posted, "grid": list(game.grid)} if game.is_wordless else {}),
        **({"recounted": game.recounted} if game.recounted is not None else {}),
        **({"cancelled": list(game.cancelled)} if game.cancelled else {}),
        **({"aside": list(map(game_record, game.aside))} if game.aside else {}),
    }


def game_from(record: Record) -> Game:
    """Return the game in a record that we wrote ourselves. Format 1 had no word, logged or amended."""
    # Years of games repeat their words, so each is held once.
    answers, guesses = (tuple(map(intern, record[name])) for name in ("answers", "guesses"))
    lang, kind, mode, word = (intern(record.get(name, OWN)) for name in ("lang", "kind", "mode", "word"))
    puzzle = Puzzle(VARIANTS[record["game"]], lang, answers, record["tries"], kind, record["number"], word)
    begun, moved, amended = (datetime.fromisoformat(record[name]) if record.get(name) else None for name in _TIMES)
    hints, logged = tuple(record["hints"]), record.get("logged", False)
    game = Game(record["id"], puzzle, mode, guesses, hints, record["gave_up"], begun, moved, logged, amended)
    if _RARE.isdisjoint(record):
        return game
    return game._replace(
        posted=record.get("posted"),
        grid=tuple(record.get("grid", ())),
        recounted=record.get("recounted"),
        cancelled=tuple(record.get("cancelled", ())),
        aside=tuple(map(game_from, record.get("aside", ()))),
    )


def checked_game(record: object) -> Game:
    """Return the game in a record from outside, if it could have been played."""
    clean: Record = {name: field(record, name, str) for name in ("id", "game", "lang", "kind", "mode")}
    clean |= {name: optional(record, name, int) for name in ("number", "tries")}
    clean |= {name: time.isoformat() for name in _TIMES if (time := checked_time(record, name))}
    clean |= {name: items(record, name, str) for name in ("answers", "guesses")}
    clean |= {"hints": items(record, "hints", int), "gave_up": field(record, "gave_up", bool)}
    clean |= {"word": optional(record, "word", str) or OWN, "logged": bool(optional(record, "logged", bool))}
    if (posted := optional(record, "posted", int)) is not None:
        clean |= {"posted": posted, "grid": items(record, "grid", str)}
    if (recounted := optional(record, "recounted", int)) is not None:
        clean["recounted"] = recounted
    if optional(record, "cancelled", list):
        clean["cancelled"] = sorted(set(items(record, "cancelled", int)))
    if clean["game"] not in VARIANTS:
        raise wrong("{game} is not a game of this release", game=quoted(clean["game"]))
    game = game_from(clean)
    puzzle = game.puzzle
    if not puzzle.is_sound() or game.mode not in MODES:
        raise wrong("its answers, tries, number, language, kind, word or mode are not possible")
    if game.id != daily_id(puzzle.variant, puzzle.lang, puzzle.number or 0) and (
        puzzle.number is not None or not game.id.startswith(f"{puzzle.kind}/")
    ):
        raise wrong("its id does not match its puzzle")
    if not all(map(puzzle.fits, game.guesses)):
        raise wrong("a guess has the wrong length, or is not made of letters")
    if len(game.guesses) > (puzzle.tries or len(game.guesses)):
        raise wrong("it has more guesses than tries")
    if game.is_wordless and not _is_a_posted_day(game):
        raise wrong("a day with only a grid should be logged, with no guesses, and with a grid that fits its score")
    if game._replace(guesses=game.guesses[:-1], gave_up=False, posted=None).over:
        raise wrong("it has guesses after the winning one")
    if not bool(game.begun) == bool(game.moved) == bool(game.taken or game.gave_up):
        raise wrong("begun and moved should both be given once a game has a guess")
    if puzzle.word == WEB and not game.begun:
        raise wrong("a game takes the web game's word with its first guess, not before")
    if game.logged and not (game.over and game.amended and puzzle.number is not None and game.category == DAILY):
        raise wrong("a logged game should be finished on its day, and say when it was amended")
    aside = tuple(map(checked_game, optional(record, "aside", list) or ()))
    if any(other.id != game.id or other.aside for other in aside):
        raise wrong("a game that was set aside should be of the same puzzle")
    return game._replace(aside=aside) if aside else game


def _is_a_posted_day(game: Game) -> bool:
    puzzle, solved = game.puzzle, [turn for turn, clue in enumerate(game.grid, 1) if is_solved(clue)]
    has_clues = all(len(clue) == puzzle.length and set(clue) <= set(puzzle.variant.emoji) for clue in game.grid)
    fits = not game.grid or (has_clues and len(game.grid) == game.taken and solved == [*filter(None, game.scores)])
    return fits and game.logged and not game.guesses and len(puzzle.answers) == 1 and game.taken <= (puzzle.tries or 0)


def baseline_record(baseline: Baseline) -> Record:
    lists = {"distribution": list(baseline.distribution), "replaces": list(baseline.replaces)}
    return baseline._asdict() | lists | {"imported": baseline.imported.isoformat()}


def checked_baseline(record: object) -> Baseline:
    """Return the web game's figures, if they can all be true."""
    played, won, current, longest = (
        field(record, name, int) for name in ("played", "won", "current_streak", "max_streak")
    )
    imported = checked_time(record, "imported")
    if not imported:
        raise wrong("imported is missing")
    distribution = tuple(items(record, "distribution", int))
    if len(distribution) != 6:
        raise wrong("The distribution should have six figures")
    last_won = optional(record, "last_won", int)
    replaces = tuple(items(record, "replaces", int)) if optional(record, "replaces", list) else ()
    baseline = Baseline(played, won, current, longest, distribution, last_won, imported, replaces)
    baseline.check()
    return baseline
