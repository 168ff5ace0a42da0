"""The export file: all that a user has, as one JSON object. The format is in docs/formats.md."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from sys import intern
from typing import NamedTuple, TypeVar

from ..core.game import Game
from ..core.language import is_language_code
from ..core.text import Refusal, quoted
from ..core.variants import VARIANTS
from ..daily.baseline import Baseline
from ..daily.records import (
    Record,
    baseline_record,
    checked,
    checked_baseline,
    checked_game,
    checked_time,
    field,
    game_record,
    items,
    optional,
    wrong,
)
from ..daily.share_text.result import Result
from ..decoding import MEGABYTE
from ..league.house_rules import read_rule
from ..league.model import PLAYS, STRUCK, League, clean_name, possible_scores
from ..lists.own_lists import OwnList
from ..race import kept
from ..race.races import Races

FORMAT, VERSION = "wordle-desk", 9
LARGEST = 200 * MEGABYTE
T = TypeVar("T")


class Export(NamedTuple):
    games: list[Game]
    baseline: Baseline | None
    lists: list[OwnList]
    leagues: list[League]
    settings: Record
    races: Races = Races()


def as_json(export: Export) -> Record:
    return {
        "format": FORMAT,
        "version": VERSION,
        "settings": export.settings,
        "baseline": export.baseline and baseline_record(export.baseline),
        "races": kept.as_json(export.races),
        "games": [game_record(game) for game in export.games],
        "lists": [own._asdict() for own in export.lists],
        "leagues": [
            _league_record(league) | {"results": [result._asdict() for result in league.results]}
            for league in export.leagues
        ],
    }


def lines(export: Export, in_ascii: bool = False) -> Iterator[str]:
    """Yield the same as text, a game or a result a line, so that no export is ever in memory whole."""
    written = json.JSONEncoder(ensure_ascii=in_ascii).encode

    def listed(texts: Iterable[str]) -> Iterator[str]:
        """Each comma waits until it is known that more follows."""
        for at, text in enumerate(texts):
            yield f",\n{text}" if at else text

    def opening(record: Record, last: str) -> str:
        return f'{written({key: value for key, value in record.items() if key != last})[:-1]}, "{last}": [\n'

    head = as_json(export._replace(games=[], lists=[], leagues=[]))
    yield opening({key: value for key, value in head.items() if key not in ("lists", "leagues")}, "games")
    yield from listed(written(game_record(game)) for game in export.games)
    yield '\n], "lists": [\n'
    yield from listed(written(own._asdict()) for own in export.lists)
    yield '\n], "leagues": [\n'
    for at, league in enumerate(export.leagues):
        yield (",\n" if at else "") + opening(_league_record(league), "results")
        yield from listed(written(result._asdict()) for result in league.results)
        yield "\n]}"
    yield "\n]}\n"


def without_what_is_in(held: Export, old: Iterable[bytes]) -> bytes:
    """Return an older export's lines, less the games and results that this one has too. So little is left to parse."""

    def keyed(texts: Iterable[bytes]) -> Iterator[tuple[int | None, bytes]]:
        league = b""
        for text in texts:
            if text.startswith(b'{"name": '):
                league = text.partition(b', "plays": ')[0]
            is_record = text.startswith((b'{"id": ', b'{"player": ')) and text.rstrip(b",\r\n").endswith(b"}")
            yield hash((league if text[2:3] == b"p" else b"", text.rstrip(b",\r\n"))) if is_record else None, text

    same = {key for key, _ in keyed(text.lstrip(",\n").encode() for text in lines(held)) if key}
    rest = bytearray()
    for key, text in keyed(old):
        if text.startswith(b"]") and rest.endswith(b",\n"):  # the list's last entry was left out
            del rest[-2:]
        if key not in same:
            rest += text
    return bytes(rest)


def from_json(value: Record) -> Export:
    """Return what the export holds, or refuse all of it."""
    if (version := field(value, "version", int)) > VERSION:
        raise Refusal(
            "newer_format",
            "This export is from a newer release (version {version}). Upgrade wordle-desk",
            version=version,
        )
    if version < 1:
        raise wrong("There is no export version 0")
    baseline = optional(value, "baseline", dict)
    return Export(
        _each(value, "games", checked_game),
        None if baseline is None else checked_baseline(baseline),
        _each(value, "lists", _own_list),
        _each(value, "leagues", _league),
        field(value, "settings", dict),
        _races(optional(value, "races", dict)),
    )


