"""The player's own share texts: ask whose a pasted one is, count it, and offer that for a missed day or a league."""

from collections.abc import Callable, Sequence
from functools import partial

from textual import events

from ...core.text import Phrase, Refusal
from ...daily import pastes, wording
from ...daily.logged import grids
from ...daily.logged.grids import Plan
from ...daily.pastes import Pasted
from ...daily.statistics.progress import Farewell
from ...daily.streak.gaps import Gap
from ...league import chat_files, own_days
from ...league.chats import Chat
from ...league.model import Result, clean_name
from ...league.organiser import Organiser
from ..dialogs import Choices, Question, Search
from ..screen import DeskScreen, typed
from ..stage import HistoryChanged, OpenLeague, OpenLog, Stage

_UNDO = Phrase("Ctrl+Z undoes this.")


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

    def read() -> tuple[Chat, bool, list[str]] | None:
        try:
            found = grids.in_own_notes(desk, chat := chat_files.from_text(text))
        except Refusal:
            return None
        are_mine = all(isinstance(one, Result) and one.number in asked_for for one in found)
        return chat, are_mine, Organiser(desk).league().players() if desk.home.leagues.exists() else []

    def ask(found: tuple[Chat, bool, list[str]] | None) -> None:
        if found is None:
            board.request(OpenLeague(text))
            return
        chat, are_mine, players = found
        if are_mine:
            count(board, chat)
        elif board.is_active:
            mine = partial(count, board, chat)
            board.ask(whose(board.stage, players, mine, lambda name: board.request(OpenLeague(text, name))))

    board.in_background(read, ask, group="paste")


def count(screen: DeskScreen, chat: Chat, then: Callable[[], object] = lambda: None) -> None:
    desk, say = screen.desk, screen.say

    def carry_out(plan: Plan) -> None:
        screen.in_background(partial(grids.carry_out, desk, plan), done, group="counting", must_finish=True)

    def done(plan: Plan) -> None:
        tell(screen, plan, partial(grids.undo, desk, plan))
        then()

    def agree(plan: Plan) -> None:
        if not plan.in_the_way:
            carry_out(plan)
            return
        choices = {
            say("Keep it"): partial(carry_out, plan.replacing(False)),
            say("Replace it"): partial(carry_out, plan.replacing(True)),
        }
        screen.ask(Question(screen.stage, say(plan.question), choices))

    screen.in_background(lambda: grids.plan(desk, grids.in_own_notes(desk, chat)), agree, group="counting")


def tell(screen: DeskScreen, done: Plan, take_back: Callable[[], int], *more: str) -> None:
    lines = [*done.report(screen.desk), *more]
    if done.days:
        screen.stage.undoable.append(take_back)
        screen.stage.last_addition = None
        screen.request(HistoryChanged())
        lines.append(_UNDO)
    screen.toast(*lines, seconds=4 + 2 * len(lines))


def undo(screen: DeskScreen) -> None:
    take_back = screen.stage.undoable.pop() if screen.stage.undoable else lambda: 0

    def done(days: int) -> None:
        screen.request(HistoryChanged())
        screen.toast(screen.say(grids.TAKEN_BACK, n=days) if days else Phrase("There is nothing to undo"))

    screen.in_background(take_back, done, group="counting", must_finish=True)


def league_offer(screen: DeskScreen, leagues: Organiser, plan: Plan) -> Question:
    desk, say, store, league = screen.desk, screen.say, leagues.store, leagues.league()

    def take_back(done: Plan) -> int:
        own_days.decline(store, league)
        return own_days.take_back(desk, store, league.name, done)

    def done(counted: Plan) -> None:
        screen.request(HistoryChanged())
        tell(screen, counted, partial(take_back, counted), say(own_days.KEEPS_UP, name=league.me))

    def accept() -> None:
        counting = partial(own_days.accept, desk, store, league, Plan(plan.days))
        screen.in_background(counting, done, group="counting", must_finish=True)

    sentences = [
        say("{name} posted {n:,} {n:day|days} here that your calendar lacks.", name=league.me, n=len(plan.days)),
        say("Count what you post here for your streak, now and from now on?"),
        *map(say, own_days.mistaken(desk, store, league)),
    ]
    own_days.decline(store, league)  # it is asked once, even if Esc is the answer
    return Question(screen.stage, " ".join(sentences), {say("Yes"): accept, say("No"): lambda: None})


class MissedDay(Question):
    """It comes on the way to the day's game, so typing goes straight on to the board."""

    def __init__(self, board: DeskScreen, gap: Gap, farewell: Farewell) -> None:
        say, self.board, self.gap = board.say, board, gap
        text = f"{say(gap.offer(board.desk.now().date(), say))}\n\n{say(wording.PASTE_TO_MEND)}"
        text += f" {say('Or add a newer chat with F8.')}" if board.desk.home.leagues.exists() else ""
        choices: dict[str, Callable[[], object]] = {say("Later"): lambda: None}
        if board.session.puzzle.is_the_webs_game:
            choices[say("Type the words")] = partial(board.request, OpenLog(gap.days[0]))
        choices[say("I didn’t play")] = partial(board.toast, farewell.words, seconds=8)
        super().__init__(board.stage, text, choices)

    def take_key(self, event: events.Key) -> bool:
        if typed(event).strip():
            self.action_close()
            return False
        return super().take_key(event)

    def take_paste(self, text: str) -> bool:
        self.action_close()
        if is_a_result := pastes.meaning(text := text.replace("\r", "\n").strip()) == Pasted.RESULT:
            take_from_the_board(self.board, text, self.gap.days)
        return is_a_result
