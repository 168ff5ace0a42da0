"""What a cell of a spreadsheet holds, and what a heading is about, in the built-in languages."""

import re
from functools import lru_cache

from ....core.text import whole_number
from ...model import LOSS
from ..stamps import MONTH, without_time

_SCORE = re.compile(r"(?P<n>\d{1,2}|x)(?:[.,]0+)?(?: ?/ ?(?P<tries>\d{1,2}))? ?(?P<hard>\*)?", re.I)
_LOST = re.compile(r"fail(ed)?|loss|lost|dnf|bust|[×✗✘❌х]", re.I)
_NO_RESULT = re.compile(r"[-–—·.?/]*|n/?a|nan|null|none|dnp|skip(ped)?|miss(ed)?|#[A-Z/0!?]+", re.I)
# A spreadsheet takes a typed 4/6 for the 4th of June or the 6th of April.
_MANGLED = re.compile(r"\d{4}-(?:06-0([1-6])|0([1-6])-06)|0?([1-6])-Jun|0?6-(Jan|Feb|Mar|Apr|May)")
_IN_FIGURES = re.compile(r"(?<![\d.,])(\d{1,4}([./-]) ?\d\d?\2 ?\d{1,4}|\d\d?[/-]\d\d?|\d\d?\. ?\d\d?\.)(?!\d)|\d+年")
_NUMBER = re.compile(r"(?:wordle|puzzle|day|no\.?)? ?#? ?([\d,.'’\s]+?)(?:[.,]0)?", re.I)

PUZZLE = "puzzle wordle rätsel grille"
NUMBER = f"{PUZZLE} # number num no nr n id game day numéro número numero nummer številka 番号"
DATE = "date day time timestamp datum fecha data tag jour día dia giorno dan 日付"
NAME = "name player who user username author person member nom joueur nombre jugador nome jogador spieler giocatore"
NAME += " ime igralec 名前"
ADDRESS = "email mail"
SCORE = "score guesses guess tries attempts result rows turns versuche ergebnis essais intentos tentativas tentativi"
GAME = "game variant spiel jeu juego jogo gioco igra"
TOTAL = "total totals subtotal sum average averages avg mean median stdev moyenne media média promedio summe gesamt"
TOTAL += " durchschnitt schnitt totale skupaj povprečje 合計 平均"
OTHER = f"{TOTAL} {PUZZLE} points pts rank place best worst winner wins streak diff difference difficulty count played"
OTHER += " players games par hole round week month year weekday day date number id word answer note notes fails"
OTHER += " minimum maximum cumulative running handicap bonus"


@lru_cache(1000)
def is_about(heading: str, topics: str) -> bool:
    """Return whether a heading, such as FinalScore or puzzle_number, has one of these words."""
    words = re.findall(r"[^\W\d_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:100]).casefold())
    return not set(words).isdisjoint(topics.split())


def is_empty(cell: str) -> bool:
    return bool(_NO_RESULT.fullmatch(cell))


@lru_cache(1000)
def score(cell: str, tries: int) -> str | None:
    """Return a score as share text has it, such as 4/6* or X/6."""
    if mangled := _MANGLED.fullmatch(cell):
        month = MONTH.match(mangled[4] or "")
        return f"{month.lastindex if month else mangled[mangled.lastindex or 1]}/{tries}"
    if not (found := _SCORE.fullmatch(LOSS if _LOST.fullmatch(cell) else cell)) or found["n"] in ("0", "00"):
        return None
    is_a_loss = not found["n"].isdecimal() or int(found["n"]) > tries
    return f"{LOSS if is_a_loss else int(found['n'])}/{found['tries'] or tries}{found['hard'] or ''}"


def is_plain_score(cell: str) -> bool:
    """Return whether a cell is a score and can't be a total: a few guesses, or an X."""
    written = score(cell, 9)
    return bool(written and (not written.startswith(LOSS) or not cell[0].isdecimal()))


def is_date(cell: str) -> bool:
    text = without_time(cell) if len(cell) < 50 else ""
    return bool(_IN_FIGURES.search(text) or (MONTH.search(text) and re.search(r"\d", text) and len(text.split()) < 6))


def number(cell: str) -> int | None:
    found = _NUMBER.fullmatch(cell[:30])
    return whole_number(found[1]) if found else None


def name(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return re.sub("^'(?=[=+@＝＋－＠-])", "", cell)