def _races(record: Record | None) -> Races:
    try:
        return Races() if record is None else kept.from_json(record)
    except Refusal as refusal:
        raise wrong("In races: {cause}", cause=refusal.phrase) from None


def _each(record: object, name: str, read: Callable[[object], T]) -> list[T]:
    found = []
    for number, item in enumerate(field(record, name, list), 1):
        try:
            found.append(read(item))
        except Refusal as refusal:
            raise wrong("Entry {number} of {name}: {cause}", number=number, name=name, cause=refusal.phrase) from None
    return found


def _own_list(record: object) -> OwnList:
    answers, guesses = items(record, "answers", str), items(record, "guesses", str)
    spelling = tuple(items(record, "spelling", str)) if optional(record, "spelling", list) else ()
    own = OwnList(field(record, "name", str), answers, guesses, optional(record, "start", int), spelling)
    own.check()
    return own


def _league_record(league: League) -> Record:
    return league._asdict() | {"disputed": [result._asdict() for result in league.disputed]}


def _league(record: object) -> League:
    if (plays := field(record, "plays", str)) not in PLAYS:
        raise wrong("plays should be {known}, not {plays}", known=" or ".join(PLAYS), plays=quoted(plays))
    names = {
        clean_name(name): None if shown is None else clean_name(checked(shown, str, "each of names"))
        for name, shown in field(record, "names", dict).items()
    }
    name, me = clean_name(field(record, "name", str)), optional(record, "me", str)
    results = _each(record, "results", _result)
    times = optional(record, "decided", dict) or {}
    decided = {checked(key, str, "decided"): time.isoformat() for key in times if (time := checked_time(times, key))}
    me = clean_name(me) if me else None
    accounts = {key: clean_name(name) for key, name in _texts(record, "accounts").items()}
    corrections = dict(map(_correction, _texts(record, "corrections").items()))
    rules = {name: read_rule(name, value) for name, value in (optional(record, "rules", dict) or {}).items()}
    league = League(
        name, plays, me, field(record, "include_mine", bool), names, results, decided, accounts, corrections
    )
    return league.with_rules(rules)._replace(
        disputed=tuple(map(_result, optional(record, "disputed", list) or ())),
        far_off=tuple(items(record, "far_off", str)) if optional(record, "far_off", list) else (),
        undone=dict(map(_correction, _texts(record, "undone").items())),
    )


def _texts(record: object, name: str) -> dict[str, str]:
    pairs = (optional(record, name, dict) or {}).items()
    return {checked(key, str, name): checked(value, str, f"each of {name}") for key, value in pairs}


def _correction(pair: tuple[str, str]) -> tuple[str, str]:
    (game, lang, number, player), score = [*pair[0].split("/", 3), "", "", ""][:4], pair[1]
    scores = [*possible_scores(VARIANTS[game]), STRUCK] if game in VARIANTS else []
    if score not in scores or not is_language_code(lang) or not re.fullmatch("[0-9]{1,6}", number):
        raise wrong("{key}: {score} is not a correction", key=quoted(pair[0]), score=quoted(score))
    return f"{game}/{lang}/{int(number)}/{clean_name(player)}", score


def _result(record: object) -> Result:
    player, game, lang, grid = (field(record, name, str) for name in ("player", "game", "lang", "grid"))
    score = optional(record, "score", int)
    if game not in VARIANTS or not is_language_code(lang):
        raise wrong("{game} in {lang} is not a game of this release", game=quoted(game), lang=quoted(lang))
    if score is not None and not 1 <= score <= (VARIANTS[game].tries or 0):
        raise wrong("{score} is not a possible score", score=score)
    if len(grid) > 1000 or not set(grid) <= {*VARIANTS[game].emoji, " ", "|"}:
        raise wrong("{grid} is not a grid", grid=quoted(grid))
    number, hard = field(record, "number", int), field(record, "hard", bool)
    return Result(intern(clean_name(player)), intern(game), intern(lang), number, score, hard, grid)
