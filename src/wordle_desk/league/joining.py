"""A chat's results join those that a league has."""

from collections.abc import Sequence

from ..daily.share_text.result import Result
from . import accounts, conflicts
from .additions import Added
from .chats import Chat
from .model import League
from .reach import Heard, furthest


def joined(
    league: League, added: Added, chat: Chat, typed_name: str | None, out_of_date: Sequence[Result], heard: Heard
) -> tuple[League, Added]:
    """Return the league with what was found, and the report of it filled in."""
    names, known = accounts.recognised(league, chat, added.found)
    names, namesake = _among_the_players(typed_name, league) if typed_name else (names, None)
    names = {old: new for old, new in names.items() if old != new}

    def as_known(results: Sequence[Result]) -> list[Result]:
        return [one._replace(player=names[one.player]) if one.player in names else one for one in results]

    found = as_known(added.found)
    grown = league._replace(accounts=known).with_results(found)
    stored = grown.results[len(league.results) :]
    differing = conflicts.conflicts(grown, found) if len(stored) < len(found) or league.corrections else []
    grown = conflicts.noting(grown, found) if differing else grown
    pairs = ([grown.shown(names.get(one, one)) for one in pair] for pair in accounts.likely_pairs(chat, added.found))
    far_off = list(filter(set(as_known(out_of_date)).__contains__, stored)) if out_of_date else []
    grown = grown._replace(
        far_off=(*league.far_off, *(one.path for one in far_off)),
        heard=furthest([league.heard, {names.get(name, name): reach for name, reach in heard.items()}]),
    )
    return grown, added._replace(
        found=found,
        new=len(stored),
        conflicts=differing,
        stored=stored,
        removed=sum(league.shown(one.player) is None for one in found),
        noted=grown.disputed[len(league.disputed) :],
        namesake=namesake,
        out_of_date=far_off,
        likely_pairs=[(author, shown) for author, shown in pairs if author and shown and author != shown],
        of_another_word=list(filter(set(grown.of_another_word()).__contains__, stored)),
        no_players=[name for name in chat.ruled_out if name in league.players()],
        heard_before=league.heard if grown.heard != league.heard else None,
    )


def _among_the_players(name: str, league: League) -> tuple[dict[str, str], tuple[str, str] | None]:
    """Return the league's own spelling of a typed name; or else that name and a player whose name it begins."""
    known = list(dict.fromkeys([*league.players(), *league.names]))
    if name in known:
        return {}, None
    if same := next((one for one in known if one.casefold() == name.casefold()), None):
        return {name: same}, None
    return {}, next(((name, one) for one in league.players() if one.casefold().startswith(name.casefold())), None)
