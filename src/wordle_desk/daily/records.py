"""Games and figures as JSON, in the history and in exports alike."""

from datetime import datetime
from sys import intern
from typing import Any

from ..core.game import OWN, Game, Puzzle
from ..core.variants import VARIANTS
from .baseline import Baseline

Record = dict[str, Any]
BASELINE = "baseline"  # the id and kind of its row in the history
RACE = "race"  # the kind of every row about races, and the first part of its id
_TIMES = ("begun", "moved", "amended")
_RARE = frozenset(("posted", "recounted", "cancelled", "aside"))  # the fields that most games lack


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


def baseline_record(baseline: Baseline) -> Record:
    lists = {"distribution": list(baseline.distribution), "replaces": list(baseline.replaces)}
    return baseline._asdict() | lists | {"imported": baseline.imported.isoformat()}


def baseline_from(record: Record) -> Baseline:
    lists = {name: tuple(record.get(name, ())) for name in ("distribution", "replaces")}
    return Baseline(**record | lists | {"imported": datetime.fromisoformat(record["imported"])})
