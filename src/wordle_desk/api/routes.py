"""What each route takes and gives."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from .. import coach
from ..coach import finder, jarvis
from ..core.clues import ELSEWHERE, RIGHT
from ..core.game import WON, Game
from ..core.hard_mode import HARD, NORMAL, ULTRA
from ..core.language import Language
from ..core.share import summary
from ..core.text import Refusal, quoted
from ..core.variants import Variant
from ..daily import puzzles
from ..daily.puzzles import Choice
from ..daily.session import Session
from ..desk import Desk

router = APIRouter()
Text = Annotated[str, Field(max_length=400)]
Texts = Annotated[list[Text], Field(max_length=coach.MOST_TURNS)]


def _passing_desk() -> Desk:
    """Return a desk for one request: it has nobody's history or settings, and speaks the game's language."""
    desk = Desk.in_memory(own_lists=True)
    desk.preferences.settings = desk.settings._replace(ui_lang="auto")
    return desk


class Request(BaseModel):
    model_config = ConfigDict(strict=True)

    game: Text | None = None
    lang: Text | None = None

    def chosen(self) -> tuple[Variant, Language]:
        return _passing_desk().player.variant_and_language(Choice(self.game, self.lang))


class ModeRequest(Request):
    hard: bool = False
    ultra: bool = False

    @property
    def mode(self) -> str:
        return ULTRA if self.ultra else HARD if self.hard else NORMAL


class PlayRequest(ModeRequest):
    number: int | None = Field(None, description="Today's puzzle, if left out")
    guesses: Texts = []
    jarvis: bool = Field(False, description="Whether to suggest the next guess")


class HintRequest(ModeRequest):
    clues: Texts = Field([], examples=[["crane=-Y--G"]])


class FindRequest(Request):
    pattern: Text = Field(examples=["...s."])
    absent: Text = ""
    sort: Literal["vowels", "common", "alphabet"] = "vowels"


class Jarvis(BaseModel):
    word: str | None
    messages: list[str]


class Played(BaseModel):
    correct: bool
    results: list[str] = Field(description="The letter if right, * if elsewhere, - if absent; a space between boards")
    messages: list[str]
    jarvis: Jarvis | None
    number: int | None
    status: str
    length: int
    first_letter: str | None
    clues: list[list[str]] = Field(description="Each board's clues, in G, Y and -")


class Suggested(BaseModel):
    word: str
    bits: float
    expected_left: float


class Hinted(BaseModel):
    candidates: list[str]
    suggestions: list[Suggested]
    letters: dict[str, float]


class Found(BaseModel):
    words: list[str]
    commonest: list[str]


@router.post("/play")
def play(request: PlayRequest) -> Played:
    """Replay the guesses on a day's puzzle. A refused word is a message, and costs no try."""
    desk, choice = _passing_desk(), Choice(request.game, request.lang, request.number, mode=request.mode)
    if not desk.player.variant_and_language(choice)[0].daily:  # its number means nothing, but must be a real one
        puzzles.check_number(request.number or 0, desk.today)
        choice = choice._replace(number=None)
    session, messages = desk.open(choice), []
    for guess in request.guesses:
        try:
            session.guess(guess)
        except Refusal as refusal:
            messages.append(f"{quoted(guess)}: {session.say.refusal(refusal)}")
    game, puzzle, say = session.game, session.puzzle, session.say
    if game.status == WON:
        messages.append(summary(game, say))
    elif game.over:
        messages.append(say("The answer was {word}.", word=", ".join(map(session.spelled, puzzle.answers))))
    return Played(
        correct=game.status == WON,
        results=_results(game),
        messages=messages,
        jarvis=_jarvis(session) if request.jarvis else None,
        number=puzzle.number,
        status=game.status,
        length=puzzle.length,
        first_letter=puzzle.given or None,
        clues=game.clues,
    )


def _results(game: Game) -> list[str]:
    def written(guess: str, clue: str) -> str:
        return "".join(
            {RIGHT: letter, ELSEWHERE: "*"}.get(mark, mark) for letter, mark in zip(guess, clue, strict=True)
        )

    boards = game.boards
    return [
        " ".join(written(*turns[min(turn, len(turns) - 1)]) for turns in boards) for turn in range(len(game.guesses))
    ]


def _jarvis(session: Session) -> Jarvis:
    game, say = session.game, session.say
    if game.over:
        return Jarvis(word=None, messages=[say(jarvis.WON if game.status == WON else jarvis.LOST)])
    try:
        found = coach.advise_game(game, session.language)
    except Refusal as refusal:
        return Jarvis(word=None, messages=[say.refusal(refusal)])
    remark = say(jarvis.quip(coach.STEPS - 1, len(game.guesses)))
    return Jarvis(word=found.suggestions[0].word, messages=[remark, *coach.facts(found, game, say)])


@router.post("/hint", response_model=Hinted)
def hint(request: HintRequest) -> dict[str, Any]:
    """The candidates and the best guesses after these clues, both best first."""
    variant, language = request.chosen()
    return coach.advise(variant, language, coach.read_turns(request.clues, variant, language), request.mode).as_json()


@router.post("/find", response_model=Found)
def find(request: FindRequest) -> dict[str, Any]:
    """The words that match a pattern."""
    return finder.find(request.chosen()[1], request.pattern, request.absent, request.sort)._asdict()
