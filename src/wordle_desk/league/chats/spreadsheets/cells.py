"""What a cell of a spreadsheet holds, and what a heading is about, in the built-in languages."""

import re
from functools import lru_cache

from ....core.text import whole_number
from ....daily.share_text.share_reader import is_a_heading
from ...model import LOSS
from ..stamps import MONTH, without_time

_SCORE = re.compile(r"(?P<n>\d{1,2}|x)(?:[.,]0+)?(?: ?/ ?(?P<tries>\d{1,2}))? ?(?P<hard>\*)?", re.I)
_LOST = re.compile(r"f|fail(ed)?|loss|lost|dnf|bust|[×✗✘❌хｘ]", re.I)
_YES = re.compile(r"1|y|yes|true|ja|oui|s[iíì]m?|da|[✓✔✅]\S?", re.I)
_NO = re.compile(r"0|n|no|false|nein|non|não|ne|[✗✘❌]", re.I)
_NO_RESULT = re.compile(r"[-–—·.?/]*|n/?a|nan|null|none|dnp|skip(ped)?|miss(ed)?|#[A-Z/0!?]+", re.I)
# A spreadsheet takes a typed 4/6 for the 4th of June or the 6th of April.
_MANGLED = re.compile(r"\d{4}-(?:06-0([1-6])|0([1-6])-06)|0?([1-6])-Jun|0?6-(Jan|Feb|Mar|Apr|May)")
_IN_FIGURES = re.compile(r"(?<![\d.,])(\d{1,4}([./-]) ?\d\d?\2 ?\d{1,4}|\d\d?[/-]\d\d?|\d\d?\. ?\d\d?\.)(?!\d)|\d+年")
_NUMBER = re.compile(r"(?:wordle|puzzle|day|hole|round|no\.?)? ?#? ?([\d,.'’\s]+?)(?:[.,]0)?", re.I)

_WEEKDAYS = """monday tuesday wednesday thursday friday saturday sunday lunes martes miércoles jueves viernes sábado
    domingo lundi mardi mercredi jeudi vendredi samedi dimanche montag dienstag mittwoch donnerstag freitag samstag
    sonntag lunedì martedì mercoledì giovedì venerdì sabato domenica segunda terça quarta quinta sexta sábado
    domingo""".split()  # noqa: SIM905

PUZZLE = "puzzle wordle rätsel grille"
NUMBER = f"{PUZZLE} # number num no nr n id index game day hole round numéro número numero nummer številka 番号"
DATE = "date day datum fecha 日付"
NAME = "name player who user username author person member nom joueur nombre jugador nome jogador spieler giocatore"
NAME += " ime igralec 名前"
SCORE = "score scores guesses guess tries attempts result rows turn turns versuche ergebnis essais intentos tentativas"
SCORE += " tentativi"
GAME = "game variant spiel jeu juego jogo gioco igra"
WON, LOST = "solved won win success gelöst gewonnen resuelto résolu", "fail fails failed lost loss verloren perdido"
TOTAL = "total totals subtotal sum average averages avg mean median stdev moyenne media média promedio summe gesamt"
TOTAL += " durchschnitt schnitt totale skupaj povprečje 合計 平均"
POINTS = "points point pts strokes par rank place position punkte puntos pontos punti"
FIGURE = f"{TOTAL} {POINTS} best worst low lowest high highest minimum maximum winner wins streak diff difference"
FIGURE += " difficulty rating count played players games cumulative running handicap bonus vowels letters"
# A heading that has only such words is nobody's name. With another, it may be: Doris Day, Mean Dean.
OURS = f"{FIGURE} {PUZZLE} {SCORE} {WON} {LOST} # number num no id index game hole round date day time week month year"
OURS += " weekday word answer note notes"
_FILLERS = {"of", "the", "to", "for", "per", "daily", "group", "final"}


@lru_cache(1000)
def words(heading: str) -> frozenset[str]:
    """Return those of a heading, such as FinalScore or puzzle_number."""
    return frozenset(re.findall(r"[^\W\d_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:100]).casefold()))


@lru_cache(1000)
def is_about(heading: str, topics: str) -> bool:
    return not words(heading).isdisjoint(topics.split())


@lru_cache(1000)
def is_only_about(heading: str, topics: str) -> bool:
    return is_about(heading, topics) and words(heading) <= {*OURS.split(), *topics.split(), *_FILLERS}


def is_empty(cell: str) -> bool:
    return bool(_NO_RESULT.fullmatch(cell))


@lru_cache(1000)
def score(cell: str, tries: int) -> str | None:
    """Return a score as share text has it, such as 4/6* or X/6."""
    if mangled := _MANGLED.fullmatch(cell):
        month = MONTH.match(mangled[4] or "")
        return f"{month.lastindex if month else mangled[mangled.lastindex or 1]}/{tries}"
    if re.fullmatch(rf"{tries}[.,]\d*[1-9]\d*", cell):  # some make a loss cost 6.5
        return f"{LOSS}/{tries}"
    if not (found := _SCORE.fullmatch(LOSS if _LOST.fullmatch(cell) else cell)) or found["n"] in ("0", "00"):
        return None
    if int(found["tries"] or tries) != tries:  # such as the date 24/3
        return None
    is_a_loss = not found["n"].isdecimal() or int(found["n"]) > tries
    return f"{LOSS if is_a_loss else int(found['n'])}/{tries}{found['hard'] or ''}"


def is_plain_score(cell: str) -> bool:
    """Return whether a cell is a score and can't be a total: a few guesses, or an X."""
    written = score(cell, 9) or score(cell, 6) or score(cell, 7)
    return bool(written and (not written.startswith(LOSS) or not cell[0].isdecimal()))


@lru_cache(1000)
def weekday(cell: str) -> int | None:
    start = cell.casefold().rstrip(".")
    return next((at % 7 for at, name in enumerate(_WEEKDAYS) if len(start) > 1 and name.startswith(start)), None)


def is_a_loss(cell: str) -> bool:
    return cell in ("x", "X") or bool(_LOST.fullmatch(cell))


def figure(cell: str) -> float | None:
    return float(cell.replace(",", ".").replace("−", "-")) if re.fullmatch(r"[-+−]?\d{1,20}([.,]\d+)?", cell) else None


def is_share_text(cell: str) -> bool:
    return "/" in cell and any(map(is_a_heading, cell[:2000].split("\n")))


def is_words(cell: str) -> bool:
    is_a_figure = re.fullmatch(r"[-+]?[\d.,]*%?", cell) or score(cell, 6) or is_date(cell)
    return not is_a_figure and not is_empty(cell) and not is_share_text(cell)


def yes_or_no(cell: str) -> bool | None:
    return True if _YES.fullmatch(cell) else False if _NO.fullmatch(cell) else None


@lru_cache(1000)
def is_date(cell: str) -> bool:
    text = without_time(cell) if len(cell) < 50 and not is_share_text(cell) else ""
    return bool(_IN_FIGURES.search(text) or (MONTH.search(text) and re.search(r"\d", text) and len(text.split()) < 6))


def number(cell: str) -> int | None:
    found = _NUMBER.fullmatch(cell[:30])
    return whole_number(found[1]) if found else None


def name(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return re.sub("^'(?=[=+@＝＋－＠-])", "", cell)
