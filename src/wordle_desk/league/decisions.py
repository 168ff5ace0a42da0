"""What the user has decided about a league. Each decision is an event, and where two collide the later stands."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..core.text import Phrase
from ..core.variants import VARIANTS
from ..daily.share_text.result import Result
from ..store import events
from ..store.events import Event
from .accounts import family, free_name, plain
from .house_rules import USUAL
from .model import League

DECISION, ACCOUNT = "decision", "account"  # the types of events
TITLE = "title"
SETTINGS = {"plays": "chosen", "me": "me", "include_mine": "include_mine"}  # the league's field for each key
# These begin the key of a decision: on how a name is shown, on a corrected result, and on a house rule.
NAME, SCORE, RULE = "name/", "score/", "rule/"
_WORDS = {True: "on", False: "off", None: "–"}


def made_in(league: League) -> dict[str, Any]:
    """Return a league's decisions, by key."""
    names = {NAME + name: shown for name, shown in league.names.items()}
    scores = {SCORE + path: score for path, score in league.corrections.items()}
    rules = {RULE + name: value for name, value in league.rules.items()}
    return {key: getattr(league, field) for key, field in SETTINGS.items()} | names | scores | rules


def undecided(key: str) -> Any:
    if key.startswith(RULE):
        return vars(USUAL).get(key.removeprefix(RULE))
    return key.removeprefix(NAME) if key.startswith(NAME) else League._field_defaults.get(key)


def differing(before: League, after: League) -> dict[str, Any]:
    """Return the decisions that make one league into the other."""
    old, new = made_in(before), made_in(after)
    both = {key: (old.get(key, undecided(key)), new.get(key, undecided(key))) for key in [*old, *new]}
    return {key: value for key, (was, value) in both.items() if value != was}


def as_a_value(key: str, before: League, after: League) -> events.Record:
    """A decision on a name also lists the other names of that player, who are to stay one whatever else is decided."""
    value = made_in(after).get(key, undecided(key))
    if not key.startswith(NAME) or value is None:
        return {"is": value}
    others = {name for name in [*after.names, value] if after.shown(name) == value} - {key.removeprefix(NAME)}
    is_a_rename = value not in before.players()  # and no merge
    return {"is": value} | ({"with": sorted(others)} if others else {}) | ({"renames": True} if is_a_rename else {})


