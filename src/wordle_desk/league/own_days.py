"""Count the results that the user posted in a league for their own statistics, once they have agreed to that."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ..core.game import OWN, WEB, Game, daily_id
from ..core.text import Phrase, Refusal
from ..core.variants import VARIANTS
from ..daily.logged import grids
from ..daily.logged.grids import Plan
from ..daily.player import Player
from ..daily.share_text.result import Result, Skipped
from . import model
from .kept import Leagues
from .model import League

KEEPS_UP = Phrase("What {name} posts in this league will count too.")
ANSWER = "own days"  # the key of its note


@dataclass(frozen=True)
class Answer:
    names: Sequence[str]  # the chat's names for who the user was then
    is_yes: bool
    taken_back: Sequence[str] = ()  # the ids of days that went with an undone addition, and so were not removed
    counted: Sequence[str] = ()  # and of those that were counted from this league
    counted_for: Sequence[str] = ()  # the names whose results those were


def _names(league: League) -> list[str]:
    return sorted({one.player for one in league.results if league.me and league.shown(one.player) == league.me})


def _answer(store: Leagues, league: str) -> Answer | None:
    with suppress(KeyError, TypeError):  # an older release's note had no checksum
        days = store.own_days(league)
        taken_back, counted = ([id for id in sorted(days) if days[id] == state] for state in (False, True))
        return Answer(**store.notes(league)[ANSWER], taken_back=taken_back, counted=counted)
    return None


def _standing_answer(store: Leagues, league: League) -> Answer | None:
    """An answer holds only while the user is the same player."""
    answer = _answer(store, league.name)
    return answer if answer and answer.names == _names(league) else None


def _keep(store: Leagues, league: str, answer: Answer) -> None:
    store.note(
        league, ANSWER, {"names": [*answer.names], "is_yes": answer.is_yes, "counted_for": [*answer.counted_for]}
    )
    store.note_own_days(league, dict.fromkeys(answer.taken_back, False) | dict.fromkeys(answer.counted, True))


def posted(league: League) -> list[Result | Skipped]:
    puzzles = (path.split("/", 3) for path in league.far_off)
    far_off = {"/".join([*puzzle, league.shown(name) or ""]) for *puzzle, name in puzzles}
    mine = (one for one in league.standing() if one.player == league.me)
    return [Skipped("", one.heading, grids.FAR_OFF) if one.path in far_off else one for one in mine]


def _someone_elses(player: Player, store: Leagues, league: League) -> list[Game]:
    """Return the days that were counted while the user was taken for another player."""
    said = _answer(store, league.name)
    is_another = said and set(said.counted_for).isdisjoint(_names(league))
    return _wordless(player, said.counted) if said and is_another else []


def _wordless(player: Player, ids: Sequence[str]) -> list[Game]:
    return [game for game in player.history.games_by_id(ids).values() if game.is_wordless]


def mistaken(player: Player, store: Leagues, league: League) -> list[Phrase]:
    """Return what agreeing would take back."""
    n = len(_someone_elses(player, store, league))
    return [Phrase("Days of another player, which counting yours takes back: {n:,}.", n=n)] if n else []


def plan(player: Player, store: Leagues, league: League, word: str | None = None, is_forced: bool = False) -> Plan:
    said = _answer(store, league.name)
    again = [*(said.taken_back if said else ()), *(game.id for game in _someone_elses(player, store, league))]
    return grids.plan(player, posted(league), word or word_of(league), unasked=not is_forced, again=set(again))


def word_of(league: League) -> str:
    return WEB if league.plays == model.WEB else OWN


def offer(player: Player, store: Leagues, league: League) -> Plan | None:
    """Return what there is to count, if the user has yet to be asked."""
    if not league.me or _standing_answer(store, league):
        return None
    return found if (found := plan(player, store, league)).days or mistaken(player, store, league) else None


def require_me(league: League) -> None:
    if not league.me:
        raise Refusal("no_player", "Say first which player is you: wordle league me NAME")


def decline(store: Leagues, league: League) -> None:
    said = _answer(store, league.name) or Answer((), False)
    _keep(store, league.name, replace(said, names=_names(league), is_yes=False))


def accept(player: Player, store: Leagues, league: League, agreed: Plan) -> Plan:
    """Count these days, in place of any that were another player's, and keep up from now on."""
    said, others = _answer(store, league.name) or Answer((), True), _someone_elses(player, store, league)
    done = grids.carry_out(player, agreed)
    new, gone = {game.id for _, game in done.days}, {game.id for game in others}
    grids.remove_games(player, [game for game in others if game.id not in new])
    taken_back, counted = sorted({*said.taken_back, *gone} - new), sorted({*said.counted} - gone | new)
    if (now := Answer(_names(league), True, taken_back, counted, _names(league))) != said:
        _keep(store, league.name, now)
    return done


def keep_up(player: Player, store: Leagues, league: League) -> Plan | None:
    """Count what is new, if the user has agreed. It never replaces a game."""
    if not league.me or not (said := _standing_answer(store, league)) or not said.is_yes:
        return None
    done = accept(player, store, league, Plan(plan(player, store, league).days))
    return done if done.days else None


def follow(player: Player, store: Leagues, league: League, id: str) -> Sequence[str]:
    """Make a day count as the league has it now that it is corrected, unless it was played here."""
    if not (said := _standing_answer(store, league)) or not said.is_yes:
        return []
    own = [
        one
        for one in posted(league)
        if isinstance(one, Result) and daily_id(VARIANTS[one.game], one.lang, one.number) == id
    ]
    if own:
        return news(
            player, accept(player, store, league, Plan(grids.plan(player, own, word_of(league), again={id}).days))
        )
    if id not in said.counted:
        return []
    _forget(store, league.name, [id])
    return [grids.TAKEN_BACK.with_fields(n=grids.remove_games(player, _wordless(player, [id])))]


def take_back(player: Player, store: Leagues, league: str, done: Plan) -> int:
    """These days count again whenever they are posted again, or asked for."""
    _forget(store, league, [game.id for _, game in done.days])
    return grids.undo(player, done)


def stop(player: Player, store: Leagues, league: League) -> int:
    """Take back all that was counted from a league, and return how many days."""
    said = _answer(store, league.name)
    games = _wordless(player, [*(said.counted if said else ()), *(one.id for one in plan(player, store, league).known)])
    decline(store, league)
    _forget(store, league.name, [game.id for game in games])
    return grids.remove_games(player, games)


def _forget(store: Leagues, league: str, ids: Sequence[str]) -> None:
    if said := _answer(store, league):
        taken_back, counted = sorted({*said.taken_back, *ids}), sorted({*said.counted}.difference(ids))
        _keep(store, league, replace(said, taken_back=taken_back, counted=counted))


def news(player: Player, done: Plan | None) -> Sequence[str]:
    return done.report(player) if done else []
