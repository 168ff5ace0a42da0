"""A league: its results under the names the chat gave, and what the user wants those names to be."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import nlargest
from typing import Any, NamedTuple

from ..core.text import Refusal, printable, quoted
from ..core.variants import WORDLE, Variant
from ..daily.share_text.result import Result, ResultKey
from .house_rules import HouseRules

DEFAULT = "family"
WEB, DESK = PLAYS = ("web", "desk")  # the same number is another word in each
LONGEST_NAME = 60
LATELY = 10  # results
LOSS, STRUCK = "X", "none"  # as corrected scores


def clean_name(name: str) -> str:
    """Return a name as one line of plain text."""
    # WhatsApp puts a tilde before a name that is not in the exporter's contacts.
    return " ".join(printable(name[:1000]).split()).removeprefix("~ ")[:LONGEST_NAME].strip() or "?"


class League(NamedTuple):
    name: str
    chosen: str | None = None  # what it plays, once someone has said
    me: str | None = None
    include_mine: bool = False
    # Results keep the chat's names, so that a rename or a removal (None) holds when the chat is read again.
    names: Mapping[str, str | None] = {}
    results: Sequence[Result] = []
    accounts: Mapping[str, str] = {}  # the chat's name that each account, APP/ID, is kept under
    corrections: Mapping[str, str] = {}  # the user's own score for GAME/LANG/NUMBER/NAME
    rules: Mapping[str, Any] = {}  # the house rules that differ from the usual ones
    disputed: Sequence[Result] = ()  # second results, which differed from a player's first; see conflicts.py
    far_off: Sequence[str] = ()  # the paths of results that were posted months from their day
    # For each player, and as "" for the rest: the last day that a chat heard from them, and their last puzzle in it.
    heard: Mapping[str, tuple[int, int]] = {}

    @property
    def plays(self) -> str:
        """Until someone chooses, it is what most of the latest results are."""
        if self.chosen:
            return self.chosen
        latest = nlargest(LATELY, filter(may_have_either_word, self.results), key=lambda one: (one.number, one.player))
        return DESK if 2 * sum(bool(one.word) for one in latest) > len(latest) else WEB

    @property
    def house_rules(self) -> HouseRules:
        return HouseRules(**self.rules)

    def with_rules(self, changes: Mapping[str, Any]) -> "League":
        rules = {**self.rules, **changes}
        return self._replace(rules={name: rules[name] for name in rules if rules[name] != getattr(HouseRules, name)})

    def shown(self, player: str) -> str | None:
        return self.names.get(player, player)

    def players(self) -> list[str]:
        return list(filter(None, dict.fromkeys(self.shown(result.player) for result in self.results)))

    def player(self, name: str) -> str:
        """Return the one player whose name this is, or begins with this."""
        return pick_player(name, self.players())

    def standing(self) -> Iterator[Result]:
        """Yield each player's first result for each puzzle, or its correction, under the name they are shown by."""
        corrected = self.corrected_results()
        for first in self._counting():
            shown = self.shown(first.player)
            result = first._replace(player=shown) if shown and shown != first.player else first
            if not corrected or result.key not in corrected:
                yield result
            elif correction := corrected.pop(result.key):
                yield result if correction.score == result.score else correction
        yield from filter(None, corrected.values())

    def _counting(self) -> Iterable[Result]:
        """Return one result for each player and puzzle: that of the league's word, where they posted both."""
        if not any(one.word for one in self.results):
            return self._first(self.results, set())
        is_ours, found = self.plays == DESK, dict[ResultKey, Result]()
        left_out = set(self.of_another_word())
        for one in (one for one in self._first(self.results, set()) if one not in left_out):
            if (key := one.key_for(self.shown(one.player) or "")) not in found or bool(one.word) == is_ours:
                found[key] = one
        return found.values()

    def of_another_word(self) -> list[Result]:
        """Return the results that don't count, since they had our word and the league plays the web game."""
        ours = [one for one in self.results if one.word and self.shown(one.player)]
        let_in = self.me if self.include_mine else None
        return [one for one in ours if self.shown(one.player) != let_in] if ours and self.plays == WEB else []

    def on_the_days_of(self, results: Iterable[Result]) -> "League":
        """Return the league with only what these could be compared with, since an index of all of it is large."""
        numbers = {one.number for one in results}
        if not numbers:
            return self._replace(results=[])
        return self._replace(chosen=self.plays, results=[one for one in self.results if one.number in numbers])

    def corrected_results(self) -> dict[ResultKey, Result | None]:
        """Return each correction by the player as shown and the puzzle. None strikes the result."""
        found = {}
        for key, score in self.corrections.items():
            game, lang, number, player = key.split("/", 3)
            if shown := self.shown(player):
                result = Result(shown, game, lang, int(number), int(score) if score.isdecimal() else None)
                found[result.key] = None if score == STRUCK else result
        return found

    def corrected(self, player: str, game: str, lang: str, number: int, score: str) -> "League":
        """Return the league with a score, LOSS or STRUCK for a player as shown, whatever the chat says."""
        puzzle = f"{game}/{lang}/{number}/"
        name = next((result.player for result in self.results if self.shown(result.player) == player), player)
        others = {
            key: value
            for key, value in self.corrections.items()
            if not (key.startswith(puzzle) and self.shown(key.removeprefix(puzzle)) == player)
        }
        return self._replace(corrections=others | {puzzle + name: score})

    def _first(self, results: Iterable[Result], seen: set[object]) -> Iterator[Result]:
        for result in results:
            shown = self.shown(result.player)
            if shown and (key := (result.key_for(shown), result.word)) not in seen:
                seen.add(key)
                yield result

    def with_results(self, results: Iterable[Result]) -> "League":
        known = self.on_the_days_of(results := list(results)).results
        seen: set[object] = {(one.key_for(shown), one.word) for one in known if (shown := self.shown(one.player))}
        return self._replace(results=[*self.results, *self._first(results, seen)])

    def renamed(self, old: str, new: str) -> "League":
        if not printable(new).strip():
            raise Refusal("bad_name", "The new name is empty")
        if clean_name(new) in set(self.players()) - {self.player(old)}:
            raise Refusal("bad_name", "{new} is another player: merge them if they are one person", new=quoted(new))
        return self._showing(self.player(old), clean_name(new))

    def merged(self, old: str, into: str) -> "League":
        return self._showing(self.player(old), self.player(into))

    def without(self, name: str) -> "League":
        if (player := self.player(name)).casefold() != clean_name(name).casefold():
            raise Refusal("unknown_player", "To remove {player}, give their whole name", player=quoted(player))
        return self._showing(player, None)

    def _showing(self, old: str, new: str | None) -> "League":
        names = {**self.names, **{name: new for name in [old, *self.names] if self.shown(name) == old}}
        # A removed player's results are only hidden. But if another takes their name, those must not become that one's.
        is_taken_over = new is not None and new in names and names[new] is None
        names = {name: shown for name, shown in names.items() if name != shown and not (is_taken_over and name == new)}
        return self._replace(
            names=names,
            me=new if self.me == old else self.me,
            results=[one for one in self.results if not (is_taken_over and one.player == new)],
            disputed=tuple(one for one in self.disputed if not (is_taken_over and one.player == new)),
        )

    def with_me(self, name: str) -> "League":
        """Return the league knowing the user's name: a player's, or one that has not posted yet."""
        is_player = any(player.casefold().startswith(clean_name(name).casefold()) for player in self.players())
        return self._replace(me=self.player(name) if is_player else clean_name(name))

    def readmitted(self, name: str) -> "League":
        name = pick_player(name, [player for player, shown in self.names.items() if shown is None])
        return self._replace(names={player: shown for player, shown in self.names.items() if player != name})


def may_have_either_word(result: Result) -> bool:
    return (result.game, result.lang) == (WORDLE.name, WORDLE.lang)


def possible_scores(variant: Variant) -> list[str]:
    """Return what a result can be corrected to, besides being STRUCK."""
    return [*map(str, range(1, (variant.tries or 0) + 1)), LOSS]


def same_league(name: str, known: Iterable[str]) -> str:
    """Return the spelling that a league already has, if it exists."""
    return next((other for other in known if other.casefold() == name.casefold()), name)


def pick_player(name: str, players: Sequence[str]) -> str:
    name = clean_name(name)
    if name in players:
        return name
    close = [player for player in players if player.casefold().startswith(name.casefold())]
    if len(close) != 1:
        known = ", ".join((close or players)[:20]) or "nobody"
        raise Refusal(
            "unknown_player", "{name} is not one player. To choose from: {known}", name=quoted(name), known=known
        )
    return close[0]