class Decisions:
    def __init__(self, alive: Sequence[Event]) -> None:
        self.accounts: dict[str, str] = {}
        self.bindings = events.by_key(alive, ACCOUNT)
        self.relabelled = self._align([event for event in alive if event.type == ACCOUNT])
        taken = set(self.accounts.values())
        self._aliases = {name: new for (_, name), new in self.relabelled.items() if name not in taken}
        self.by_key: dict[str, list[Event]] = {}
        for event in (event for event in alive if event.type == DECISION):
            *path, name = event.key.split("/", 4 if event.key.startswith(SCORE) else 1)
            key = "/".join([*path, self._alias(name)]) if event.key.startswith((NAME, SCORE)) else event.key
            self.by_key.setdefault(key, []).append(event)
        # Two computers may have given two players one name. The first keeps it, since nobody meant to merge them.
        standing = {found[-1].id for found in self.by_key.values()}
        renames = [event for event in alive if event.id in standing and "renames" in event.value]
        first = {event.value["is"]: event for event in reversed(renames)}
        self.refused = [event for event in renames if event.order[:2] != first[event.value["is"]].order[:2]]

    def _align(self, bindings: Sequence[Event]) -> dict[tuple[str, str], str]:
        """Two computers may have met one account under two names, or two accounts under one. The first name holds.

        Return the league's name for each account and name that had to give way.
        """
        relabelled, owners = dict[tuple[str, str], str](), dict[tuple[str, str], str]()
        of_one_chat = dict[tuple[object, ...], str]()
        # An app's own id comes before the handles that were read with it.
        for event in sorted(bindings, key=lambda event: (event.order[:2], family(event.key))):
            key, name, sitting = event.key, event.value, (event.order[:2], event.value)
            is_a_namesake = family(key)[-1] not in "@~" and owners.get((name, family(key)), key) != key
            taken = {*self.accounts.values(), *(one.value for one in bindings)} if is_a_namesake else ()
            new = free_name(plain(name), taken) if is_a_namesake else of_one_chat.get(sitting, name)
            of_one_chat[sitting] = new = self.accounts.setdefault(key, new)
            owners.setdefault((new, family(key)), key)
            relabelled |= {(key, name): new} if new != name else {}
        return relabelled

    def _alias(self, name: Any) -> Any:
        return self._aliases.get(name, name)

    def value(self, event: Event) -> Any:
        if event in self.refused:
            return undecided(event.key)
        return self._alias(event.value["is"]) if event.key.startswith((NAME, "me")) else event.value["is"]

    def league(self, title: str) -> League:
        """Return the league without its results."""
        made = {key: self.value(found[-1]) for key, found in self.by_key.items()}
        self._keep_together(made)
        names, scores, rules = (
            {
                key.removeprefix(kind): value
                for key, value in sorted(made.items())
                if key.startswith(kind) and value != undecided(key)
            }
            for kind in (NAME, SCORE, RULE)
        )
        rules = {name: value for name, value in rules.items() if name in vars(USUAL)}  # and not a newer release's
        title = self.by_key[TITLE][0].value["is"] if TITLE in self.by_key else title
        league = League(
            title, names=names, accounts=dict(sorted(self.accounts.items())), corrections=scores, rules=rules
        )
        return league._replace(**{field: made[key] for key, field in SETTINGS.items() if key in made})

    def _keep_together(self, made: dict[str, Any]) -> None:
        """Names that one computer has made one player stay one, under the name that was chosen last for any of them."""
        players: dict[str, set[str]] = {}
        standing = sorted(((found[-1], key) for key, found in self.by_key.items()), key=lambda pair: pair[0].order)
        for event, key in ((event, key) for event, key in standing if key.startswith(NAME) and made[key]):
            if event in self.refused:
                continue
            names = {key, *(NAME + self._alias(name) for name in event.value.get("with", ()))}
            player = {one for name in names for one in players.get(name, {name}) if made.get(one, one)}
            shown = {made.get(name, undecided(name)) for name in player}
            made |= dict.fromkeys(player, chosen := self.value(event))
            made |= {"me": chosen} if made.get("me") in shown else {}
            players |= dict.fromkeys(player, player)

    def collisions(self) -> Iterator[tuple[Event, Phrase, Phrase]]:
        """Yield each decision that gave way to one that had not seen it, with what stands and what it was."""
        for key, (*others, stands) in self.by_key.items():
            for other in (other for other in others if key != TITLE and self.value(other) != self.value(stands)):
                yield other, described(key, self.value(stands)), described(key, self.value(other))


def described(key: str, value: Any) -> Phrase:
    if key.startswith(SCORE):
        game, lang, number, player = key.removeprefix(SCORE).split("/", 3)
        puzzle = Result(player, game, lang, int(number), None).puzzle if game in VARIANTS else game
        return Phrase("{player}’s {puzzle} is {score}", player=player, puzzle=puzzle, score=value or "as posted")
    if key.startswith(RULE):
        return Phrase(
            "the rule {rule} is {value}", rule=key.removeprefix(RULE).replace("_", "-"), value=value or "none"
        )
    if not key.startswith(NAME):
        return Phrase("{setting} is {value}", setting=key.removeprefix("include_"), value=_WORDS.get(value, value))
    player = key.removeprefix(NAME)
    if value is None:
        return Phrase("{player} is removed", player=player)
    if value == player:
        return Phrase("{player} is neither removed nor renamed", player=player)
    return Phrase("{player} is shown as {shown}", player=player, shown=value)
