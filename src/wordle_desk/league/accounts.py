"""Who is who from one export to the next. A league remembers each account under the name that it first had."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import product

from ..daily.share_text.result import Result
from .chats import Chat
from .chats.messages import SUMMARY
from .model import League, clean_name

_ENOUGH_ALIKE = 3  # grids, to know someone under another name from before accounts were remembered


def free_name(name: str, taken: Collection[str]) -> str:
    names = (name if number == 1 else clean_name(f"{name[:50]} ({number})") for number in range(1, len(taken) + 2))
    return next(one for one in names if one not in taken)


def plain(name: str) -> str:
    return re.sub(r" \(\d+\)$", "", name)


def _keys(chat: Chat) -> dict[str, list[str]]:
    """Return what identifies each sender that has an account, the surest first."""
    found: dict[str, dict[str, None]] = {}
    for one in (one for part in (chat.messages, chat.others) for one in part if one.account):
        ids = [one.account, *([f"@{one.handle}"] if one.handle else [])]
        found.setdefault(one.sender, {}).update(dict.fromkeys(clean_name(f"{chat.source}/{id}") for id in ids))
    return {sender: list(keys) for sender, keys in found.items()}


def family(key: str) -> str:
    """Two different keys of one family are two people. An app's ids, @handles and ~stand-ins are a family each."""
    source, _, id = key.partition("/")
    return source + (id[0] if id.startswith(("@", "~")) else "")


def recognised(league: League, chat: Chat, found: Sequence[Result]) -> tuple[dict[str, str], dict[str, str]]:
    """Return the league's name for each of the chat's senders, and the league's accounts with the new ones."""
    posters = {one.player for one in found}
    keys = {sender: own for sender, own in _keys(chat).items() if sender in posters}
    families: dict[str, set[str]] = {}
    for key, name in league.accounts.items():
        families.setdefault(name, set()).add(family(key))

    names = {sender: league.accounts[own[0]] for sender, own in keys.items() if own[0] in league.accounts}
    theirs = (
        _by_player(one for one in found if one.player in keys and one.player not in names) if league.results else {}
    )
    ours = _by_player(league.results) if theirs else {}
    known = list(dict.fromkeys([*(one.player for one in league.results), *league.names, *families]))

    def may_be(sender: str, name: str) -> bool:
        return name not in names.values() and family(keys[sender][0]) not in families.get(name, ())

    def has_another_of_its_keys(sender: str, name: str) -> bool:
        return any(league.accounts.get(key) == name for key in keys[sender])

    def posted_the_same(sender: str, name: str) -> bool:
        return _are_alike(
            theirs.get(sender, {}), ours.get(name, {}), 1 if plain(sender) == plain(name) else _ENOUGH_ALIKE
        )

    def is_named_alike(sender: str, name: str) -> bool:
        return plain(sender).casefold() == name.casefold()

    for is_the_same in (has_another_of_its_keys, posted_the_same, str.__eq__, is_named_alike):  # the surest first
        for sender in (sender for sender in keys if sender not in names):
            if match := next((name for name in known if may_be(sender, name) and is_the_same(sender, name)), None):
                names[sender] = match
    for sender in (sender for sender in keys if sender not in names):
        names[sender] = free_name(plain(sender), {*known, *league.players(), *names.values()})
    return names, {**league.accounts, **{key: names[sender] for sender in keys for key in keys[sender]}}


def _by_player(results: Iterable[Result]) -> dict[str, dict[object, Result]]:
    found: dict[str, dict[object, Result]] = {}
    for result in results:
        found.setdefault(result.player, {}).setdefault(result.key_for(""), result)
    return found


def _are_alike(one: Mapping[object, Result], other: Mapping[object, Result], least: int) -> bool:
    """Return whether two players posted the same on nearly every day that both played."""
    pairs = [(one[puzzle], other[puzzle]) for puzzle in one.keys() & other.keys()]
    alike = sum(a._replace(player=b.player) == b and (least == 1 or bool(a.grid)) for a, b in pairs)
    return alike >= max(least, 0.9 * len(pairs))


def likely_pairs(chat: Chat, found: Sequence[Result]) -> list[tuple[str, str]]:
    """Return authors who may be the same as names in Discord's summaries, where nothing links the two.

    Some exports give an author's user name, but a mention's display name. A pair has the same score on each day.
    """
    summarised = {one.sender: one.account for one in chat.others if one.kind == SUMMARY}
    authors = {one.sender for one in chat.messages} - summarised.keys()
    unlinked = {name for name, account in summarised.items() if not account}
    posted = _by_player(one for one in found if one.player in authors or one.player in unlinked) if unlinked else {}
    agreements = []
    for author, name in product(sorted(authors & posted.keys()), sorted(unlinked & posted.keys())):
        alike = [posted[author][day].score == posted[name][day].score for day in posted[author].keys() & posted[name]]
        agreements += [(len(alike), author, name)] if alike and sum(alike) >= 0.9 * len(alike) else []
    pairs: dict[str, str] = {}
    for _, author, name in sorted(agreements, key=lambda one: -one[0]):
        if author not in pairs and name not in pairs.values():
            pairs[author] = name
    return list(pairs.items())
