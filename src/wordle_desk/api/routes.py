"""What each route takes and gives."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from ..core.clues import ELSEWHERE, RIGHT
from ..core.game import WON, Game
from ..core.hard_mode import HARD, NORMAL, ULTRA
from ..core.language import Language
from ..core.schedule import number_on
from ..core.share import summary
from ..core.text import Refusal, Translator, quoted
from ..core.variants import Variant
from ..play import Choice, advice, finder, jarvis, puzzles
from ..play.desk import local_now
from ..storage import wordlists
from ..storage.settings import Settings

router = APIRouter()
Text = Annotated[str, Field(max_length=400)]
Texts = Annotated[list[Text], Field(max_length=advice.MOST_TURNS)]


class Request(BaseModel):
    model_config = ConfigDict(strict=True)

    game: Text | None = None
    lang: Text | None = None

    def chosen(self) -> tuple[Variant, Language]:
        return puzzles.variant_and_language(Choice(self.game, self.lang), Settings())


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
    variant, language = request.chosen()
    now, say = local_now(), wordlists.translator(language.code)
    number = number_on(now) if request.number is None else request.number
    puzzles.check_number(number, number_on(now))
    puzzle = puzzles.daily(variant, language, number) if variant.daily else puzzles.practice(variant, language)
    game, words, messages = (
        Game("", puzzle).in_mode(request.mode),
        wordlists.words(language, puzzle.length),
        [],
    )
    for guess in request.guesses:
        try:
            game = game.play(guess, words, now)
        except Refusal as refusal:
            messages.append(f"{quoted(guess)}: {say.refusal(refusal)}")
    if game.status == WON:
        messages.append(summary(game, say))
    elif game.over:
        messages.append(say("The answer was {word}.", word=", ".join(map(words.spelled, game.puzzle.answers))))
    return Played(
        correct=game.status == WON,
        results=_results(game),
        messages=messages,
        jarvis=_jarvis(game, language, say) if request.jarvis else None,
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


def _jarvis(game: Game, language: Language, say: Translator) -> Jarvis:
    if game.over:
        return Jarvis(word=None, messages=[say(jarvis.WON if game.status == WON else jarvis.LOST)])
    try:
        found = advice.advise_game(game, language)
    except Refusal as refusal:
        return Jarvis(word=None, messages=[say.refusal(refusal)])
    remark = say(jarvis.quip(advice.STEPS - 1, len(game.guesses)))
    return Jarvis(word=found.suggestions[0].word, messages=[remark, *advice.facts(found, game, say)])


@router.post("/hint", response_model=Hinted)
def hint(request: HintRequest) -> dict[str, Any]:
    """The candidates and the best guesses after these clues, both best first."""
    variant, language = request.chosen()
    return advice.advise(variant, language, advice.read_turns(request.clues, variant, language), request.mode).as_json()


@router.post("/find", response_model=Found)
def find(request: FindRequest) -> dict[str, Any]:
    """The words that match a pattern."""
    return finder.find(request.chosen()[1], request.pattern, request.absent, request.sort)._asdict()
