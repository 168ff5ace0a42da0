from datetime import datetime
from hashlib import sha256
from zoneinfo import ZoneInfo

import pytest
from support import GAMES, ask, english

from wordle_desk.core import schedule
from wordle_desk.core.variants import VARIANTS
from wordle_desk.play import puzzles
from wordle_desk.storage import wordlists

# Released schedules. If one of these changes, players no longer share a word: never update it.
# Each is puzzle 207, and a digest of the whole order.
PINNED = {
    ("wordle", "en"): ("ultra", "76ce0e88f1611c7b"),
    ("wordle", "es"): ("cocer", "b1c87781c6561f73"),
    ("wordle", "fr"): ("appui", "6851d119a2c095b2"),
    ("wordle", "pt"): ("taxar", "495f8fb8c8c95de4"),
    ("wordle", "de"): ("bluse", "1c62c8b3d8a8dc3f"),
    ("wordle", "it"): ("verso", "d43ebfabd9511049"),
    ("wordle", "sl"): ("bitka", "576c0e7818110072"),
    ("sutom", "fr"): ("naitre", "9a6d3efd4da636a7"),
    ("termo", "pt"): ("cacau", "2a6147a1d26fe9ef"),
    ("dueto", "pt"): ("cacho tomar", "8daaf124e6023a6d"),
    ("quarteto", "pt"): ("lerdo trama roupa dizer", "cea78065aa2730e3"),
    ("kotoba", "ja"): ("えいえん", "ec543f44249bfdcb"),
    ("nerdle", "math"): ("93-21=72", "e03f02ef281192ce"),
    ("mini-nerdle", "math"): ("16/2=8", "dc88361dae57cf82"),
    ("dueto", "en"): ("tense adult", "8cc6756c530d3bba"),
    ("quarteto", "de"): ("folge weite limit sache", "28e93fa4fc8398a0"),
}


@pytest.mark.parametrize(
    ("time", "zone", "number"),
    [
        ("2022-01-12 12:00", "UTC", 207),
        ("2022-03-14 00:30", "America/New_York", 268),
        ("2022-01-12 23:00", "America/Chicago", 207),
        ("2024-03-15 00:00", "Pacific/Kiritimati", 1000),
    ],
)
def test_the_number_is_the_local_date(clock, time, zone, number):
    clock.move_to(datetime.fromisoformat(time).replace(tzinfo=ZoneInfo(zone)))
    assert ask("guess")["number"] == number


def fingerprint(game, lang):
    variant, language = VARIANTS[game], wordlists.language(lang)
    order = schedule.order(game, language, puzzles._answers(variant, language))
    return " ".join(puzzles.daily(variant, language, 207).answers), sha256(" ".join(order).encode()).hexdigest()[:16]


@pytest.mark.parametrize(("game", "lang"), [pair for pair in GAMES if VARIANTS[pair[0]].daily])
def test_every_schedule_is_pinned(game, lang):
    assert fingerprint(game, lang) == PINNED[game, lang]


def test_no_answer_repeats_until_all_have_had_their_turn():
    words, language = english().answers[:50], wordlists.language("en")
    days = [schedule.answers_for(number, "wordle", 1, language, words)[0] for number in range(100)]
    assert sorted(days[:50]) == sorted(words) != days[:50]
    assert days[50:] == days[:50]
    assert schedule.order("wordle", language, words[::-1]) == days[:50]


def test_sutom_varies_its_length_by_day():
    variant, language = VARIANTS["sutom"], wordlists.language("fr")
    assert {puzzles.daily(variant, language, number).length for number in range(15)} == {6, 7, 8, 9}
