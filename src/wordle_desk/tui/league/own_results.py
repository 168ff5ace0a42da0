"""Whose a pasted result is, and the offer to count what the player has posted in a league."""

from collections.abc import Callable, Sequence
from functools import partial

from ...core.text import Refusal
from ...daily.logged.grids import Plan
from ...daily.share_text import notes
from ...daily.share_text.result import Result
from ...league import chat_files, own_days
from ...league.model import clean_name
from ...league.organiser import Organiser
from ..counting import count, tell
from ..dialogs import Choices, Question, Search
from ..screen import DeskScreen
from ..stage import HistoryChanged, OpenLeague, Stage


def whose(stage: Stage, players: Sequence[str], mine: Callable[[], object], theirs: Callable[[str], object]) -> Search:
    say = stage.say

    def choices(text: str) -> Choices:
        """What was typed comes first, so that a new name is never taken for the start of a known one."""
        name = clean_name(text) if text.strip() else ""
        close = sorted(
            (one for one in players if name.casefold() in one.casefold()), key=len if name else players.index
        )
        found = {one: one for one in close}
        if name and name.casefold() not in map(str.casefold, close):
            found = {say("Someone new: {name}", name=name): name} | found
        own: Choices = {} if name else {say("Mine: count it for my streak"): mine}
        return {**own, **{label: partial(theirs, one) for label, one in found.items()}}

    return Search(stage, say("Whose result is this?"), say("Choose a player, or type a name."), choices)


def take_from_the_board(board: DeskScreen, text: str, asked_for: range = range(0)) -> None:
    """A person's results may be the player's own, and are if those days were `asked_for`. A league takes others."""
    desk = board.desk

    def read() -> tuple[str, bool, list[str]] | None:
        try:
            found = notes.own_results(
                own := chat_files.one_persons_text(chat_files.from_text(text), desk.today), desk.today
            )
        except Refusal:
            return None
        are_mine = all(isinstance(one, Result) and one.number in asked_for for one in found)
        return own, are_mine, desk.organiser().league().players() if desk.has_a_league() else []

    def ask(found: tuple[str, bool, list[str]] | None) -> None:
        if found is None:
            board.request(OpenLeague(text))
            return
        own, are_mine, players = found
        if are_mine:
            count(board, own)
        elif board.is_active:
            mine = partial(count, board, own)
            board.ask(whose(board.stage, players, mine, lambda name: board.request(OpenLeague(text, name))))

    board.in_background(read, ask, group="paste")


def league_offer(screen: DeskScreen, leagues: Organiser, plan: Plan) -> Question:
    desk, say, store, league = screen.desk, screen.say, leagues.store, leagues.league()

    def take_back(done: Plan) -> int:
        own_days.decline(store, league)
        return own_days.take_back(desk.player, store, league.name, done)

    def done(counted: Plan) -> None:
        screen.request(HistoryChanged())
        tell(screen, counted, partial(take_back, counted), say(own_days.KEEPS_UP, name=league.me))

    def accept() -> None:
        counting = partial(own_days.accept, desk.player, store, league, Plan(plan.days))
        screen.in_background(counting, done, group="counting", must_finish=True)

    sentences = [
        say("{name} posted {n:,} {n:day|days} here that your calendar lacks.", name=league.me, n=len(plan.days)),
        say("Count what you post here for your streak, now and from now on?"),
        *map(say, own_days.mistaken(desk.player, store, league)),
    ]
    own_days.decline(store, league)  # it is asked once, even if Esc is the answer
    return Question(screen.stage, " ".join(sentences), {say("Yes"): accept, say("No"): lambda: None})
