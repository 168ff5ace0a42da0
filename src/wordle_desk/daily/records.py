"""Games and figures as JSON, in events and in exports alike."""

from datetime import datetime
from sys import intern

from ..core.game import DAILY, OWN, Drill, Game, Puzzle
from ..core.hard_mode import NORMAL
from ..core.variants import VARIANTS, WORDLE
from ..store.events import Record
from .baseline import Baseline

# An event leaves out the fields that have these values. The list is part of the log's format, and never changes.
_USUAL: Record = {
    "game": WORDLE.name, "lang": "en", "kind": DAILY, "number": None, "tries": 6, "mode": NORMAL, "guesses": [],
    "hints": [], "gave_up": False, "begun": None, "moved": None, "word": OWN, "logged": False,
}  # fmt: skip


def game_record(game: Game) -> Record:
    puzzle = game.puzzle
    posted = {"posted": game.posted, "grid": list(game.grid)} | ({"said_own": True} if game.said_own else {})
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
    } | (posted if game.is_wordless else {"drill": game.drill._asdict()} if game.drill else {})


def brief_record(game: Game) -> Record:
    return {name: value for name, value in game_record(game).items() if name not in _USUAL or value != _USUAL[name]}


def game_from(brief: Record) -> Game:
    record = _USUAL | brief
    # Years of games repeat their words, so each is held once.
    answers, guesses = tuple(map(intern, record["answers"])), tuple(map(intern, record["guesses"]))
    lang, kind, mode, word = map(intern, (record["lang"], record["kind"], record["mode"], record["word"]))
    puzzle = Puzzle(VARIANTS[record["game"]], lang, answers, record["tries"], kind, record["number"], word)
    begun, moved = (time and datetime.fromisoformat(time) for time in (record["begun"], record["moved"]))
    played = mode, guesses, tuple(record["hints"]), record["gave_up"], begun, moved, record["logged"]
    posted = record.get("posted"), tuple(record.get("grid", ())), record.get("said_own", False)
    drill = Drill(*map(record["drill"].__getitem__, Drill._fields)) if "drill" in record else None
    return Game(record["id"], puzzle, *played, *posted, drill)


def baseline_record(baseline: Baseline) -> Record:
    return baseline._asdict() | {"distribution": list(baseline.distribution), "imported": baseline.imported.isoformat()}


def baseline_from(record: Record) -> Baseline:
    played, won, current, longest, distribution, last_won, imported = map(record.__getitem__, Baseline._fields)
    return Baseline(played, won, current, longest, tuple(distribution), last_won, datetime.fromisoformat(imported))
