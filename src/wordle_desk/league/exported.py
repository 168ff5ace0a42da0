"""A league that comes from outside, and is taken only if all of it could be ours."""

import re
from sys import intern
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from ..checking import Count, Text, checked, each, wrong
from ..core.language import is_language_code
from ..core.text import quoted
from ..core.variants import VARIANTS
from ..daily.share_text.result import Result
from .house_rules import read_rule
from .model import STRUCK, League, clean_name, possible_scores


class _Result(Struct, kw_only=True):
    player: Text
    game: Text
    lang: Text
    number: Count
    score: Count | None = None
    hard: bool
    grid: Annotated[Text, Meta(max_length=1000)]
    word: Literal["own"] | None = None


class _League(Struct, kw_only=True):
    name: Text
    plays: Literal["web", "desk"]
    me: Text | None = None
    include_mine: bool
    names: dict[Text, Text | None]
    results: list[Any]
    accounts: dict[Text, Text] = {}
    corrections: dict[Text, Text] = {}
    rules: dict[Text, Any] = {}
    disputed: list[Any] = []
    far_off: tuple[Text, ...] = ()
    chosen: Literal["web", "desk"] | None = None
    heard: dict[Text, tuple[Count, Count]] = {}


def checked_league(record: object) -> League:
    found = checked(record, _League)
    league = League(
        clean_name(found.name),
        found.chosen,
        clean_name(found.me) if found.me else None,
        found.include_mine,
        {clean_name(name): None if shown is None else clean_name(shown) for name, shown in found.names.items()},
        each(found.results, "results", _result),
        accounts={key: clean_name(name) for key, name in found.accounts.items()},
        corrections=dict(map(checked_correction, found.corrections.items())),
        disputed=tuple(each(found.disputed, "disputed", _result)),
        far_off=found.far_off,
        heard={name and clean_name(name): reach for name, reach in found.heard.items()},
    ).with_rules({name: read_rule(name, value) for name, value in found.rules.items()})
    return league if league.plays == found.plays else league._replace(chosen=found.plays)


def checked_correction(pair: tuple[str, str]) -> tuple[str, str]:
    (game, lang, number, player), score = [*pair[0].split("/", 3), "", "", ""][:4], pair[1]
    scores = [*possible_scores(VARIANTS[game]), STRUCK] if game in VARIANTS else []
    if score not in scores or not is_language_code(lang) or not re.fullmatch("[0-9]{1,6}", number):
        raise wrong("{key}: {score} is not a correction", key=quoted(pair[0]), score=quoted(score))
    return f"{game}/{lang}/{int(number)}/{clean_name(player)}", score


def _result(record: object) -> Result:
    one = checked(record, _Result)
    if one.game not in VARIANTS or not is_language_code(one.lang):
        raise wrong("{game} in {lang} is not a game of this release", game=quoted(one.game), lang=quoted(one.lang))
    if one.score is not None and not 1 <= one.score <= (VARIANTS[one.game].tries or 0):
        raise wrong("{score} is not a possible score", score=one.score)
    if not set(one.grid) <= {*VARIANTS[one.game].emoji, " ", "|"}:
        raise wrong("{grid} is not a grid", grid=quoted(one.grid))
    player, game, lang = map(intern, (clean_name(one.player), one.game, one.lang))
    return Result(player, game, lang, one.number, one.score, one.hard, one.grid, one.word)
